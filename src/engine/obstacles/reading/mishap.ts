import { LIMITS } from "../../../basics/limits";
import type { Mishap } from "../hazard";
import { isDamage } from "../inputs";
import { cutShort } from "../row-prose";
import type { Lexicon } from "./lexicon";
import { plainWords } from "./markup";
import { everywhere, matchesOf, oneOf, pattern, sentenceCase, trimJoints } from "./patterns";
import { fold } from "./terms";

const DIE = String.raw`\d{0,6}d\d{1,6}`;
const FORMULA = String.raw`${oneOf(DIE, String.raw`\d{1,6}`)}(?: ?[+\-−] ?${oneOf(DIE, String.raw`\d{1,6}`)}){0,9}`;
const AMOUNT = everywhere(pattern`(?<![\p{L}\d])${FORMULA}(?![\p{L}\d])`);
const KIND = oneOf(
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder",
  "electricity|sonic|mental|bleed|void|spirit|falling",
);
const HARM = oneOf("damage", "dmg", "hp", "hit points?");
const NOT_A_KIND = oneOf("and|or|of|to|for|feet|ft|rounds?|turns?|takes?|taking|half|no");
const NAMED_AS_DAMAGE = pattern`^\)?(?: points? of)?(?: (?!${NOT_A_KIND} )\p{L}{1,16}){0,2}\)? ${HARM}\b`;
const ENDS_THERE = String.raw`(?:$|[.,;\)]| (?:and|plus|or|from|on)\b)`;
const KIND_ALONE = pattern`^\)? \(?${KIND}${ENDS_THERE}`;
const AMOUNT_ALONE = pattern`^${ENDS_THERE}`;
const TAKEN = pattern`(?:^|\b(?:tak(?:es?|ing)|suffers?|deals?|damage:?) )$`;
/** How far the words around an amount are read. */
const REACH = 60;
/** In words, as in "off-guard". */
const LONGEST_CONDITION = 3;
const NO_CONDITION_AFTER = /^(?:an?|the|not|never|longer|of|\d*d?\d+)$/;

/** All the damage that plain words deal together: "1d6 piercing damage plus 1d4 poison damage". */
export function damageIn(words: string): string | undefined {
  const amounts: string[] = [];
  let lastEnd: number | undefined;
  for (const { 0: amount, index } of matchesOf(AMOUNT, words)) {
    const end = index + amount.length;
    const [before, after] = [words.slice(Math.max(0, index - REACH), index), words.slice(end, end + REACH)];
    const isBare = /d/i.test(amount) && TAKEN.test(before) && AMOUNT_ALONE.test(after);
    if (!isBare && !NAMED_AS_DAMAGE.test(after) && !KIND_ALONE.test(after)) continue;
    // What follows "or" or a full stop is another case, such as a success or a later round.
    if (lastEnd !== undefined && /\bor\b|[.;]/i.test(words.slice(lastEnd, index))) break;
    amounts.push(amount.toLowerCase().replaceAll(" ", "").replaceAll("−", "-"));
    lastEnd = end;
  }
  return amounts.join("+") || undefined;
}

/** The first condition that plain words give. "Poison damage", "a dead end" and "not prone" give none. */
export function conditionIn(text: string, { conditions }: Lexicon): string | undefined {
  const words = fold(text).match(/[\p{L}\d]+|[^ ]/gu) ?? [];
  for (let at = 0; at < words.length; at++) {
    if (NO_CONDITION_AFTER.test(words[at - 1] ?? "") && words[at + 1] !== "condition") continue;
    if (words[at - 2] === "not") continue;
    for (let count = LONGEST_CONDITION; count > 0; count--) {
      const term = conditions.get(words.slice(at, at + count).join(" "));
      if (term && words[at + count] !== "damage") return term.id;
    }
  }
  return undefined;
}

/** The mishap that some words for failing describe. `isWhole` is false if it does not hold all that they say. */
export function mishapOf(written: string, lexicon: Lexicon): { mishap: Mishap; isWhole: boolean } {
  const words = trimJoints(plainWords(written));
  const [damage, condition] = [damageIn(words), conditionIn(words, lexicon)];
  const isRollable = damage !== undefined && damage.length <= LIMITS.text && isDamage(damage);
  const text = sentenceCase(words);
  const hasSecret = plainWords(written) !== plainWords(written, { showsSecrets: true });
  return {
    mishap: { text: cutShort(text, LIMITS.text), ...(isRollable && { damage }), ...(condition && { condition }) },
    isWhole: text.length <= LIMITS.text && !hasSecret && (isRollable || !damage),
  };
}
