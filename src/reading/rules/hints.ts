import { ABILITIES } from "../../engine/runners/usual-checks";
import { plainWords } from "../markup-words";
import { oneOf, pattern, trimJoints } from "../patterns";
import { hasForeignDc } from "./foreign";
import type { Lexicon } from "./lexicon";
import { damageIn } from "./mishap";
import { EVERYDAY_NAMES } from "./terms";
import type { Token } from "./tokens";

// Signs of a rule in words from which none could be read, so that it does not pass for a name or for scenery.

const LOOKS_LIKE_A_RULE = pattern`\b${oneOf(String.raw`dcs?(?:\b|\d)`, "chase points?", "saving throw", "succeeds? automatically", "automatically succeeds?", "(?:check|save) (?:to|or)\\b", String.raw`(?:make|attempt) an? (?:\p{L}{1,20} ){1,3}(?:roll|check|test|save)\b`, "(?:dis)?advantage (?:on|in|if|when)")}`;
/** "Piloting 15" may be a check that this game lacks. */
const ENDS_IN_NUMBER = pattern`^(?:\p{L}{1,20} ){0,4}\(?\d{1,2}[+\)]?$`;
/** An aside in brackets, or words about the players and not to them. */
const FOR_THE_GM = pattern`^\(.*\)\.?$|^[\(\[][gd]m\b|\bsuccesses\b|^if (?:they|the (?:party|pcs|players|characters))\b`;

/** Such words are never read aloud, even when no rule can be made of them. */
export function looksLikeARule(words: string): boolean {
  return LOOKS_LIKE_A_RULE.test(words) || hasForeignDc(words) || damageIn(plainWords(words)) !== undefined;
}

function isNumber(token?: Token): boolean {
  return /^\d{1,2}$/.test(token?.text ?? "");
}

function isSkill(token?: Token): boolean {
  return token?.kind === "check" && !EVERYDAY_NAMES.has(token.text) && !ABILITIES.has(token.text);
}

/** Where a rule in shorthand starts: "Str 12", "Athletics (15)", "15 Athletics", "3 CP" or "2d6 slashing". */
export function shorthandAt(words: string, lexicon: Lexicon): number | undefined {
  const tokens = lexicon.tokenise(words);
  return tokens.find((token, at) => {
    const next = tokens[at + 1];
    if (isNumber(token)) return isSkill(next) || /^(?:pts|successes)$/.test(next?.text ?? "");
    if (/^\d*d\d/.test(token.text)) return damageIn(words.slice(token.start, token.end + 30)) !== undefined;
    if (isSkill(token) && next?.text === "check") return true;
    if (ABILITIES.has(token.text) && next?.text === "(" && isSkill(tokens[at + 2])) return true;
    const number = at + (next?.kind === "sign" && "():+".includes(next.text) ? 2 : 1);
    // In "you climb 20 feet" the number is a measure.
    if (!isNumber(tokens[number]) || (tokens[number + 1]?.kind === "word" && !isSkill(token))) return false;
    return token.kind === "check" || token.text === "cp" || ABILITIES.has(token.text) || EVERYDAY_NAMES.has(token.text);
  })?.start;
}

/** Too weak a sign to tell where an obstacle begins, but enough to ask the GM. */
export function hintsAtARule(words: string, lexicon: Lexicon): boolean {
  return looksLikeARule(words) || ENDS_IN_NUMBER.test(trimJoints(words)) || shorthandAt(words, lexicon) !== undefined;
}

/** Whether words under a name are no scenery. "Contested Athletics" is none, though it could be a name. */
export function isNoScenery(words: string, lexicon: Lexicon): boolean {
  const tokens = lexicon.tokenise(words);
  const isOnlyChecks =
    !words.endsWith(".") && tokens.some(isSkill) && tokens.filter(({ kind }) => kind === "word").length <= 1;
  return isOnlyChecks || FOR_THE_GM.test(words) || hintsAtARule(words, lexicon);
}
