import { runsOf } from "../../basics/collections";
import { sum } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { refuseAs } from "../../basics/refusal";
import { blocksOf, type Block } from "../blocks";
import { plainWords } from "../markup-words";
import { oneOf, pattern, sentenceCase, trimJoints } from "../patterns";
import { waysIn } from "../rules/approaches";
import { lexiconOf, type Lexicon } from "../rules/lexicon";
import type { Paragraph } from "../rules/paragraph";
import { sentencesIn } from "../rules/statements";
import type { Vocabulary } from "../vocabulary";
import { doubtsOf, type Doubt } from "./doubts";
import { htmlOf } from "./html";
import { unwrapped, withRulesJoined } from "./joining";
import { evenText, linesOfBlock, withBareNumbers, type Line } from "./lines";
import { obstacleOf, type NotedObstacle } from "./obstacle";
import { hasWay, isOr, sectionsOf, type Section } from "./outline";
import { outlineLinesOf, type OutlineLine } from "./styles";
import { linesOfJson } from "./subsystems";
import { linesOfTable } from "./table";

// A route from a GM's notes: text, HTML, blocks, lines, sections, obstacles.

export interface ReadObstacle extends NotedObstacle {
  /** It shares its place with the one before. */
  isBranch: boolean;
  doubts: Doubt[];
  /** What it was read from, so that it can be split. */
  paragraphs: Paragraph[];
}

export interface ReadNotes {
  title: string;
  obstacles: ReadObstacle[];
}

const LONGEST_TITLE = 80;
/** An obstacle can take several rows of a table, and have empty ones around it. */
const MOST_ROWS_EACH = 10;
/** A die's faces on which nothing happens, and "2. Fork" over "2a." and "2b.". */
const EMPTY_FACE = pattern`^(?:overcome: )?${oneOf(
  String.raw`(?:there (?:is|are) )?no (?:complication|obstacle|hazard|event|encounter)s?(?: occurs?| this (?:round|turn))?`,
  "nothing(?: happens)?|none|fork",
)}(?:[.!]?$| ?[.!,;:\(\-])`;

function requireLength(length: number): void {
  if (length > LIMITS.pasted)
    refuseAs("invalid", "invalid.tooLong", { field: { field: "pasted" }, limit: LIMITS.pasted });
}

function requireRoomFor(obstacles: number): void {
  if (obstacles > LIMITS.obstacles)
    refuseAs("invalid", "invalid.tooLarge", { field: { field: "obstacles" }, limit: LIMITS.obstacles });
}

function lengthOf(blocks: Block[]): number {
  return sum(
    blocks.map(({ passages, cells = [] }) => sum(passages.map(({ text }) => text.length)) + lengthOf(cells.flat())),
  );
}

function linesOf(blocks: Block[], lexicon: Lexicon): Line[] {
  return runsOf(blocks, (block, before) => !block.cells === !before.cells && !block.opensTable).flatMap((run) => {
    if (!run[0]?.cells) return withRulesJoined(unwrapped(withBareNumbers(run.flatMap(linesOfBlock)), lexicon), lexicon);
    requireRoomFor(run.length / MOST_ROWS_EACH);
    const linesOfCell = (cell: Block[]): Line[] => {
      // A cell's number is for its column to judge.
      const [only, ...others] = cell.flatMap(({ passages }) => passages);
      const text = only && !only.secret && others.length === 0 ? evenText(only.text) : "";
      return /^\d[\d .,)-]*[a-f]?$/i.test(text) ? [{ text }] : linesOf(cell, lexicon);
    };
    return linesOfTable(
      run.map(({ cells = [] }) => cells.map(linesOfCell)),
      lexicon,
    );
  });
}

/** Where no style parts the text, it is one obstacle, perhaps under a title. */
function wholeOf(lines: OutlineLine[]): Section[] {
  const [first, second] = lines;
  const [head, ...others] = lines.slice(Number(first?.isName && second?.heading !== undefined && second.isName));
  return head ? [[head, ...others]] : [];
}

