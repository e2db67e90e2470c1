import { SIDES, sum } from "../../../basics/fields";
import { seededNumbers } from "../../../basics/seeded";
import type { Obstacle, Route } from "../../../engine/obstacles/obstacle";
import { crewOf } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { hasGambits } from "./chase";
import type { Gambit } from "./facts";
import { edgeOfGambit, WINDED_FOR } from "./gambits";
import type { Distances } from "./pacing";
import { intentOf, type Contender, type Race } from "./strategy";
import { gambitOddsOf, statsOf, swingOf, usualStrideOf, type RunnerStats } from "./stats";
import { escapeLineOf, exact, toThirds } from "./track";
import { canHideAt, type Participants } from "./travel";
import { HORIZON, sharesOverBy, type Tally } from "./trials";

// Chases played out in the abstract, with everyone choosing as `strategy.ts` says. A hider who is found counts as caught.

const MOST_CHASES = 2000;
/** Each choice looks at every runner, so a large field gets fewer chases and the set-up never waits. */
const MOST_WORK = 40_000;
const FEWEST_CHASES = 12;

/** Who runs, and through what: a route or, without one, the terrain's typical obstacles. */
export interface Scenario extends Participants {
  route: Route;
  typical: Obstacle[];
  lookups: Lookups;
}

export interface Simulation {
  hasGambits: boolean;
  allStats: RunnerStats[];
  /** For each of those, the index of its driver, or -1 if it is no passenger. */
  drivers: number[];
  /** Whether one can hide at each obstacle. On a route they come in order, and otherwise by lot. */
  hides: boolean[];
  isRoute: boolean;
}

interface SimulatedRunner extends Contender {
  stats: RunnerStats;
  driver?: SimulatedRunner;
  /** How many more obstacles it is winded for, this one included. */
  winded: number;
  isHinderedNow: boolean;
}

/** Null if anyone's dice cannot be worked out. Of a fork, it takes the first branch. */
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
  return { hasGambits: hasGambits(scenario), allStats, drivers, hides, isRoute: route.length > 0 };
}

/** All that a simulation's results depend on. */
export function keyOfSimulation({ allStats, ...rest }: Simulation): string {
  const traits = allStats.map(({ runner, stealth }) => [runner.side, runner.temper, stealth]);
  const moves = allStats.map(({ movements }) => movements.map(({ key }) => key));
  return JSON.stringify([traits, moves, rest]);
}

const RESTED = {
  position: 0,
  stride: 0,
  hasRolled: false,
  gained: 0,
  isWinded: false,
  isWindedNext: false,
  winded: 0,
  gambitChance: 0,
  isAtItsWorst: false,
  stealth: 0,
  isAssistedNow: false,
  isAssistedNext: false,
  isHinderedNow: false,
  isHinderedNext: false,
};

function edgeOfRunner({ isAssistedNow, isHinderedNow, isWinded }: SimulatedRunner): number {
  return Number(isAssistedNow) - Number(isHinderedNow) - Number(isWinded);
}

class Simulator {
  readonly #random = seededNumbers();
  /** In the order in which they answer: the prey first, and passengers before drivers. */
  readonly #runners: SimulatedRunner[];
  readonly #race: Race<SimulatedRunner>;

  constructor(
    private readonly simulation: Simulation,
    private readonly distances: Distances,
  ) {
    const { allStats, drivers } = simulation;
    const runners = allStats.map((stats): SimulatedRunner => ({
      ...RESTED,
      stats,
      driver: undefined,
      side: stats.runner.side,
      temper: stats.runner.temper,
      usualStride: usualStrideOf(stats),
    }));
    for (const [at, runner] of runners.entries()) runner.driver = runners[drivers[at] ?? -1];
    const turnOf = ({ side, driver }: SimulatedRunner): number => 2 * SIDES.indexOf(side) + (driver ? 0 : 1);
    this.#runners = runners.toSorted((a, b) => turnOf(a) - turnOf(b));
    this.#race = { prey: [], hunters: [], escape: escapeLineOf(distances), left: Infinity, swing: swingOf(allStats) };
  }

