import { SIDES, type Side } from "../../../basics/fields";
import type { Hazard } from "../../../engine/obstacles/hazard";
import { isNpc, type Runner } from "../../../engine/runners/runner";
import type { Perspective } from "../../../engine/visibility/perspective";
import { obstaclesAt, type PointsChase } from "./chase";
import { lastSighted } from "./sightings";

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

/** What this viewer knows to be at a place, if they may know it. The hunters have only met what the prey have left behind. */
export function knowledgeOf(chase: PointsChase, perspective: Perspective): (place: number) => Hazard[] | undefined {
  if (perspective.viewer.isGM) return (place) => obstaclesAt(chase, place);
  const own = ownSides(chase, perspective);
  if (perspective.veiled) return (place) => lastSighted(chase, own, place);
  const { furthest } = chase.sides[own.includes("prey") ? "prey" : "hunters"];
  return (place) => (place <= furthest || chase.shown.includes(place) ? obstaclesAt(chase, place) : undefined);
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
  return seesSide(chase, perspective, side) && knowledgeOf(chase, perspective)(then.sides[side].place) !== undefined;
}
