import { bySide, other, type Side } from "../../../basics/fields";
import { phrase, plural, type Phrase } from "../../../basics/phrase";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { medianOf } from "../../../engine/progress/progress";
import type { Pacing, StartRules } from "../../../engine/rules/setup";
import { isNpc, onlySideWithPlayers, sidesPlayed, type Lookups, type Runner } from "../../../engine/runners/runner";
import type { Setup } from "../../../engine/state/facts";
import { POINTS_RULES, type PointsTypes } from ".";
import { arrivalAt, leadOfPrey } from "./chase";
import { checkPointsSetup, PointsInput } from "./commands";
import type { PointsSetup } from "./facts";
import { courseOf, evenTermsFor, forecastOf } from "./pacing";
import { startsOf } from "./trials";

/** How many obstacles are drawn from the terrain (P1). */
export const COURSE_LENGTHS: Record<Pacing, number> = { short: 6, medium: 8, long: 10 };

/** The side that the set-up makes steady: the one with no players (P7). */
export function usualSteady(runners: Runner[], lookups: Lookups): Side | null {
  const players = onlySideWithPlayers(runners, lookups);
  return players && other(players);
}

/** Players who flee from steady hunters skip no obstacle (P1). */
export function usuallyBehind(runners: Runner[], steady: Side | null, lookups: Lookups): boolean {
  return steady === "hunters" && onlySideWithPlayers(runners, lookups) === "prey";
}

/** With a `pacing`, whatever is not given is chosen for these runners. */
function setUpPoints(shared: Setup, input: PointsInput, lookups: Lookups, typical: Obstacle[]): PointsSetup {
  const { runners, route = [] } = shared;
  const { pacing, escape = null, length: wanted = pacing ?? "medium" } = input;
  const { steady = pacing ? usualSteady(runners, lookups) : null } = input;
  const usualLength = route.length || (typeof wanted === "number" ? wanted : COURSE_LENGTHS[wanted]);
  const { behind = !!pacing && usuallyBehind(runners, steady, lookups) } = input;
  // Hunters who are played would have nothing to do there.
  const isBehind =
    behind && steady !== "prey" && !sidesPlayed(runners, (one) => !isNpc(one, lookups)).includes("hunters");
  const course = pacing && courseOf(shared, { length: usualLength, steady, isBehind }, lookups, typical);
  const players = steady ? other(steady) : onlySideWithPlayers(runners, lookups);
  const given = { ...input, length: input.length === undefined ? undefined : usualLength };
  const { length = usualLength, lead = 1, pace = 1 } = course ? evenTermsFor(course, players, given) : given;
  return {
    ...shared,
    options: { ...shared.options, steady, pace, escape },
    length,
    sides: bySide((side) => arrivalAt(startsOf(lead, isBehind)[side])),
  };
}

/** The prey's chance, and how many rounds it will take. */
function forecastPoints(setup: PointsSetup, lookups: Lookups, typical: Obstacle[] = []): Phrase[] {
  const { options, length, sides } = setup;
  checkPointsSetup(setup);
  const course = courseOf(
    setup,
    { length, steady: options.steady, isBehind: sides.hunters.place < 0 },
    lookups,
    typical,
  );
  if (!course) return [phrase("points.forecast.unknown")];
  const forecast = forecastOf(course, leadOfPrey(setup), options);
  const rounds = medianOf(forecast);
  if (rounds === null) return [phrase("pacing.endless")];
  const side = options.steady === "prey" ? "hunters" : "prey";
  const isSkipping =
    sides.prey.place > 0 && !!setup.route?.length && onlySideWithPlayers(setup.runners, lookups) === "prey";
  // Trials cannot tell a very likely thing from a certain one.
  const chance = Math.max(0.005, Math.min(0.994, side === "prey" ? forecast.away : 1 - forecast.away));
  return [
    phrase(`points.forecast.${side}`, { chance: { chance } }),
    plural("points.forecast.rounds", rounds),
    phrase("points.forecast.estimate"),
    ...(isSkipping ? [plural("points.forecast.skipped", sides.prey.place)] : []),
  ];
}

export const POINTS_START: StartRules<PointsTypes> = {
  rules: POINTS_RULES,
  input: PointsInput,
  setUp: setUpPoints,
  forecast: forecastPoints,
};
