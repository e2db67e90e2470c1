import * as v from "valibot";
import { Length } from "../../../basics/fields";
import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { refuse, unlessRefused } from "../../../basics/refusal";
import type { Setup } from "../../../engine/facts";
import { approachesAt, getApproach } from "../../../engine/obstacles/approaches";
import type { Hazard, Route } from "../../../engine/obstacles/hazard";
import type { Lookups } from "../../../engine/runners/runner";
import { checksOf } from "../../../engine/runners/sheet";
import { PACINGS, type Pacing } from "../../../engine/setup";
import { DISTANCE_OPTION_FIELDS } from "./commands";
import type { DistanceSetup } from "./facts";
import { courseFor, forecastRace, gapToOutlast, racersOf, type Course } from "./pacing";
import { toThirds } from "./track";
import type { Racers } from "./trials";

/** The obstacle from which the GM is offered an end. */
export const DRAG_AT: Record<Pacing, number> = { short: 6, medium: 6, long: 13 };

export const DistanceInput = v.partial(
  v.object({ ...DISTANCE_OPTION_FIELDS, gap: Length, pacing: v.picklist(PACINGS) }),
);
export type DistanceInput = v.InferOutput<typeof DistanceInput>;

/** The gaps that suit these runners. On a route, the prey get away at its end. */
export function usualCourseOf(racers: Racers | null, pacing: Pacing, route: Route): Course {
  return route.length > 0 ? { gap: gapToOutlast(racers, route.length), escape: null } : courseFor(racers, pacing);
}

/** Without a gap, it is a chase of medium length. */
export function setUpDistance(shared: Setup, input: DistanceInput, lookups: Lookups): DistanceSetup {
  const { options, runners, route = [] } = shared;
  const { gap, pacing = "medium", outlast = null, dragAt = DRAG_AT[pacing] } = input;
  const usual =
    gap === undefined ? usualCourseOf(racersOf(runners, options, lookups), pacing, route) : { gap, escape: gap * 2 };
  const { escape = outlast === null && route.length === 0 ? usual.escape : null } = input;
  return {
    ...shared,
    options: { ...options, escape, outlast, dragAt, asPrinted: input.asPrinted },
    runners: runners.map((runner) => ({ ...runner, position: runner.side === "prey" ? toThirds(usual.gap) : 0 })),
  };
}

/** In thirds of a metre. */
function headStartsOf({ runners }: DistanceSetup): number[] {
  return runners.filter(({ side }) => side === "prey").map(({ position = 0 }) => position);
}

export function checkDistanceSetup(setup: DistanceSetup): void {
  const [starts, { escape }] = [headStartsOf(setup), setup.options];
  if (Math.min(...starts) <= 0) refuse("refusal.badGap");
  if (escape !== null && toThirds(escape) <= Math.max(...starts)) refuse("refusal.badEscape");
}

/** The prey's chance, and how many obstacles it will take. */
export function forecastDistance(setup: DistanceSetup, lookups: Lookups, typical: Hazard[] = []): Phrase[] {
  const { options, runners, route = [] } = setup;
  const outlast = route.length > 0 ? Math.min(route.length, options.outlast ?? Infinity) : options.outlast;
  if ((options.escape ?? outlast) === null) return [phrase("pacing.byRuling")];
  // A check that cannot be read is named beside its runner.
  const racers = unlessRefused(() => racersOf(runners, options, lookups));
  if (!racers) return [phrase("pacing.unknown")];
  const { chance, obstacles, exact } = forecastRace(racers, {
    ...options,
    outlast,
    gap: Math.min(...headStartsOf(setup)) / 3,
  });
  const isOtherThanRunning = (hazard: Hazard): boolean =>
    getApproach(approachesAt(hazard, options, "average"), 0).check !== "run";
  const hasOtherWays = (route.length > 0 ? route.flat() : typical).some(isOtherThanRunning);
  const hasEffects = runners.some((runner) => checksOf(runner, options.dice, lookups).some(({ inexact }) => inexact));
  return [
    plural("pacing.chance", racers.prey.length, { chance: { chance } }),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase(exact && !hasEffects && !hasOtherWays ? "pacing.exact" : "pacing.estimate"),
  ];
}
