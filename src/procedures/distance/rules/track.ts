import type { Side } from "../../../basics/fields";
import type { Outcome } from "../../../dice/outcome";
import { diceKindOf } from "../../../dice/presets";
import { seatOf } from "../../../engine/runners/crews";
import { activeOn, hasRoute, isInChase } from "../../../engine/state/chase";
import { isStopped } from "../../../engine/state/stops";
import { isTotalKept } from "../../../engine/story/line";
import type { Perspective } from "../../../engine/visibility/perspective";
import { hasGambits, waitsOnCatch, type DistanceChase, type DistanceRunner } from "./chase";
import { driverlessCrews, driverOf, driversOn } from "./crews";
import type { Answer } from "./facts";

/** Typed decimals are not exact in binary. Rounding far below any real distance keeps landings on 0 exact. */
export function exact(thirds: number): number {
  return Math.round(thirds * 1e6) / 1e6;
}

export function toThirds(metres: number): number {
  // The extra rounding lets a gap such as 6.333333 mean 19 thirds.
  return Math.round(metres * 3 * 1e4) / 1e4;
}

/** The position of the foremost hunter still in the chase (D5). */
export function frontOf(chase: DistanceChase): number {
  return Math.max(...activeOn(chase, "hunters").map(({ position }) => position));
}

/** The first hunter whose search at the open obstacle reaches a hider's total (D7). */
export function finderOf(chase: DistanceChase, runner: DistanceRunner): DistanceRunner | undefined {
  const { how, rolls } = answerOf(chase, runner) ?? {};
  const stealth = how === "hide" && rolls?.total;
  if (!stealth) return undefined;
  return activeOn(chase, "hunters").find((hunter) => {
    const search = answerOf(chase, hunter)?.rolls.search;
    return search && diceKindOf(chase.dice).reaches(search, stealth);
  });
}

/** In thirds of a metre. A hunter's is 0 or less: how far it trails the foremost. */
export function gapOf(chase: DistanceChase, runner: DistanceRunner): number {
  return runner.finalGap ?? exact(runner.position - frontOf(chase));
}

export function answerOf(chase: DistanceChase, { id }: { id: string }): Answer | undefined {
  return chase.answers.find(({ by }) => by === id);
}

/** A prey who joins after the hunters have begun sits the obstacle out. */
export function isTooLateFor({ answers }: DistanceChase, side: Side): boolean {
  return side === "prey" && answers.some(({ how }) => how === "pursue");
}

/** A passenger only has something to say where there are gambits, and while somebody drives. */
function hasAnAnswer(chase: DistanceChase, runner: DistanceRunner): boolean {
  const seat = seatOf(chase.runners, runner);
  return seat === "passenger" ? hasGambits(chase) && isInChase(driverOf(chase, runner)) : seat !== "conveyance";
}

/** Who on a side has yet to answer. */
export function unanswered(chase: DistanceChase, side: Side): DistanceRunner[] {
  if (!chase.obstacle || waitsOnCatch(chase) || isTooLateFor(chase, side)) return [];
  return activeOn(chase, side).filter(
    (runner) => !answerOf(chase, runner) && hasAnAnswer(chase, runner) && !isStopped(chase, runner),
  );
}

/** The prey answer first (D3), a crew that must find a new driver among them. */
export function isPreysTurn(chase: DistanceChase): boolean {
  const isStranded = driverlessCrews(chase).some(({ driver }) => driver.side === "prey");
  return unanswered(chase, "prey").length > 0 || (isStranded && !isTooLateFor(chase, "prey"));
}

/** Those whose turn it is to answer. */
export function awaited(chase: DistanceChase): DistanceRunner[] {
  return unanswered(chase, isPreysTurn(chase) ? "prey" : "hunters");
}

/** How it meets the open obstacle. A prey who is stopped counts as having run, and no distance (S6). */
export function wayOfPrey(chase: DistanceChase, runner: DistanceRunner): Answer["how"] | undefined {
  return chase.obstacle && isStopped(chase, runner) ? "dash" : answerOf(chase, runner)?.how;
}

export function preyWho(chase: DistanceChase, how: Answer["how"]): DistanceRunner[] {
  return driversOn(chase, "prey").filter((runner) => wayOfPrey(chase, runner) === how);
}

/** The position that is this many metres ahead of the foremost hunter. */
export function positionAt(chase: DistanceChase, gap: number): number {
  return exact(frontOf(chase) + toThirds(gap));
}

/** The roll that moves a runner at the open obstacle, with the ease of the way that it took. */
export function rolledStrideOf(chase: DistanceChase, runner: DistanceRunner): Outcome | undefined {
  const { rolls, way } = answerOf(chase, runner) ?? {};
  return rolls?.total && { ...rolls.total, total: diceKindOf(chase.dice).improve(rolls.total.total, way?.ease ?? 0) };
}

/** The same, unless it has been stopped. */
export function strideOf(chase: DistanceChase, runner: DistanceRunner): Outcome | undefined {
  return isStopped(chase, runner) ? undefined : rolledStrideOf(chase, runner);
}

/** The same for a viewer, to whom that ease may be a secret. */
export function shownStrideOf(
  chase: DistanceChase,
  runner: DistanceRunner,
  perspective: Perspective,
): Outcome | undefined {
  const { rolls, way } = answerOf(chase, runner) ?? {};
  const stride = strideOf(chase, runner);
  return stride && way && !perspective.seesDifficultyOf(way) ? rolls?.total : stride;
}

export function hasMissed({ dice }: DistanceChase, { rolls, way }: Pick<Answer, "rolls" | "way">): boolean {
  return !!way && !!rolls.total && !diceKindOf(dice).reaches(rolls.total, { total: way.difficulty });
}

/** The number of the obstacle that is open, or else of the last one. */
export function latestNumber({ passed, obstacle }: DistanceChase): number {
  return passed + (obstacle ? 1 : 0);
}

/** The gap at which the prey get away, in thirds. It is infinite if no gap is enough. */
export function escapeLineOf({ escape }: { escape: number | null }): number {
  return escape === null ? Infinity : toThirds(escape);
}

/** How many obstacles the prey must outlast in all: as many as the GM has set, or to the end of the route (O11). */
export function finishOf(chase: DistanceChase): number | null {
  const { outlast, route, routeAt } = chase;
  return hasRoute(chase) ? Math.min(outlast ?? Infinity, latestNumber(chase) + route.length - routeAt) : outlast;
}

/** A waived roll has only a rank, which would be taken for a die. */
export function shownTotalOf({ dice }: DistanceChase, roll: Outcome, perspective: Perspective): number | undefined {
  if (isTotalKept(perspective, roll)) return undefined;
  return diceKindOf(dice).has.ranks ? roll.shown : roll.total;
}

export function momentOfDistance({ passed, obstacle }: DistanceChase): string {
  return [passed, obstacle?.id].join(".");
}

export function isAtLastObstacle(chase: DistanceChase): boolean {
  return (finishOf(chase) ?? Infinity) - chase.passed <= 1;
}
