import { naturalOf } from "./naturals";
import type { Face, Graded, Outcome } from "./outcome";

/** Whose number a check has: the actor's, one that the GM typed, or an average runner's. */
export type NumberSource = "sheet" | "typed" | "average";

/** What one formula came to. */
export interface DiceResult {
  total: number;
  faces: Face[];
}

/** Yields formulas, and is given what each one came to. */
export type Rolling = Generator<string, Outcome, DiceResult>;

/** Every result that a roll can have, with its chance. */
export type Chances = readonly (Graded & { chance: number })[];

interface Method {
  /** It tells the method from any that gives other chances. */
  id: string;
  /** For a roll that takes more than its one formula. */
  roll?: (dice: string, bonus: number) => Rolling;
  /** The dice that someone means who rolls these in chat. */
  meantBy: (dice: string) => string;
}

/** A sum that takes more than one formula. */
export interface SumMethod extends Method {
  /** Its chances before the bonus, given those of the plain formula. */
  chances: (plain: Chances) => Chances;
  /** It has no highest total. */
  isOpenEnded: boolean;
}

/** Dice that are read, and not added up. */
interface ReadMethod extends Method {
  /** What a throw comes to, with this much added by the module. Typed, it has no faces, and corrected, it keeps its number. It refuses what cannot be rolled. */
  read: (thrown: Pick<Outcome, "total" | "faces" | "under" | "formula">, added: number) => Graded;
  chancesWith: (bonus: number) => Chances;
}

export function readerOf({ method }: RollSpec): ReadMethod | undefined {
  return method && "read" in method ? method : undefined;
}

/** A roll that is ready to be made. */
export interface RollSpec {
  dice: string;
  bonus: number;
  method?: SumMethod | ReadMethod;
  /** The runner's number, where the roll must stay under it. */
  under?: number;
  origin?: NumberSource;
  /** The advantage that it has in the end, with what the actor's own state gives. */
  netEdge?: number;
  /** The game system's roll may differ from these dice and this bonus. */
  inexact?: boolean;
  /** What the outcome should say about how it was rolled. */
  about?: Pick<Outcome, "edge" | "check" | "label" | "skill" | "tag" | "helpers">;
}

export function formulaWith(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

export function* roll({ dice, bonus, method, about }: RollSpec): Rolling {
  const outcome = method?.roll ? yield* method.roll(dice, bonus) : yield formulaWith(dice, bonus);
  return { ...about, ...outcome, bonus: bonus || undefined, natural: naturalOf(outcome.faces ?? []) };
}
