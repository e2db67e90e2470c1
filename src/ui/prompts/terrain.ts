import { allowsHiding, rangeOf } from "../../foundry/draw";
import { t } from "../../foundry/i18n";
import { MODULE_ID, openSheet } from "../../foundry/module";
import { HIDE_NOTE, labelOf } from "../../foundry/row-text";
import { customise, getTable, resolveTerrain, terrainChoices } from "../../foundry/terrains";
import type { Terrain } from "../../rules/terrain";
import type { Control } from "../controls";
import type { Field } from "../fields";
import { prompt } from "../prompt";

export function terrainField(current: Pick<Terrain, "uuid" | "name">): Field {
  const choices = terrainChoices().map(({ uuid, name, group }) => ({ value: uuid, label: name, group }));
  const listed = choices.some(({ value }) => value === current.uuid);
  return {
    name: "terrain",
    label: t("setup.terrain"),
    value: current.uuid,
    choices: listed ? choices : [{ value: current.uuid, label: current.name }, ...choices],
  };
}

/** A copied row also says in words whether one can hide, and the words must not contradict the tick. */
function withNote(description: string, hide: boolean): string {
  const { body } = new DOMParser().parseFromString(description, "text/html");
  const note = body.querySelector(`.${HIDE_NOTE} em`);
  if (note) note.textContent = t(hide ? "obstacle.canHide" : "obstacle.cannotHide");
  return note ? body.innerHTML : description;
}

export function rowsInOrder(table: RollTable.Implementation): TableResult.Implementation[] {
  return table.results.contents.toSorted((a, b) => rangeOf(a).low - rangeOf(b).low);
}

async function editHiding(terrain: Pick<Terrain, "uuid" | "name">): Promise<void> {
  const table = await getTable(terrain);
  const rows = rowsInOrder(table);
  await prompt({
    key: "hiding",
    title: t("table.hidingTitle", { table: table.name }),
    intro: t("table.hidingIntro"),
    fields: (add) =>
      rows.forEach((row) =>
        add({
          name: `row-${row.id ?? ""}`,
          kind: "check",
          label: labelOf(row) || t("table.unnamedRow"),
          value: allowsHiding(row),
        }),
      ),
    buttons: [
      {
        label: t("common.save"),
        icon: "check",
        run: (form) => {
          const changed = table.results
            .filter((row) => form.isTouched(`row-${row.id ?? ""}`))
            .map((row) => ({ row, hide: form.flag(`row-${row.id ?? ""}`) }));
          return table.updateEmbeddedDocuments(
            "TableResult",
            changed.map(({ row, hide }) => ({
              _id: row.id,
              description: withNote(row.description, hide),
              flags: { [MODULE_ID]: { hide } },
            })),
          );
        },
      },
    ],
  });
}

/** A compendium's table can be copied into the world, and a world's table edited. */
export function terrainControls(
  terrain: Pick<Terrain, "uuid" | "name">,
  use: (terrain: Terrain) => unknown,
): Control[] {
  const copy = async (): Promise<void> => {
    const table = await customise(terrain);
    await use(await resolveTerrain(table.uuid));
    await openSheet(table);
  };
  if (terrain.uuid.startsWith("Compendium."))
    return [{ key: "customise", label: t("table.customise"), hint: t("table.customiseHint"), icon: "copy", run: copy }];
  return [
    {
      key: "edit-table",
      label: t("table.editRows"),
      icon: "pen",
      run: async () => openSheet(await getTable(terrain)),
    },
    { key: "edit-hiding", label: t("table.hiding"), icon: "eye-slash", run: () => editHiding(terrain) },
  ];
}
