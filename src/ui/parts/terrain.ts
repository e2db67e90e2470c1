import type { Terrain } from "../../engine/obstacles/terrain";
import { t } from "../../foundry/i18n";
import { openSheet } from "../../foundry/module";
import { customise, getTable, resolveTerrain, terrainChoices } from "../../foundry/tables/terrains";
import { whileOnline } from "../../foundry/transport/connection";
import type { ButtonLooks, Controls } from "./controls";
import type { Choice, Field, Form } from "./form";
import type { Pieces } from "./layout";

export function tableChoices(tables: { uuid: string; name: string; group?: string }[]): Choice<string>[] {
  return tables.map(({ uuid, name, group }) => ({ value: uuid, label: name, group }));
}

/** Gives the UUID of a table. */
export function terrainField(form: Form, terrain: Terrain, onChoose?: (uuid: string) => unknown): Field<string> {
  const known = tableChoices(terrainChoices());
  const choices = known.some(({ value }) => value === terrain.uuid) ? known : [...tableChoices([terrain]), ...known];
  return form.choice("terrain", t("setup.terrain"), choices, { initial: terrain.uuid, onChoose });
}

async function copyAndUse(terrain: Terrain, use: (copy: Terrain) => unknown): Promise<void> {
  const table = await customise(terrain);
  try {
    await use(await resolveTerrain(table.uuid));
  } catch (error) {
    // Otherwise each try would leave another copy behind.
    await whileOnline(() => table.delete());
    throw error;
  }
  await openSheet(table);
}

/** A compendium's table can be copied into the world, and a world's table edited. `blocked` only bars the copy. */
export function tableButtons(
  controls: Pick<Controls, "button">,
  terrain: Terrain,
  { use, edit }: { use: (copy: Terrain) => unknown; edit: (uuid: string) => unknown },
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
    controls.button({ label: t("table.editRules"), icon: "pen-ruler", bare, press: () => edit(terrain.uuid) }),
  ];
}
