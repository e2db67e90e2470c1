import { naturalOf } from "./naturals";
import type { Face, Outcome } from "./outcome";

/** Whose number a check has: the actor's, one that the GM typed, or an average runner's. */
export type Origin = "sheet" | "typed" | "average";

/** A roll that is ready to be made. */
export interface Spec {
  dice: string;
  bonus: number;
  /** OSR+ dice: the kept die explodes and can critically fail. */
  explodes?: boolean;
  origin?: Origin;
  /** The game system's roll may differ from these dice and this bonus. */
  inexact?: boolean;
  /** What the outcome should say about how it was rolled. */
  about?: Pick<Outcome, "edge" | "check" | "label" | "skill" | "tag" | "helpers">;
}

export interface Rolled {
  total: number;
  faces: Face[];
}

/** Yields formulas, and is given what each one rolled. */
export type Rolling = Generator<string, Outcome, Rolled>;

function withBonus(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

export function* roll({ dice, bonus, explodes, about }: Spec): Rolling {
  const outcome = explodes ? yield* rollExploding(dice, bonus) : yield withBonus(dice, bonus);
  return { ...about, ...outcome, bonus: bonus || undefined, natural: naturalOf(outcome.faces ?? []) };
}

/** R2 to R4. Of several dice only the kept one explodes, so its explosion is a roll of its own. */
function* rollExploding(dice: string, bonus: number): Rolling {
  const single = dice === "1d6";
  const first = yield withBonus(single ? "1d6x" : dice, bonus);
  const kept = first.faces.find(([, , counts]) => counts)?.[1];
  if (kept === 6) {
    const more = single ? { total: 0, faces: [] } : yield "1d6x";
    return { total: first.total + more.total, faces: [...first.faces, ...more.faces], exploded: true };
  }
  if (kept !== 1) return first;
  const confirmation = yield "2d6";
  const shown = confirmation.faces.map(([sides, value]): Face => [sides, value, 0]);
  return { total: first.total, faces: [...first.faces, ...shown], fumble: confirmation.total === 2 || undefined };
}

export const FATE_DIE: Spec = { dice: "1d6", bonus: 0, explodes: true };

/** R6. */
export function addFate(outcome: Outcome, die: Outcome): Outcome {
  return {
    ...outcome,
    total: outcome.total + die.total,
    faces: [...(outcome.faces ?? []), ...(die.faces ?? [])],
    fumble: die.fumble,
    exploded: outcome.exploded ?? die.exploded,
    fate: (outcome.fate ?? 0) + 1,
  };
}
