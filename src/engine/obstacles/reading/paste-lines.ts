import { waysIn } from "./approaches";
import { failingIn, type Lexicon } from "./failing";
import { hasWords, oneOf, pattern } from "./patterns";
import { sentencesIn, statementsOf } from "./statements";

// Pasted text as lines: evened out, with list marks taken off, and joined again where a page had wrapped them.

export interface Line {
  text: string;
  /** How it was marked: "#" to "######", "stat" for "Obstacle 3", "number", "bold", "bullet", or not at all. */
  mark: string;
  indent: number;
  /** "3a" has the number "3" and the branch "a". */
  number?: string;
  branch?: string;
  followsBlank: boolean;
}

/** One form for each character that word processors, PDFs and systems write in several ways. */
export function evenOut(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[ﬀ-ﬆ…]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uFEFF\u200B\u2060\u00AD]/g, "")
    .replace(/[^\S\n\t]/g, " ")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[‐‑‒−]|(?<=\d)–(?=\d)/g, "-")
    .replace(/(?<=^|\s)[–—―]|(?<=^|\s)--(?!-)/g, "-")
    .replace(/[–—―]|(?<=\p{L})--(?=\p{L})/gu, " - ");
}

/** Apart from `evenOut`, since a sheet's cells must be told apart first, and only straight quotes enclose those. */
export function straightenQuotes(text: string): string {
  return text.replace(/[“”„‟]/g, '"');
}

const NUMBER = String.raw`(?<number>\d{1,3})(?<branch>[a-f])?`;
const HASHES = /^(#{1,6}) ?(?!\d)/;
const BULLET = /^(?:[-*+>] |[•◦▪▫●○■‣⁃·➤\uF0A7\uF0B7] ?)+(?:\[[ x]\] )?/;
const NUMBERED = pattern`^[\(#]?${NUMBER}(?:[.\):](?!\d)| -(?= )|$) ?(?:- )?`;
const LETTERED = pattern`^\(?(?<branch>[a-f])[.\)] `;
const STAT_FIRST = pattern`^obstacle #?${NUMBER}\b[.:\)]? ?(?:- )?`;
const STAT_LAST = pattern` (?:- )?\(?obstacle ${NUMBER}\)?$`;
const BOLD_START = /^(?:\*\*|__)/;
const EMPHASIS = /\*{2,3}|__|(?<![\p{L}\d])[*_](?=\p{L})|(?<=[\p{L}.!?:])[*_](?![\p{L}\d])/gu;

export function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, "");
}

function lineOf(written: string, followsBlank: boolean): Line {
  const indent = written.replaceAll("\t", "    ").search(/\S/);
  let text = written.replace(/\s+/g, " ").trim();
  const take = (mark: RegExp): RegExpExecArray | null => {
    const found = mark.exec(text);
    text = text.replace(mark, "");
    return found;
  };
  const hashes = take(HASHES)?.[1];
  const bullet = take(BULLET);
  const isBold = BOLD_START.test(text);
  text = withoutEmphasis(text);
  const numbered = take(NUMBERED);
  const lettered = numbered ? null : take(LETTERED);
  const stat = take(STAT_FIRST) ?? take(STAT_LAST);
  const mark = stat
    ? "stat"
    : (hashes ?? (numbered ? "number" : (bullet ?? lettered) ? "bullet" : isBold ? "bold" : ""));
  const { number, branch } = (numbered ?? stat ?? lettered)?.groups ?? {};
  return { text: text.trim(), mark, indent, number, branch: branch?.toLowerCase(), followsBlank };
}

/** "a." is a branch under "2. Fork", and anywhere else only a bullet. */
function numberBranches(lines: Line[]): Line[] {
  let fork: Line | undefined;
  return lines.map((line) => {
    if (line.number) fork = FORK_LINE.test(line.text) ? line : undefined;
    if (line.number ?? !line.branch) return line;
    return fork ? { ...line, mark: fork.mark, number: fork.number } : { ...line, branch: undefined };
  });
}

export function linesOf(text: string): Line[] {
  const rows = straightenQuotes(text).split("\n");
  const filled = rows.flatMap((row, at) => (hasWords(row) ? [{ row, at }] : []));
  const gaps = filled.map(({ at }, index) => at - (filled[index - 1]?.at ?? -Infinity));
  // Where every line is followed by a blank one, only a wider gap parts anything.
  const usualGap = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  return numberBranches(filled.map(({ row }, index) => lineOf(row, (gaps[index] ?? 0) > usualGap)));
}

