import { changes, filledIn } from "../../basics/fields";
import { refuse } from "../../basics/refusal";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import { MODULE_ID } from "../module";
import { withLine, withNotes, type Rewording } from "./row-html";
import {
  changesIn,
  fieldsOfObstacle,
  fieldsToSave,
  placesIn,
  type RowFields,
  type WrittenRoute,
  type WrittenRow,
} from "./written-route";

// Writing a route into its table.

/** A row, with the obstacle that its fields come to, and how each of its rules is worded now in place of before. */
export interface CheckedRow extends WrittenRow {
  obstacle: Obstacle;
  notes: Rewording[];
}

/** What Foundry gives a row that has none. */
const NO_PICTURE = "icons/svg/d20-black.svg";

const NO_HARM = { damage: null, damageParts: null, condition: null, level: null };

/** Foundry merges flags, so a field that has been emptied is written as null. */
function flagsFor(row: CheckedRow, changed: Partial<RowFields>): Record<string, unknown> {
  const { hide, approaches, mishap, points = null } = row.obstacle;
  const secret = fieldsToSave(row).note.trim() || null;
  const has = (...fields: (keyof RowFields)[]): boolean => fields.some((field) => field in changed);
  // Once a row has rules of ours, none are read from its words, so they are all written together.
  const rules = has("ways", "mishap", "damage", "condition", "level", "needed") && {
    approaches: approaches ?? [],
    mishap: mishap ? { ...NO_HARM, ...filledIn(mishap) } : null,
    points,
  };
  return { ...(has("hide") && { hide }), ...rules, ...(has("note") && { secret }) };
}

/** `changed` says which of the row's fields are to be written. */
function dataFor(row: CheckedRow, changed: Partial<RowFields>, description: string): Record<string, unknown> {
  const flags = flagsFor(row, changed);
  const lined = "line" in changesIn(row) ? withLine(description, fieldsToSave(row).line) : description;
  return {
    ...("name" in changed && { name: row.obstacle.name }),
    ...("img" in changed && { img: row.obstacle.img ?? NO_PICTURE }),
    description: withNotes(lined, row.notes),
    flags: { [MODULE_ID]: flags },
  };
}

function creationOf(row: CheckedRow): Record<string, unknown> {
  const { description = "", documentUuid = null } = row.source ?? {};
  // A row that is given no rules here can still have them read from its words.
  const filled = changes(row.fields, fieldsOfObstacle({})) ?? {};
  const data = dataFor(row, { ...filled, ...(row.source && changesIn(row)) }, description);
  return { ...data, _id: row.id, type: documentUuid ? "document" : "text", documentUuid };
}

/** Rows that share a range are a fork (O10). */
function placed(data: Record<string, unknown>, place: number, branch: number): Record<string, unknown> {
  return foundry.utils.mergeObject(data, {
    range: [place + 1, place + 1],
    weight: 1,
    flags: { [MODULE_ID]: { branch } },
  });
}

/** Only what has changed is written, so whatever else a row holds stays as Foundry's sheet left it. */
export async function saveRoute(
  route: WrittenRoute,
  rows: CheckedRow[],
  table?: RollTable.Implementation,
): Promise<RollTable.Implementation> {
  const { name, title = "", isRoute, terrain, hunter, rules } = route.heading;
  const places = placesIn(rows);
  const isNew = ({ id }: CheckedRow): boolean => !table?.results.has(id);
  const isNumbered = !table || route.isReordered || rows.some(isNew);
  const written = places.flatMap((branches, place) =>
    branches.map((row, branch) => {
      const data = isNew(row)
        ? creationOf(row)
        : { ...dataFor(row, changesIn(row), row.source?.description ?? ""), _id: row.id };
      return { row, data: isNumbered ? placed(data, place, branch) : data };
    }),
  );
  const heading = {
    name: name.trim(),
    flags: {
      [MODULE_ID]: { route: isRoute, ...(isRoute && { title: title.trim(), terrain, hunter: hunter.trim(), rules }) },
    },
    ...(isNumbered && { formula: `1d${places.length}` }),
  };
  // The typings know neither our flags on a table, nor that every new row has been given its range.
  if (!table) {
    const whole = { ...heading, _id: route.newId, results: written.map(({ data }) => data) };
    return (await RollTable.create(whole as RollTable.CreateData, { keepId: true })) ?? refuse("route.notSaved");
  }
  const dataOf = (isWanted: (row: CheckedRow) => boolean): Record<string, unknown>[] =>
    written.filter(({ row }) => isWanted(row)).map(({ data }) => data);
  const fresh: object[] = dataOf(isNew);
  const touched = dataOf((row) => !isNew(row) && (isNumbered || Object.keys(changesIn(row)).length > 0));
  const gone = route.savedRows.filter((id) => !rows.some((row) => row.id === id));
  // New rows come last, so that after a failure the next try still finds them new, and numbers the table again.
  await table.update(heading as RollTable.UpdateData);
  if (touched.length > 0) await table.updateEmbeddedDocuments("TableResult", touched);
  if (gone.length > 0) await table.deleteEmbeddedDocuments("TableResult", gone);
  if (fresh.length > 0)
    await table.createEmbeddedDocuments("TableResult", fresh as TableResult.CreateData[], { keepId: true });
  return table;
}
