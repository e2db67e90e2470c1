import { sum } from "../../../basics/fields";
import { memo } from "../../../basics/memo";
import { unlessRefused } from "../../../basics/refusal";
import { chancesOf, keyOfRoll } from "../../../dice/distribution";
import { chanceOfGoal, type Rival } from "../../../dice/goal";
import type { DiceKind } from "../../../dice/kind";
import { diceKindOf } from "../../../dice/presets";
import type { RollSpec } from "../../../dice/roll";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { isDriver, seatOf } from "../../../engine/runners/crews";
import type { Lookups, Runner } from "../../../engine/runners/runner";
import { specOf } from "../../../engine/runners/sheet";
import { approachesAt, bestApproach, wantedBy, type ReadyApproach } from "../../../engine/state/approaches";
import { easeOf } from "./checks";
import { leastStealthOf } from "./hiding";
import type { Contender } from "./strategy";
import { travelOf, withRunningCheck, type Participants } from "./travel";

// What each runner's dice are good for, worked out once so that thousands of chases can be simulated with them.

const QUANTILES = 2048;

/** A roll as so many equally likely results, from worst to best, so that picking one costs the same whatever the dice. */
interface Spread {
  /** The thirds of a metre that each covers. */
  grounds: Float32Array;
  /** The share of them that fall short of Average. */
  poor: number;
  mean: number;
  variance: number;
}

/** A runner at one kind of obstacle. `key` tells it from any that moves otherwise. */
interface Movement {
  key: string;
  with: (edge: number) => Spread;
}

export interface RunnerStats {
  runner: Runner;
  /** One for each of the obstacles that were asked about. */
  movements: Movement[];
  /** Its chance of staying hidden from all the hunters. */
  stealth: number;
}

const spreads = memo<Spread>();

function spreadOf(kind: DiceKind, spec: RollSpec, ease: number, pace: number): Spread {
  const grounds = new Float32Array(QUANTILES);
  let [below, poor, mean, squares] = [0, 0, 0, 0];
  for (const result of chancesOf(spec)?.toSorted(kind.compare) ?? []) {
    const ground = kind.groundOf({ ...result, total: kind.improve(result.total, ease) }) * pace;
    grounds.fill(ground, Math.round(below * QUANTILES), Math.round((below += result.chance) * QUANTILES));
    if (kind.bandOf(result) === "poor") poor += result.chance;
    mean += ground * result.chance;
    squares += ground ** 2 * result.chance;
  }
  return { grounds, poor, mean, variance: Math.max(0, squares - mean ** 2) };
}

/** The runner takes the way that suits it best. Null if its dice cannot be worked out. */
function movementAt(
  approaches: ReadyApproach[],
  participants: Participants,
  runner: Runner,
  lookups: Lookups,
): Movement | null {
  const kind = diceKindOf(participants.dice);
  const { pace, speed } = travelOf(participants, runner, lookups);
  const traveller = withRunningCheck(participants, runner, lookups);
  const approach = bestApproach(approaches, participants, traveller, lookups);
  const wanted = wantedBy(approach, participants, traveller, lookups);
  const ease = easeOf(participants, approaches, approach);
  const specWith = (edge: number): RollSpec => {
    const spec = specOf([runner], wanted, { edge }, participants.dice, lookups);
    return { ...spec, bonus: spec.bonus + speed };
  };
  const keyOf = (spec: RollSpec): string => [kind.key, keyOfRoll(spec), ease, pace].join();
  const plain = specWith(0);
  const byEdge = new Map<number, Spread>();
  const spreadWith = (edge: number): Spread => {
    // A custom profile's advantage can be a formula that cannot be worked out.
    const spec = chancesOf(specWith(edge)) ? specWith(edge) : plain;
    const spread = spreads(keyOf(spec), () => spreadOf(kind, spec, ease, pace));
    byEdge.set(edge, spread);
    return spread;
  };
  return chancesOf(plain) && { key: keyOf(plain), with: (edge) => byEdge.get(edge) ?? spreadWith(edge) };
}

function stealthOf(runner: Runner, searchers: Rival[], participants: Participants, lookups: Lookups): number {
  const hiding = unlessRefused(() => specOf([runner], "hide", {}, participants.dice, lookups));
  const kind = diceKindOf(participants.dice);
  return (hiding && chanceOfGoal(kind, hiding, { rivals: [...searchers, ...leastStealthOf(kind)] })) ?? 0;
}

/**
 * The stats of every driver and passenger at each of these obstacles. Null if anyone's dice cannot be worked out. It throws
 * a Refusal for a running check that cannot be read.
 */
export function statsOf(participants: Participants, obstacles: Obstacle[], lookups: Lookups): RunnerStats[] | null {
  const { runners, dice } = participants;
  const searchers = runners
    .filter((runner) => runner.side === "hunters" && isDriver(runners, runner))
    .flatMap((hunter) => unlessRefused(() => specOf([hunter], "search", {}, dice, lookups)) ?? [])
    .map(({ dice, bonus, method }): Rival => ({ roll: { dice, bonus, method }, winsTies: true }));
  const ways = obstacles.map((obstacle) => approachesAt(obstacle, participants, "average"));
  const allStats: RunnerStats[] = [];
  for (const runner of runners.filter((one) => seatOf(runners, one) !== "conveyance")) {
    const known = memo<Movement | null>();
    const movements = ways.flatMap((approaches) => {
      const terms = approaches.map(({ check, difficulty }) => [check, difficulty]).join();
      return known(terms, () => movementAt(approaches, participants, runner, lookups)) ?? [];
    });
    if (movements.length < obstacles.length) return null;
    const stealth = runner.side === "prey" ? stealthOf(runner, searchers, participants, lookups) : 0;
    allStats.push({ runner, movements, stealth });
  }
  return allStats;
}

export function usualStrideOf({ movements }: RunnerStats): number {
  return sum(movements.map((movement) => movement.with(0).mean)) / movements.length;
}

/** How much a gap usually changes at one obstacle: the standard deviation, between two typical drivers. */
export function swingOf(allStats: RunnerStats[]): number {
  const variances = allStats.flatMap(({ movements: [movement] }) => movement?.with(0).variance || []);
  return variances.length > 0 ? Math.sqrt((2 * sum(variances)) / variances.length) : 1;
}

/** What an Assist or a Hinder would come to, for a roll that has this advantage without it. */
export function gambitOddsOf(
  movement: Movement | undefined,
  edge: number,
): Pick<Contender, "gambitChance" | "isAtItsWorst"> {
  const [plain, hampered] = [movement?.with(edge), movement?.with(edge - 1)];
  return { gambitChance: 1 - (hampered?.poor ?? 1), isAtItsWorst: hampered?.mean === plain?.mean };
}
