import { sum } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import type { Outcome } from "../../dice/outcome";
import type { DamagePart, Mishap } from "./obstacle";

// A mishap's damage and its types: as people type them, and as they come out of one roll (O5).

export type Damage = Pick<Mishap, "damage" | "damageParts">;

/** Points of damage, before any resistance. */
export interface TypedAmount {
  amount: number;
  type?: string;
}

const TERM = /^(?:(\d{0,3})d([1-9]\d{0,3})|\d{1,5})$/;
/** Dice, and perhaps one word for their type. */
const PART = /^(\d*d?\d+(?: ?[+-] ?\d*d?\d+)*)(?: ?[[(]? ?(\p{L}{3,30})[\])]?)?$/u;
/** What is said around a type, as in "points of fire damage". */
const FILLER = /\b(?:points?|of|damage|dmg|hp|de|por)\b|\bd['’]/g;
/** Where the next part begins: after a word, at a sign or a word for "and". */
const JOINT = /(?<=\p{L}{3}[\])]?) ?(?:[+&,]| (?:and|plus|und|et|y|e) ) ?(?=d?\d)/u;

/** Dice of these do not come off health. */
export const NOT_HEALTH =
  "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|ability|san(?:ity)?|stress|luck|healing|rounds?|turns?|minutes?|hours?|days?|feet|gold";
const IS_NOT_HEALTH = new RegExp(`^(?:${NOT_HEALTH})$`);

/** Only plain dice and numbers, so that a mishap can never hold up the roll that brings it. */
export function isDamage(formula: string): boolean {
  const terms = formula.split(/[+-]/).map((term) => TERM.exec(term.trim().toLowerCase()));
  const dice = sum(terms.map((term) => (term?.[2] ? Number(term[1] || 1) : 0)));
  return terms.every((term) => term && Number(term[2] ?? 0) <= LIMITS.faces) && dice <= LIMITS.dice;
}

export function damageFrom(parts: DamagePart[]): Damage {
  const damage = parts.map(({ dice }) => dice).join("+");
  return parts.some(({ type }) => type) ? { damage, damageParts: parts } : { damage };
}

/** Reads "2d6", "2d6 fire" or "1d6 piercing + 1d4 poison". Undefined for anything else. */
export function readDamage(text: string): Damage | undefined {
  const plain = text
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/\. ?$/, "")
    // German writes 2W6.
    .replace(/\b(\d*)w(?=\d)/g, "$1d")
    // People write the dice in brackets, and an average before them, as in "7 (2d6)".
    .replace(/(?:\b\d+ ?)?\(([\dd +-]*)\)/g, "$1");
  const parts = plain.split(JOINT).map((part): DamagePart => {
    const [, dice = "", type] = PART.exec(part.replace(FILLER, "").replace(/ +/g, " ").trim()) ?? [];
    return type ? { dice, type } : { dice };
  });
  if (parts.some(({ type = "" }) => IS_NOT_HEALTH.test(type))) return undefined;
  return isDamage(parts.map(({ dice }) => dice).join("+")) ? damageFrom(parts) : undefined;
}

/** The text that `readDamage` makes this of. */
export function writeDamage({ damage = "", damageParts = [{ dice: damage }] }: Damage): string {
  // Dice without a type come last, or they would be read as having the next ones'.
  const parts = damageParts.toSorted((a, b) => Number(!a.type) - Number(!b.type));
  return parts.map(({ dice, type }) => (type ? `${dice} ${type}` : dice)).join(" + ");
}

function termsOf(dice: string): { sign: number; count: number; sides: number }[] {
  return [...dice.replaceAll(" ", "").matchAll(/(-?)(?=[\dd])(\d*)(?:d(\d+))?/g)].map(([, minus, count, sides]) => ({
    sign: minus ? -1 : 1,
    count: Number(count || 1),
    sides: Number(sides ?? 0),
  }));
}

/** Each type takes the share that it has of the mean. */
function shareOut(total: number, parts: DamagePart[]): TypedAmount[] {
  const means = parts.map(({ dice }) =>
    Math.max(1, sum(termsOf(dice).map(({ sign, count, sides }) => sign * count * (sides ? (sides + 1) / 2 : 1)))),
  );
  const upTo = (end: number): number => Math.round((total * sum(means.slice(0, end))) / sum(means));
  return parts.map(({ type }, at) => ({ amount: upTo(at + 1) - upTo(at), type }));
}

/** What each type's dice came to. A total that was typed has no dice, and is shared out. */
export function amountsByType({ total, faces = [], amounts: known }: Outcome, parts: DamagePart[] = []): TypedAmount[] {
  if (known) return known;
  const left = faces.map(([, value]) => value);
  const amounts = parts.map(({ dice, type }) => ({
    amount: sum(termsOf(dice).map(({ sign, count, sides }) => sign * (sides ? sum(left.splice(0, count)) : count))),
    type,
  }));
  const addsUp = amounts.every(({ amount }) => amount >= 0) && sum(amounts.map(({ amount }) => amount)) === total;
  return addsUp ? amounts : shareOut(Math.max(0, total), parts.length > 0 ? parts : [{ dice: "1" }]);
}
