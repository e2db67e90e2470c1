import { maskMarkup } from "../markup";
import { plainWords } from "../markup-words";
import { everywhere, hasWords, matchesOf, oneOf, pattern, trimJoints } from "../patterns";
import type { Lexicon } from "./lexicon";
import { mentionsIn } from "./mentions";
import { damageIn, isHarmful } from "./mishap";

// Which part of a sentence says what failing costs.

const ROLL = oneOf("check", "save", "saving throw", "roll", "test", "attempt");
const SOMEONE = oneOf("those|anyone|any|all|creatures?|characters?|runners?|pcs?|players?|hero(?:es)?|one");
/** These can be left out, and what follows still reads well. */
const ON_FAILING = oneOf(
  `(?:on|upon|with) (?:an? )?${oneOf(`failed ${ROLL}`, "failure", "fail", "miss")}`,
  `if ${oneOf("you", "they", "it", "s?he", `(?:the|this) ${ROLL}`)} fails?(?: (?:the|this) ${ROLL})?`,
  "if failed",
  `(?:an? )?${oneOf(`failed ${ROLL}`, "failure", "failing")} ${oneOf("means(?: that)?", "results in")}`,
  "^(?:fail|miss)(?:,| and)",
);
/** These are the sentence's subject, and must stay. */
const WHO_FAILS = oneOf(
  `${SOMEONE} (?:who |that )?fail(?:s|ing)?`,
  "whoever fails",
  `^(?:an? |each )?${oneOf(`failed ${ROLL}`, "failure(?! of)", `failing (?:the|this) ${ROLL}`)}`,
);
const FAILING = pattern`\b(?:(?<opening>${ON_FAILING})|${WHO_FAILS})(?!\p{L})`;
const OTHERWISE = pattern`(?:^|, )(?:otherwise|if not)\b`;
const BEFALLS = oneOf(
  "takes?|suffers?|falls?|be|becomes?|are|is|gets?|loses?|gains?|drops?|slips?|trips?|tumbles?|goes|land|end up|else|you|they|risk",
);
const OR = everywhere(pattern`\bor (?<verb>${BEFALLS}\b)?(?<otherwise>(?<=else) )?`);
const OR_BEFALLS = pattern`^ or ${BEFALLS} (?!an? dc)`;
/** "DC 12 Athletics (1d6 cold)" or "… - fall prone". Hit points there are a barrier's own. */
const BESIDE = /^ (?:\(|- )(?!(?:to )?avoid|\d+ ?(?:hp|hit points))(?<harm>[^()]{1,40}?)\)?\.?$/i;
const TO_AVOID = pattern`\bto avoid (?<harm>.+)`;
const OPENS_CLAUSE = pattern`(?:^|[,:\(\-]|\band|\bbut) ?$`;

/** A sentence's words for failing, and the `rest`, which may ask for checks. */
interface Failing {
  rest: string;
  cost: string;
}

