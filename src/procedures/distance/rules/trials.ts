import type { BySide } from "../../../basics/fields";
import { seededNumbers } from "../../../basics/seeded";

/** How many thirds of a metre a runner may cover at one obstacle. */
export type Strides = { thirds: number; chance: number }[];
export type StridesBySide = BySide<Strides[]>;

/** How many obstacles a trial is followed for. */
export const HORIZON = 60;
/** Later than anything that is sure to happen beyond the horizon. */
const NEVER = HORIZON + 2;
const MOST_TRIALS = 1000;
/** A large field gets fewer trials, so that set-up never waits. */
const MOST_WALKS = 8000;
const QUANTILES = 4096;

/** Strides that are equally likely, so that picking one costs the same whatever the dice. */
function quantilesOf(strides: Strides): Float64Array {
  const quantiles = new Float64Array(QUANTILES);
  let below = 0;
  for (const { thirds, chance } of strides) {
    quantiles.fill(thirds, Math.round(below * QUANTILES), Math.round((below += chance) * QUANTILES));
  }
  return quantiles;
}

export interface Tally {
  /** The share of the prey who get away, of those whose fate is known. */
  chance: number;
  /** The share of trials that are over after each number of obstacles, from 0 up to the horizon. */
  overBy: number[];
}

export function sharesOverBy(lengths: number[]): number[] {
  const counts = new Array<number>(HORIZON + 1).fill(0);
  for (const length of lengths) if (length <= HORIZON) counts[length] = (counts[length] ?? 0) + 1;
  let over = 0;
  return counts.map((count) => (over += count) / lengths.length);
}

/** Chases run with no start and no finish, so that many distances can be tried on the same rolls. */
export class Trials {
  /** How far a prey's gap has moved after each obstacle, in thirds. The prey of one trial are neighbours. */
  readonly #paths: Float64Array[] = [];
  readonly #prey: number;

  constructor(strides: StridesBySide) {
    const random = seededNumbers();
    const walk = (quantiles: Float64Array, visit: (at: number, position: number) => void): void => {
      for (let at = 0, position = 0; at < HORIZON; at++) {
        visit(at, (position += quantiles[Math.floor(random() * QUANTILES)] ?? 0));
      }
    };
    const prey = strides.prey.map(quantilesOf);
    const hunters = strides.hunters.map(quantilesOf);
    const count = Math.min(MOST_TRIALS, MOST_WALKS / (prey.length + hunters.length));
    const front = new Float64Array(HORIZON);
    for (let trial = 0; trial < count; trial++) {
      front.fill(-Infinity);
      for (const hunter of hunters) walk(hunter, (at, position) => (front[at] = Math.max(front[at] ?? 0, position)));
      for (const runner of prey) {
        const path = new Float64Array(HORIZON);
        walk(runner, (at, position) => (path[at] = position - (front[at] ?? 0)));
        this.#paths.push(path);
      }
    }
    this.#prey = prey.length;
  }

  /** The most that any gap has moved, either way, after this many obstacles. */
  reach(obstacles: number): number {
    return this.#paths.reduce((most, path) => Math.max(most, Math.abs(path[Math.min(obstacles, HORIZON) - 1] ?? 0)), 0);
  }

  /** The obstacle at which each gap has first grown (1) or shrunk (-1) by so many thirds, or `latest` if sooner. */
  when(sign: 1 | -1, thirds: number, latest: number | null = null): number[] {
    const last = latest === null ? NEVER : Math.min(latest, HORIZON + 1);
    return this.#paths.map((path) => {
      let at = 0;
      while (at < HORIZON && sign * (path[at] ?? 0) < thirds) at++;
      return Math.min(at < HORIZON ? at + 1 : NEVER, last);
    });
  }

  /** How the chases end, given when each prey would be caught and when it would get away. */
  tally(caught: number[], away: number[]): Tally {
    const lengths: number[] = [];
    let [escapes, known] = [0, 0];
    for (let first = 0; first < caught.length; first += this.#prey) {
      let length = 0;
      for (let path = first; path < first + this.#prey; path++) {
        const catching = caught[path] ?? NEVER;
        const ends = Math.min(catching, away[path] ?? NEVER);
        if (ends < NEVER) known++;
        if (ends < catching) escapes++;
        length = Math.max(length, ends);
      }
      lengths.push(length);
    }
    return { chance: escapes / Math.max(1, known), overBy: sharesOverBy(lengths) };
  }
}
