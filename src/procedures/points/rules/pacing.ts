import { best, bySide, SIDES, type BySide, type Side } from "../../../basics/fields";
import { memo } from "../../../basics/memo";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { medianOf } from "../../../engine/progress/progress";
import { asSeated, isDriven } from "../../../engine/runners/modes";
import type { Lookups } from "../../../engine/runners/runner";
import type { Setup } from "../../../engine/state/facts";
import { sideChancesOf, type SideChances } from "./chances";
import { paceAdded } from "./scoring";
import { PointsTrials, type Course, type Forecast, type Pursuit } from "./trials";

// The lead and the pace that suit a party (P7), and how a chase is likely to go.

/** Players should win more often than not, and be able to lose: 65%, give or take this much. */
const PLAYERS_WIN = 0.65;
const LEEWAY = 0.1;
const MOST_OVER_AT_ONCE = 0.1;
/** Shares of the trials this close together could be either way round in play. */
const NOISE = 0.03;
/** What it costs, against a misfit, to skip a route's obstacle, to leave the usual steps of pace, and to add an obstacle. */
const COSTS = { skipping: 0.5, finePace: 0.2, longer: 0.2 };
const MOST_CHANGED = 2;
/** With fewer runners than this, a round is so quick that a few more do no harm. */
const LARGE_PARTY = 4;
const LONGEST_LEAD = 5;
const PACE_STEP = 0.05;
const FINE_STEP = 0.01;
const FASTEST_PACE = 3;

/** Null if anyone's chances cannot be worked out. */
export function courseOf(
  setup: Setup,
  terms: Pick<Course, "length" | "steady" | "isBehind">,
  lookups: Lookups,
  typical: Obstacle[],
): Course | null {
  const { options, runners, route = [] } = setup;
  const lineup = { ...options, runners };
  const seated = runners.flatMap((runner) => (isDriven(lineup, runner) ? [] : asSeated(lineup, runner, lookups)));
  const rollers = bySide((side) => seated.filter((runner) => runner.side === side && side !== terms.steady));
  // Many obstacles differ only in their words.
  const known = memo<BySide<SideChances>>();
  const chancesOfSidesAt = (obstacle: Obstacle): BySide<SideChances> =>
    known(
      JSON.stringify([obstacle.points, obstacle.approaches?.map(({ check, difficulty }) => [check, difficulty])]),
      () => bySide((side) => sideChancesOf(obstacle, rollers[side], options, lookups)),
    );
  const drawn = route.length > 0 ? [] : typical.length > 0 ? typical : [{ name: "", hide: false }];
  const rows = [...new Set(drawn)].map((row) => ({
    chances: chancesOfSidesAt(row),
    weight: drawn.filter((one) => one === row).length,
  }));
  const course = { ...terms, route: route.map((branches) => branches.map(chancesOfSidesAt)), typical: rows };
  const isKnown = [...course.route.flat(), ...rows.map(({ chances }) => chances)].every((chances) =>
    SIDES.every((side) => chances[side].runners.every(Boolean)),
  );
  return isKnown ? course : null;
}

/** By how much a share passes its limit. Coming near it counts for a little, since the trials are not exact. */
function excess(share: number, limit: number): number {
  return 20 * Math.max(0, share - limit) + 5 * Math.max(0, share - limit + NOISE);
}

/** A chase should be neither lopsided nor over at once, and last about so many rounds. Being even comes first. */
function misfit({ away, overBy }: Forecast, [fewest, most]: [number, number], wantedAway: number): number {
  const uneven = Math.abs(away - wantedAway);
  const [tooShort, tooLong] = [excess(overBy[fewest - 1] ?? 0, 0.5), excess(1 - (overBy[most] ?? 1), 0.5)];
  const limits = 3 * excess(uneven, LEEWAY) + excess(overBy[1] ?? 0, MOST_OVER_AT_ONCE) + tooShort + tooLong;
  // Within the limits, the evener and the less sudden of two chases is the better.
  return limits + uneven + (overBy[2] ?? 0) / 10;
}

