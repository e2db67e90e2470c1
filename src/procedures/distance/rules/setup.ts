import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Pacing, SharedSetup, StartRules } from "../../../engine/rules/setup";
import type { Lookups } from "../../../engine/runners/runner";
import { DISTANCE_RULES, type DistanceTypes } from ".";
import { DistanceInput } from "./commands";
import { courseFor } from "./course";
import type { DistanceSetup, DistanceTraits } from "./facts";
import { forecastDistance } from "./forecast";

import { simulationOf, type Course, type Scenario } from "./simulation";
import { toThirds } from "./track";

const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

/** The obstacle from which the GM is offered an end (D13). A chase does not drag before its own finish. */
export function dragAtFor(pacing: Pacing, outlast: number | null = null): number {
  return Math.max(DRAG_AT[pacing], (outlast ?? 0) + 1);
}

/**
 * Only `pacing` brings a finish. A route, or a finish that is given, takes the place of the escape gap, and without
 * `pacing` a given gap gets away at twice its length.
 */
function courseOf(scenario: Scenario, { gap, escape, outlast, pacing }: DistanceInput): Course {
  const { length } = scenario.route;
  const finish = length > 0 ? Math.min(length, outlast ?? Infinity) : outlast;
  const given = {
    gap,
    escape: escape === undefined && finish ? null : escape,
    outlast: pacing ? finish : (finish ?? null),
  };
  const isSettled = gap !== undefined && (!pacing || given.escape !== undefined);
  const course = courseFor(isSettled ? null : simulationOf(scenario), pacing ?? "medium", given);
  return length > 0 ? { ...course, outlast: outlast ?? null } : course;
}

function setUpDistance(
  shared: SharedSetup<DistanceTraits>,
  input: DistanceInput,
  lookups: Lookups,
  typical: Obstacle[],
): DistanceSetup {
  const { options, runners, route = [] } = shared;
  const { asPrinted, gambits, speed, tiring, together } = input;
  const scenario = { ...options, gambits, speed, asPrinted, runners, route, typical, lookups };
  const { gap, escape, outlast } = courseOf(scenario, input);
  const { pacing = "medium", dragAt = dragAtFor(pacing, input.outlast ? null : outlast) } = input;
  return {
    ...shared,
    options: { ...options, escape, outlast, dragAt, asPrinted, gambits, speed, tiring, together },
    runners: runners.map((runner) => ({ ...runner, position: runner.side === "prey" ? toThirds(gap) : 0 })),
  };
}

export const DISTANCE_START: StartRules<DistanceTypes> = {
  rules: DISTANCE_RULES,
  input: DistanceInput,
  setUp: setUpDistance,
  forecast: forecastDistance,
};
