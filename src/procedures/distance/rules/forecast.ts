import { memo } from "../../../basics/memo";
import { phrase, plural, type Phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { medianOf } from "../../../engine/progress/progress";
import { isDriver } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { checksOf } from "../../../engine/runners/sheet";
import { approachesAt, getApproach } from "../../../engine/state/approaches";
import { hasGambits } from "./chase";
import type { DistanceSetup } from "./facts";
import { forecastRace, stridesOf, type Distances, type Forecast } from "./pacing";
import { headStartsOf } from "./shared-commands";
import { keyOfSimulation, simulate, simulationOf, type Scenario } from "./simulation";
import type { Tally } from "./trials";

type Estimate = Pick<Forecast, "chance" | "obstacles"> & { basis: "exact" | "estimate" | "sensible" };

/** Most repaints of the set-up ask what the last one did. */
const tallies = memo<Tally>();

function ifAllChoose(scenario: Scenario, distances: Distances): Estimate | null {
  const simulation = simulationOf(scenario);
  if (!simulation) return null;
  const tally = tallies(JSON.stringify(distances) + keyOfSimulation(simulation), () => simulate(simulation, distances));
  return { chance: tally.chance, obstacles: medianOf(tally), basis: "sensible" };
}

function ifAllRun(scenario: Scenario, distances: Distances): Estimate | null {
  const { runners, dice, route, typical, lookups } = scenario;
  const strides = stridesOf(scenario, lookups);
  if (!strides) return null;
  const { exact, ...estimate } = forecastRace(strides, distances);
  const isOtherThanRunning = (obstacle: Obstacle): boolean =>
    getApproach(approachesAt(obstacle, scenario, "average"), 0).check !== "run";
  const hasOtherWays = (route.length > 0 ? route.flat() : typical).some(isOtherThanRunning);
  const hasEffects = runners.some((runner) => checksOf(runner, dice, lookups).some(({ inexact }) => inexact));
  return { ...estimate, basis: exact && !hasEffects && !hasOtherWays ? "exact" : "estimate" };
}

/** The prey's chance, and how many obstacles it will take. */
export function forecastDistance(setup: DistanceSetup, lookups: Lookups, typical: Obstacle[] = []): Phrase[] {
  const { options, runners, route = [] } = setup;
  const outlast = route.length > 0 ? Math.min(route.length, options.outlast ?? Infinity) : options.outlast;
  if ((options.escape ?? outlast) === null) return [phrase("pacing.byRuling")];
  const distances = { gap: Math.min(...headStartsOf(setup)) / 3, escape: options.escape, outlast };
  const scenario = { ...options, runners, route, typical, lookups };
  // A check that cannot be read is named beside its runner.
  const estimate = unlessRefused(() => (hasGambits(options) ? ifAllChoose : ifAllRun)(scenario, distances));
  if (!estimate) return [phrase("pacing.unknown")];
  const { chance, obstacles, basis } = estimate;
  const fleeing = runners.filter((runner) => runner.side === "prey" && isDriver(runners, runner)).length;
  return [
    plural("pacing.chance", fleeing, { chance: { chance } }),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase(`pacing.${basis}`),
  ];
}
