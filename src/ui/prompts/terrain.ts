import { allowsHiding, rangeOf } from "../../foundry/draw";
import { t } from "../../foundry/i18n";
import { MODULE_ID, openSheet } from "../../foundry/module";
import { HIDE_NOTE, labelOf } from "../../foundry/row-text";
import { customise, getTable, resolveTerrain, terrainChoices } from "../../foundry/terrains";
import type { Terrain } from "../../rules/terrain";
import type { Values } from "../form";
import { showPanel } from "../panel";
import type { Contents } from "../window";

/** A copied row also says in words whether one can hide, and the words must not contradict the tick. */
function withNote(description: string, hide: boolean): string {
  const note = new RegExp(`(?<=class="${HIDE_NOTE}"><em>)[^<]*`);
  return description.replace(note, t(hide ? "obstacle.canHide" : "obstacle.cannotHide"));
}

export function rowsOf(
  table: RollTable.Implementation | undefined,
): { id: string | null; label: string; hide: boolean }[] {
  const rows = table?.results.contents.toSorted((a, b) => rangeOf(a).low - rangeOf(b).low) ?? [];
  return rows.map((row) => ({ id: row.id, label: labelOf(row) || t("table.unnamedRow"), hide: allowsHiding(row) }));
}

async function editHiding(table: RollTable.Implementation): Promise<void> {
  const save = (_: unknown, values: () => Values): Promise<unknown> => {
    const updates = Object.entries(values()).map(([id, ticked]) => {
      const hide = ticked === true;
      return {
        _id: id,
        description: withNote(table.results.get(id)?.description ?? "", hide),
        flags: { [MODULE_ID]: { hide } },
      };
    });
    return table.updateEmbeddedDocuments("TableResult", updates);
  };
  await showPanel({
    form: "hiding",
    title: t("table.hidingTitle", { table: table.name }),
    contents: () => ({ rows: rowsOf(table), actions: { save } }),
  });
}

/** A compendium's table can be copied into the world, and a world's table edited. */
export function terrainContents(terrain: Terrain, use: (terrain: Terrain) => unknown): Required<Contents> {
  const listed = (): object[] => {
    const choices = terrainChoices();
    return choices.some(({ uuid }) => uuid === terrain.uuid) ? choices : [terrain, ...choices];
  };
  return {
    terrain,
    terrains: listed,
    packed: terrain.uuid.startsWith("Compendium."),
    actions: {
      customise: async () => {
        const table = await customise(terrain);
        try {
          await use(await resolveTerrain(table.uuid));
        } catch (error) {
          // Otherwise each try would leave another copy behind.
          await table.delete();
          throw error;
        }
        await openSheet(table);
      },
      editTable: async () => openSheet(await getTable(terrain)),
      editHiding: async () => editHiding(await getTable(terrain)),
    },
  };
}
