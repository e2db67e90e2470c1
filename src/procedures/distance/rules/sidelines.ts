import { seatOf } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { isInChase } from "../../../engine/state/chase";
import { hasGambits, isTogether, type DistanceChase, type DistanceRunner } from "./chase";
import { answerOf } from "./track";

// A player whose runners have all been caught or got away can still Assist or Hinder (D22).

/** Those of a runner's players who play none of the runners that `isBusy`. */
function idlePlayersOf(
  chase: DistanceChase,
  runner: DistanceRunner,
  lookups: Lookups,
  isBusy: (one: DistanceRunner) => boolean,
): string[] {
  const busy = chase.runners.filter(isBusy).flatMap((one) => lookups.owners(one));
  return lookups.owners(runner).filter((player) => !busy.includes(player));
}

function isStillIn(runner: DistanceRunner): boolean {
  return isInChase(runner) || runner.capture === "struggling";
}

export function isOnSidelines(chase: DistanceChase, runner: DistanceRunner, lookups: Lookups): boolean {
  const hasMetFate = runner.state === "caught" || runner.state === "escaped";
  if (!hasMetFate || !isTogether(chase) || !hasGambits(chase) || seatOf(chase.runners, runner) === "conveyance")
    return false;
  return idlePlayersOf(chase, runner, lookups, isStillIn).length > 0;
}

/** A player helps once at an obstacle, however many runners they have. */
export function hasHelped(chase: DistanceChase, runner: DistanceRunner, lookups: Lookups): boolean {
  return idlePlayersOf(chase, runner, lookups, (one) => isStillIn(one) || !!answerOf(chase, one)).length === 0;
}
