import { bySide, SIDES, sum, type BySide } from "../../../basics/fields";
import { LIMITS } from "../../../basics/limits";
import { memo } from "../../../basics/memo";
import { seededNumbers } from "../../../basics/seeded";
import type { Obstacle, Route } from "../../../engine/obstacles/obstacle";
import { crewOf, isCrewPlayed } from "../../../engine/runners/crews";
import { isVehicle } from "../../../engine/runners/modes";
import { onlySideWithPlayers, type Lookups, type Runner } from "../../../engine/runners/runner";
import { hasGambits } from "./chase";
import { SimulatedRunner } from "./simulated-runner";
import { statsOf, swingOf, usualStrideOf, type RunnerStats } from "./stats";
import { intentOf, type Intent, type Race } from "./strategy";
import { escapeLineOf, exact, toThirds } from "./track";
import { canHideAt, type Participants } from "./travel";

// Chases played out in the abstract, with everyone choosing as `strategy.ts` says. A catch is final, and a hider who is
// found counts as caught.

/** How many obstacles a chase with no finish is followed for. */
const HORIZON = 60;
/** A large field or a long course gets fewer trials, so that the set-up never waits. */
const MOST_WORK = 800_000;
const CHASES = { fewest: 12, most: 2000 };
const FIRST_OBSTACLES = { fewest: 200, most: 10_000 };

/** Lengths are in metres. */
export interface Course {
  gap: number;
  escape: number | null;
  outlast: number | null;
}

/** What the players are doing, if they are all on one side. */
export type Stake = "fleeing" | "hunting" | "even";

/** Who runs, and through what: a route or, without one, the terrain's typical obstacles. */
export interface Scenario extends Participants {
  route: Route;
  typical: Obstacle[];
  lookups: Lookups;
}

export interface Simulation {
  /** All that its results depend on. */
  key: string;
  stake: Stake;
  hasGambits: boolean;
  hasVehicles: boolean;
  allStats: RunnerStats[];
  /** For each of those, the index of its driver, or -1 if it is no passenger. */
  drivers: number[];
  /** For each of those, whether a player plays anyone in its crew. */
  played: boolean[];
  /** Whether one can hide at each obstacle. On a route they come in order, and otherwise by lot. */
  hides: boolean[];
  isRoute: boolean;
}

function stakeOf(runners: Runner[], lookups: Lookups): Stake {
  const side = onlySideWithPlayers(runners, lookups);
  return side === "prey" ? "fleeing" : side === "hunters" ? "hunting" : "even";
}

/** Null if anyone's dice cannot be worked out. It throws a Refusal for a check that cannot be read. Of a fork, it takes the first branch. */
export function simulationOf(scenario: Scenario): Simulation | null {
  const { runners, terrain, route, typical, lookups } = scenario;
  const given = route.length > 0 ? route.flatMap((rows) => rows.slice(0, 1)) : typical;
  const obstacles = given.length > 0 ? given : [{ name: "", hide: false }];
  const allStats = statsOf(scenario, obstacles, lookups);
  if (!allStats) return null;
  const drivers = allStats.map(({ runner }) => {
    const { driver } = crewOf(runners, runner);
    return driver === runner ? -1 : allStats.findIndex((one) => one.runner === driver);
  });
  const hides = obstacles.map((obstacle) => canHideAt(obstacle, terrain));
  const played = allStats.map(({ runner }) => isCrewPlayed(runners, runner, lookups));
  const rest = { hasGambits: hasGambits(scenario), stake: stakeOf(runners, lookups), isRoute: route.length > 0 };
  const traits = allStats.map(({ runner, stealth, movements }) => [
    runner.side,
    runner.temper,
    stealth,
    movements.map(({ key }) => key),
  ]);
  const hasVehicles = runners.some((runner) => isVehicle(scenario, runner, lookups));
  return {
    ...rest,
    hasVehicles,
    allStats,
    drivers,
    played,
    hides,
    key: JSON.stringify([rest, traits, drivers, played, hides]),
  };
}

/** Without gambits players only run, and NPCs do as in `npc.ts`. */
function plainIntentOf({ side, isPlayed, driver, gained }: SimulatedRunner, canHide: boolean): Intent {
  return side === "prey" && !isPlayed && !driver && canHide && gained < 0 ? { hides: true } : {};
}

/** Players who flee win if they all get away, and players who hunt if nobody does. */
const WORTHS: Record<Stake, (prey: SimulatedRunner[]) => number> = {
  fleeing: (prey) => Number(prey.every(({ isAway, isPlayed }) => isAway || !isPlayed)),
  hunting: (prey) => Number(prey.some(({ isAway }) => isAway)),
  even: (prey) => prey.filter(({ isAway }) => isAway).length / prey.length,
};

class Simulator {
  /** Each choice looks at every runner, so an obstacle counts for the square of their number. */
  work = 0;
  readonly #random = seededNumbers();
  /** In the order in which they answer: the prey first, and passengers before drivers. */
  readonly #runners: SimulatedRunner[];
  readonly #race: Race<SimulatedRunner>;

