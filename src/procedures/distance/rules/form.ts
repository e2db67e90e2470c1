import { sum } from "../../../basics/fields";
import { memo } from "../../../basics/memo";
import { unlessRefused } from "../../../basics/refusal";
import { chancesOf, keyOfRoll } from "../../../dice/distribution";
import { chanceOfGoal, type Rival } from "../../../dice/goal";
import type { DiceKind } from "../../../dice/kind";
import { diceKindOf } from "../../../dice/presets";
import type { RollSpec } from "../../../dice/roll";
import type { Hazard } from "../../../engine/obstacles/hazard";
import { isDriver, seatOf } from "../../../engine/runners/crews";
import type { Lookups, Runner } from "../../../engine/runners/runner";
import { specOf } from "../../../engine/runners/sheet";
import { approachesAt, bestApproach, wantedBy, type ReadyApproach } from "../../../engine/state/approaches";
import { easeOf } from "./checks";
import { leastStealthOf } from "./hiding";
import type { Contender } from "./sense";
import { asTraveller, travelOf, type LineUp } from "./travel";

// What each runner's dice are good for, worked out once so that thousands of chases can be rehearsed with them.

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
interface Gait {
  key: string;
  with: (edge: number) => Spread;
}

export interface RunnerForm {
  runner: Runner;
  /** One for each of the obstacles that were asked about. */
  gaits: Gait[];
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
function gaitAt(approaches: ReadyApproach[], lineUp: LineUp, runner: Runner, lookups: Lookups): Gait | null {
  const kind = diceKindOf(lineUp.dice);
  const { pace, speed } = travelOf(lineUp, runner, lookups);
  const traveller = asTraveller(lineUp, runner, lookups);
  const approach = bestApproach(approaches, lineUp, traveller, lookups);
  const [wanted, ease] = [wantedBy(approach, lineUp, traveller, lookups), easeOf(lineUp, approaches, approach)];
  const specWith = (edge: number): RollSpec => {
    const spec = specOf([runner], wanted, { edge }, lineUp.dice, lookups);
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

function stealthOf(runner: Runner, searchers: Rival[], lineUp: LineUp, lookups: Lookups): number {
  const hiding = unlessRefused(() => specOf([runner], "hide", {}, lineUp.dice, lookups));
  const kind = diceKindOf(lineUp.dice);
  return (hiding && chanceOfGoal(kind, hiding, { rivals: [...searchers, ...leastStealthOf(kind)] })) ?? 0;
}

/**
 * The form of every driver and passenger at each of these obstacles. Null if anyone's dice cannot be worked out. It throws
 * a Refusal for a running check that cannot be read.
 */
export function formsOf(lineUp: LineUp, hazards: Hazard[], lookups: Lookups): RunnerForm[] | null {
  const { runners, dice } = lineUp;
  const searchers = runners
    .filter((runner) => runner.side === "hunters" && isDriver(runners, runner))
    .flatMap((hunter) => unlessRefused(() => specOf([hunter], "search", {}, dice, lookups)) ?? [])
    .map(({ dice, bonus, method }): Rival => ({ roll: { dice, bonus, method }, winsTies: true }));
  const ways = hazards.map((hazard) => approachesAt(hazard, lineUp, "average"));
  const forms: RunnerForm[] = [];
  for (const runner of runners.filter((one) => seatOf(runners, one) !== "conveyance")) {
    const known = memo<Gait | null>();
    const gaits = ways.flatMap((approaches) => {
      const terms = approaches.map(({ check, difficulty }) => [check, difficulty]).join();
      return known(terms, () => gaitAt(approaches, lineUp, runner, lookups)) ?? [];
    });
    if (gaits.length < hazards.length) return null;
    forms.push({ runner, gaits, stealth: runner.side === "prey" ? stealthOf(runner, searchers, lineUp, lookups) : 0 });
  }
  return forms;
}

export function usualStrideOf({ gaits }: RunnerForm): number {
  return sum(gaits.map((gait) => gait.with(0).mean)) / gaits.length;
}

/** How much a gap usually changes at one obstacle: the standard deviation, between two typical drivers. */
export function swingOf(forms: RunnerForm[]): number {
  const variances = forms.flatMap(({ gaits: [gait] }) => gait?.with(0).variance || []);
  return variances.length > 0 ? Math.sqrt((2 * sum(variances)) / variances.length) : 1;
}

/** What an Assist or a Hinder would come to, for a roll that has this advantage without it. */
export function knackOf(gait: Gait | undefined, edge: number): Pick<Contender, "knack" | "isAtItsWorst"> {
  const [plain, hampered] = [gait?.with(edge), gait?.with(edge - 1)];
  return { knack: 1 - (hampered?.poor ?? 1), isAtItsWorst: hampered?.mean === plain?.mean };
}