/** "On a failure, you fall", "you fall on a failure" or "those who fail fall". */
function saidOutright(sentence: string, masked: string, checkEnd: number | undefined): Failing | undefined {
  const found = FAILING.exec(masked);
  if (!found) return undefined;
  const [before, after] = [sentence.slice(0, found.index), sentence.slice(found.index + found[0].length)];
  const hasCheck = checkEnd !== undefined && checkEnd <= found.index;
  const isOpening = found.groups?.opening !== undefined && OPENS_CLAUSE.test(before.slice(-6)) && hasWords(after);
  if (isOpening && (hasCheck || !hasWords(before)))
    return { rest: before.replace(/\b(?:and|but) $/i, ""), cost: after };
  if (!hasCheck) return { rest: checkEnd === undefined ? "" : sentence, cost: sentence };
  const joint = masked.slice(checkEnd, found.index).search(/[,(]| - | (?:or|and|but) /i);
  const start = joint < 0 ? found.index : checkEnd + joint;
  return { rest: sentence.slice(0, start), cost: trimJoints(sentence.slice(start)).replace(/^(?:or|and|but) /i, "") };
}

/** "…or fall prone", which is not the "or" of "to weave or push through". */
function saidWithOr(sentence: string, masked: string, checkEnd: number, lexicon: Lexicon): Failing | undefined {
  const ors = matchesOf(OR, masked.slice(checkEnd));
  const last = ors.at(-1);
  const isInLabel = (index: number): boolean =>
    /\bto \p{L}+ $/iu.test(masked.slice(checkEnd, checkEnd + index).slice(-30));
  const isCost = ({ index, groups }: RegExpExecArray): boolean =>
    groups?.verb !== undefined && !(isInLabel(index) && /^(?:slip|drop|get|tumble)$/i.test(groups.verb));
  // Straight after the check, any plain words are what happens instead.
  const follows = /^ or [-\p{Ll}]/u.test(masked.slice(checkEnd)) ? ors[0] : undefined;
  const found =
    follows ??
    ors.find(isCost) ??
    (last && isHarmful(plainWords(sentence.slice(checkEnd + last.index)), lexicon) ? last : undefined);
  if (!found) return undefined;
  const start = checkEnd + found.index;
  return { rest: sentence.slice(0, start), cost: sentence.slice(start).replace(/^or (?:else )?/i, "") };
}

/** `followsCheck` says that an earlier sentence asked for one, so that "otherwise" means failing it. */
export function failingIn(sentence: string, lexicon: Lexicon, followsCheck: boolean): Failing | undefined {
  const masked = maskMarkup(sentence);
  const tokens = lexicon.tokenise(sentence);
  const mentions = mentionsIn(tokens);
  const ends = mentions.map(({ to }) => tokens[to - 1]?.end ?? 0);
  const fails = FAILING.exec(masked);
  const failsAt = fails?.index ?? -1;
  // "Whoever fails a DC 12 Athletics check falls" asks for the check in the middle of its cost.
  const [from, to] = [failsAt + (fails?.[0].length ?? 0), ends[0] ?? 0];
  const first = tokens[mentions[0]?.from ?? -1];
  if (fails && first && /^ (?:an?|the) $/i.test(sentence.slice(from, first.start))) {
    const cost = (fails.groups?.opening && failsAt === 0 ? "" : sentence.slice(0, from)) + sentence.slice(to);
    return { rest: sentence.slice(from, to), cost };
  }
  // A check that comes after "on a failure" is part of the cost.
  const isBeforeCost = (end: number): boolean => OR_BEFALLS.test(masked.slice(end, end + 12));
  const checkEnd = ends.find(isBeforeCost) ?? ends.findLast((end) => failsAt < 0 || end <= failsAt);
  const outright = saidOutright(sentence, masked, checkEnd);
  const otherwise = OTHERWISE.exec(masked);
  if (otherwise && (otherwise.index === 0 ? followsCheck : !outright && (ends[0] ?? Infinity) <= otherwise.index)) {
    return { rest: sentence.slice(0, otherwise.index), cost: sentence.slice(otherwise.index + otherwise[0].length) };
  }
  if (outright !== undefined || checkEnd === undefined) return outright;
  const withOr = saidWithOr(sentence, masked, checkEnd, lexicon);
  if (withOr) return withOr;
  const beside = BESIDE.exec(sentence.slice(checkEnd))?.groups?.harm;
  if (beside && isHarmful(plainWords(beside), lexicon)) return { rest: sentence.slice(0, checkEnd), cost: beside };
  const avoided = TO_AVOID.exec(sentence.slice(checkEnd))?.groups?.harm;
  if (avoided && isHarmful(plainWords(avoided), lexicon)) return { rest: sentence, cost: avoided };

  // A basic save is against the damage that stands before it.
  const basic = tokens.find(
    ({ markup, kind, text }) => markup?.isBasicSave ?? (kind === "check" && text.startsWith("basic ")),
  );
  const before = sentence.slice(0, tokens[mentions[0]?.from ?? 0]?.start);
  if (!basic || !damageIn(plainWords(before))) return undefined;
  return { rest: sentence.slice(before.length), cost: trimJoints(before).replace(/ with an?$/i, "") };
}
