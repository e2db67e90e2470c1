import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { crewOf } from "../../../engine/runners/crews";
import type { Lookups, Runner } from "../../../engine/runners/runner";
import { AIMS } from "./course";
import type { DistanceSetup } from "./facts";
import { headStartsOf } from "./shared-commands";
import { fromSlowest, simulate, simulationOf, type Scenario, type Simulation } from "./simulation";
import { swingOf } from "./stats";
import { travelOf } from "./travel";

/** A chance this far from its aim wants explaining. */
const WIDE_MISS = 0.1;
/** In swings: what a runner must usually gain at an obstacle to be named. On a d20 it takes +2. */
const PLAINLY_BETTER = 0.15;

/** The runner who is why the prey's chance is far from its aim, if there is one, and the one whom it outruns. */
function mismatchIn(simulation: Simulation, chance: number): [Runner, Runner] | undefined {
  const { prey, hunters } = fromSlowest(simulation);
  const miss = chance - AIMS[simulation.stake];
  const [better, worse] = miss > 0 ? [prey.at(-1), hunters.at(-1)] : [hunters.at(-1), prey[0]];
  const isPlain = better && worse && better.stride - worse.stride >= PLAINLY_BETTER * swingOf(simulation.allStats);
  return isPlain && Math.abs(miss) > WIDE_MISS ? [better.runner, worse.runner] : undefined;
}

/** Only speed makes a runner faster, and then it is that of whatever carries it. */
function causeOf(scenario: Scenario, [better, worse]: [Runner, Runner]): Phrase {
  const { runners, lookups } = scenario;
  const [own, other] = [travelOf(scenario, better, lookups), travelOf(scenario, worse, lookups)];
  return (own.pace - other.pace || own.speed - other.speed) > 0
    ? phrase("pacing.faster", { name: lookups.looks(crewOf(runners, better).conveyance ?? better).name })
    : phrase("pacing.abler", { name: lookups.looks(better).name });
}

function chanceLines(simulation: Simulation, chance: number, scenario: Scenario): Phrase[] {
  const mismatch = mismatchIn(simulation, chance);
  const who = fromSlowest(simulation).prey.length > 1 ? simulation.stake : "lone";
  // Trials cannot tell a very likely thing from a certain one.
  const said = phrase(`pacing.chance.${who}`, { chance: { chance: Math.max(0.005, Math.min(0.994, chance)) } });
  return mismatch ? [said, causeOf(scenario, mismatch)] : [said];
}

/** The prey's chance, and how many obstacles it will take. */
export function forecastDistance(setup: DistanceSetup, lookups: Lookups, typical: Obstacle[] = []): Phrase[] {
  const { options, runners, route = [] } = setup;
  const outlast = route.length > 0 ? Math.min(route.length, options.outlast ?? Infinity) : options.outlast;
  if ((options.escape ?? outlast) === null) return [phrase("pacing.byRuling")];
  const scenario = { ...options, runners, route, typical, lookups };
  // A check that cannot be read is named beside its runner.
  const simulation = unlessRefused(() => simulationOf(scenario));
  if (!simulation) return [phrase("pacing.unknown")];
  const gap = Math.min(...headStartsOf(setup)) / 3;
  const { chance, obstacles } = simulate(simulation, { gap, escape: options.escape, outlast });
  return [
    ...(chance === null ? [] : chanceLines(simulation, chance, scenario)),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase("pacing.sensible"),
  ];
}
