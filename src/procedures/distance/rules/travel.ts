import type { Purpose } from "../../../dice/profile";
import type { Options } from "../../../engine/facts";
import type { Hazard } from "../../../engine/obstacles/hazard";
import type { Terrain } from "../../../engine/obstacles/terrain";
import type { Lookups, Mode, Runner } from "../../../engine/runners/runner";

interface Travel {
  purpose: Purpose;
  pace: number;
  fatigue: string | null;
}

export const BOAT_PACE = 5;

/** Each way to travel has its check, its pace and its fatigue (D8). */
const TRAVEL: Record<Mode, Travel> = {
  foot: { purpose: "run", pace: 1, fatigue: "1d3" },
  swim: { purpose: "swim", pace: 1, fatigue: "1d6" },
  aquatic: { purpose: "swim", pace: 1, fatigue: "1d3" },
  boat: { purpose: "boat", pace: BOAT_PACE, fatigue: null },
  flying: { purpose: "run", pace: 1, fatigue: "1d3" },
  riding: { purpose: "run", pace: 1, fatigue: "1d3" },
};

type Setting = Pick<Options, "terrain" | "dice">;

export function modeOf({ terrain, dice }: Setting, runner: Runner, lookups: Lookups): Mode {
  if (runner.mode) return runner.mode;
  if (terrain.kind === "sea") {
    const { swims, flies, vehicle } = lookups.sheet(runner, dice) ?? {};
    return vehicle ? "boat" : swims ? "aquatic" : flies ? "flying" : "swim";
  }
  return terrain.kind === "air" ? "flying" : "foot";
}

/** A vehicle does not tire, wherever it travels. */
export function travelOf(setting: Setting, runner: Runner, lookups: Lookups): Travel {
  const travel = TRAVEL[modeOf(setting, runner, lookups)];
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
