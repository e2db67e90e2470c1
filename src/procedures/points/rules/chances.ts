import { sum } from "../../../basics/fields";
import type { DegreeChances } from "../../../dice/degree-chances";
import { DEGREES } from "../../../dice/difficulty";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { SeatedRunner } from "../../../engine/runners/modes";
import type { Lookups } from "../../../engine/runners/runner";
import { approachesAt, bestApproach, chancesAt } from "../../../engine/state/approaches";
import type { Options } from "../../../engine/state/facts";
import { EARNED, pointsNeeded } from "./scoring";

// What an obstacle is to one side, as far as the forecast and NPCs need to know.

export interface SideChances {
  points?: number;
  /** For each runner, the chance of each degree on the way that suits it best. Null if that cannot be worked out. */
  runners: (DegreeChances | null)[];
}

export function sideChancesOf(
  obstacle: Obstacle,
  runners: SeatedRunner[],
  options: Options,
  lookups: Lookups,
): SideChances {
  const approaches = approachesAt(obstacle, options, "task");
  const chancesOf = (runner: SeatedRunner): DegreeChances | null =>
    chancesAt(bestApproach(approaches, options, runner, lookups), options, runner, lookups);
  return { points: obstacle.points, runners: runners.map(chancesOf) };
}

/** Which branch of a fork a side should be past in the fewest rounds. */
export function quickestOf(branches: SideChances[], place: number): number {
  const speeds = branches.map((branch) => {
    const earned = branch.runners.flatMap((chances) => DEGREES.map((name) => (chances?.[name] ?? 0) * EARNED[name]));
    return sum(earned) / pointsNeeded(branch, place, branch.runners.length);
  });
  return speeds.indexOf(Math.max(...speeds));
}
