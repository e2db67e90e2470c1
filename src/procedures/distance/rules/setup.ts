import * as v from "valibot";
import { Length } from "../../../basics/fields";
import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { refuse, unlessRefused } from "../../../basics/refusal";
import type { Setup } from "../../../engine/facts";
import type { Lookups } from "../../../engine/runners/runner";
import { checksOf } from "../../../engine/runners/sheet";
import { DISTANCE_OPTION_FIELDS } from "./commands";
import type { DistanceSetup } from "./facts";
import { courseFor, forecastRace, racersOf } from "./pacing";
import { toThirds } from "./track";

export const USUAL_DRAG_AT = 6;

export const DistanceInput = v.partial(v.object({ ...DISTANCE_OPTION_FIELDS, gap: Length }));
export type DistanceInput = v.InferOutput<typeof DistanceInput>;

/** Without a gap, it is a chase of medium length. */
export function setUpDistance(shared: Setup, input: DistanceInput, lookups: Lookups): DistanceSetup {
  const { options, runners } = shared;
  const usual =
    input.gap === undefined
      ? courseFor(racersOf(runners, options, lookups), "medium")
      : { gap: input.gap, escape: input.gap * 2 };
  const { outlast = null, escape = outlast === null ? usual.escape : null, dragAt = USUAL_DRAG_AT } = input;
  return {
    ...shared,
    options: { ...options, escape, outlast, dragAt },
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
export function forecastDistance(setup: DistanceSetup, lookups: Lookups): Phrase[] {
  const { options, runners } = setup;
  if ((options.escape ?? options.outlast) === null) return [phrase("pacing.byRuling")];
  // A check that cannot be read is named beside its runner.
  const racers = unlessRefused(() => racersOf(runners, options, lookups));
  if (!racers) return [phrase("pacing.unknown")];
  const { chance, obstacles, exact } = forecastRace(racers, { ...options, gap: Math.min(...headStartsOf(setup)) / 3 });
  const hasEffects = runners.some((runner) => checksOf(runner, options.dice, lookups).some(({ inexact }) => inexact));
  return [
    plural("pacing.chance", racers.prey.length, { chance: { chance } }),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase(exact && !hasEffects ? "pacing.exact" : "pacing.estimate"),
  ];
}
