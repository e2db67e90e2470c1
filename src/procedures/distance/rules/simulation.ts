import { SIDES, sum } from "../../../basics/fields";
import { seededNumbers } from "../../../basics/seeded";
import type { Obstacle, Route } from "../../../engine/obstacles/obstacle";
import { crewOf } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { hasGambits } from "./chase";
import type { Gambit } from "./facts";
import { edgeOfGambit, WINDED_FOR } from "./gambits";
import type { Distances } from "./pacing";
import { intentOf, type Contender, type Race } from "./sense";
import { gambitOddsOf, statsOf, swingOf, usualStrideOf, type RunnerStats } from "./stats";
import { escapeLineOf, exact, toThirds } from "./track";
import { canHideAt, type Participants } from "./travel";
import { HORIZON, sharesOverBy, type Tally } from "./trials";

// Chases played out in the abstract, with everyone choosing as `sense.ts` says. A hider who is found counts as caught.

const MOST_CHASES = 2000;
/** Each choice looks at every runner, so a large field gets fewer chases and the set-up never waits. */
const MOST_WORK = 40_000;
const FEWEST_CHASES = 12;

/** Who runs, and through what. */
export interface Simulation {
  participants: Participants;
  allStats: RunnerStats[];
  /** Whether one can hide at each obstacle. On a route they come in order, and otherwise by lot. */
  hides: boolean[];
  isRoute: boolean;
}

/** Any runner in a simulation, whoever plays it. */
interface Player extends Contender {
  stats: RunnerStats;
  driver?: Player;
  /** How many more obstacles it is winded for, this one included. */
  winded: number;
  isHinderedNow: boolean;
}

/** Null if anyone's dice cannot be worked out. Of a fork, it takes the first branch. */
export function simulationOf(
  participants: Participants,
  route: Route,
  typical: Obstacle[],
  lookups: Lookups,
): Simulation | null {
  const given = route.length > 0 ? route.flatMap((rows) => rows.slice(0, 1)) : typical;
  const obstacles = given.length > 0 ? given : [{ name: "", hide: false }];
  const allStats = statsOf(participants, obstacles, lookups);
  const hides = obstacles.map((obstacle) => canHideAt(obstacle, participants.terrain));
  return allStats && { participants, allStats, hides, isRoute: route.length > 0 };
}

/** All that a simulation's results depend on. */
export function keyOfSimulation({ participants, allStats, hides, isRoute }: Simulation): string {
  const runners = allStats.map(({ runner, movements, stealth }) => [
    [runner.side, runner.temper, stealth],
    allStats.findIndex((stats) => stats.runner === crewOf(participants.runners, runner).driver),
    movements.map(({ key }) => key),
  ]);
  return JSON.stringify([hasGambits(participants), runners, hides, isRoute]);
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

function edgeOfPlayer({ isAssistedNow, isHinderedNow, isWinded }: Player): number {
  return Number(isAssistedNow) - Number(isHinderedNow) - Number(isWinded);
}

class Simulator {
  readonly #random = seededNumbers();
  readonly #isChoosing: boolean;
  /** In the order in which they answer: the prey first, and passengers before drivers. */
  readonly #players: Player[];
  readonly #race: Race<Player>;

  constructor(
    private readonly simulation: Simulation,
    private readonly distances: Distances,
  ) {
    const { participants, allStats } = simulation;
    const players = allStats.map((stats): Player => ({
      ...RESTED,
      stats,
      driver: undefined,
      side: stats.runner.side,
      temper: stats.runner.temper,
      usualStride: usualStrideOf(stats),
    }));
    for (const player of players) {
      const { driver } = crewOf(participants.runners, player.stats.runner);
      player.driver = players.find((one) => one !== player && one.stats.runner === driver);
    }
    const turnOf = ({ side, driver }: Player): number => 2 * SIDES.indexOf(side) + (driver ? 0 : 1);
    this.#players = players.toSorted((a, b) => turnOf(a) - turnOf(b));
    this.#isChoosing = hasGambits(participants);
    this.#race = { prey: [], hunters: [], escape: escapeLineOf(distances), left: Infinity, swing: swingOf(allStats) };
  }

  /** One chase: how many obstacles it took, how many prey got away, and how many met either fate. */
  play(): { length: number; away: number; ended: number } {
    const race = this.#race;
    for (const player of this.#players)
      Object.assign(player, RESTED, { position: player.side === "prey" ? toThirds(this.distances.gap) : 0 });
    for (const side of SIDES) race[side] = this.#players.filter((player) => player.side === side && !player.driver);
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
    for (const player of this.#players) this.#ready(player, at);
    let away = 0;
    for (const player of this.#players) {
      if (player.side === "prey" && !race.prey.includes(player.driver ?? player)) continue;
      Object.assign(player, gambitOddsOf(player.stats.movements[at], edgeOfPlayer(player)));
      const intent = this.#isChoosing ? intentOf(player, race) : {};
      if (intent.hides) race.prey = race.prey.filter((prey) => prey !== player);
      if (intent.hides) away += Number(this.#random() < player.stealth);
      else this.#roll(player, at, intent.gambit, intent.target);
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

  #ready(player: Player, at: number): void {
    player.stride = player.usualStride;
    player.hasRolled = false;
    player.stealth = this.simulation.hides[at] ? player.stats.stealth : 0;
    player.isWinded = player.winded-- > 0;
    player.isWindedNext = player.winded > 0;
    player.isAssistedNow = player.isAssistedNext;
    player.isHinderedNow = player.isHinderedNext;
    player.isAssistedNext = player.isHinderedNext = false;
  }

  #roll(player: Player, at: number, gambit: Gambit | undefined, target: Contender | undefined): void {
    const spread = player.stats.movements[at]?.with(
      edgeOfPlayer(player) + edgeOfGambit(gambit, player.driver !== undefined),
    );
    const luck = this.#random();
    player.stride = spread?.grounds[Math.floor(luck * spread.grounds.length)] ?? 0;
    player.hasRolled = true;
    if (gambit === "sprint") [player.winded, player.isWindedNext] = [WINDED_FOR, true];
    if (!target || luck < (spread?.poor ?? 1)) return;
    if (gambit === "hinder") target.isHinderedNext = true;
    else if (target === player.driver && !target.hasRolled) target.isAssistedNow = true;
    else target.isAssistedNext = true;
  }
}

/** The same distances always gives the same result. */
export function simulate(simulation: Simulation, distances: Distances): Tally {
  const simulator = new Simulator(simulation, distances);
  const count = Math.max(FEWEST_CHASES, Math.min(MOST_CHASES, Math.round(MOST_WORK / simulation.allStats.length ** 2)));
  const chases = Array.from({ length: count }, () => simulator.play());
  return {
    chance: sum(chases.map(({ away }) => away)) / Math.max(1, sum(chases.map(({ ended }) => ended))),
    overBy: sharesOverBy(chases.map(({ length }) => length)),
  };
}
