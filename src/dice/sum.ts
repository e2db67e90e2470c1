import type { Degree, Grading } from "./difficulty";
import { meanOf } from "./distribution";
import { BANDS, type Band, type DiceKind } from "./kind";
import type { Mark, Outcome } from "./outcome";
import type { Check, Rating } from "./profile";

// Dice that are added to a bonus, where higher is better.

export interface SumRules {
  id: string;
  checks: Check[];
  /** Where Average, Good, Exceptional, Extraordinary and Legendary begin. */
  bands: number[];
  /** A runner stumbles on this total or less. */
  stumble: number;
  average?: Rating;
  grading: Grading;
  /** A total this far above or below a difficulty is critical. */
  criticalAt: number;
  /** The dice of a check, for a net advantage of -2 to 2. */
  dice: (edge: number, rating: Rating) => string;
}

/** One die, or with advantage or disadvantage the best or worst of several. */
export function keepOne(sides: number, edge: number): string {
  return edge === 0 ? `1d${sides}` : `${Math.abs(edge) + 1}d${sides}${edge > 0 ? "kh" : "kl"}`;
}

/** Also serves for plain rolls that are no check, such as initiative. */
export function compareSums(roll: Mark, other: Mark): number {
  return +!roll.fumble - +!other.fumble || roll.total - other.total;
}

/** A critical failure covers no ground. */
function groundOf({ total, fumble }: Mark): number {
  return fumble ? 0 : total;
}

/** Equal or more succeeds. A critical failure loses, and the roller's own counts first (R3). */
export function reachesSum(roll: Mark & Pick<Outcome, "source">, mark: Mark): boolean {
  if (roll.source === "waived") return true;
  return !roll.fumble && (mark.fumble === true || roll.total >= mark.total);
}

function degreeByMargin(margin: number, criticalAt: number): Degree {
  if (margin >= 0) return margin >= criticalAt ? "critical" : "success";
  return margin <= -criticalAt ? "criticalFailure" : "failure";
}

/** `bands` are where Average to Legendary begin, and `shift` is added to each. */
export function bandedBy(bands: number[], shift: number): Pick<DiceKind, "bandOf" | "thresholdOf"> {
  const thresholdOf = (band: Band): number => (bands[BANDS.indexOf(band) - 1] ?? -Infinity) + shift;
  return {
    thresholdOf,
    bandOf: ({ total, fumble }) => (fumble ? "poor" : (BANDS.findLast((band) => total >= thresholdOf(band)) ?? "poor")),
  };
}

export function sumDice(rules: SumRules, shift: number): DiceKind {
  const { id, checks, average, bands, stumble, grading, criticalAt, dice } = rules;
  const { bandOf, thresholdOf } = bandedBy(bands, shift);
  return {
    id,
    key: JSON.stringify([id, bands, shift]),
    checks,
    average,
    has: {},
    rollOf: (rating, { edge }) => ({
      dice: dice(edge, rating) + (rating.extra ? ` + ${rating.extra}` : ""),
      bonus: rating.bonus,
    }),
    meanTotalOf: (spec) => meanOf({ dice: spec.dice, bonus: spec.bonus }),
    improve: (total, by) => total + by,
    bandOf,
    thresholdOf,
    sureTotalOf: (spec) => Math.max(thresholdOf("good"), spec ? Math.round(meanOf(spec) * 10) / 10 : -Infinity),
    grading,
    ownDifficulty: (difficulty) => difficulty,
    degreeOf: ({ total, fumble }, difficulty) =>
      fumble ? "criticalFailure" : degreeByMargin(total - difficulty, criticalAt),
    levelOf: (total) => total,
    compare: compareSums,
    reaches: reachesSum,
    groundOf,
    stumbles: (roll) => groundOf(roll) <= stumble,
  };
}
