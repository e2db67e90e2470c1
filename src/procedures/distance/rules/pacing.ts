import { best, bySide, sum } from "../../../basics/fields";
import { chancesOf } from "../../../dice/distribution";
import { diceKindOf } from "../../../dice/presets";
import { medianOf } from "../../../engine/progress/progress";
import type { Pacing } from "../../../engine/rules/setup";
import { isDriver } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { specOf } from "../../../engine/runners/sheet";
import { escapeLineOf, exact, toThirds } from "./track";
import { BOAT_PACE, travelOf, type Participants } from "./travel";
import { Trials, type StridesBySide, type Strides, type Tally } from "./trials";

export interface Distances {
  gap: number;
  escape: number | null;
  outlast?: number | null;
}

type Gaps = Distances & { escape: number };

export interface Forecast {
  /** The chance that a prey gets away, if nobody hides. */
  chance: number;
  /** The median number of obstacles, or null if most chases outlast the horizon. */
  obstacles: number | null;
  exact: boolean;
}

export const LENGTHS = { short: [2, 3], medium: [4, 7], long: [8, 12] } as const;

const LOPSIDED_COST = 0.15;
const EXACT_HORIZON = 2000;
const NEGLIGIBLE = 1e-13;
const MAX_WORK = 5e6;
/** For ordinary adults on 2d10, one against one (D1). They stand wherever they fit, and where nothing is known. */
const USUAL_GAPS = { short: 3, medium: 4, long: 6 };
/** Shares of the trials this close together could be either way round in play. */
const NOISE = 0.04;
const DISTANCES_TRIED = 28;
const GAPS_TRIED = 100;

/** Null if anyone's dice cannot be worked out. It throws a Refusal for a check that cannot be read. */
export function stridesOf(participants: Participants, lookups: Lookups): StridesBySide | null {
  const strides: StridesBySide = bySide(() => []);
  const { runners, dice } = participants;
  for (const runner of runners.filter((one) => isDriver(runners, one))) {
    const { purpose, pace, speed } = travelOf(participants, runner, lookups);
    const spec = specOf([runner], purpose, {}, dice, lookups);
    const chances = chancesOf({ ...spec, bonus: spec.bonus + speed });
    if (!chances) return null;
    strides[runner.side].push(
      chances.map((result) => ({ thirds: diceKindOf(dice).groundOf(result) * pace, chance: result.chance })),
    );
  }
  return strides;
}

/** One against one, by following the chance of every gap. It needs an escape gap or a number of obstacles to end. */
function exactForecast(prey: Strides, hunter: Strides, { gap, escape, outlast }: Distances): Forecast | null {
  const changes = new Map<number, number>();
  for (const a of prey)
    for (const b of hunter)
      changes.set(a.thirds - b.thirds, (changes.get(a.thirds - b.thirds) ?? 0) + a.chance * b.chance);
  const line = escapeLineOf({ escape });
  let open = new Map([[toThirds(gap), 1]]);
  let chance = 0;
  let obstacles: number | null = null;
  for (let passed = 1, work = 0; passed <= EXACT_HORIZON && work < MAX_WORK; passed++) {
    const next = new Map<number, number>();
    for (const [from, p] of open) {
      for (const [change, q] of changes) {
        const to = exact(from + change);
        if (to > 0 && (to >= line || passed === outlast)) chance += p * q;
        else if (to > 0) next.set(to, (next.get(to) ?? 0) + p * q);
      }
    }
    open = next;
    work += open.size * changes.size;
    const left = sum([...open.values()]);
    if (left <= 0.5) obstacles ??= passed;
    if (left < NEGLIGIBLE) return { chance, obstacles, exact: true };
  }
  return null;
}

function estimate(trials: Trials, { gap, escape, outlast }: Distances): Tally {
  const margin = escapeLineOf({ escape }) - toThirds(gap);
  return trials.tally(trials.when(-1, toThirds(gap)), trials.when(1, margin, outlast));
}

export function forecastRace(strides: StridesBySide, distances: Distances): Forecast {
  const [prey, ...morePrey] = strides.prey;
  const [hunter, ...moreHunters] = strides.hunters;
  const duel =
    prey && hunter && morePrey.length + moreHunters.length === 0 && (distances.escape !== null || distances.outlast);
  const known = duel ? exactForecast(prey, hunter, distances) : null;
  if (known) return known;
  const tally = estimate(new Trials(strides), distances);
  return { chance: tally.chance, obstacles: medianOf(tally), exact: false };
}

/** 0 if the median is safely within the length, and otherwise how many of the trials stand in the way. */
export function overrun({ overBy }: Tally, length: Pacing): number {
  const [fewest, most] = LENGTHS[length];
  return Math.max(0, (overBy[fewest - 1] ?? 0) - 0.5 + NOISE, 0.5 + NOISE - (overBy[most] ?? 0));
}

/** The length comes first, and then evenness. A start just short of the escape can be even, but is over at a lucky roll. */
function misfit(tally: Tally, length: Pacing, gap: number, margin: number): number {
  const [fewest, most] = LENGTHS[length];
  const offCentre = Math.abs((medianOf(tally) ?? most) - (fewest + most) / 2) / (most - fewest);
  const lopsided = Math.abs(gap - margin) / (gap + margin);
  const uneven = Math.abs(tally.chance - 0.5);
  return 100 * overrun(tally, length) + uneven + (NOISE / 2) * offCentre + LOPSIDED_COST * lopsided ** 2;
}

/** Whole metres that make a chase of this length, and as even a one as these runners allow. */
export function distancesFor(strides: StridesBySide | null, length: Pacing): Gaps {
  const usualAt = (pace: number): Gaps => ({ gap: USUAL_GAPS[length] * pace, escape: USUAL_GAPS[length] * pace * 2 });
  if (!strides) return usualAt(1);
  const trials = new Trials(strides);
  const usual = [usualAt(1), usualAt(BOAT_PACE)].find((distances) => {
    const tally = estimate(trials, distances);
    return overrun(tally, length) === 0 && Math.abs(tally.chance - 0.5) < NOISE;
  });
  if (usual) return usual;
  const reach = Math.max(1, trials.reach(LENGTHS[length][1]) / 3);
  const steps = Array.from({ length: DISTANCES_TRIED + 1 }, (_, step) => Math.round(reach ** (step / DISTANCES_TRIED)));
  const tried = [...new Set(steps)].map((metres) => ({
    metres,
    caught: trials.when(-1, toThirds(metres)),
    away: trials.when(1, toThirds(metres)),
  }));
  const candidates = tried.flatMap(({ metres: gap, caught }) =>
    tried.map(({ metres: margin, away }) => ({
      distances: { gap, escape: gap + margin },
      misfit: misfit(trials.tally(caught, away), length, gap, margin),
    })),
  );
  return best(candidates, ({ misfit }) => -misfit)?.distances ?? usualAt(1);
}

/** The gap, in whole metres, from which the prey are as likely as not to outlast so many obstacles. */
export function gapToOutlast(strides: StridesBySide | null, outlast: number): number {
  if (!strides) return USUAL_GAPS.medium;
  const trials = new Trials(strides);
  const gaps = Array.from({ length: Math.ceil(trials.reach(outlast) / 3) + 1 }, (_, index) => index + 1);
  const tried = gaps.filter((gap) => gap % Math.ceil(gaps.length / GAPS_TRIED) === 0);
  return (
    best(tried, (gap) => -Math.abs(estimate(trials, { gap, escape: null, outlast }).chance - 0.5)) ?? USUAL_GAPS.medium
  );
}
