import { SIDES, type Side } from "../../../basics/fields";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { onlySideWithPlayers, sidesPlayed } from "../../../engine/runners/runner";
import type { Perspective } from "../../../engine/visibility/perspective";
import { facedBy, obstaclesAt, type PointsChase } from "./chase";
import { lastSighted } from "./sightings";

// Players are shown an obstacle only when their side reaches it, or when the GM shows it early (O11).

/** The sides whose place this viewer knows. A chat card, like an onlooker, only knows what every player does. */
export function ownSides(perspective: Perspective): Side[] {
  const { runners } = perspective.chase;
  const own = sidesPlayed(runners, (runner) => perspective.plays(runner));
  return own.length > 0 ? own : SIDES.filter((side) => side === onlySideWithPlayers(runners, perspective.lookups));
}

/** What this viewer knows to be at a place, if they may know it. The hunters have only met what the prey have left behind. */
export function knowledgeOf(perspective: Perspective<PointsChase>): (place: number) => Obstacle[] | undefined {
  const { chase } = perspective;
  if (perspective.viewer.isGM) return (place) => obstaclesAt(chase, place);
  const own = ownSides(perspective);
  if (perspective.veiled) return (place) => lastSighted(chase, own, place);
  const { furthest } = chase.sides[own.includes("prey") ? "prey" : "hunters"];
  return (place) => (place <= furthest || chase.shown.includes(place) ? obstaclesAt(chase, place) : undefined);
}

/** The veil keeps the other side's place and points, and so the lead. */
export function seesSide(perspective: Perspective, side: Side): boolean {
  return !perspective.veiled || ownSides(perspective).includes(side);
}

/** Which obstacle a side is at would tell its place, so the veil keeps that too. `then` is when it was there. */
export function knowsObstacleOf(perspective: Perspective<PointsChase>, side: Side, then = perspective.chase): boolean {
  return seesSide(perspective, side) && knowledgeOf(perspective)(then.sides[side].place) !== undefined;
}

/** It changes with the round, and with the obstacle of each side that this viewer sees. */
export function momentOfSides(chase: PointsChase, perspective?: Perspective): string {
  const seen = SIDES.filter((side) => !perspective || seesSide(perspective, side));
  return [chase.round, ...seen.map((side) => facedBy(chase, side)?.id)].join(".");
}
