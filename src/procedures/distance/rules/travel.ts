import type { Purpose } from "../../../dice/profile";
import type { Hazard } from "../../../engine/obstacles/hazard";
import type { Terrain } from "../../../engine/obstacles/terrain";
import { modeOf, purposeOfMode, type Setting } from "../../../engine/runners/modes";
import type { Lookups, Mode, Runner } from "../../../engine/runners/runner";

interface Travel {
  purpose: Purpose;
  pace: number;
  fatigue: string | null;
}

export const BOAT_PACE = 5;

/** Each way to travel has its pace and its fatigue (D8). */
const TRAVEL: Record<Mode, Omit<Travel, "purpose">> = {
  foot: { pace: 1, fatigue: "1d3" },
  swim: { pace: 1, fatigue: "1d6" },
  aquatic: { pace: 1, fatigue: "1d3" },
  boat: { pace: BOAT_PACE, fatigue: null },
  flying: { pace: 1, fatigue: "1d3" },
  riding: { pace: 1, fatigue: "1d3" },
};

/** A vehicle does not tire, wherever it travels. */
export function travelOf(setting: Setting, runner: Runner, lookups: Lookups): Travel {
  const mode = modeOf(setting, runner, lookups);
  const travel = { ...TRAVEL[mode], purpose: purposeOfMode(mode) };
  return lookups.sheet(runner, setting.dice)?.vehicle ? { ...travel, fatigue: null } : travel;
}

/** In the air, a rider who cannot fly or glide may fall (D10). */
export function canFall(setting: Setting, runner: Runner, lookups: Lookups): boolean {
  return (
    setting.terrain.kind === "air" &&
    runner.mode === "riding" &&
    !runner.glides &&
    !lookups.sheet(runner, setting.dice)?.flies
  );
}

/** At sea one can always hide (D9). */
export function canHideAt({ hide }: Hazard, { kind }: Terrain): boolean {
  return hide || kind === "sea";
}
