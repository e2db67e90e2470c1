import { LIMITS } from "../../basics/limits";
import { unlessRefused } from "../../basics/refusal";
import { fold } from "../../engine/runners/check-names";
import { checkLabel, t } from "../../foundry/i18n";
import {
  fieldsOfObstacle,
  newRow,
  type RowFields,
  type WrittenRow,
  type WrittenWay,
} from "../../foundry/tables/written-route";
import { plainWords } from "../../reading/markup-words";
import { obstacleOf } from "../../reading/notes/obstacle";
import { lexiconOf } from "../../reading/rules/lexicon";
import type { Paragraph } from "../../reading/rules/paragraph";
import { withoutGmLabel } from "../../reading/secrets";
import type { Vocabulary } from "../../reading/vocabulary";
import { mishapLine, waysLine } from "../parts/obstacle-words";
import { isBlankWay, obstacleOfFields } from "./checking";

// What one click does to an obstacle that was read wrongly.

/** A paragraph of a row's line or note. It goes by its words, since an earlier click may have moved it along. */
export interface ParagraphSpot {
  field: "line" | "note";
  text: string;
}

export function paragraphsIn(fields: RowFields, field: ParagraphSpot["field"]): string[] {
  return fields[field].split("\n").filter((text) => text.trim());
}

function lettersOf(text: string): string {
  return fold(plainWords(text, { showsSecrets: true })).replace(/[^\p{L}\p{N}]/gu, "");
}

function holds({ text }: Paragraph, words: string): boolean {
  return lettersOf(text).includes(lettersOf(words));
}

/** Where in its notes a paragraph came from. A short one may also be among the words of another. */
function originOf(paragraphs: Paragraph[], words: string): number {
  const whole = paragraphs.findIndex(({ text }, at) => at > 0 && lettersOf(text) === lettersOf(words));
  return whole > 0 ? whole : paragraphs.findIndex((paragraph, at) => at > 0 && holds(paragraph, words));
}

function together(...texts: (string | undefined | false)[]): string {
  return texts.filter(Boolean).join("\n");
}

export function dismissWarnings(row: WrittenRow): void {
  [row.unread, row.doubts] = [undefined, undefined];
}

/** Words that could not be read have been dealt with once they are gone from the note. */
export function unreadIn({ unread = [], fields }: WrittenRow): string[] {
  return unread.filter((words) => fields.note.includes(words));
}

/** Takes a paragraph from the players, or gives it to them. */
export function moveParagraph(row: WrittenRow, { field, text }: ParagraphSpot, isTaken: boolean): void {
  const { fields, paragraphs = [] } = row;
  const own = paragraphsIn(fields, field);
  if (!own.includes(text)) return;
  fields[field] = together(...own.toSpliced(own.indexOf(text), 1));
  if (isTaken) fields.note = together(text, fields.note);
  else fields.line = together(fields.line, withoutGmLabel(text));
  // A later split must not show players what has been taken from them.
  const origin = isTaken && paragraphs[originOf(paragraphs, text)];
  if (origin) origin.voice = "aside";
}

/** The upper keeps its name. What it has no room for goes into its note. */
export function joinRows(upper: WrittenRow, lower: WrittenRow): void {
  const [own, added] = [upper.fields, lower.fields];

  // "Leap it: DC 15 Athletics" was no obstacle, but a way past with its label.
  const isWay = ({ ways, line }: RowFields): boolean =>
    ways.length === 1 && !line && ["", checkLabel(ways[0]?.check ?? "")].includes(ways[0]?.label ?? "");
  const labelled = (fields: RowFields): WrittenWay[] =>
    fields.ways
      .filter((way) => !isBlankWay(way))
      .map((way) => (isWay(fields) && isWay(added) ? { ...way, label: fields.name } : way));
  const ways = [...labelled(own), ...labelled(added)];
  const harmOf = ({ mishap, damage, condition, level }: RowFields): Partial<RowFields> | undefined =>
    mishap || damage || condition ? { mishap, damage, condition, level } : undefined;
  const spare = unlessRefused(() => obstacleOfFields({ ...added, ways: ways.slice(LIMITS.approaches) }));
  const unread = [waysLine(spare?.approaches ?? []), harmOf(own) && mishapLine(spare?.mishap)].flatMap(
    (text) => text ?? [],
  );
  upper.fields = {
    ...own,
    ...(harmOf(own) ?? harmOf(added)),
    line: together(own.line, added.line),
    note: together(own.note, !isWay(added) && added.name, added.note, ...unread),
    ways: ways.slice(0, LIMITS.approaches),
    img: own.img || added.img,
    needed: own.needed || added.needed,
    hide: own.hide || added.hide,
  };
  upper.unread = [...unreadIn(upper), ...unreadIn(lower), ...unread];
  upper.doubts = undefined;
  upper.paragraphs = [...(upper.paragraphs ?? [{ text: own.name }]), ...(lower.paragraphs ?? [])];
}

/** Gives the new row. It is read afresh from the notes, and the old one loses what has gone into it. */
export function splitRow(row: WrittenRow, text: string, vocabulary: Vocabulary): WrittenRow {
  const { fields, paragraphs = [] } = row;

  const start = originOf(paragraphs, text);
  // A paragraph that has been typed since goes alone.
  const [first, ...later] = start < 0 ? [] : paragraphs.slice(start);
  // The introduction stays where it is, unless the new obstacle is in it.
  const following = later.filter(({ isOutside }) => isOutside === first?.isOutside);
  const kept = paragraphs.filter((one) => one !== first && !following.includes(one));
  const moved = [{ text: first?.text ?? text }, ...following.map((one) => ({ ...one, isOutside: undefined }))];
  const lexicon = lexiconOf(vocabulary);
  const { unread, ...obstacle } = obstacleOf(moved, lexicon);
  const [stays, goes] = [fieldsOfObstacle(obstacleOf(kept, lexicon)), fieldsOfObstacle(obstacle)];

  const isIn = (some: Paragraph[], words: string): boolean =>
    some.some((paragraph) => holds(paragraph, words.replace(/^[^:]{1,20}: /, "")));
  const left = (name: ParagraphSpot["field"]): string =>
    together(
      ...paragraphsIn(fields, name).filter((words) => words !== text && (isIn(kept, words) || !isIn(moved, words))),
    );
  const isAmong = ({ ways }: RowFields, way: WrittenWay): boolean =>
    ways.some(({ check, difficulty }) => check === way.check && difficulty === way.difficulty);
  const { mishap, damage, condition, level } = fields.mishap === goes.mishap && goes.mishap ? stays : fields;
  row.fields = {
    ...fields,
    ...{ mishap, damage, condition, level, line: left("line"), note: left("note") },
    ways: fields.ways.filter((way) => isAmong(stays, way) || !isAmong(goes, way)),
    needed: fields.needed === goes.needed ? stays.needed : fields.needed,
  };
  [row.paragraphs, row.doubts] = [kept, undefined];
  return { ...newRow({ ...obstacle, name: obstacle.name || t("obstacle.unnamed") }), unread, paragraphs: moved };
}
