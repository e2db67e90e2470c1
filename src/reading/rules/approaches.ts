import type { Approach } from "../../engine/obstacles/obstacle";
import { ABILITIES } from "../../engine/runners/usual-checks";
import { plainWords } from "../markup-words";
import { everywhere, hasWords, oneOf, pattern, sentenceCase, trimJoints, withoutFullStop } from "../patterns";
import { cutShort } from "../rows/prose";
import type { Lexicon } from "./lexicon";
import { mentionsIn, type Mention } from "./mentions";
import type { Token } from "./tokens";
import type { NamedWay } from "./way-list";

/** A part of a sentence that asks for one roll, with any of several checks. */
export interface ReadWay {
  written: string;
  approaches: NamedWay[];
  /** What stands before it: "Leap it" in "Leap it: DC 15 Athletics". It may be a label, a name or, if it ends in a comma, scenery. */
  heading: string;
  hasWordsBefore: boolean;
  /** False if some of its words, beside the heading, are in none of the approaches. */
  isWhole: boolean;
  /** False if those words may be a rule. */
  isSure: boolean;
  isDcSecret: boolean;
  hasDifficulty: boolean;
}

const LONGEST_LABEL = 100;
const MOST_WORDS = 8;
const WHOSE = oneOf("your", "their", "its", String.raw`(?:the )?\p{L}{1,12}['’]s`);
const ASIDE = everywhere(pattern` ?\((?:${WHOSE} choice|either|basic)\)`);
const PURPOSE = pattern`^(?:in order )?to (?<label>.+)$`;
const IN_BRACKETS = pattern`^(?:\((?<bracketed>[^\(\)]+)\)|[:\-] (?<label>.+))$`;

/** After a check: another one that this world lacks, a number, or an edge. */
const MAY_BE_RULE = /^\W*or \p{Lu}|\d|advantage|\bvs\b/u;

function isFiller({ kind }: Token): boolean {
  return kind === "lead" || kind === "roll" || kind === "sign" || kind === "or";
}

/** Between two mentions, the words up to the last comma or "or" are the first one's. */
function boundary(tokens: Token[], previous: Mention, next: Mention): number {
  const gap = tokens.slice(previous.to, next.from);
  const lastWord = gap.findLastIndex((token) => !isFiller(token));
  const isJoint = (token?: Token): boolean => token?.kind === "or" || token?.text === "," || token?.text === ";";
  const joint = gap.findLastIndex((token, at) => isJoint(token) && !isJoint(gap[at - 1]));
  if (joint > lastWord) return previous.to + joint;
  const comma = gap.findLastIndex(({ text }) => text === ",");
  if (comma >= 0) return previous.to + comma;
  // In "…or Piloting DC 12" and "…or wade (DC 9 Con)", the next has words of its own.
  if (joint >= 0 && (next.names.length === 0 || gap.at(-1)?.kind === "sign")) return previous.to + joint;
  // "On" ends "to hold on" more often than it leads up to a check.
  return previous.to + lastWord + (gap[lastWord + 1]?.text === "on" ? 2 : 1);
}

/** The words before a mention, without those that only lead up to it, and whether punctuation sets them apart. */
function headOf(tokens: Token[]): { words: Token[]; isApart: boolean } {
  const start = tokens.findIndex(({ kind, text }) => kind !== "or" && text !== "," && text !== ";");
  const isLead = (token: Token, at: number): boolean =>
    isFiller(token) || (token.kind === "to" && /^(?:needs?|ha(?:s|ve))$/.test(tokens[at - 1]?.text ?? ""));
  const end = tokens.findLastIndex((token, at) => !isLead(token, at)) + 1;
  if (end === 0) return { words: [], isApart: true };
  const sign = tokens.findIndex(({ kind, text }, at) => at >= end && kind === "sign" && ",:-–—(".includes(text));
  return {
    words: tokens.slice(start, sign < 0 ? end : sign + (tokens[sign]?.text === "," ? 1 : 0)),
    isApart: sign >= 0,
  };
}

/** The label in the words after a mention, and whether that is all they hold. */
function readTail(written: string): { label: string; isWhole: boolean } {
  const tail = withoutFullStop(written.replace(ASIDE, "").trim());
  const { bracketed, label: afterSign } = IN_BRACKETS.exec(tail)?.groups ?? {};
  const words = trimJoints(bracketed ?? afterSign ?? tail);
  // A few words that are set apart are a label. A whole sentence is for the GM.
  const isLabel =
    (bracketed ?? afterSign ?? /^\p{Lu}[^.]*$/u.exec(written)) !== null && words.split(" ").length <= MOST_WORDS;
  const said = PURPOSE.exec(words)?.groups?.label ?? (isLabel ? words : "");
  // In "(DC 15 Athletics to climb) stands in the way", the bracket ends the label.
  const [closed = ""] = said.includes("(") ? [said] : said.split(")");
  // What comes of it is for the GM.
  const [label = ""] = closed.split(/ - |,? but | ?\((?![^)]*\))/);
  return { label, isWhole: said ? label === said : !hasWords(words) };
}

