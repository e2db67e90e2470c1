import type { Purpose } from "../../dice/profile";
import type { Options } from "../facts";
import type { Lookups, Mode, Runner } from "./runner";

// How a runner travels (D8).

export type Setting = Pick<Options, "terrain" | "dice">;

export function modeOf({ terrain, dice }: Setting, runner: Runner, lookups: Lookups): Mode {
  if (runner.mode) return runner.mode;
  if (terrain.kind === "sea") {
    const { swims, flies, vehicle } = lookups.sheet(runner, dice) ?? {};
    return vehicle ? "boat" : swims ? "aquatic" : flies ? "flying" : "swim";
  }
  return terrain.kind === "air" ? "flying" : "foot";
}

export function purposeOfMode(mode: Mode): Purpose {
  return mode === "boat" ? "boat" : mode === "swim" || mode === "aquatic" ? "swim" : "run";
}
