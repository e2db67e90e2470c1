import * as v from "valibot";
import { runsOf } from "../../basics/collections";
import { changes, Flag } from "../../basics/fields";
import { unlessRefused } from "../../basics/refusal";
import { writeDamage } from "../../engine/obstacles/damage";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import { DOUBTS } from "../../reading/notes/doubts";
import { passagesOf } from "../../reading/rows/passages";
import { VOICES } from "../../reading/rules/paragraph";
import type { Vocabulary } from "../../reading/vocabulary";
import { translated } from "../shipped";
import { routeFlagsOf } from "./routes";
import { iconOf } from "./row-html";
import { allowsHiding, rulesOf } from "./row-rules";
import { placesOf } from "./table-roll";
import { isRouteTable } from "./terrains";

// A route as the GM is writing it. Its fields are text as it was typed, so that half a word is never lost.

const text = v.string();

const WrittenWay = v.object({ label: text, check: text, difficulty: text, isSecret: Flag });
export type WrittenWay = v.InferOutput<typeof WrittenWay>;

const RowFields = v.object({
  name: text,
  line: text,
  img: text,
  ways: v.array(WrittenWay),
  mishap: text,
  damage: text,
  condition: text,
  level: v.optional(text),
  needed: text,
  hide: v.boolean(),
  note: text,
});
export type RowFields = v.InferOutput<typeof RowFields>;

const WrittenRow = v.object({
  id: text,
  /** It shares its place with the row before. */
  isBranch: v.boolean(),
  fields: RowFields,
  /** The table's row that it was read from. Only fields that differ from those are ever written. */
  source: v.optional(
    v.object({
      fields: RowFields,
      description: text,
      documentUuid: v.nullable(text),
      isBranch: v.optional(v.boolean()),
    }),
  ),
  /** Its fields before any shipped words in them were translated for the GM. */
  untranslated: v.optional(RowFields),
  /** What a pasted text said about it that could not be read. */
  unread: v.optional(v.array(text)),
  doubts: v.optional(v.array(v.picklist(DOUBTS))),
  /** The notes that it was read from, so that a split can give each half its own rules. */
  paragraphs: v.optional(v.array(v.object({ text, voice: v.optional(v.picklist(VOICES)), isOutside: Flag }))),
});
export type WrittenRow = v.InferOutput<typeof WrittenRow>;

const Heading = v.object({
  name: text,
  title: v.optional(text),
  isRoute: v.boolean(),
  terrain: text,
  hunter: text,
  rules: text,
});

export const WrittenRoute = v.object({
  /** The world's table that it is saved in, once there is one. */
  uuid: v.optional(text),
  /** The id that its new table was to get, since a Save that goes unanswered may have made it. */
  newId: v.optional(text),
  heading: Heading,
  savedHeading: v.optional(Heading),
  rows: v.array(WrittenRow),
  /** The ids of the table's rows when it was opened. */
  savedRows: v.array(text),
  /** Rows have been moved, forked or removed here, and not only added at the end. */
  isReordered: v.boolean(),
  /** Present while the box for a pasted chase is open. */
  pasted: v.optional(text),
  /** The id of the row whose fields are showing. */
  unfolded: v.optional(text),
});
export type WrittenRoute = v.InferOutput<typeof WrittenRoute>;

export function newRoute(terrain: string): WrittenRoute {
  return {
    heading: { name: "", title: "", isRoute: true, terrain, hunter: "", rules: "" },
    rows: [],
    savedRows: [],
    isReordered: false,
  };
}

export function fieldsOfObstacle(obstacle: Partial<Obstacle>): RowFields {
  const {
    name = "",
    text: line = "",
    img = "",
    approaches = [],
    mishap,
    points,
    hide = false,
    secret: note = "",
  } = obstacle;
  const ways = approaches.map(({ difficulty, ...way }) => ({
    ...way,
    difficulty: difficulty === "standard" ? "" : String(difficulty),
  }));
  const { text: words = "", condition = "", level } = mishap ?? {};
  const harm = { mishap: words, damage: writeDamage(mishap ?? {}), condition, level: String(level ?? "") };
  return { name, line, img, ways, ...harm, needed: String(points ?? ""), hide, note };
}

