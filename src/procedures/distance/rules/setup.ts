import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Pacing, SharedSetup, StartRules } from "../../../engine/rules/setup";
import type { Lookups } from "../../../engine/runners/runner";
import { DISTANCE_RULES, type DistanceTypes } from ".";
import { DistanceInput } from "./commands";
import { closeDistancesOf, plainDistancesOf } from "./distances";
import type { DistanceSetup, DistanceTraits } from "./facts";
import { forecastDistance } from "./forecast";
import { stridesOf, type Distances } from "./pacing";
import type { Scenario } from "./simulation";
import { toThirds } from "./track";

const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

/** The obstacle from which the GM is offered an end (D13). A chase does not drag before its own finish. */
export function dragAtFor(pacing: Pacing, outlast: number | null = null): number {
  return Math.max(DRAG_AT[pacing], (outlast ?? 0) + 1);
}

/** A given gap gets away at twice its length. With neither that nor `pacing`, it is a medium chase with no finish. */
function usualDistancesOf(scenario: Scenario, { gap, pacing }: DistanceInput): Distances {
  if (gap !== undefined) return { gap, escape: gap * 2 };
  if (pacing) return closeDistancesOf(scenario, pacing);
  return plainDistancesOf(stridesOf(scenario, scenario.lookups), "medium", scenario.route);
}

function setUpDistance(
  shared: SharedSetup<DistanceTraits>,
  input: DistanceInput,
  lookups: Lookups,
  typical: Obstacle[],
): DistanceSetup {
  const { options, runners, route = [] } = shared;
  const { asPrinted, gambits, speed, tiring } = input;
  const usual = usualDistancesOf({ ...options, gambits, speed, asPrinted, runners, route, typical, lookups }, input);
  const { pacing = "medium", outlast = usual.outlast ?? null } = input;
  const { escape = (input.outlast ?? null) === null && route.length === 0 ? usual.escape : null } = input;
  const { dragAt = dragAtFor(pacing, usual.outlast) } = input;
  return {
    ...shared,
    options: { ...options, escape, outlast, dragAt, asPrinted, gambits, speed, tiring },
    runners: runners.map((runner) => ({ ...runner, position: runner.side === "prey" ? toThirds(usual.gap) : 0 })),
  };
}

export const DISTANCE_START: StartRules<DistanceTypes> = {
  rules: DISTANCE_RULES,
  input: DistanceInput,
  setUp: setUpDistance,
  forecast: forecastDistance,
};
