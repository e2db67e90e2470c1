import type { Purpose } from "../../../dice/profile";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Terrain } from "../../../engine/obstacles/terrain";
import { crewOf, isDriver } from "../../../engine/runners/crews";
import {
  isVehicle,
  modeOf,
  purposeOfMode,
  speedOf,
  steeringOf,
  type SeatedRunner,
  type Setting,
} from "../../../engine/runners/modes";
import type { Lookups, Mode, Runner } from "../../../engine/runners/runner";
import { isTiring } from "./chase";
import type { DistanceOptions, DistanceTraits } from "./facts";

/** Who is in a chase, and the options that affect how they travel. */
export type Participants = Setting &
  Pick<DistanceOptions, "speed" | "tiring" | "gambits" | "asPrinted" | "grading"> & { runners: Runner[] };

interface Travel {
  purpose: Purpose;
  pace: number;
  speed: number;
  fatigue: string | null;
}

const BOAT_PACE = 5;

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
export function travelOf(participants: Participants, runner: Runner, lookups: Lookups): Travel {
  if (!isDriver(participants.runners, runner)) return CARRIED;
  const { conveyance } = crewOf(participants.runners, runner);
  const carrier = conveyance ?? runner;
  const [mode, hasEngine] = [modeOf(participants, carrier, lookups), isVehicle(participants, carrier, lookups)];
  return {
    purpose: conveyance ? steeringOf(participants, conveyance, lookups) : purposeOfMode(mode),
    pace: TRAVEL[mode].pace,
    speed: speedOf(participants, carrier, lookups),
    fatigue: isTiring(participants) && !hasEngine ? TRAVEL[mode].fatigue : null,
  };
}

/** The runner as the ways past an obstacle must see it. */
export function withRunningCheck(participants: Participants, runner: Runner, lookups: Lookups): SeatedRunner {
  return { ...runner, runsBy: travelOf(participants, runner, lookups).purpose };
}

/** In the air, a rider who cannot fly or glide may fall (D10). */
export function canFall(participants: Participants, runner: Runner & DistanceTraits, lookups: Lookups): boolean {
  const isRiding = runner.mode === "riding" || travelOf(participants, runner, lookups).purpose === "ride";
  if (participants.terrain.kind !== "air" || !isRiding || runner.glides) return false;
  return !lookups.sheet(runner, participants.dice)?.flies;
}

/** At sea one can always hide (D9). */
export function canHideAt({ hide }: Obstacle, { kind }: Terrain): boolean {
  return hide || kind === "sea";
}
