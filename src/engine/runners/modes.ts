import type { Dice, Purpose } from "../../dice/profile";
import type { Terrain } from "../obstacles/terrain";
import { crewOf, seatOf } from "./crews";
import type { Lookups, Medium, Mode, Runner, Speed } from "./runner";

// How a runner travels (D8), and how fast (D18).

export interface Setting {
  terrain: Terrain;
  dice: Dice;
}

/** A runner whose running check is not that of its way of travelling, since it is in a crew. */
export type SeatedRunner = Runner & { runsBy?: Purpose };

/** A rider goes at its mount's speed, which is on no sheet of its own. */
const SPEED_OF_MODE: Record<Mode, keyof Speed | null> = {
  foot: "land",
  swim: "water",
  aquatic: "water",
  boat: "water",
  flying: "air",
  riding: null,
};

export function mediumOf({ kind }: Terrain): Medium {
  return kind === "sea" ? "water" : kind === "air" ? "air" : "land";
}

/** Whether a vehicle or a mount that has come over land, water or air can cross this terrain, as far as anyone has said (D17). */
export function canCross(from: Medium, setting: Setting, conveyance: Runner, lookups: Lookups): boolean {
  const medium = mediumOf(setting.terrain);
  const { speed = {}, flies, swims } = lookups.sheet(conveyance, setting.dice) ?? {};
  if (medium === from || speed[medium] !== undefined) return true;
  if (flies || speed.air !== undefined || conveyance.mode === "flying") return true;
  if (medium === "water") return swims === true || conveyance.mode === "boat" || conveyance.mode === "aquatic";
  // A mount can walk, unless its sheet gives it only other speeds.
  return medium === "land" && !isVehicle(setting, conveyance, lookups) && speed.water === undefined;
}

export function isVehicle({ dice }: Setting, runner: Runner, lookups: Lookups): boolean {
  return runner.conveyance ? runner.conveyance === "vehicle" : lookups.sheet(runner, dice)?.vehicle === true;
}

export function modeOf(setting: Setting, runner: Runner, lookups: Lookups): Mode {
  if (runner.mode) return runner.mode;
  if (setting.terrain.kind === "sea") {
    const { swims, flies } = lookups.sheet(runner, setting.dice) ?? {};
    return isVehicle(setting, runner, lookups) ? "boat" : swims ? "aquatic" : flies ? "flying" : "swim";
  }
  return setting.terrain.kind === "air" ? "flying" : "foot";
}

export function purposeOfMode(mode: Mode): Purpose {
  return mode === "boat" ? "boat" : mode === "swim" || mode === "aquatic" ? "swim" : "run";
}

/** The check with which one steers this vehicle or mount. */
export function steeringOf(setting: Setting, conveyance: Runner, lookups: Lookups): Purpose {
  if (modeOf(setting, conveyance, lookups) === "boat") return "boat";
  return isVehicle(setting, conveyance, lookups) ? "drive" : "ride";
}

/** Who is in a chase of turns. Played as printed, it has no crews. */
export interface RunnersInPlay {
  runners: Runner[];
  asPrinted?: boolean;
}

/** It is a vehicle or a mount whose driver acts for it (D17). */
export function isDriven({ runners, asPrinted }: RunnersInPlay, runner: Runner): boolean {
  return !asPrinted && seatOf(runners, runner) === "conveyance";
}

/** What this runner drives or rides. */
export function drivenBy({ runners, asPrinted }: RunnersInPlay, runner: Runner): Runner | undefined {
  const { driver, conveyance } = crewOf(runners, runner);
  return !asPrinted && driver.id === runner.id ? conveyance : undefined;
}

/** In a chase of turns a driver runs by steering, and anyone else as usual. */
export function asSeated(setting: Setting & RunnersInPlay, runner: Runner, lookups: Lookups): SeatedRunner {
  const conveyance = drivenBy(setting, runner);
  return conveyance ? { ...runner, runsBy: steeringOf(setting, conveyance, lookups) } : runner;
}

/** What its speed adds to a running total. A boat's speed is not that of whoever swims beside it. */
export function speedOf(
  setting: Setting & { speed?: boolean; asPrinted?: boolean },
  runner: Runner,
  lookups: Lookups,
): number {
  if (!setting.speed || setting.asPrinted) return 0;
  const mode = modeOf(setting, runner, lookups);
  const medium = mode === "boat" && !isVehicle(setting, runner, lookups) ? null : SPEED_OF_MODE[mode];
  return (medium && lookups.sheet(runner, setting.dice)?.speed?.[medium]) ?? 0;
}
