import type { Options } from "../commands";
import { chancesOf } from "../dice/distribution";
import { specOf } from "../dice/sheet";
import { best, bySide, sum, type BySide } from "../fields";
import type { Lookups, Runner } from "../runner";
import { exact, toThirds } from "./track";
import { strideOf, travelOf } from "./travel";

/** How many thirds of a metre a runner may cover at one obstacle. */
type Strides = { thirds: number; chance: number }[];
export type Field = BySide<Strides[]>;

export interface Course {
  gap: number;
  escape: number | null;
  outlast?: number | null;
}

export interface Forecast {
  /** The chance that a prey gets away, if nobody hides. */
  chance: number;
  /** The median number of obstacles, or null if most chases outlast the horizon. */
  obstacles: number | null;
  exact: boolean;
}

export const LENGTHS = { short: [2, 3], medium: [4, 7], long: [8, 12] } as const;
export type Length = keyof typeof LENGTHS;

const TRIALS = 1000;
const HORIZON = 60;
const EXACT_HORIZON = 2000;
const NEGLIGIBLE = 1e-13;
const D1_COURSE = { gap: 4, escape: 8 };

/** Null if anyone's dice cannot be worked out. It throws a Refusal for a check that cannot be read. */
export function fieldOf(runners: Runner[], setting: Pick<Options, "terrain" | "dice">, lookups: Lookups): Field | null {
  const field: Field = bySide(() => []);
  for (const runner of runners) {
    const { purpose, pace } = travelOf(setting, runner, lookups);
    const chances = chancesOf(specOf([runner], purpose, {}, setting.dice, lookups));
    if (!chances) return null;
    field[runner.side].push(chances.map((result) => ({ thirds: strideOf(result) * pace, chance: result.chance })));
  }
  return field;
}

/** One against one, by following the chance of every gap. It needs an escape gap or a number of obstacles to end. */
function exactForecast(prey: Strides, hunter: Strides, { gap, escape, outlast }: Course): Forecast | null {
  const changes = new Map<number, number>();
  for (const a of prey)
    for (const b of hunter)
      changes.set(a.thirds - b.thirds, (changes.get(a.thirds - b.thirds) ?? 0) + a.chance * b.chance);
  const line = escape === null ? Infinity : toThirds(escape);
  let open = new Map([[toThirds(gap), 1]]);
  let chance = 0;
  let obstacles: number | null = null;
  for (let passed = 1, work = 0; passed <= EXACT_HORIZON && work < 5e6; passed++, work += open.size * changes.size) {
    const next = new Map<number, number>();
    for (const [from, p] of open) {
      for (const [change, q] of changes) {
        const to = exact(from + change);
        if (to > 0 && (to >= line || passed === outlast)) chance += p * q;
        else if (to > 0) next.set(to, (next.get(to) ?? 0) + p * q);
      }
    }
    open = next;
    const left = sum([...open.values()]);
    if (left <= 0.5) obstacles ??= passed;
    if (left < NEGLIGIBLE) return { chance, obstacles, exact: true };
  }
  return null;
}

/** Evenly spread and repeatable, so that the same set-up always gets the same estimate (a Lehmer generator). */
function fractions(): () => number {
  let state = 20260101;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** For each trial and prey, how far its gap has moved after each obstacle. */
function simulate(field: Field): number[][][] {
  const next = fractions();
  const walk = (strides: Strides): number[] => {
    let position = 0;
    return Array.from({ length: HORIZON }, () => {
      let left = next();
      return (position += (strides.find(({ chance }) => (left -= chance) < 0) ?? strides[0])?.thirds ?? 0);
    });
  };
  const trials = Math.min(TRIALS, Math.ceil((TRIALS * 8) / (field.prey.length + field.hunters.length)));
  return Array.from({ length: trials }, () => {
    const front = field.hunters
      .map(walk)
      .reduce((ahead, hunter) => ahead.map((position, at) => Math.max(position, hunter[at] ?? 0)));
    return field.prey.map((prey) => walk(prey).map((position, at) => position - (front[at] ?? 0)));
  });
}

function estimate(trials: number[][][], { gap, escape, outlast }: Course): Forecast {
  const start = toThirds(gap);
  const line = escape === null ? Infinity : toThirds(escape);
  let away = 0;
  const lengths = trials.map((prey) => {
    const ends = prey.map((changes) => {
      const at = changes.findIndex(
        (change, index) => start + change <= 0 || start + change >= line || index + 1 === outlast,
      );
      if (at >= 0 && start + (changes[at] ?? 0) > 0) away += 1 / prey.length;
      return at < 0 ? HORIZON + 1 : at + 1;
    });
    return Math.max(...ends);
  });
  const median = lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  return { chance: away / trials.length, obstacles: median > HORIZON ? null : median, exact: false };
}

export function forecast(field: Field, course: Course): Forecast {
  const [prey, ...morePrey] = field.prey;
  const [hunter, ...moreHunters] = field.hunters;
  const duel =
    prey && hunter && morePrey.length + moreHunters.length === 0 && (course.escape !== null || course.outlast);
  return (duel ? exactForecast(prey, hunter, course) : null) ?? estimate(simulate(field), course);
}

/** Whole metres that make a chase of this length, and as even a one as these runners allow. */
export function courseFor(field: Field | null, length: Length): { gap: number; escape: number } {
  const [fewest, most] = LENGTHS[length];
  if (!field) return { gap: fewest, escape: fewest * 2 };
  const trials = simulate(field);
  const misfit = (course: Course): number => {
    const { chance, obstacles } = estimate(trials, course);
    return (
      Math.abs(chance - 0.5) +
      (Math.max(0, Math.abs((obstacles ?? HORIZON) - (fewest + most) / 2) - 0.5) * (2 / (most - fewest + 1)) ** 2) / 2
    );
  };
  if (length === "medium" && misfit(D1_COURSE) < 0.2) return D1_COURSE;
  const reach = Math.max(...trials.map((prey) => Math.max(...prey.map((changes) => Math.abs(changes[most] ?? 0))))) / 3;
  const metres = [
    ...new Set(Array.from({ length: 20 }, (_, step) => Math.max(1, Math.round(reach * 0.82 ** step)))),
    1,
  ];
  const courses = metres.flatMap((gap) => metres.map((margin) => ({ gap, escape: gap + margin })));
  return best(courses, (course) => -misfit(course)) ?? D1_COURSE;
}