/** Words with their opening "pour" or "para" as "to". A German label needs its "um" or "zum" to be a phrase. */
function withEnglishTo(words: string, tokens: Token[]): string {
  const first = tokens.find(({ kind }) => kind !== "sign");
  if (first?.kind !== "to" || first.text === "to") return words;
  return words.replace(/\p{L}+/u, first.text.endsWith("um") ? "to $&" : "to");
}

/** Markup's own label, unless that only repeats the check. */
function labelOfMarkup(tokens: Token[], lexicon: Lexicon): string {
  const label = tokens.find(({ markup }) => markup?.label)?.markup?.label ?? "";
  const isPlain = (token: Token): boolean =>
    token.kind === "word" || (token.kind === "check" && /^climb|^jump/.test(token.text));
  return lexicon.tokenise(label).some(isPlain) ? label : "";
}

/** The ways past an obstacle that one sentence gives. */
export function waysIn(sentence: string, lexicon: Lexicon): ReadWay[] {
  const tokens = lexicon.tokenise(sentence);
  const mentions = mentionsIn(tokens);
  const textOf = (some: Token[]): string => sentence.slice(some[0]?.start ?? 0, some.at(-1)?.end ?? 0);
  const wordsOf = (some: Token[]): string => withEnglishTo(plainWords(textOf(some)), some);
  let [start, lastDifficulty]: [number, Approach["difficulty"]] = [0, "standard"];

  const ways = mentions.map((mention, index) => {
    const next = mentions[index + 1];
    const end = next ? boundary(tokens, mention, next) : tokens.length;
    const own = tokens.slice(mention.from, mention.to);
    const head = headOf(tokens.slice(start, mention.from));
    const headWords = wordsOf(head.words);
    const tailWords = wordsOf(tokens.slice(mention.to, end));
    const tail = readTail(tailWords);
    const purpose = PURPOSE.exec(headWords)?.groups?.label ?? "";
    const labels = [labelOfMarkup(own, lexicon), tail.label, purpose].filter(Boolean);
    const label = sentenceCase(trimJoints(labels[0] ?? ""));
    // "DC 15 Athletics to climb or Acrobatics to vault" gives one DC for both.
    const isExtreme = mention.difficulty === "hard" && own.some(({ text }) => text === "extreme");
    const difficulty =
      (isExtreme && lexicon.extreme) || (mention.difficulty ?? (own[0]?.markup ? "standard" : lastDifficulty));
    const checks = mention.names.flatMap((name) => {
      const check = lexicon.findCheck(name);
      return check ? { check, checkName: lexicon.nameOf(name) } : [];
    });
    const isKnown = checks.length > 0 && checks.length === mention.names.length;
    const fits = labels.length < 2 && label.length <= LONGEST_LABEL;
    // Ways past are a choice, so two checks that must both be made are not what they say.
    const isAlsoNeeded =
      index > 0 &&
      /^(?:and|then)$/.test(tokens.slice(start, mention.from).find(({ kind }) => kind !== "sign")?.text ?? "");
    // "Dexterity (Piloting)" asks for a skill that this world lacks.
    const hasOtherSkill = ABILITIES.has(own.at(-1)?.text ?? "") && /^ \(\p{Lu}/u.test(sentence.slice(own.at(-1)?.end));
    const way = {
      written: trimJoints(textOf(tokens.slice(start, end))).replace(/^or /i, ""),
      approaches: checks.map((check) => ({ label: cutShort(label, LONGEST_LABEL), ...check, difficulty })),
      heading: head.isApart && !purpose ? headWords : "",
      hasWordsBefore: headWords !== "" && !purpose,
      isWhole: fits && tail.isWhole && (head.isApart || purpose !== ""),
      isSure:
        isKnown &&
        label.length <= LONGEST_LABEL &&
        !hasOtherSkill &&
        (!isExtreme || lexicon.extreme !== undefined) &&
        !isAlsoNeeded &&
        (tail.isWhole || !MAY_BE_RULE.test(tailWords)),
      isDcSecret: checks.length > 0 && own.some(({ markup }) => markup?.isDcSecret),
      hasDifficulty: mention.difficulty !== undefined,
      sharesNextLabel: !label && !headWords && end === mention.to && tokens[end]?.kind === "or",
    };
    [start, lastDifficulty] = [end, difficulty];
    return way;
  });

  // "DC 15 Athletics or DC 13 Acrobatics to cross" gives one label for both.
  let label = "";
  for (const { approaches, sharesNextLabel } of ways.toReversed()) {
    if (sharesNextLabel) for (const approach of approaches) approach.label = label;
    else label = approaches[0]?.label ?? "";
  }
  return ways;
}
