import { other } from "../../../basics/fields";
import { named } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { diceKindOf } from "../../../dice/presets";
import { getRunner, isInChase, patchRunners } from "../../../engine/state/chase";
import { isStopped } from "../../../engine/state/stops";
import { hasGambits, type DistanceChase, type DistanceRunner } from "./chase";
import { actorFor, driverOf, driversOn, isCarried } from "./crews";
import type { AimedGambit, Answer, Gambit, GambitEffect } from "./facts";
import { answerOf, isAtLastObstacle, preyWho } from "./track";

// Sprint, Assist and Hinder (D14, D15).

/** With only one, sprinting whenever it is allowed would be as good as any choice. */
export const WINDED_FOR = 2;

/** What a gambit does to its own roll. A passenger has nothing else to do, and pays nothing (D17). */
export function edgeOfGambit(gambit: Gambit | undefined, isPassenger: boolean): number {
  if (!gambit || isPassenger) return 0;
  return gambit === "sprint" ? 1 : -1;
}

/** How many obstacles will have been passed when this runner next rolls. */
export function nextRollAt(chase: DistanceChase, runner: DistanceRunner): number {
  return chase.passed + (answerOf(chase, runner) || (chase.obstacle && isStopped(chase, runner)) ? 1 : 0);
}

/** How many obstacles it is still winded for, from the one that comes when so many have been passed. */
export function windedFor(runner: DistanceRunner, passed: number): number {
  const sprintedAt = isInChase(runner) ? runner.sprintedAt : undefined;
  return sprintedAt === undefined || passed <= sprintedAt ? 0 : Math.max(0, sprintedAt + WINDED_FOR + 1 - passed);
}

export function effectsOn({ sways }: DistanceRunner, passed: number, gambit?: AimedGambit): GambitEffect[] {
  return sways.filter((effect) => effect.passed === passed && effect.gambit === (gambit ?? effect.gambit));
}

/** The advantage of a runner's next roll, before any gambit of its own. Several of a kind count as one. */
export function edgeOf(chase: DistanceChase, runner: DistanceRunner): number {
  const passed = nextRollAt(chase, runner);
  const once = (gambit: AimedGambit): number => Math.min(1, effectsOn(runner, passed, gambit).length);
  return runner.edge + once("assist") - once("hinder") - Math.min(1, windedFor(runner, passed));
}

/**
 * A gambit waits for the next obstacle, but for two that reach a target who has yet to roll at once: a passenger's help for
 * its driver, and one from the sidelines when there is no next obstacle.
 */
export function effectDueAt(chase: DistanceChase, runner: DistanceRunner, target: DistanceRunner): number {
  const isNear = isInChase(runner) ? driverOf(chase, runner).id === target.id : isAtLastObstacle(chase);
  const isAtOnce = isNear && !answerOf(chase, target);
  return chase.passed + (isAtOnce ? 0 : 1);
}

/** The target's roll already has what the gambit would give it. */
export function hasEffectAlready(
  chase: DistanceChase,
  runner: DistanceRunner,
  target: DistanceRunner,
  gambit: AimedGambit,
): boolean {
  const at = effectDueAt(chase, runner, target);
  const isAhead =
    gambit === "assist" && at === chase.passed && edgeOf(chase, target) > 0 && !diceKindOf(chase.dice).has.doubleEdge;
  return isAhead || effectsOn(target, at, gambit).length > 0;
}

/** Whom a gambit could be for. The first is the one for whom it is likeliest to matter. */
export function targetsOf(chase: DistanceChase, runner: DistanceRunner, gambit: AimedGambit): DistanceRunner[] {
  const side = gambit === "assist" ? runner.side : other(runner.side);
  const hasEffect = (target: DistanceRunner): number =>
    Math.min(1, effectsOn(target, effectDueAt(chase, runner, target), gambit).length);
  const isOwnDriver = (target: DistanceRunner): number => Number(target.id === driverOf(chase, runner).id);
  // The gap lies between the foremost hunter and the hindmost prey. The veil must not be seen through by the order.
  const lead = chase.veiled ? 0 : side === "hunters" ? -1 : 1;
  return driversOn(chase, side)
    .filter(({ id }) => id !== runner.id)
    .toSorted(
      (a, b) =>
        isOwnDriver(b) - isOwnDriver(a) ||
        effectDueAt(chase, runner, a) - effectDueAt(chase, runner, b) ||
        hasEffect(a) - hasEffect(b) ||
        lead * (a.position - b.position),
    );
}

/** A gambit that is allowed, and whom it is for. */
export interface ChosenGambit {
  gambit: Gambit;
  target?: DistanceRunner;
}

/** It throws the Refusal of a gambit that the runner cannot take. */
export function chosenGambitOf(
  chase: DistanceChase,
  runner: DistanceRunner,
  { gambit, target: id }: { gambit?: Gambit; target?: string },
): ChosenGambit | undefined {
  if (!gambit) return undefined;
  const name = named(runner);
  if (!hasGambits(chase)) refuse("refusal.noGambits");
  if (windedFor(runner, chase.passed) > 0) refuse("refusal.winded", { name });
  const isPassenger = isCarried(chase, runner);
  if (!isPassenger && runner.side === "hunters" && preyWho(chase, "dash").length === 0) refuse("refusal.nobodyRan");
  if (gambit === "sprint") return isPassenger ? refuse("refusal.passenger", { name }) : { gambit };
  const target = id === undefined ? targetsOf(chase, runner, gambit)[0] : actorFor(chase, id);
  const fits = target && target.id !== runner.id && (target.side === runner.side) === (gambit === "assist");
  return fits ? { gambit, target } : refuse(`refusal.target.${gambit}`);
}

/** What an answer's gambit leaves behind. `chase` is as it was before that answer. */
export function afterGambit(chase: DistanceChase, { by, gambit, target, worked }: Answer): DistanceChase {
  if (gambit === "sprint") return patchRunners(chase, by, () => ({ sprintedAt: chase.passed }));
  if (!gambit || !target || !worked) return chase;
  return patchRunners(chase, target, (affected) => ({
    sways: [...affected.sways, { gambit, by, passed: effectDueAt(chase, getRunner(chase, by), affected) }],
  }));
}
