import { best } from "../../basics/fields";
import { refuse, unlessRefused } from "../../basics/refusal";
import { chanceOfSuccess, degreeChancesOf, type DegreeChances } from "../../dice/degree-chances";
import { GRADES, type Difficulty } from "../../dice/difficulty";
import { diceKindOf } from "../../dice/presets";
import type { Purpose } from "../../dice/profile";
import type { RollSpec } from "../../dice/roll";
import type { Approach, Mishap, Obstacle, TakenApproach } from "../obstacles/obstacle";
import { asPurpose } from "../runners/check-names";
import { modeOf, purposeOfMode, type SeatedRunner, type Setting } from "../runners/modes";
import type { Lookups, Traits } from "../runners/runner";
import { specOf, type WantedCheck } from "../runners/sheet";
import type { Options } from "./facts";

// The ways past an obstacle, and the rolls that they take (O2 to O4).

/** What a standard difficulty is: where the Average band begins, or a task that takes some skill (O3). */
export type Standard = "average" | "task";

/** An approach with its place in the list, and a number for its difficulty. */
export interface ReadyApproach extends Approach {
  index: number;
  difficulty: number;
}

type RuleOptions = Pick<Options, "dice" | "grading" | "asPrinted">;

/** The kinds of way past that a temper prefers. */
const PREFERRED_PURPOSES: Record<Traits["temper"], (Purpose | undefined)[]> = {
  runs: [],
  fights: ["force"],
  traps: ["obstacle", "hide"],
};

/** What an obstacle with no approaches has. */
const PLAIN_RUN: Approach = { label: "", check: "run", difficulty: "standard" };

export function numberFor(difficulty: Difficulty, { dice, grading }: RuleOptions, standard: Standard): number {
  const kind = diceKindOf(dice);
  if (typeof difficulty === "number") return kind.ownDifficulty(difficulty);
  const grades = (kind.has.levels && grading) || kind.grading;
  const middle =
    standard === "average"
      ? kind.thresholdOf("average")
      : kind.improve(grades.standard, kind.has.fixed ? 0 : dice.shift);
  return kind.ownDifficulty(kind.improve(middle, (GRADES.indexOf(difficulty) - 1) * grades.step));
}

export function approachesAt(obstacle: Obstacle, options: RuleOptions, standard: Standard): ReadyApproach[] {
  const written = !options.asPrinted && obstacle.approaches?.length ? obstacle.approaches : [PLAIN_RUN];
  return written.map((approach, index) => ({
    ...approach,
    index,
    difficulty: numberFor(approach.difficulty, options, standard),
  }));
}

export function getApproach(approaches: ReadyApproach[], index: number): ReadyApproach {
  return approaches[index] ?? refuse("refusal.noSuchApproach", { approach: index, last: approaches.length - 1 });
}

export function mishapAt({ mishap }: Obstacle, { asPrinted }: RuleOptions): Mishap | undefined {
  return asPrinted ? undefined : mishap;
}

/** It asks for more than the procedure's own plain roll. */
export function hasRules(obstacle: Obstacle, { asPrinted }: RuleOptions): boolean {
  return !asPrinted && (!!obstacle.approaches?.length || obstacle.mishap !== undefined);
}

export function wayOf({ index, label, difficulty, isSecret }: ReadyApproach, ease = 0): TakenApproach {
  return { approach: index, label, difficulty, ease: ease || undefined, isSecret };
}

/** To run is to use the check for one's way of travelling (O7). */
export function wantedBy({ check }: Approach, setting: Setting, runner: SeatedRunner, lookups: Lookups): WantedCheck {
  if (asPurpose(check) !== "run") return { approach: check };
  return runner.runsBy ?? purposeOfMode(modeOf(setting, runner, lookups));
}

/** The roll that a plain click would make, unless the runner's number for it cannot be read. */
export function specOfApproach(
  approach: Approach,
  setting: Setting,
  runner: SeatedRunner,
  lookups: Lookups,
): RollSpec | undefined {
  return unlessRefused(() => specOf([runner], wantedBy(approach, setting, runner, lookups), {}, setting.dice, lookups));
}

/** Null if they cannot be worked out. */
export function chancesAt(
  approach: ReadyApproach,
  setting: Setting,
  runner: SeatedRunner,
  lookups: Lookups,
): DegreeChances | null {
  const spec = specOfApproach(approach, setting, runner, lookups);
  return spec ? degreeChancesOf(diceKindOf(setting.dice), spec, approach.difficulty) : null;
}

/** The approach that this runner is likeliest to pass. Of equals, the one that suits its temper, or else the first. */
export function bestApproach(
  approaches: ReadyApproach[],
  setting: Setting,
  runner: SeatedRunner,
  lookups: Lookups,
): ReadyApproach {
  const chanceOf = (approach: ReadyApproach): number => {
    const chances = chancesAt(approach, setting, runner, lookups);
    const preference = PREFERRED_PURPOSES[runner.temper].includes(asPurpose(approach.check)) ? 0.5 : 0;
    // Rounded, so that two ways which are equally likely stay so.
    return chances ? Math.round(chanceOfSuccess(chances) * 1e9) + preference : -1;
  };
  return (approaches.length > 1 ? best(approaches, chanceOf) : undefined) ?? getApproach(approaches, 0);
}