  constructor(
    private readonly simulation: Simulation,
    private readonly course: Course,
  ) {
    const { allStats, drivers, played } = simulation;
    const runners = allStats.map((stats, at) => new SimulatedRunner(stats, played[at] ?? false));
    for (const [at, runner] of runners.entries()) runner.driver = runners[drivers[at] ?? -1];
    const turnOf = ({ side, driver }: SimulatedRunner): number => 2 * SIDES.indexOf(side) + (driver ? 0 : 1);
    this.#runners = runners.toSorted((a, b) => turnOf(a) - turnOf(b));
    this.#race = { prey: [], hunters: [], escape: escapeLineOf(course), left: Infinity, swing: swingOf(allStats) };
  }

  /** Puts everyone on their marks, and gives the prey. */
  #begin(): SimulatedRunner[] {
    const start = toThirds(this.course.gap);
    for (const runner of this.#runners) runner.begin(runner.side === "prey" ? start : 0);
    for (const side of SIDES) this.#race[side] = this.#runners.filter((one) => one.side === side && !one.driver);
    return this.#race.prey;
  }

  /** How far each prey's gap moves at the first obstacle of one chase. */
  firstGains(): number[] {
    const prey = this.#begin();
    this.#meet(0);
    return prey.map(({ gained }) => gained);
  }

  /** One chase: how many obstacles it took, and what it was worth to the prey, from 0 to 1. Null if it did not end. */
  play(horizon: number): { length: number; worth: number } | null {
    const prey = this.#begin();
    let length = 0;
    while (this.#race.prey.length > 0 && length < horizon) this.#meet(length++);
    return this.#race.prey.length > 0 ? null : { length, worth: WORTHS[this.simulation.stake](prey) };
  }

  /** One obstacle, after so many have been passed. */
  #meet(passed: number): void {
    const { hides, isRoute } = this.simulation;
    const race = this.#race;
    this.work += this.#runners.length ** 2;
    race.left = (this.course.outlast ?? Infinity) - passed;
    const at = isRoute && passed < hides.length ? passed : Math.floor(this.#random() * hides.length);
    const frontOf = (): number => race.hunters.reduce((most, { position }) => Math.max(most, position), -Infinity);
    const canHide = hides[at] ?? false;
    for (const runner of this.#runners) runner.meet(at, canHide);
    for (const runner of this.#runners) {
      if (runner.side === "prey" && !race.prey.includes(runner.driver ?? runner)) continue;
      runner.weighGambits(at);
      const intent = this.simulation.hasGambits ? intentOf(runner, race) : plainIntentOf(runner, canHide);
      if (intent.hides) race.prey = race.prey.filter((prey) => prey !== runner);
      if (intent.hides) runner.isAway = this.#random() < runner.stealth;
      else runner.roll(at, this.#random(), intent.gambit, intent.target);
    }
    const before = frontOf();
    for (const hunter of race.hunters) hunter.position += hunter.stride;
    const front = frontOf();
    race.prey = race.prey.filter((prey) => {
      prey.position += prey.stride;
      prey.gained = prey.stride - (front - before);
      const gap = exact(prey.position - front);
      prey.isAway = gap > 0 && (gap >= race.escape || race.left <= 1);
      return gap > 0 && !prey.isAway;
    });
  }
}

/** Runs trials until there are enough, or the work is spent. */
function trialsOf<Result>(simulator: Simulator, { fewest, most }: typeof CHASES, trial: () => Result): Result[] {
  const results: Result[] = [];
  while (results.length < fewest || (results.length < most && simulator.work < MOST_WORK)) results.push(trial());
  return results;
}

interface Tally {
  /** The prey's chance, by what is at stake, in the chases that end. Null if none does. */
  chance: number | null;
  /** The median number of obstacles, or null if most chases do not end. */
  obstacles: number | null;
}

// Most repaints of the set-up ask what the last one did.
const [tallies, gains] = [memo<Tally>(), memo<Float64Array[]>()];

/** The same course always gives the same result. */
export function simulate(simulation: Simulation, course: Course): Tally {
  const { gap, escape, outlast } = course;
  return tallies([toThirds(gap), escapeLineOf({ escape }), outlast, simulation.key].join(), () => {
    const [simulator, horizon] = [new Simulator(simulation, course), Math.min(outlast ?? HORIZON, LIMITS.obstacles)];
    const chases = trialsOf(simulator, CHASES, () => simulator.play(horizon));
    const ended = chases.filter((one) => one !== null);
    return {
      chance: ended.length > 0 ? sum(ended.map(({ worth }) => worth)) / ended.length : null,
      obstacles: ended.map(({ length }) => length).sort((a, b) => a - b)[chases.length >> 1] ?? null,
    };
  });
}

/** For each prey, how far its gap moved at the first obstacle of many chases, in thirds, from the worst to the best. */
export function firstGainsOf(simulation: Simulation, course: Course): Float64Array[] {
  return gains(JSON.stringify(course) + simulation.key, () => {
    const simulator = new Simulator(simulation, course);
    const trials = trialsOf(simulator, FIRST_OBSTACLES, () => simulator.firstGains());
    return (trials[0] ?? []).map((_, prey) => Float64Array.from(trials, (trial) => trial[prey] ?? 0).sort());
  });
}

/** Each side's drivers, with how far they usually move at an obstacle. */
export function fromSlowest({ allStats, drivers }: Simulation): BySide<{ runner: Runner; stride: number }[]> {
  return bySide((side) =>
    allStats
      .filter(({ runner }, at) => runner.side === side && drivers[at] === -1)
      .map((stats) => ({ runner: stats.runner, stride: usualStrideOf(stats) }))
      .sort((a, b) => a.stride - b.stride),
  );
}
