import type { Hazard } from "../../../engine/obstacles/hazard";
import type { Pacing, SharedSetup, StartRules } from "../../../engine/rules/setup";
import type { Lookups } from "../../../engine/runners/runner";
import type { Setup } from "../../../engine/state/facts";
import { DISTANCE_RULES, type DistanceTypes } from ".";
import { DistanceInput } from "./commands";
import { closeCourseOf, plainCourseOf } from "./course";
import type { DistanceSetup, DistanceTraits } from "./facts";
import { forecastDistance } from "./forecast";
import { racersOf, type Course } from "./pacing";
import { toThirds } from "./track";

const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

/** The obstacle from which the GM is offered an end (D13). A chase does not drag before its own finish. */
export function dragAtFor(pacing: Pacing, outlast: number | null = null): number {
  return Math.max(DRAG_AT[pacing], (outlast ?? 0) + 1);
}

/** A given gap gets away at twice its length. With neither that nor `pacing`, it is a medium chase with no finish. */
function usualCourseOf(shared: Setup, input: DistanceInput, lookups: Lookups, typical: Hazard[]): Course {
  const { options, runners, route = [] } = shared;
  const { gap, pacing, gambits, speed, asPrinted } = input;
  const lineUp = { ...options, gambits, speed, asPrinted, runners };
  if (gap !== undefined) return { gap, escape: gap * 2 };
  if (pacing) return closeCourseOf(lineUp, pacing, route, typical, lookups);
  return plainCourseOf(racersOf(lineUp, lookups), "medium", route);
}

function setUpDistance(
  shared: SharedSetup<DistanceTraits>,
  input: DistanceInput,
  lookups: Lookups,
  typical: Hazard[],
): DistanceSetup {
  const { options, runners, route = [] } = shared;
  const usual = usualCourseOf(shared, input, lookups, typical);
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
