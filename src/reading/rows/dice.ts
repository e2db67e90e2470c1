import { spellFormula } from "../markup";
import type { InlineRoll, Passage } from "../passage";

// Which dice in a row's text are rolled when it is drawn. "1d4 wolves" is a count, and is rolled. Damage and "roll 1d4"
// are for the table to roll later. In doubt, dice stay as written, which never reads wrongly.

/** Gives what stands for a roll's total, or nothing if it is not to be rolled. `counted` is the word after it. */
export type Roller = (formula: string, counted: string, inTitle: boolean) => string | undefined;

const DIE = String.raw`\d*d\d+`;
const NUMBER = String.raw`\d+(?:,\d{3})*`;
const TIMES = String.raw`\s?[x×*]\s?`;
const SUM = String.raw`${DIE}(?:\s?[-+−]\s?(?:${DIE}|${NUMBER}))*`;
const BARE_DICE = new RegExp(
  String.raw`(?<!\w)(?:${NUMBER}(?:${TIMES}|\s?\+\s?))?(?:\(${SUM}\)(?=${TIMES}\d)|${SUM})(?:${TIMES}(?:${DIE}|${NUMBER}))*`,
  "gi",
);
export const MULTIPLIER = String.raw`${TIMES}${NUMBER}(?![\dd])`;

const HARMS = [
  String.raw`damage|dmg|hp|hit ?points?|hit protection|(?:life|health) points?|health|wounds?|stamina|strain|stress|sanity|san`,
  String.raw`(?:strength|dexterity|constitution|str|dex|con|int|wis|wil|cha)(?! \p{L})`,
  String.raw`\p{L}*schaden|(?:treffer|lebens)punkte?|dégâts|points? de vie|pv|daños?|dann?[oi]|obrażeń|урон\p{L}*`,
];
const HARM = String.raw`(?:${HARMS.join("|")})(?!\p{L})`;
const KINDS =
  "acid|bludgeoning|cold|fire|force|healing|lightning|mental|necrotic|physical|piercing|poison|psychic|radiant|slashing|thunder";
const JOINERS = "and|or|plus|to|on|per|for|in|if|is|as|at|by|with|from|each|every|against|then|when|unless|until";
const TIME_AFTER = /^\)? (?:more )?(?:second|round|turn|minute|hour|day|week|month|year)/i;
const FILLER = "(?: (?:an?|the|one|another|additional|extra))*";

/** Before: "takes", "damage:" or the average in "7 (2d6)". */
const HARM_BEFORE = new RegExp(
  String.raw`(?:\b(?:tak|deal|suffer|inflict|heal|regain)(?:es?|s|ing)?${FILLER},?|${HARM}(?: is| of| by| equal to)?:?) \(?$|\d ?\($`,
  "iu",
);
/** After: "damage" within a few words, none of them a plural that the dice could count, or a kind of damage alone. */
const HARM_AFTER = new RegExp(
  String.raw`^[)\]]?(?: (?!(?:${JOINERS}) )(?:points|puntos|[\p{L}/-]*[^\P{L}s]),?){0,4} ${HARM}|^\)? \(?(?:${KINDS})(?: ?[^\p{L} -]|$| (?:${JOINERS})\b)`,
  "iu",
);
/** "Roll 1d4", or dice that are followed by what each face means. */
const ORDER_BEFORE = new RegExp(
  String.raw`\b(?:(?:re-?)?roll(?:s|ed|ing)?(?: of)?|throw|würf\p{L}+|wirf|lance[rz]?|lanza|tira|role)${FILLER}:? \(?$`,
  "iu",
);
const ORDER_AFTER = /^\)? ?[:=,.]? \(?(?:on an? \d|\d+(?:[-–]\d+)? ?[-–:=,)])/i;
/** The die itself is meant, or an amount that comes again or is added to something. */
const NO_COUNT_BEFORE = /(?:\b(?:an?|the|every|each|\d+ in|\d+ on) |\+|\b\d+ )$/i;
const NO_COUNT_AFTER = new RegExp(String.raw`^[)\]]? (?:${JOINERS}|bonus|penalty|chance|rolls?|dice|die|table)\b`, "i");
const COUNT_AFTER = /^(?:[)\]]? \p{L}|%|\p{Lo}|(?:[cegps]p|ft|m)\b)/iu;

/** What follows is a mishap, whose words have their dice unrolled. */
const COST = /\bfail(?:s|ed|ure)?\b|\botherwise\b|\b(?:check|save|throw|dc ?\d+)\b[^.\n]{0,80}\b(?:or|to avoid)\b/i;