export function newRow(obstacle: Partial<Obstacle> = {}, isBranch = false): WrittenRow {
  return { id: foundry.utils.randomID(), isBranch, fields: fieldsOfObstacle(obstacle) };
}

/** Shipped words are edited in the GM's language. */
function inOwnLanguage(fields: RowFields): RowFields {
  const words = (["name", "line", "mishap", "note"] as const).map((name) => [name, translated(fields[name])] as const);
  const ways = fields.ways.map((way) => ({ ...way, label: translated(way.label) }));
  return { ...fields, ...Object.fromEntries(words), ways };
}

/** What the GM has left alone is saved as it came, so that shipped words are still translated for every user. */
export function fieldsToSave({ fields, untranslated }: WrittenRow): RowFields {
  return untranslated ? { ...untranslated, ...changes(fields, inOwnLanguage(untranslated)) } : fields;
}

/** A row for an obstacle that was drawn from a table. */
export function drawnRow(obstacle: Obstacle): WrittenRow {
  const row = newRow(obstacle);
  return { ...row, fields: inOwnLanguage(row.fields), untranslated: row.fields };
}

export function writtenRowOf(row: TableResult.Implementation, vocabulary: Vocabulary, isBranch = false): WrittenRow {
  const { name, description, documentUuid } = row;
  const open = passagesOf(description).map((passage) => (passage.secret ? "" : passage.text));
  const lines = open.join("").split("\n");
  const rules = unlessRefused(() => rulesOf(row, vocabulary));
  const written = fieldsOfObstacle({
    ...rules,
    name,
    text: lines.flatMap((line) => line.trim() || []).join("\n"),
    img: iconOf(row),
    hide: allowsHiding(row),
  });
  const fields = inOwnLanguage(written);
  const source = { fields: structuredClone(fields), description, documentUuid: documentUuid ?? null, isBranch };
  return { id: row.id ?? foundry.utils.randomID(), isBranch, fields, source, untranslated: written };
}

export function writtenRouteOf(table: RollTable.Implementation, vocabulary: Vocabulary): WrittenRoute {
  const { title = "", terrain = "", hunter = "", rules = "" } = routeFlagsOf(table);
  const heading = {
    name: translated(table.name),
    title: translated(title),
    isRoute: isRouteTable(table),
    terrain,
    hunter: translated(hunter),
    rules,
  };
  const rows = placesOf(table).flatMap((branches) => branches.map((row, at) => writtenRowOf(row, vocabulary, at > 0)));
  return {
    uuid: table.uuid,
    heading,
    savedHeading: { ...heading },
    rows,
    savedRows: rows.map(({ id }) => id),
    isReordered: false,
  };
}

/** Rows that are copied into another table are new rows there. */
export function asCopies(rows: WrittenRow[]): WrittenRow[] {
  return rows.map((row) => ({ ...row, id: foundry.utils.randomID() }));
}

export function changesIn({ fields, source }: WrittenRow): Partial<RowFields> {
  return source ? (changes(fields, source.fields) ?? {}) : fields;
}

export function hasUnsavedWork({ heading, savedHeading, rows, savedRows, isReordered, pasted }: WrittenRoute): boolean {
  const isWork = ({ id, fields, source }: WrittenRow): boolean =>
    (source && !savedRows.includes(id)) || changes(fields, source?.fields ?? fieldsOfObstacle({})) !== null;
  const hasNewOutline = savedHeading
    ? isReordered || changes(heading, savedHeading) !== null
    : !!(heading.name || heading.title);
  return hasNewOutline || !!pasted || rows.some(isWork);
}

/** The rows, gathered into their places. */
export function placesIn<Row extends Pick<WrittenRow, "isBranch">>(rows: Row[]): Row[][] {
  return runsOf(rows, ({ isBranch }) => isBranch);
}
