import { best, bySide, SIDES, type BySide, type Side } from "../../../basics/fields";
import { memo } from "../../../basics/memo";
import type { Setup } from "../../../engine/facts";
import type { Hazard } from "../../../engine/obstacles/hazard";
import type { Lookups } from "../../../engine/runners/runner";
import { legOf, type Leg } from "./legs";
import { paceAdded } from "./scoring";
import { PointsTrials, type Course, type Outlook, type Pursuit } from "./trials";

// The lead and the pace that suit a party (P7), and how a chase is likely to go.

/** Players should win more often than not, and be able to lose. */
const PLAYERS_WIN = 0.65;
const MOST_OVER_AT_ONCE = 0.05;
/** Shares of the trials this close together could be either way round in play. */
const NOISE = 0.04;
const COST_OF_SKIPPING = 0.1;
const LONGEST_LEAD = 5;
const PACE_STEP = 0.05;
const FASTEST_PACE = 3;

/** Null if anyone's chances cannot be worked out. */
export function courseOf(
  setup: Setup,
  terms: Pick<Course, "length" | "steady">,
  lookups: Lookups,
  typical: Hazard[],
): Course | null {
  const { options, runners, route = [] } = setup;
  const rollers = bySide((side) => runners.filter((runner) => runner.side === side && side !== terms.steady));
  // Many obstacles differ only in their words.
  const known = memo<BySide<Leg>>();
  const legsAt = (hazard: Hazard): BySide<Leg> =>
    known(JSON.stringify([hazard.points, hazard.approaches?.map(({ check, difficulty }) => [check, difficulty])]), () =>
      bySide((side) => legOf(hazard, rollers[side], options, lookups)),
    );
  const drawn = route.length > 0 ? [] : typical.length > 0 ? typical : [{ name: "", hide: false }];
  const rows = [...new Set(drawn)].map((row) => ({
    legs: legsAt(row),
    weight: drawn.filter((one) => one === row).length,
  }));
  const course = { ...terms, route: route.map((branches) => branches.map(legsAt)), typical: rows };
  const isKnown = [...course.route.flat(), ...rows.map(({ legs }) => legs)].every((legs) =>
    SIDES.every((side) => legs[side].runners.every(Boolean)),
  );
  return isKnown ? course : null;
}

export function medianRounds({ overBy }: Outlook): number | null {
  const median = overBy.findIndex((share) => share >= 0.5);
  return median < 0 ? null : median;
}

/** A chase should last from half as many rounds as it has obstacles to one fewer than that many: 4 to 7 for 8. */
function misfit({ away, overBy }: Outlook, length: number, wantedAway: number): number {
  const [fewest, most] = [Math.ceil(length / 2), Math.max(length - 1, 2)];
  const tooShort = (overBy[fewest - 1] ?? 0) - 0.5 + NOISE;
  const tooLong = 0.5 + NOISE - (overBy[most] ?? 0);
  const tooSudden = (overBy[1] ?? 0) - MOST_OVER_AT_ONCE;
  // Within the noise any share will do, and then the longer of two chases is the better.
  const uneven = Math.max(NOISE / 2, Math.abs(away - wantedAway));
  return 3 * uneven + Math.max(0, tooShort, tooLong) + 2 * Math.max(0, tooSudden) + (overBy[2] ?? 0) / 10;
}

const balances = memo<{ lead: number; pace: number }>();

/** Whatever is `given` stands, and the rest is chosen around it. */
export function leadAndPaceFor(
  course: Course,
  players: Side | null,
  given: Partial<Pursuit> & { lead?: number },
): { lead: number; pace: number } {
  const { escape = null } = given;
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const leads = given.lead === undefined ? upTo(Math.min(LONGEST_LEAD, course.length - 1)) : [given.lead];
  const usualPaces = course.steady
    ? upTo(FASTEST_PACE / PACE_STEP).map((steps) => paceAdded(0, steps * PACE_STEP))
    : [1];
  const paces = given.pace === undefined ? usualPaces : [given.pace];
  const wantedAway = players === "prey" ? PLAYERS_WIN : players === "hunters" ? 1 - PLAYERS_WIN : 0.5;
  // Players who flee never meet the obstacles that they begin beyond, and a GM has written those of a route.
  const costOfLead = players === "prey" && course.route.length > 0 ? COST_OF_SKIPPING : 0;
  return balances(JSON.stringify([course, players, leads, given.pace, escape]), () => {
    const tried = leads.flatMap((lead) => {
      const trials = new PointsTrials(course, lead);
      return paces.map((pace) => ({
        lead,
        pace,
        misfit: misfit(trials.outlook({ pace, escape }), course.length, wantedAway) + lead * costOfLead,
      }));
    });
    const { lead = 1, pace = 1 } = best(tried, (one) => -one.misfit) ?? {};
    return { lead, pace };
  });
}

const outlooks = memo<Outlook>();

export function outlookOf(course: Course, lead: number, { pace, escape }: Pursuit): Outlook {
  return outlooks(JSON.stringify([course, lead, pace, escape]), () =>
    new PointsTrials(course, lead).outlook({ pace, escape }),
  );
}
