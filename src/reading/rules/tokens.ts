import type { Difficulty, Grade } from "../../dice/difficulty";
import { asPurpose, fold } from "../../engine/runners/check-names";
import { ABILITIES } from "../../engine/runners/usual-checks";
import { checkIn, MARKUP, type CheckMarkup } from "../markup";
import { everywhere, matchesOf, oneOf, pattern } from "../patterns";
import { EVERYDAY_NAMES, type CheckFinder } from "./terms";

/** A word, a sign, a difficulty, or the whole name of a check. A `word` is one that means nothing to the rules. */
export interface Token {
  kind: "word" | "sign" | "or" | "to" | "lead" | "roll" | "dc" | "grade" | "check";
  /** Folded, for comparing. */
  text: string;
  start: number;
  end: number;
  difficulty?: Difficulty;
  markup?: CheckMarkup;
  /** The world's game has a check of this name. */
  isOwn?: boolean;
}

const DC = String.raw`${oneOf("dc", "tn", "difficulty(?: class)?")}(?: ?[:=]| of| is|-)? ?(?<dc>\d{1,3})(?![\p{L}\d]|[.,]\d)`;
export const WORD = String.raw`[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}'’]|-(?=\p{L}))*`;
const TOKEN = everywhere(pattern`(?<markup>${MARKUP})|${DC}|(?<word>${WORD})|\S`);

/** Words that only lead up to a check, as in "each creature must succeed on a". */
const LEADS =
  "a an the make makes attempt attempts try succeed succeeds pass on at with using via requires require needs need " +
  "must can may either each every all you they creature creatures character characters runner runners pc pcs player " +
  "players everyone successful overcome and then vs against has have";
const KINDS = new Map<string, Token["kind"]>([
  ...LEADS.split(" ").map((word) => [word, "lead"] as const),
  ...["check", "roll", "test", "skill", "ability"].map((word) => [word, "roll"] as const),
  ["or", "or"],
  ["/", "or"],
  ["to", "to"],
]);
const GRADE_WORDS = new Map<string, Grade>([
  ["easy", "easy"],
  ["standard", "standard"],
  ["medium", "standard"],
  ["moderate", "standard"],
  ["hard", "hard"],
  ["difficult", "hard"],
  ["regular", "standard"],
  ["extreme", "hard"],
]);

/** In words, as in "basic Sleight of Hand check". */
export const LONGEST_NAME = 4;
/** In letters, as in "per". */
const SHORT_KEY = 3;

function tokenOf({ 0: written, index: start, groups = {} }: RegExpExecArray): Token {
  const [text, end] = [(groups.word && fold(written)) ?? written, start + written.length];
  const markup = groups.markup ? checkIn(groups) : undefined;
  if (markup) return { kind: "check", text, start, end, markup, difficulty: markup.dc };
  if (groups.dc) return { kind: "dc", text, start, end, difficulty: Number(groups.dc) };
  const grade = GRADE_WORDS.get(text);
  if (grade) return { kind: "grade", text, start, end, difficulty: grade };
  return { kind: KINDS.get(text) ?? ((groups.word ?? groups.markup) ? "word" : "sign"), text, start, end };
}

/** The longest name of a check that starts here, as one token, and how many tokens it stands for. */
function nameAt(tokens: Token[], at: number, find: CheckFinder): [Token, number] | undefined {
  if (tokens[at]?.kind !== "word") return undefined;
  const words = tokens.slice(at, at + LONGEST_NAME);
  const stop = words.findIndex(({ kind }) => kind !== "word" && kind !== "lead");
  for (let count = stop < 0 ? words.length : stop; count > 0; count--) {
    const [first, last] = [words[0], words[count - 1]];
    if (!first || !last) return undefined;
    const text = words.slice(0, count).map((word) => word.text);
    // Anything can be a lore, so only a DC can vouch for more than one word before it.
    if (text.indexOf("lore") > 1 && tokens[at - 1]?.kind !== "dc") continue;
    const id = find(text.join(" "));
    if (id)
      return [{ kind: "check", text: text.join(" "), start: first.start, end: last.end, isOwn: !asPurpose(id) }, count];
  }
  return undefined;
}

/** "DC 15 per round", "the old con (DC 12)" and "to jump or climb" name no check, though "DC 12 Con" does. */
function isProse({ text }: Token, earlier: Token[], after: Token | undefined): boolean {
  const before = earlier.at(-1);
  const followsWord = before?.kind === "word" || before?.text === "the";
  if (text.length <= SHORT_KEY && (followsWord || after?.kind === "word" || after?.kind === "lead")) return true;
  const isVerb = followsWord || before?.kind === "to" || (before?.kind === "or" && earlier.at(-2)?.kind === "word");
  return isVerb && EVERYDAY_NAMES.has(text) && after?.kind !== "dc" && after?.kind !== "roll";
}

/** "Athletics 15" and "Athletics (15)" are shorthand, but "Strength 18" and "passive Perception 13" are a creature's. */
function isBareDc({ text }: Token, earlier: Token[], after: Token | undefined): boolean {
  const bracket = Number(/^[()]$/.test(earlier.at(-1)?.text ?? ""));
  const [owner, check] = [earlier.at(-2 - bracket), earlier.at(-1 - bracket)];
  if (check?.kind !== "check" || !/^(?:[5-9]|\d\d)$/.test(text) || ABILITIES.has(check.text)) return false;
  const isOwned = owner?.kind === "word" || /^ha(?:s|ve)$/.test(owner?.text ?? "");
  return !isOwned && /^(?:or|to|[,;.()/|-]|)$/.test(after?.text ?? "");
}

export function tokenise(text: string, find: CheckFinder): Token[] {
  const words = matchesOf(TOKEN, text).map(tokenOf);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word && isBareDc(word, tokens, words[at + 1]))
      Object.assign(word, { kind: "dc", difficulty: Number(word.text) });
    const [name, count = 1] = nameAt(words, at, find) ?? [];
    const token = name && !isProse(name, tokens, words[at + count]) ? name : word;
    if (token) tokens.push(token);
    if (token === name) at += count - 1;
  }
  return tokens;
}
