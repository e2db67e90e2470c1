import type { BySide, Side } from "../../../basics/fields";
import type { Traits } from "../../../engine/runners/runner";
import type { Gambit } from "./facts";

// What a sensible runner does at an obstacle. NPCs play by it, and the forecast assumes that everyone does.

/** A runner as the choice sees it. Lengths are in thirds of a metre. */
export interface Contender {
  side: Side;
  temper: Traits["temper"];
  /** Whom it is a passenger of. */
  driver?: Contender;
  position: number;
  /** How far it moves at this obstacle: as far as it has rolled, or else as far as it usually does. */
  stride: number;
  usualStride: number;
  hasRolled: boolean;
  /** How far its gap moved at the last obstacle. */
  gained: number;
  isWinded: boolean;
  /** The chance that an Assist or a Hinder of its own would work, and whether its roll can get any worse for that. */
  gambitChance: number;
  isAtItsWorst: boolean;
  /** Its chance of staying hidden here, which is 0 where there is nowhere to hide. */
  stealth: number;
  /** Somebody's gambit already counts at this obstacle, or at the next. */
  isAssistedNow: boolean;
  isAssistedNext: boolean;
  isHinderedNext: boolean;
  isWindedNext: boolean;
}

/** The chase as the choice sees it. Passengers are on neither list. */
export interface Race<Who extends Contender = Contender> extends BySide<Who[]> {
  /** The gap at which the prey get away, and the obstacles to outlast, this one included. Either can be infinite. */
  escape: number;
  left: number;
  /** How much a gap usually changes at one obstacle. Every other length is judged by it. */
  swing: number;
}

export type Intent = { hides: true; gambit?: undefined } | { hides?: false; gambit?: Gambit; target?: Contender };

// In swings. Simulation found these, and none of them needs to be exact.
/** A sprint costs more than it gains unless the chase ends here, so it is for a gap this close to either end. */
const NEAR_THE_END = 0.1;
/** A hunter who is this far behind another is about a third as likely to be the one who makes the catch. */
const TRAILING = 1.2;
/** Times the root of the obstacles left, this is a gap that is as good as safe. */
const SAFE = 2;
/** Being found can mean being caught, so hiding must be this much likelier to work than running on. */
const WORTH_HIDING = 0.15;

function reachOf({ position, stride }: Contender): number {
  return position + stride;
}

/** The hunter who will be foremost, or the prey who will be hindmost, after the next obstacle. */
function nearest(runners: Contender[], fits: (runner: Contender) => boolean = () => true): Contender | undefined {
  let [found, most]: [Contender | undefined, number] = [undefined, -Infinity];
  for (const runner of runners) {
    const nearness = (reachOf(runner) + runner.usualStride) * (runner.side === "hunters" ? 1 : -1);
    if (nearness > most && fits(runner)) [found, most] = [runner, nearness];
  }
  return found;
}

function isLikelyOver(gap: number, { escape, swing }: Race): boolean {
  return gap <= NEAR_THE_END * swing || gap >= escape - NEAR_THE_END * swing;
}

/** With most dice, one disadvantage is as bad as two. */
function isWorthHindering({ isHinderedNext, isWindedNext }: Contender): boolean {
  return !isHinderedNext && !isWindedNext;
}

/** Only the foremost hunter matters to the prey, and every prey matters to the hunters. */
function hindering(runner: Contender, race: Race): Intent | undefined {
  const target = runner.side === "prey" ? nearest(race.hunters) : nearest(race.prey, isWorthHindering);
  return target && isWorthHindering(target) ? { gambit: "hinder", target } : undefined;
}

function assisting(runner: Contender, target: Contender | undefined): Intent | undefined {
  return target && target !== runner && !target.isAssistedNext ? { gambit: "assist", target } : undefined;
}

/** A passenger's gambit costs nothing. */
function intentOfPassenger(runner: Contender, driver: Contender, race: Race): Intent {
  const helping: Intent | undefined =
    driver.hasRolled || driver.isAssistedNow ? undefined : { gambit: "assist", target: driver };
  const spoiling = race.left > 1 ? hindering(runner, race) : undefined;
  const later = race.left > 1 && driver.hasRolled ? assisting(runner, driver) : undefined;
  return (runner.temper === "runs" ? (helping ?? spoiling) : (spoiling ?? helping)) ?? later ?? {};
}

function intentOfPrey(runner: Contender, race: Race): Intent {
  const hunter = nearest(race.hunters) ?? runner;
  const [gap, nextGap] = [runner.position - hunter.position, reachOf(runner) - reachOf(hunter)];
  const safeGap = SAFE * race.swing * Math.sqrt(race.left);
  if (runner.gained < 0 && runner.stealth > gap / Math.min(race.escape, safeGap) + WORTH_HIDING) return { hides: true };
  if (runner.isWinded) return {};
  if (race.left === 1 || isLikelyOver(nextGap, race)) return { gambit: "sprint" };
  const hasFriendBehind = nearest(race.prey) !== runner;
  const isKeen = runner.temper === "fights" || (runner.temper === "traps" && runner.gained > 0);
  if (runner.isAtItsWorst || (gap >= safeGap && hasFriendBehind))
    return hindering(runner, race) ?? assisting(runner, nearest(race.prey)) ?? {};
  return (isKeen && hindering(runner, race)) || {};
}

/** Roughly, the chance that a hunter will be the one from whom the gap is measured. */
function weightOf(hunter: Contender, { hunters, swing }: Race): number {
  const leadOf = (other: Contender): number =>
    reachOf(other) + other.usualStride - reachOf(hunter) - hunter.usualStride;
  return 1 / hunters.reduce((total, other) => total + Math.exp(leadOf(other) / (TRAILING * swing)), 0);
}

/** A gambit costs a hunter as much ground as it can cost or gain another, so it is worth it if that other matters more. */
function intentOfHunter(runner: Contender, race: Race): Intent {
  if (runner.isWinded) return {};
  const foremost = nearest(race.hunters) ?? runner;
  const front = Math.max(reachOf(foremost), reachOf(runner));
  const ending = race.prey.filter((prey) => race.left === 1 || isLikelyOver(reachOf(prey) - front, race));
  if (ending.length > race.prey.length / 2) return { gambit: "sprint" };
  const isKeen =
    runner.temper === "fights" || (runner.temper === "traps" && race.prey.some(({ gained }) => gained < 0));
  const cost = runner.isAtItsWorst ? 0 : weightOf(runner, race);
  const spoiling = isKeen || runner.gambitChance / race.prey.length > cost ? hindering(runner, race) : undefined;
  return (
    spoiling ?? (runner.gambitChance * weightOf(foremost, race) > cost ? assisting(runner, foremost) : undefined) ?? {}
  );
}

/** One who fights hinders whenever it can, and one who lays traps once it has gained ground to spend. */
export function intentOf(runner: Contender, race: Race): Intent {
  if (runner.driver) return runner.isWinded ? {} : intentOfPassenger(runner, runner.driver, race);
  return runner.side === "prey" ? intentOfPrey(runner, race) : intentOfHunter(runner, race);
}
