import { SIDES, sum, type BySide, type Side } from "../../../basics/fields";
import { seededNumbers } from "../../../basics/seeded";
import type { DegreeChances } from "../../../dice/degree-chances";
import { quickestOf, type SideChances } from "./chances";
import { EARNED, paceAdded, pointsNeeded } from "./scoring";

// Chases that are played many times over, so that many leads and paces can be tried on the same rolls.

/** One of a terrain's obstacles, and how often it comes up. */
interface Row {
  chances: BySide<SideChances>;
  weight: number;
}

/** The obstacles of a course, each as it is to both sides. */
export interface Course {
  length: number;
  steady: Side | null;
  /** The prey start at the first obstacle, and the hunters behind the course (P1). */
  isBehind: boolean;
  /** A route's places, with the branches of each. Without one, each place gets one of the `typical`. */
  route: BySide<SideChances>[][];
  typical: Row[];
}

export interface Pursuit {
  pace: number;
  escape: number | null;
}

export interface Forecast {
  /** The share of the chases that end in which the prey get away. */
  away: number;
  /** The share of all chases that are over after each number of rounds, from 0 up to the horizon. */
  overBy: number[];
}

const MOST_TRIALS = 2000;
/** A long course or a large field gets fewer trials, so that set-up never waits. */
const MOST_ATTEMPTS = 100_000;
const FEWEST_TRIALS = 40;
/** How many rounds a trial is followed for, at each obstacle of the course. */
const ROUNDS_AN_OBSTACLE = 8;

function earnedBy(chances: DegreeChances | null, luck: number): number {
  if (!chances) return EARNED.failure;
  if (luck < chances.criticalFailure) return EARNED.criticalFailure;
  if (luck < chances.criticalFailure + chances.failure) return EARNED.failure;
  return luck < 1 - chances.critical ? EARNED.success : EARNED.critical;
}

/** The obstacle at each place of one trial. */
type TrialCourse = (BySide<SideChances> | undefined)[];

/** As in play, no row comes twice while the terrain has another. */
function drawCourse(typical: Row[], length: number, random: () => number): TrialCourse {
  const met: TrialCourse = [];
  const left = [...typical];
  while (met.length < length) {
    const rows = left.length > 0 ? left : typical;
    let luck = random() * rows.reduce((faces, { weight }) => faces + weight, 0);
    const drawn = rows.findIndex(({ weight }) => (luck -= weight) < 0);
    met.push(rows[drawn]?.chances);
    left.splice(drawn, 1);
  }
  return met;
}

/** Where the sides start, with the prey so many places ahead. */
export function startsOf(lead: number, isBehind: boolean): BySide<number> {
  return isBehind ? { prey: 0, hunters: -lead } : { prey: lead, hunters: 0 };
}

/** A side's place after each of its turns, until it has passed the last obstacle. */
function walk(course: TrialCourse, side: Side, from: number, horizon: number, random: () => number): number[] {
  const places: number[] = [];
  const runners = course[0]?.[side].runners.length ?? 0;
  let place = from;
  let points = 0;
  while (place < 0 && places.length < horizon) places.push(++place);
  while (place < course.length && places.length < horizon) {
    for (let runner = 0; runner < runners; runner++) {
      const obstacle = course[place]?.[side];
      if (!obstacle) break;
      points = Math.max(0, points + earnedBy(obstacle.runners[runner] ?? null, random()));
      if (points < pointsNeeded(obstacle, place, runners)) continue;
      place++;
      points = 0;
    }
    places.push(place);
  }
  return places;
}

/** The trials of one course, from one lead. */
export class PointsTrials {
  /** For each trial, the walk of each side that rolls. */
  readonly #walks: Partial<BySide<number[]>>[];
  readonly #horizon: number;
  readonly #starts: BySide<number>;

  constructor(
    private readonly course: Course,
    lead: number,
  ) {
    const { length, steady, route, typical } = course;
    const starts = (this.#starts = startsOf(lead, course.isBehind));
    const random = seededNumbers();
    const rolling = SIDES.filter((side) => side !== steady);
    const runners = sum(rolling.map((side) => (route[0]?.[0] ?? typical[0]?.chances)?.[side].runners.length ?? 0));
    // Steady prey take the first branch, and so do hunters at a place that the prey began beyond.
    const taken = route.map((branches, place) => {
      const forPrey = branches.map(({ prey }) => prey);
      return branches[steady === "prey" || place < starts.prey ? 0 : quickestOf(forPrey, place)];
    });
    this.#horizon = length * ROUNDS_AN_OBSTACLE;
    const count = Math.max(FEWEST_TRIALS, Math.min(MOST_TRIALS, MOST_ATTEMPTS / (length * runners)));
    this.#walks = Array.from({ length: count }, () => {
      const met = route.length > 0 ? taken : drawCourse(typical, length, random);
      const walkOf = (side: Side): number[] | undefined =>
        side === steady ? undefined : walk(met, side, starts[side], this.#horizon, random);
      return { prey: walkOf("prey"), hunters: walkOf("hunters") };
    });
  }

  forecast({ pace, escape }: Pursuit): Forecast {
    const ends = new Array<number>(this.#horizon + 1).fill(0);
    const walkFrom = (place: number): number[] =>
      Array.from({ length: this.#horizon }, (_, turn) => place + Math.floor(paceAdded(0, (turn + 1) * pace)));
    const [steadyPrey, steadyHunters] = [walkFrom(this.#starts.prey), walkFrom(this.#starts.hunters)];
    const [{ length }, farEnough] = [this.course, escape ?? Infinity];
    let [escapes, known] = [0, 0];
    for (const { prey: fleeing = steadyPrey, hunters: hunting = steadyHunters } of this.#walks) {
      for (let round = 1; round < ends.length; round++) {
        const prey = fleeing[round - 1] ?? length;
        const hunters = hunting[round - 1] ?? length;
        // The prey move first, so passing the last obstacle counts before any catch.
        const isAway = prey >= length || prey - hunters >= farEnough;
        if (!isAway && hunters < prey) continue;
        ends[round] = (ends[round] ?? 0) + 1;
        known++;
        if (isAway) escapes++;
        break;
      }
    }
    let over = 0;
    return { away: escapes / Math.max(1, known), overBy: ends.map((count) => (over += count) / this.#walks.length) };
  }
}
