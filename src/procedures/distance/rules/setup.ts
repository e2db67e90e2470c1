import * as v from "valibot";
import { Length } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import type { Hazard } from "../../../engine/obstacles/hazard";
import { PACINGS, type Pacing } from "../../../engine/rules/setup";
import type { Lookups } from "../../../engine/runners/runner";
import type { Setup } from "../../../engine/state/facts";
import { DISTANCE_OPTION_FIELDS } from "./commands";
import { closeCourseOf, plainCourseOf } from "./course";
import type { DistanceSetup } from "./facts";
import { racersOf, type Course } from "./pacing";
import { toThirds } from "./track";

const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

/** The obstacle from which the GM is offered an end (D13). A chase does not drag before its own finish. */
export function dragAtFor(pacing: Pacing, outlast: number | null = null): number {
  return Math.max(DRAG_AT[pacing], (outlast ?? 0) + 1);
}

export const DistanceInput = v.partial(
  v.object({ ...DISTANCE_OPTION_FIELDS, gap: Length, pacing: v.picklist(PACINGS) }),
);
export type DistanceInput = v.InferOutput<typeof DistanceInput>;

/** A given gap gets away at twice its length. With neither that nor `pacing`, it is a medium chase with no finish. */
function usualCourseOf(shared: Setup, input: DistanceInput, lookups: Lookups, typical: Hazard[]): Course {
  const { options, runners, route = [] } = shared;
  const { gap, pacing, gambits, speed, asPrinted } = input;
  const lineUp = { ...options, gambits, speed, asPrinted, runners };
  if (gap !== undefined) return { gap, escape: gap * 2 };
  if (pacing) return closeCourseOf(lineUp, pacing, route, typical, lookups);
  return plainCourseOf(racersOf(lineUp, lookups), "medium", route);
}

export function setUpDistance(shared: Setup, input: DistanceInput, lookups: Lookups, typical: Hazard[]): DistanceSetup {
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

/** In thirds of a metre. */
export function headStartsOf({ runners }: DistanceSetup): number[] {
  return runners.filter(({ side }) => side === "prey").map(({ position = 0 }) => position);
}

export function checkDistanceSetup(setup: DistanceSetup): void {
  const [starts, { escape }] = [headStartsOf(setup), setup.options];
  if (Math.min(...starts) <= 0) refuse("refusal.badGap");
  if (escape !== null && toThirds(escape) <= Math.max(...starts)) refuse("refusal.badEscape");
}