/** The numbers that make a chase even. */
export interface EvenTerms {
  length: number;
  lead: number;
  pace: number;
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The pace that fits best, and its misfit. A pace between the usual steps must be clearly better. */
function bestPace(misfitAt: (pace: number) => number): { pace: number; misfit: number } {
  const tried = (pace: number, cost = 0): { pace: number; misfit: number } => ({ pace, misfit: misfitAt(pace) + cost });
  const usual = upTo(FASTEST_PACE / PACE_STEP).map((steps) => tried(paceAdded(0, steps * PACE_STEP)));
  const rough = best(usual, (one) => -one.misfit) ?? tried(1);
  const near = upTo(PACE_STEP / FINE_STEP - 1).flatMap((steps) => [steps * FINE_STEP, -steps * FINE_STEP]);
  const fine =
    rough.misfit > COSTS.finePace ? near.map((change) => tried(paceAdded(rough.pace, change), COSTS.finePace)) : [];
  return best([rough, ...fine], (one) => -one.misfit) ?? rough;
}

function bestLeadAndPace(
  course: Course,
  players: Side | null,
  given: Partial<Pursuit & EvenTerms>,
  rounds: [number, number],
): EvenTerms & { misfit: number } {
  const { escape = null, pace = course.steady ? undefined : 1 } = given;
  const wantedAway = players === "prey" ? PLAYERS_WIN : players === "hunters" ? 1 - PLAYERS_WIN : 0.5;
  // Players who flee never meet the obstacles that they begin beyond. On a route, they would rather take longer.
  const isSkipping = players === "prey" && course.route.length > 0 && !course.isBehind;
  // No lead or pace shortens a course that the prey must pass from end to end.
  const mayBeLong = isSkipping || course.isBehind;
  const leads = given.lead === undefined ? upTo(Math.max(1, Math.min(LONGEST_LEAD, course.length - 1))) : [given.lead];
  const tried = leads.map((lead) => {
    const trials = new PointsTrials(course, lead);
    const misfitAt = (pace: number): number =>
      misfit(trials.forecast({ pace, escape }), mayBeLong ? [rounds[0], Infinity] : rounds, wantedAway) +
      (isSkipping ? lead * COSTS.skipping : 0);
    const paced = pace === undefined ? bestPace(misfitAt) : { pace, misfit: misfitAt(pace) };
    return { length: course.length, lead, ...paced };
  });
  return best(tried, (one) => -one.misfit) ?? { length: course.length, lead: 1, pace: 1, misfit: 0 };
}

/** A large party passes less than an obstacle a round. It gets one or two fewer, so that the chase takes no more rounds than it was to have obstacles. */
function shortened(course: Course, termsFor: (length: number) => EvenTerms, escape: number | null): EvenTerms {
  const isTooLong = ({ length, lead, pace }: EvenTerms): boolean =>
    (medianOf(forecastOf({ ...course, length }, lead, { pace, escape })) ?? Infinity) > course.length;
  let found = termsFor(course.length);
  while (found.length > course.length - MOST_CHANGED && isTooLong(found)) found = termsFor(found.length - 1);
  return found;
}

const knownTerms = memo<EvenTerms>();

/** Whatever is `given` stands. Where no lead and pace will do, a course from the terrain gets an obstacle or two more. */
export function evenTermsFor(course: Course, players: Side | null, given: Partial<Pursuit & EvenTerms>): EvenTerms {
  const { lead, pace, escape } = given;
  const mayChange = course.steady !== null && course.route.length === 0 && (given.length ?? lead ?? pace) === undefined;
  // That is 4 to 7 rounds for 8 obstacles.
  const rounds: [number, number] = [Math.ceil(course.length / 2), Math.max(course.length - 1, 2)];
  return knownTerms(JSON.stringify([course, players, lead, pace, escape, mayChange]), () => {
    const termsFor = (length: number): ReturnType<typeof bestLeadAndPace> =>
      bestLeadAndPace({ ...course, length }, players, given, rounds);
    const isLarge = (course.typical[0]?.chances.prey.runners.length ?? 0) >= LARGE_PARTY;
    if (mayChange && course.isBehind && isLarge) return shortened(course, termsFor, escape ?? null);
    let found = termsFor(course.length);
    for (let added = 1; mayChange && added <= MOST_CHANGED && found.misfit > added * COSTS.longer; added++) {
      const longer = termsFor(course.length + added);
      const misfit = longer.misfit + added * COSTS.longer;
      if (misfit < found.misfit) found = { ...longer, misfit };
    }
    return found;
  });
}

const forecasts = memo<Forecast>();

export function forecastOf(course: Course, lead: number, { pace, escape }: Pursuit): Forecast {
  return forecasts(JSON.stringify([course, lead, pace, escape]), () =>
    new PointsTrials(course, lead).forecast({ pace, escape }),
  );
}
