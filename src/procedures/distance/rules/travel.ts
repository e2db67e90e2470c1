import type { Purpose } from "../../../dice/profile";
import type { Hazard } from "../../../engine/obstacles/hazard";
import type { Terrain } from "../../../engine/obstacles/terrain";
import { crewOf, isDriver } from "../../../engine/runners/crews";
import {
  isVehicle,
  modeOf,
  purposeOfMode,
  speedOf,
  steeringOf,
  type Setting,
  type Traveller,
} from "../../../engine/runners/modes";
import type { Lookups, Mode, Runner } from "../../../engine/runners/runner";
import { isTiring } from "./chase";
import type { DistanceOptions, DistanceTraits } from "./facts";

/** Who is in a chase, and the options that bear on how they travel. */
export type LineUp = Setting &
  Pick<DistanceOptions, "speed" | "tiring" | "gambits" | "asPrinted" | "grading"> & { runners: Runner[] };

interface Travel {
  purpose: Purpose;
  pace: number;
  speed: number;
  fatigue: string | null;
}

export const BOAT_PACE = 5;

/** Each way to travel has its pace and its fatigue (D8). */
const TRAVEL: Record<Mode, Pick<Travel, "pace" | "fatigue">> = {
  foot: { pace: 1, fatigue: "1d3" },
  swim: { pace: 1, fatigue: "1d6" },
  aquatic: { pace: 1, fatigue: "1d3" },
  boat: { pace: BOAT_PACE, fatigue: null },
  flying: { pace: 1, fatigue: "1d3" },
  riding: { pace: 1, fatigue: "1d3" },
};

const CARRIED: Travel = { purpose: "run", pace: 0, speed: 0, fatigue: null };

/** A crew travels as its vehicle or mount does, with its driver's check (D17). A vehicle does not tire, wherever it is. */
export function travelOf(lineUp: LineUp, runner: Runner, lookups: Lookups): Travel {
  if (!isDriver(lineUp.runners, runner)) return CARRIED;
  const { conveyance } = crewOf(lineUp.runners, runner);
  const carrier = conveyance ?? runner;
  const [mode, hasEngine] = [modeOf(lineUp, carrier, lookups), isVehicle(lineUp, carrier, lookups)];
  return {
    purpose: conveyance ? steeringOf(lineUp, conveyance, lookups) : purposeOfMode(mode),
    pace: TRAVEL[mode].pace,
    speed: speedOf(lineUp, carrier, lookups),
    fatigue: isTiring(lineUp) && !hasEngine ? TRAVEL[mode].fatigue : null,
  };
}

/** The runner as the ways past an obstacle must see it. */
export function asTraveller(lineUp: LineUp, runner: Runner, lookups: Lookups): Traveller {
  return { ...runner, runsBy: travelOf(lineUp, runner, lookups).purpose };
}

/** In the air, a rider who cannot fly or glide may fall (D10). */
export function canFall(lineUp: LineUp, runner: Runner & DistanceTraits, lookups: Lookups): boolean {
  const isRiding = runner.mode === "riding" || travelOf(lineUp, runner, lookups).purpose === "ride";
  return lineUp.terrain.kind === "air" && isRiding && !runner.glides && !lookups.sheet(runner, lineUp.dice)?.flies;
}

/** At sea one can always hide (D9). */
export function canHideAt({ hide }: Hazard, { kind }: Terrain): boolean {
  return hide || kind === "sea";
}
