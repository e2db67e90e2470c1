import type { Part } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { bareFormula } from "../formula";
import type { DiceWords } from "../kind";
import type { Face, Graded } from "../outcome";
import type { RollSpec } from "../roll";

/** One way to throw and read dice. Every result has a rank, and a higher rank is better. */
export interface Family {
  /** `edge` is -1, 0 or 1. */
  rollOf: (number: number, edge: number) => RollSpec;
  /** The same for a minor character, where the game gives them other dice. */
  rollOfExtra?: Family["rollOf"];
  /** A second advantage counts, so `edge` goes from -2 to 2. */
  stacks?: boolean;
  /** The rank at which each of the game's successes begins. */
  ranks: number[];
  /** A defence wins any tie with an attack. */
  dodges?: boolean;
  /** The rank that counts as critical, where that is not the last success's. */
  excels?: number;
  /** Where some ranks only tell which tasks a roll passes: the rank that it has against another roll, and for its move. */
  levelOf?: (rank: number) => number;
  /** How many ranks an easy or a hard task is from a standard one, if not 1. */
  step?: number;
  /** The easiest and the hardest difficulty, if there are any. Beyond the hardest, there are no better results. */
  range?: [number, number];
  /** Its totals are plain sums. */
  isSummed?: boolean;
  /** A roll that is a critical failure against this difficulty, though not against every one. */
  fumblesAt?: (roll: Graded, difficulty: number) => boolean;
  /** `name` is what the game calls a rank. */
  words: (name: (rank: number) => Part) => DiceWords;
}

export function roundWithin(number: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(number)));
}

/** The values of the dice with so many sides. */
export function valuesOf(faces: Face[] | undefined, sides: number): number[] {
  return faces?.flatMap(([has, value]) => (has === sides ? value : [])) ?? [];
}

/** Dice in chat that were only added up. Any other formula has kept or counted its dice itself, and its total stands. */
export function isHandful(formula: string | undefined): boolean {
  return /^\d*d\d+$/.test(bareFormula(formula ?? ""));
}

export function requireResult(total: number, least: number, most: number): number {
  return Number.isInteger(total) && total >= least && total <= most
    ? total
    : refuse("dice.impossible", { total, least, most });
}
