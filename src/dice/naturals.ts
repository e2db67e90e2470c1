import { DEGREES, type Degree } from "./difficulty";
import type { Face, Mark, Natural } from "./outcome";

// What a natural 1 or 20 does to an attack (R11), and to a degree (P5).

/** `decide`: it misses or hits outright. `shift`: the result is one degree worse or better, and degrees are 10 apart. */
export const NATURAL_RULES = ["decide", "shift"] as const;
export type NaturalRule = (typeof NATURAL_RULES)[number];

/** `raised` is `shift` for a save that is one degree better anyway, and so must only avoid a critical failure. */
export type WorthRule = NaturalRule | "raised";

/** A miss by 10 is already a critical failure, which one degree does not turn into a hit. */
const WORTH: Record<WorthRule, Record<Natural, number>> = {
  decide: { 1: -Infinity, 20: Infinity },
  shift: { 1: -10, 20: 9 },
  raised: { 1: -9, 20: Infinity },
};

export function asNatural(face: number | undefined): Natural | undefined {
  return face === 1 || face === 20 ? face : undefined;
}

export function naturalOf(faces: Face[]): Natural | undefined {
  const [sides, value] = faces.find(([, , counts]) => counts) ?? [];
  return sides === 20 ? asNatural(value) : undefined;
}

/** The total that an attack is worth against an armour class, given what its d20 shows. */
export function worthOf<Roll extends Mark>(roll: Roll, face: number | undefined, rule: WorthRule | undefined): Roll {
  const natural = asNatural(face);
  return rule && natural ? { ...roll, total: roll.total + WORTH[rule][natural] } : roll;
}

/** A natural 20 is one degree better, and a natural 1 one worse. */
export function shiftedDegree(degree: Degree, natural: Natural | undefined): Degree {
  return (natural && DEGREES[DEGREES.indexOf(degree) + (natural === 20 ? 1 : -1)]) ?? degree;
}
