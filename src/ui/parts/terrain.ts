import type { Terrain } from "../../engine/obstacles/terrain";
import { t } from "../../foundry/i18n";
import { MODULE_ID, openSheet } from "../../foundry/module";
import { allowsHiding } from "../../foundry/tables/draw";
import { HIDE_NOTE } from "../../foundry/tables/row-html";
import { labelOf } from "../../foundry/tables/row-text";
import { rangeOf } from "../../foundry/tables/table-roll";
import { customise, getTable, resolveTerrain, terrainChoices, type TerrainChoice } from "../../foundry/tables/terrains";
import type { ButtonLooks, Controls } from "./controls";
import type { Field, Form } from "./form";
import type { Pieces } from "./layout";
import { paragraph } from "./notice";
import { confirming, showPrompt } from "./prompt";

/** A copied row also says in words whether one can hide, and the words must not contradict the tick. */
function withNote(description: string, hide: boolean): string {
  const note = new RegExp(`(?<=class="${HIDE_NOTE}"><em>)[^<]*`);
  return description.replace(note, t(hide ? "obstacle.canHide" : "obstacle.cannotHide"));
}

export function rowsOf(
  table: RollTable.Implementation | undefined,
): { id: string; row: TableResult.Implementation; label: string }[] {
  const rows = table?.results.contents.toSorted((a, b) => rangeOf(a).low - rangeOf(b).low) ?? [];
  return rows.map((row) => ({ id: row.id ?? "", row, label: labelOf(row) || t("table.unnamedRow") }));
}

async function editHiding(table: RollTable.Implementation): Promise<void> {
  await showPrompt({ id: "hiding", title: t("table.hidingTitle", { table: table.name }) }, (controls) => {
    const ticks = rowsOf(table).map(({ id, row, label }) => ({
      row,
      tick: controls.form.tick(id, label, { value: allowsHiding(row) }),
    }));
    const save = (): Promise<unknown> => {
      const updates = ticks.flatMap(({ row, tick }) => {
        const hide = tick.ifChanged();
        if (hide === undefined) return [];
        return { _id: row.id, description: withNote(row.description, hide), flags: { [MODULE_ID]: { hide } } };
      });
      return table.updateEmbeddedDocuments("TableResult", updates);
    };
    return {
      items: [paragraph(t("table.hidingIntro")), ticks.map(({ tick }) => tick)],
      buttons: controls.button({ ...confirming(), press: save }),
    };
  });
}

/** Gives the UUID of a table. */
export function terrainField(form: Form, terrain: Terrain, onChoose?: (uuid: string) => unknown): Field<string> {
  const known = terrainChoices();
  const listed: (Omit<TerrainChoice, "group"> & { group?: string })[] = known.some(({ uuid }) => uuid === terrain.uuid)
    ? known
    : [terrain, ...known];
  const choices = listed.map(({ uuid, name, group }) => ({ value: uuid, label: name, group }));
  return form.choice("terrain", t("setup.terrain"), choices, { initial: terrain.uuid, onChoose });
}

async function copyAndUse(terrain: Terrain, use: (copy: Terrain) => unknown): Promise<void> {
  const table = await customise(terrain);
  try {
    await use(await resolveTerrain(table.uuid));
  } catch (error) {
    // Otherwise each try would leave another copy behind.
    await table.delete();
    throw error;
  }
  await openSheet(table);
}

/** A compendium's table can be copied into the world, and a world's table edited. `blocked` only bars the copy. */
export function tableButtons(
  controls: Pick<Controls, "button">,
  terrain: Terrain,
  use: (copy: Terrain) => unknown,
  { bare, blocked }: Pick<ButtonLooks, "bare" | "blocked">,
): Pieces {
  if (terrain.uuid.startsWith("Compendium."))
    return controls.button({
      label: t("table.customise"),
      hint: t("table.customiseHint"),
      icon: "copy",
      bare,
      blocked,
      press: () => copyAndUse(terrain, use),
    });
  return [
    controls.button({ label: t("table.editRows"), icon: "pen", bare, press: () => getTable(terrain).then(openSheet) }),
    controls.button({
      label: t("table.hiding"),
      icon: "eye-slash",
      bare,
      press: () => getTable(terrain).then(editHiding),
    }),
  ];
}
