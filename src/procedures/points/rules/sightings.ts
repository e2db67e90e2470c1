import { SIDES, type Side } from "../../../basics/fields";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { obstaclesAt, type PointsChase, type Sighting } from "./chase";
import type { PointsFact } from "./facts";

// What each side has been shown of the course. The course itself changes as the other side draws or chooses its
// obstacles, which under a veil would tell where that side is.

function sightingOf(chase: PointsChase, place: number, by?: Side): Sighting {
  return { place, by, obstacles: obstaclesAt(chase, place) };
}

/** A side that begins some way along a route is told what it has come through, which at a fork is the first branch. */
export function firstSightings(chase: PointsChase): Sighting[] {
  return SIDES.flatMap((by) => [
    ...chase.route
      .slice(0, Math.max(0, chase.sides[by].place))
      .map((rows, place) => ({ place, by, obstacles: rows.slice(0, 1) })),
    sightingOf(chase, chase.sides[by].place, by),
  ]);
}

/** What a fact has shown, from the chase as it has left it. */
export function sightingsOf(chase: PointsChase, fact: PointsFact): Sighting[] {
  if (fact.is === "shown") return [sightingOf(chase, fact.place)];
  if (fact.is === "moved") return [sightingOf(chase, fact.place, fact.side)];
  if (fact.is !== "met") return [];
  const present = SIDES.filter((side) => chase.sides[side].place === fact.place);
  return present.map((side) => sightingOf(chase, fact.place, side));
}

/** What these sides last saw at a place, or were shown there by the GM. */
export function lastSighted({ sightings }: PointsChase, sides: Side[], place: number): Obstacle[] | undefined {
  return sightings.findLast((one) => one.place === place && (!one.by || sides.includes(one.by)))?.obstacles;
}
