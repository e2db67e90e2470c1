import { best } from "../../../basics/fields";
import { memo } from "../../../basics/memo";
import type { Route } from "../../../engine/obstacles/obstacle";
import type { Pacing } from "../../../engine/rules/setup";
import { distancesFor, gapToOutlast, LENGTHS, overrun, stridesOf, type Distances } from "./pacing";
import { keyOfSimulation, simulate, simulationOf, type Scenario, type Simulation } from "./simulation";
import { swingOf } from "./stats";
import { toThirds } from "./track";
import type { StridesBySide } from "./trials";

// The gaps and the finish that the set-up offers (D20).

/** How many obstacles there are to outlast, where there is a finish. */
export const OUTLAST: Record<Pacing, number> = { short: 3, medium: 6, long: 10 };
/** The share of chases that may be over at the first obstacle. */
const FALSE_STARTS: Record<Pacing, number> = { short: 0.3, medium: 0.037, long: 0.02 };
/** Distances that fit this well are not refined any further. */
const GOOD_FIT = 0.04;
const FRACTION_COST = 0.015;
/** In swings. Beside a finish, an escape gap nearer than this would end the chase at one lucky roll. */
const LEAST_MARGIN = 2.5;
const MOST_TRIED = 24;

interface Fitted {
  distances: Distances;
  misfit: number;
}

/** A total moves a runner by whole thirds, so a length that falls a little short of some is as good as they are. */
function toMetres(thirds: number): number {
  return Math.floor((thirds * 10) / 3 + 1e-9) / 10;
}

/** The length comes first, then a start that lasts, and then evenness. */
function misfitOf(simulation: Simulation, distances: Distances, pacing: Pacing): number {
  const tally = simulate(simulation, distances);
  const falseStarts = Math.max(0, (tally.overBy[1] ?? 0) - FALSE_STARTS[pacing]);
  // Where most prey are done in a few rolls, a sprint at the start always pays. The last of several is done much later.
  const [fewest, most] = LENGTHS[pacing];
  const hasSeveralPrey = simulation.allStats.filter(({ runner }) => runner.side === "prey").length > 1;
  const tooSoon = Math.min(most - 1, fewest + (hasSeveralPrey ? 1 : 0));
  const brevity = Math.max(0, (tally.overBy[tooSoon] ?? 0) - 0.5);
  const timing = simulation.isRoute ? 0 : 10 * overrun(tally, pacing) + 8 * falseStarts + brevity;
  const isWhole = [distances.gap, distances.escape ?? 0].every(Number.isInteger);
  return timing + Math.abs(tally.chance - 0.5) + (isWhole ? 0 : FRACTION_COST);
}

/**
 * Walks from a first guess to the best distances nearby, in ever smaller steps. Distances are made from some lengths in
 * thirds, and each of `directions` says how one step changes those.
 */
function refine(guess: number[], directions: number[][], fit: (lengths: number[]) => Fitted): Fitted {
  const tried = new Set([guess.join()]);
  let [lengths, fitted] = [guess, fit(guess)];
  let step = Math.max(1, Math.round((guess[0] ?? 0) / 6));
  while (step >= 1 && fitted.misfit > GOOD_FIT && tried.size < MOST_TRIED) {
    const [from, by] = [lengths, step];
    for (const next of directions.map((signs) => from.map((length, at) => length + by * (signs[at] ?? 0)))) {
      if (Math.min(...next) < 1 || tried.has(next.join())) continue;
      const other = fit(next);
      tried.add(next.join());
      if (other.misfit < fitted.misfit) [lengths, fitted] = [next, other];
    }
    if (lengths === from) step = Math.floor(step / 2);
  }
  return fitted;
}

const LONGER_OR_SHORTER = [[1], [-1]];
const EITHER_END = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, -1],
];

function searchDistances(simulation: Simulation, strides: StridesBySide | null, pacing: Pacing): Distances {
  const fit = (distances: Distances): Fitted => ({ distances, misfit: misfitOf(simulation, distances, pacing) });
  const withFinish = (outlast: number): Fitted => {
    const margin = Math.ceil((LEAST_MARGIN * swingOf(simulation.allStats)) / 3);
    return refine([toThirds(gapToOutlast(strides, outlast))], LONGER_OR_SHORTER, ([thirds = 1]) => {
      const gap = toMetres(thirds);
      return fit({ gap, escape: simulation.isRoute ? null : Math.ceil(gap + Math.max(gap, margin)), outlast });
    });
  };
  const withEscape = (): Fitted => {
    const { gap, escape } = distancesFor(strides, pacing);
    return refine([toThirds(gap), toThirds(escape - gap)], EITHER_END, ([start = 1, margin = 1]) =>
      fit({ gap: toMetres(start), escape: Math.round((toMetres(start) + toMetres(margin)) * 10) / 10 }),
    );
  };
  if (simulation.isRoute) return { ...withFinish(simulation.hides.length).distances, outlast: null };
  // Against several hunters no escape gap alone is both even and long enough.
  const finishes = [...new Set([OUTLAST[pacing], LENGTHS[pacing][1]])].map((outlast) => () => withFinish(outlast));
  const searches = (strides?.hunters.length ?? 1) > 1 ? finishes : [withEscape, ...finishes];
  const found: Fitted[] = [];
  for (const search of searches) if (!found.some(({ misfit }) => misfit <= 2 * GOOD_FIT)) found.push(search());
  return (best(found, ({ misfit }) => -misfit) ?? withEscape()).distances;
}

/** Most repaints of the set-up ask what the last one did. */
const knownDistances = memo<Distances>();

/** A close chase of this length, for these runners as they will play. It throws a Refusal for a check that cannot be read. */
export function closeDistancesOf(scenario: Scenario, pacing: Pacing): Distances {
  const simulation = simulationOf(scenario);
  if (!simulation) return plainDistancesOf(null, pacing, scenario.route);
  return knownDistances(`${pacing} ${keyOfSimulation(simulation)}`, () =>
    searchDistances(simulation, stridesOf(scenario, scenario.lookups), pacing),
  );
}

/** Whole metres for runners who only run, with no finish but a route's end. */
export function plainDistancesOf(strides: StridesBySide | null, pacing: Pacing, route: Route): Distances {
  return route.length > 0 ? { gap: gapToOutlast(strides, route.length), escape: null } : distancesFor(strides, pacing);
}