/** How far the words around some dice are read. */
const REACH = 60;

function isHarm(before: string, after: string): boolean {
  return HARM_AFTER.test(after) || (HARM_BEFORE.test(before) && !TIME_AFTER.test(after));
}

function isForLater(before: string, after: string): boolean {
  // "Fall for 2d6" means damage, though it does not say so.
  const isBareAmount = /\bfor $/i.test(before) && !isCount(before, after);
  return isBareAmount || isHarm(before, after) || ORDER_BEFORE.test(before) || ORDER_AFTER.test(after);
}

function isCount(before: string, after: string): boolean {
  return COUNT_AFTER.test(after) && !NO_COUNT_AFTER.test(after) && !NO_COUNT_BEFORE.test(before);
}

/** Arithmetic as people write it, in the form that Foundry rolls. */
export function formulaOf(written: string): string {
  return written.toLowerCase().replace(/[x×]/g, "*").replaceAll("−", "-").replaceAll(",", "");
}

/** Where a passage stands in its row. */
interface TextPosition {
  before: string;
  after: string;
  /** How much of it comes before any mishap. */
  untilCost: number;
  roll: (formula: string, after: string) => string | undefined;
}

function rollBareDice(text: string, place: TextPosition): string {
  return text.replace(BARE_DICE, (dice: string, at: number) => {
    const end = at + dice.length;
    const before = (place.before + text.slice(Math.max(0, at - REACH), at)).slice(-REACH);
    const after = text.slice(end, end + REACH) + place.after;
    // "d6" with no number is as often the die's name as a roll, so it needs a plural to count.
    const isName = /^d\d+$/i.test(dice) && !/^ \p{L}+s\b/u.test(after);
    const rolled = at < place.untilCost && !isName && isCount(before, after) && !isForLater(before, after);
    return (rolled ? place.roll(formulaOf(dice), after) : undefined) ?? dice;
  });
}

function readInlineRoll(formula: string, { deferred, label }: InlineRoll, place: TextPosition): string {
  if (label && (deferred || /d\d/i.test(label))) return rollBareDice(label, place);
  const { before, after } = place;
  // A button whose dice have a kind is damage. One that counts nothing is too if it comes first, or a check if a d20.
  const isOwnRoll = !isCount(before, after) && (!before.trim() || /^1?d20\b/i.test(formula));
  const forPlayers = deferred && (formula.includes("[") || isOwnRoll);
  const total =
    forPlayers || place.untilCost <= 0 || isForLater(before, after) ? undefined : place.roll(formula, after);
  return (label ? `${label}: ` : "") + (total ?? spellFormula(formula));
}

function readHiddenRoll(
  formula: string,
  { label, flavour }: InlineRoll,
  { before, after, roll }: TextPosition,
): RowReading {
  // Counting nothing keeps it from sharing a total with a public roll.
  const total = formula.includes("[") || isHarm(before, after) ? undefined : roll(formula, "");
  const standsAlone = /(?:^|[.!?\n]) *$/.test(before) && /^[ .]*(?:$|\n|\p{Lu})/u.test(after);
  const shown = label ?? (standsAlone ? "" : "…");
  if (!total) return { shown, whole: spellFormula(formula) };
  return { shown, whole: label ? `${label} (${total})` : `${total} (${flavour ?? formula})` };
}

/** A row's text as players have it, and with the GM's secrets in their places. */
interface RowReading {
  shown: string;
  whole: string;
}

export function readPassages(passages: Passage[], roller: Roller): RowReading {
  const written = passages.map(({ text }) => text).join("");
  const titleEnd = written.trimEnd().search(/(?<=\S *)\n|$/);
  const costAt = COST.exec(written)?.index ?? Infinity;
  const reading = { shown: "", whole: "" };
  let start = 0;
  for (const { text, secret, quoted, roll } of passages) {
    const [inTitle, end] = [start < titleEnd, start + text.length];
    const place: TextPosition = {
      before: written.slice(Math.max(0, start - REACH), start),
      after: written.slice(end, end + REACH),
      untilCost: costAt - start,
      roll: (formula, after) => roller(formula, secret ? "" : (/^ (\p{L}+)/u.exec(after)?.[1] ?? ""), inTitle),
    };
    const both = (words: string): RowReading => ({ shown: words, whole: words });
    const { shown, whole } = roll?.hidden
      ? readHiddenRoll(text, roll, place)
      : both(roll ? readInlineRoll(text, roll, place) : quoted ? text : rollBareDice(text, place));
    reading.whole += whole;
    if (!secret) reading.shown += shown;
    start = end;
  }
  return reading;
}
