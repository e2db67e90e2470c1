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
import { headStartsOf } from "./rulings";
import { keyOfSimulation, simulate, simulationOf } from "./simulation";
import type { Tally } from "./trials";

type Foreseen = Pick<Forecast, "chance" | "obstacles"> & { basis: "exact" | "estimate" | "sensible" };

/** Most repaints of the set-up ask what the last one did. */
const tallies = memo<Tally>();

function ifAllChoose(
  { options, runners, route = [] }: DistanceSetup,
  distances: Distances,
  lookups: Lookups,
  typical: Obstacle[],
): Foreseen | null {
  const simulation = simulationOf({ ...options, runners }, route, typical, lookups);
  if (!simulation) return null;
  const tally = tallies(JSON.stringify(distances) + keyOfSimulation(simulation), () => simulate(simulation, distances));
  return { chance: tally.chance, obstacles: medianOf(tally), basis: "sensible" };
}

function ifAllRun(
  { options, runners, route = [] }: DistanceSetup,
  distances: Distances,
  lookups: Lookups,
  typical: Obstacle[],
): Foreseen | null {
  const strides = stridesOf({ ...options, runners }, lookups);
  if (!strides) return null;
  const { exact, ...foreseen } = forecastRace(strides, distances);
  const isOtherThanRunning = (obstacle: Obstacle): boolean =>
    getApproach(approachesAt(obstacle, options, "average"), 0).check !== "run";
  const hasOtherWays = (route.length > 0 ? route.flat() : typical).some(isOtherThanRunning);
  const hasEffects = runners.some((runner) => checksOf(runner, options.dice, lookups).some(({ inexact }) => inexact));
  return { ...foreseen, basis: exact && !hasEffects && !hasOtherWays ? "exact" : "estimate" };
}

/** The prey's chance, and how many obstacles it will take. */
export function forecastDistance(setup: DistanceSetup, lookups: Lookups, typical: Obstacle[] = []): Phrase[] {
  const { options, runners, route = [] } = setup;
  const outlast = route.length > 0 ? Math.min(route.length, options.outlast ?? Infinity) : options.outlast;
  if ((options.escape ?? outlast) === null) return [phrase("pacing.byRuling")];
  const distances = { gap: Math.min(...headStartsOf(setup)) / 3, escape: options.escape, outlast };
  // A check that cannot be read is named beside its runner.
  const foreseen = unlessRefused(() =>
    (hasGambits(options) ? ifAllChoose : ifAllRun)(setup, distances, lookups, typical),
  );
  if (!foreseen) return [phrase("pacing.unknown")];
  const { chance, obstacles, basis } = foreseen;
  const fleeing = runners.filter((runner) => runner.side === "prey" && isDriver(runners, runner)).length;
  return [
    plural("pacing.chance", fleeing, { chance: { chance } }),
    obstacles ? plural("pacing.obstacles", obstacles) : phrase("pacing.endless"),
    phrase(`pacing.${basis}`),
  ];
}
