import { best } from "../../../basics/fields";
import type { Pacing } from "../../../engine/rules/setup";
import { firstGainsOf, fromSlowest, simulate, type Course, type Simulation, type Stake } from "./simulation";
import { swingOf } from "./stats";
import { toThirds } from "./track";

// The start, the escape gap and the finish that a chase has unless the GM gives them (D20).

/** How many obstacles there are to outlast. */
export const FINISHES: Record<Pacing, number> = { short: 3, medium: 6, long: 10 };
/** How often the prey should get away. */
export const AIMS: Record<Stake, number> = { fleeing: 2 / 3, hunting: 1 / 2, even: 1 / 2 };

/** In metres, where the dice cannot be worked out. It suits ordinary adults on 2d10 (D1). */
const PLAIN_STARTS: Record<Pacing, number> = { short: 3, medium: 4, long: 6 };
/** In swings: about as near as two equal runners can start. A slow hunter starts no nearer, or it would be within reach. */
const NEAREST_START = 1.25;
/** In thirds: vehicles start at least a length apart, however steadily they are driven. */
const VEHICLE_LENGTH = 15;
/** The trials cannot tell a chance this near its aim from the aim. A round start may miss by twice as much. */
const LUCK = 0.015;
/** This many times the nearest start is more than any hunter can close. */
const OUT_OF_REACH = 1000;
/** NPCs who hide may be found from any start. It aims for at most this share of what is left, so that the gap still matters. */
const OF_THE_BEST = 0.8;

/** The lengths that can be shown: how many steps make a metre, and how many a round number. */
export interface Ruler {
  stepsAMetre: number;
  round: number;
}

const TENTHS: Ruler = { stepsAMetre: 10, round: 10 };

/** A total moves a runner by whole thirds, so a length that falls a little short of some is as good as they are. */
function toMetres(thirds: number, { stepsAMetre }: Ruler): number {
  return Math.floor((Math.ceil(thirds) * stepsAMetre) / 3 + 1e-9) / stepsAMetre;
}

/** What keeps any one prey from being caught or gone at the first obstacle too often. Lengths are in thirds. */
interface Bound {
  nearestStart: number;
  /** How much a prey must gain to get away. */
  marginFrom: (start: number) => number;
}

function boundOf(simulation: Simulation, pacing: Pacing, outlast: number | null): Bound {
  const { allStats, stake, hasVehicles } = simulation;
  const speeds = fromSlowest(simulation);
  const swing = swingOf(allStats);
  // From here nobody sprints for an end that is near, as nobody will from the start that is chosen.
  const far = Math.max(0, (speeds.hunters.at(-1)?.stride ?? 0) - (speeds.prey[0]?.stride ?? 0)) + 2 * swing;
  const gains = firstGainsOf(simulation, { gap: far / 3, escape: null, outlast });
  const count = gains[0]?.length ?? 0;
  const share = pacing === "short" || stake === "hunting" ? 1 / 10 : 1 / 20;
  // Two standard errors fewer, so that lucky trials do not hide a start that is too near.
  const allowed = Math.max(0, Math.floor(share * count - 2 * Math.sqrt(share * count)));
  const beyond = (length = 0): number => Math.floor(length) + 1;
  return {
    nearestStart: Math.max(
      hasVehicles ? VEHICLE_LENGTH : 1,
      NEAREST_START * swing,
      ...gains.map((own) => beyond(-(own[allowed] ?? 0))),
    ),
    marginFrom(start) {
      const margins = gains.map((own) => {
        const caught = own.findLastIndex((gain) => gain <= -start) + 1;
        // From a start that the GM has typed, the catches alone may be too many.
        return beyond(own.at(-1 - (caught > allowed ? allowed : allowed - caught)));
      });
      return Math.max(...margins);
    },
  };
}

/** The start, in whole thirds from `nearest` on, whose chance comes nearest to the aim. A longer one never lowers it. */
function startAt(aim: number, nearest: number, chanceFrom: (start: number) => number): number {
  const missOf = (start: number): number => chanceFrom(start) - aim;
  let [low, high] = [nearest, nearest];
  while (missOf(high) < -LUCK && high < OUT_OF_REACH * nearest) [low, high] = [high, 2 * high];
  while (high - low > 1 && missOf(low) < -LUCK && missOf(high) > LUCK) {
    const between = low + Math.round(((high - low) * missOf(low)) / (missOf(low) - missOf(high)));
    const next = Math.max(low + 1, Math.min(high - 1, between));
    [low, high] = missOf(next) < 0 ? [next, high] : [low, next];
  }
  return best([low, high], (start) => -Math.abs(missOf(start))) ?? nearest;
}

/** The nearest round start, in metres, for which twice as much is far enough to keep the bound. */
function evenStartOf({ nearestStart, marginFrom }: Bound, { stepsAMetre, round }: Ruler): number {
  const thirdsOf = (rounds: number): number => toThirds((rounds * round) / stepsAMetre);
  let rounds = 1;
  while (thirdsOf(rounds) < Math.max(nearestStart, marginFrom(thirdsOf(rounds)))) rounds++;
  return (rounds * round) / stepsAMetre;
}

/** Whatever is `given` stands, and the rest is chosen around it. A null `simulation` is for dice that cannot be worked out. */
export function courseFor(
  simulation: Simulation | null,
  pacing: Pacing,
  given: Partial<Course> = {},
  ruler = TENTHS,
): Course {
  const { outlast = FINISHES[pacing] } = given;
  const bound = simulation && boundOf(simulation, pacing, outlast);
  const startingAt = (gap: number): Course => {
    const margin = toMetres(bound?.marginFrom(toThirds(gap)) ?? 0, ruler);
    const wider = Math.round((gap + margin) * ruler.stepsAMetre) / ruler.stepsAMetre;
    // A view works the gap out from its thirds, which can differ in the last binary digit.
    const twice = 2 * (given.gap ?? Math.max(gap, toThirds(gap) / 3));
    const { escape = margin > gap ? wider : twice } = given;
    return { gap, escape, outlast };
  };
  if (given.gap !== undefined) return startingAt(given.gap);
  const within = (gap: number): Course => startingAt(Math.min(gap, (given.escape ?? Infinity) / 2));
  if (!simulation || !bound) return within(toMetres(toThirds(PLAIN_STARTS[pacing]), ruler));

  // Without a finish the chase is even when it gets away at twice its start, and a longer start only makes it longer.
  if (outlast === null) return within(evenStartOf(bound, ruler));
  const farthest = { gap: OUT_OF_REACH * bound.nearestStart, escape: null, outlast };
  const aim = Math.min(AIMS[simulation.stake], OF_THE_BEST * (simulate(simulation, farthest).chance ?? 1));
  const chanceFrom = (gap: number): number => simulate(simulation, within(gap)).chance ?? 1;
  const start = startAt(aim, Math.ceil(bound.nearestStart), (thirds) => chanceFrom(toMetres(thirds, ruler)));
  const gap = toMetres(start, ruler);
  const round = (Math.round((gap * ruler.stepsAMetre) / ruler.round) * ruler.round) / ruler.stepsAMetre;
  const isNearEnough = round >= toMetres(bound.nearestStart, ruler) && Math.abs(chanceFrom(round) - aim) <= 2 * LUCK;
  return within(isNearEnough ? round : gap);
}