/** As in "All checks are DC 14", if the introduction gives no other. */
function usualDcIn(introduction: Line[], lexicon: Lexicon): number | undefined {
  const [way, ...others] = introduction.flatMap(({ text }) => sentencesIn(text)).flatMap((one) => waysIn(one, lexicon));
  const [dc, ...more] = way?.written.match(/(?<=\bdc:? ?)\d+|(?<=\d-)\d/gi) ?? [];
  return dc && way?.approaches.length === 0 && others.length + more.length === 0 ? Number(dc) : undefined;
}

function notesOf(written: Line[], lexicon: Lexicon): ReadNotes {
  const lines = outlineLinesOf(written, lexicon);
  const found = sectionsOf(lines);
  const all = found.length > 0 ? found : wholeOf(lines);
  const sections = all.filter(
    (section) =>
      hasWay(section) || !section.slice(0, section[0].isInTable ? 2 : 1).some(({ text }) => EMPTY_FACE.test(text)),
  );
  requireRoomFor(sections.length);

  const introduction = lines.slice(0, sections[0]?.[0].at).filter(({ picture }) => picture === undefined);
  const isTitle = ({ text, heading, isName, voice }: OutlineLine, at: number): boolean =>
    text.length <= LONGEST_TITLE && !voice && (heading !== undefined || (at === 0 && isName));
  const title = introduction.find(isTitle);
  const usualDc = usualDcIn(introduction, lexicon);

  const isEmptyFace = ({ text }: Line): boolean => EMPTY_FACE.exec(text)?.[0] === text;

  const obstacles = sections.map((section, at): ReadObstacle => {
    const [head] = section;
    const after = lines.slice(head.at + section.length, sections[at + 1]?.[0].at);
    // Nothing is lost: what is in no obstacle is a note on the one before, or on the first.
    const outside = [...after, ...(at === 0 ? introduction : [])].filter(
      (line) => line !== title && !isEmptyFace(line),
    );
    const paragraphs: Paragraph[] = [
      ...section.filter(({ text }) => !isOr(text)).map(({ text, voice }) => ({ text, voice })),
      ...outside.map(({ text, voice }) => ({ text, voice, isOutside: true })),
    ];
    const obstacle = obstacleOf(paragraphs, lexicon, usualDc);
    const before = sections[at - 1];
    return {
      ...obstacle,
      img: section.find(({ picture }) => picture)?.picture,
      isBranch: isOr(lines[head.at - 1]?.text) || (!!head.branch && head.number === before?.[0].number),
      doubts: doubtsOf(sections, at, obstacle, outside),
      paragraphs,
    };
  });
  return { title: sentenceCase(trimJoints(plainWords(title?.text ?? "").replace(/^title: /i, ""))), obstacles };
}

/** From a page that was copied or dropped. Only its words count towards the limit. */
export function readHtml(html: string, vocabulary: Vocabulary): ReadNotes {
  const [blocks, lexicon] = [blocksOf(html), lexiconOf(vocabulary)];
  requireLength(lengthOf(blocks));
  return notesOf(linesOf(blocks, lexicon), lexicon);
}

/** What the clipboard had for one paste. */
export interface Copy {
  text: string;
  html: string;
}

/** A copy's HTML stands in for its text, wherever that is still as it was pasted. */
function htmlWith(text: string, [copy, ...others]: Copy[]): string {
  if (!copy) return htmlOf(text);
  const at = text.indexOf(copy.text);
  if (at < 0) return htmlWith(text, others);
  return htmlWith(text.slice(0, at), others) + copy.html + htmlWith(text.slice(at + copy.text.length), others);
}

/** From Markdown, plain text, cells, HTML or an export. Its length is limited in characters, not bytes. */
export function readText(text: string, vocabulary: Vocabulary, copies: Copy[] = []): ReadNotes {
  requireLength(text.length);
  const [exported, lexicon] = [linesOfJson(text), lexiconOf(vocabulary)];
  if (exported) return notesOf(exported, lexicon);
  if (copies.length > 0) return readHtml(htmlWith(text, copies), vocabulary);
  return notesOf(linesOf(blocksOf(htmlOf(text)), lexicon), lexicon);
}
