import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Pacing, SharedSetup, StartRules } from "../../../engine/rules/setup";
import type { Lookups } from "../../../engine/runners/runner";
import type { Setup } from "../../../engine/state/facts";
import { DISTANCE_RULES, type DistanceTypes } from ".";
import { DistanceInput } from "./commands";
import { closeDistancesOf, plainDistancesOf } from "./distances";
import type { DistanceSetup, DistanceTraits } from "./facts";
import { forecastDistance } from "./forecast";
import { stridesOf, type Distances } from "./pacing";
import { toThirds } from "./track";

const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

/** The obstacle from which the GM is offered an end (D13). A chase does not drag before its own finish. */
export function dragAtFor(pacing: Pacing, outlast: number | null = null): number {
  return Math.max(DRAG_AT[pacing], (outlast ?? 0) + 1);
}

/** A given gap gets away at twice its length. With neither that nor `pacing`, it is a medium chase with no finish. */
function usualDistancesOf(shared: Setup, input: DistanceInput, lookups: Lookups, typical: Obstacle[]): Distances {
  const { options, runners, route = [] } = shared;
  const { gap, pacing, gambits, speed, asPrinted } = input;
  const participants = { ...options, gambits, speed, asPrinted, runners };
  if (gap !== undefined) return { gap, escape: gap * 2 };
  if (pacing) return closeDistancesOf(participants, pacing, route, typical, lookups);
  return plainDistancesOf(stridesOf(participants, lookups), "medium", route);
}

function setUpDistance(
  shared: SharedSetup<DistanceTraits>,
  input: DistanceInput,
  lookups: Lookups,
  typical: Obstacle[],
): DistanceSetup {
  const { options, runners, route = [] } = shared;
  const usual = usualDistancesOf(shared, input, lookups, typical);
  const { pacing = "medium", outlast = usual.outlast ?? null, asPrinted, gambits, speed, tiring } = input;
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
