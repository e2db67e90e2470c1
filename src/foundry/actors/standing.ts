import type { Dice } from "../../dice/profile";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { actorOf } from "./documents";
import { hasNoHealthLeft } from "./health";

// Which of the creatures that make up a runner are still on their feet.

type Profiled = Pick<Dice, "profile">;

/** The actors of a runner, or of each member of a group. */
export function actorsOf(runner: Runner): Actor.Implementation[] {
  const sources = [runner, ...(runner.members ?? []).map((token) => ({ token }))];
  return [...new Set(sources.flatMap((source) => actorOf(source) ?? []))];
}

function isUp(actor: Actor.Implementation, dice: Profiled): boolean {
  return !actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && !hasNoHealthLeft(actor, dice);
}

/** Those who still stand, or all of them if none does. */
export function standingOf(runner: Runner, dice: Profiled): Actor.Implementation[] {
  const actors = actorsOf(runner);
  const standing = actors.filter((actor) => isUp(actor, dice));
  return standing.length > 0 ? standing : actors;
}

/** The actor whose numbers a runner has. In a group, the next takes over from one who falls. */
export function leadOf(runner: Runner, dice: Profiled): Actor.Implementation | undefined {
  const first = actorOf(runner);
  return first && runner.members?.length ? standingOf(runner, dice)[0] : first;
}

/** Of a member without a token nothing is known. */
export function isWhollyKnown(runner: Runner): boolean {
  return (runner.size ?? 1) <= Math.max(1, tokensOf(runner).length);
}

export function countFallen(runner: Runner, dice: Profiled): number {
  return actorsOf(runner).filter((actor) => !isUp(actor, dice)).length;
}

/** Every one of it is at 0 health or marked defeated, but for any who have been `leftBehind`. */
export function isDown(runner: Runner, dice: Profiled, leftBehind = 0): boolean {
  const fallen = countFallen(runner, dice);
  return isWhollyKnown(runner) && fallen > 0 && fallen + leftBehind >= actorsOf(runner).length;
}