/** Whether some words hold any rule, and whether they begin with one, as a name never does. */
export function rulesIn(text: string, lexicon: Lexicon): { hasRule: boolean; opensWithRule: boolean } {
  const statements = statementsOf(text);
  const sentences = sentencesIn(statements[0]?.text ?? "");
  const ways = sentences.map((sentence) => waysIn(sentence, lexicon.findCheck)[0]);
  const failings = sentences.map((sentence) => failingIn(sentence, lexicon, false));
  const opensWithRule = statements[0]?.heading !== undefined || (ways[0] ? !ways[0].hasWordsBefore : !!failings[0]);
  const hasRule =
    statements.some(({ heading }) => heading && heading !== "scene") || ways.some(Boolean) || failings.some(Boolean);
  return { hasRule, opensWithRule };
}

export const FORK_LINE = pattern`^\(?(?:(?<or>or)|(?:a )?fork(?: ?[:\(\-] ?${oneOf("choose", "pick", "either")}.{0,30})?)[\).:]?(?: -)?$`;

const LOOSE_WORD = pattern`(?:^| )${oneOf("an?|the|or|and|of|to|dc|your|their|its|is|are|saving|chase|overcome|failed")}$`;
const GOES_ON = pattern`^(?:${oneOf("to|or|and|check|save|saving|throw|damage|lore")}\b|\((?!gm|note))`;
const LAST_DC = pattern`\bdc ?\d{1,3}(?: \p{L}{1,20})?$`;
export const ENDED = /[.!?]["')]?$/;
/** No page is narrower, or wider, in characters. */
const PAGE = { narrowest: 24, widest: 130 };

/** Joins lines that are one sentence. A name or a list of checks has no full stop either, so each join needs a sign. */
export function unwrap(lines: Line[], lexicon: Lexicon): Line[] {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const hasCase = lines.some(({ text }) => /\p{Lu}\p{Ll}/u.test(text));
  const isWrapped = lines.some(({ text }) => text.length >= PAGE.narrowest && LOOSE_WORD.test(text));
  const completesDc = (before: string, text: string): boolean => {
    const tail = LAST_DC.exec(before)?.[0];
    const isRead = (words: string): boolean => Boolean(waysIn(words, lexicon.findCheck).at(-1)?.approaches.length);
    return tail !== undefined && !isRead(before) && isRead(`${tail} ${text.split(" ", 2).join(" ")}`);
  };

  const goesOn = (before: string, { text, mark, followsBlank }: Line): boolean => {
    if (mark || ENDED.test(before) || FORK_LINE.test(text) || FORK_LINE.test(before)) return false;
    const isLong = before.length >= PAGE.narrowest;
    if (isLong && LOOSE_WORD.test(before) && !/ \p{Lu}$/u.test(hasCase ? before : "")) return true;
    if (followsBlank || width > PAGE.widest) return false;
    if (completesDc(before, text)) return true;
    if (!isLong || statementsOf(text)[0]?.heading) return false;
    if (/(?:,| -)$/.test(before) || GOES_ON.test(text)) return true;
    // Letters differ in width, so a full line can be well short of the longest.
    const isFull = before.length + text.split(" ", 1).join().length >= width * 0.8;
    if (!isFull) return false;
    if (hasCase && /^\p{Ll}/u.test(text)) return isWrapped || !rulesIn(text, lexicon).opensWithRule;
    const isNewRule = rulesIn(text, lexicon).opensWithRule;
    return isWrapped && !isNewRule && (!hasCase || /^\d/.test(text) || !rulesIn(before, lexicon).hasRule);
  };

  const joined: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const [last, before] = [joined.at(-1), lines[at - 1]?.text ?? ""];
    const isBrokenWord = !line.mark && !line.followsBlank && /\p{L}-$/u.test(before);
    if (last && isBrokenWord) last.text = last.text.slice(0, -1) + line.text;
    else if (last && goesOn(before, line)) last.text += ` ${line.text}`;
    else joined.push({ ...line });
  }
  return joined;
}
