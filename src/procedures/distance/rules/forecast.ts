import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { crewOf } from "../../../engine/runners/crews";
import type { Lookups, Runner } from "../../../engine/runners/runner";
import { AIMS } from "./course";
import type { DistanceSetup } from "./facts";
import { headStartsOf } from "./shared-commands";
import { fromSlowest, simulate, simulationOf, type Simulation } from "./simulation";
import { swingOf } from "./stats";

/** A chance this far from its aim wants explaining. */
const WIDE_MISS = 0.1;
/** In swings: what a runner must usually gain at an obstacle to be called faster. On a d20 it takes +2. */
const PLAINLY_FASTER = 0.15;

/** The runner whose speed is why the prey's chance is far from its aim, if there is one. */
function fasterRunnerIn(simulation: Simulation, chance: number): Runner | undefined {
  const { prey, hunters } = fromSlowest(simulation);
  const miss = chance - AIMS[simulation.stake];
  const [faster, slower] = miss > 0 ? [prey.at(-1), hunters.at(-1)] : [hunters.at(-1), prey[0]];
  const isPlain = faster && slower && faster.stride - slower.stride >= PLAINLY_FASTER * swingOf(simulation.allStats);
  return isPlain && Math.abs(miss) > WIDE_MISS ? faster.runner : undefined;
}

function chanceLines(simulation: Simulation, chance: number, runners: Runner[], lookups: Lookups): Phrase[] {
  const faster = fasterRunnerIn(simulation, chance);
  const who = fromSlowest(simulation).prey.length > 1 ? simulation.stake : "lone";
  // Trials cannot tell a very likely thing from a certain one.
  const said = phrase(`pacing.chance.${who}`, { chance: { chance: Math.max(0.005, Math.min(0.994, chance)) } });
  if (!faster) return [said];
  return [said, phrase("pacing.faster", { name: lookups.looks(crewOf(runners, faster).conveyance ?? faster).name })];
}

/** The prey's chance, and how many obstacles it will take. */
export function forecastDistance(setup: DistanceSetup, lookups: Lookups, typical: Obstacle[] = []): Phrase[] {
  const { options, runners, route = [] } = setup;
  const outlast = route.length > 0 ? Math.min(route.length, options.outlast ?? Infinity) : options.outlast;
  if ((options.escape ?? outlast) === null) return [phrase("pacing.byRuling")];
  // A check that cannot be read is named beside its runner.
  const simulation = unlessRefused(() => simulationOf({ ...options, runners, route, typical, lookups }));
  if (!simulation) return [phrase("pacing.unknown")];
  const gap = Math.min(...headStartsOf(setup)) / 3;
  const { chance, obstacles } = simulate(simulation, { gap, escape: options.escape, outlast });
  return [
    ...(chance === null ? [] : chanceLines(simulation, chance, runners, lookups)),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase("pacing.sensible"),
  ];
}