  /** One chase: how many obstacles it took, how many prey got away, and how many met either fate. */
  play(): { length: number; away: number; ended: number } {
    const race = this.#race;
    for (const runner of this.#runners)
      Object.assign(runner, RESTED, { position: runner.side === "prey" ? toThirds(this.distances.gap) : 0 });
    for (const side of SIDES) race[side] = this.#runners.filter((runner) => runner.side === side && !runner.driver);
    const fleeing = race.prey.length;
    let [length, away] = [0, 0];
    while (race.prey.length > 0 && length < HORIZON) {
      race.left = (this.distances.outlast ?? Infinity) - length;
      away += this.#meet(length++);
    }
    return { length: race.prey.length > 0 ? Infinity : length, away, ended: fleeing - race.prey.length };
  }

  /** One obstacle. It gives how many prey got away at it. */
  #meet(passed: number): number {
    const { hides, isRoute } = this.simulation;
    const race = this.#race;
    const at = isRoute && passed < hides.length ? passed : Math.floor(this.#random() * hides.length);
    const frontOf = (): number => race.hunters.reduce((most, { position }) => Math.max(most, position), -Infinity);
    for (const runner of this.#runners) this.#ready(runner, at);
    let away = 0;
    for (const runner of this.#runners) {
      if (runner.side === "prey" && !race.prey.includes(runner.driver ?? runner)) continue;
      Object.assign(runner, gambitOddsOf(runner.stats.movements[at], edgeOfRunner(runner)));
      const intent = this.simulation.hasGambits ? intentOf(runner, race) : {};
      if (intent.hides) race.prey = race.prey.filter((prey) => prey !== runner);
      if (intent.hides) away += Number(this.#random() < runner.stealth);
      else this.#roll(runner, at, intent.gambit, intent.target);
    }
    const before = frontOf();
    for (const hunter of race.hunters) hunter.position += hunter.stride;
    const front = frontOf();
    race.prey = race.prey.filter((prey) => {
      prey.position += prey.stride;
      prey.gained = prey.stride - (front - before);
      const gap = exact(prey.position - front);
      const isAway = gap > 0 && (gap >= race.escape || race.left <= 1);
      away += Number(isAway);
      return gap > 0 && !isAway;
    });
    return away;
  }

  #ready(runner: SimulatedRunner, at: number): void {
    runner.stride = runner.usualStride;
    runner.hasRolled = false;
    runner.stealth = this.simulation.hides[at] ? runner.stats.stealth : 0;
    runner.isWinded = runner.winded-- > 0;
    runner.isWindedNext = runner.winded > 0;
    runner.isAssistedNow = runner.isAssistedNext;
    runner.isHinderedNow = runner.isHinderedNext;
    runner.isAssistedNext = runner.isHinderedNext = false;
  }

  #roll(runner: SimulatedRunner, at: number, gambit: Gambit | undefined, target: Contender | undefined): void {
    const edge = edgeOfRunner(runner) + edgeOfGambit(gambit, runner.driver !== undefined);
    const spread = runner.stats.movements[at]?.with(edge);
    const luck = this.#random();
    runner.stride = spread?.grounds[Math.floor(luck * spread.grounds.length)] ?? 0;
    runner.hasRolled = true;
    if (gambit === "sprint") [runner.winded, runner.isWindedNext] = [WINDED_FOR, true];
    if (!target || luck < (spread?.poor ?? 1)) return;
    if (gambit === "hinder") target.isHinderedNext = true;
    else if (target === runner.driver && !target.hasRolled) target.isAssistedNow = true;
    else target.isAssistedNext = true;
  }
}

/** The same distances always give the same result. */
export function simulate(simulation: Simulation, distances: Distances): Tally {
  const simulator = new Simulator(simulation, distances);
  const count = Math.max(FEWEST_CHASES, Math.min(MOST_CHASES, Math.round(MOST_WORK / simulation.allStats.length ** 2)));
  const chases = Array.from({ length: count }, () => simulator.play());
  return {
    chance: sum(chases.map(({ away }) => away)) / Math.max(1, sum(chases.map(({ ended }) => ended))),
    overBy: sharesOverBy(chases.map(({ length }) => length)),
  };
}
