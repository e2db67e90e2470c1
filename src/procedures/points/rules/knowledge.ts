import { SIDES, type Side } from "../../../basics/fields";
import { isNpc, type Runner } from "../../../engine/runners/runner";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { PointsChase } from "./chase";

// Players are shown an obstacle only when their side reaches it, or when the GM shows it early (O11).

function sidesPlayed({ runners }: PointsChase, isPlayed: (runner: Runner) => boolean): Side[] {
  return SIDES.filter((side) => runners.some((runner) => runner.side === side && isPlayed(runner)));
}

/** The sides whose place this viewer knows. A chat card, like an onlooker, only knows what every player does. */
export function ownSides(chase: PointsChase, perspective: Perspective): Side[] {
  const own = sidesPlayed(chase, (runner) => perspective.plays(runner));
  if (own.length > 0) return own;
  const played = sidesPlayed(chase, (runner) => !isNpc(runner, perspective.lookups));
  return played.length === 1 ? played : [];
}

/** Whether this viewer may know the obstacle at a place. The hunters have only met what the prey have left behind. */
export function knowledgeOf(chase: PointsChase, perspective: Perspective): (place: number) => boolean {
  if (perspective.viewer.isGM) return () => true;
  const { furthest } = chase.sides[ownSides(chase, perspective).includes("prey") ? "prey" : "hunters"];
  return (place) => place <= furthest || chase.shown.includes(place);
}

/** The chase as it now stands, which says what a viewer has come to know since any earlier step. */
export function chaseSeenBy({ chase }: Perspective): PointsChase {
  // The engine only ever gives a procedure its own chases.
  return chase as PointsChase;
}

/** The veil keeps the other side's place and points, and so the lead. */
export function seesSide(chase: PointsChase, perspective: Perspective, side: Side): boolean {
  return !perspective.veiled || ownSides(chase, perspective).includes(side);
}

/** Which obstacle a side is at would tell its place, so the veil keeps that too. `then` is when it was there. */
export function knowsObstacleOf(chase: PointsChase, perspective: Perspective, side: Side, then = chase): boolean {
  return seesSide(chase, perspective, side) && knowledgeOf(chase, perspective)(then.sides[side].place);
}
