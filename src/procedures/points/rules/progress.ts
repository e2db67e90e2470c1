import { SIDES, type Side } from "../../../basics/fields";
import { phrase } from "../../../basics/phrase";
import type { Position, Progress } from "../../../engine/progress/progress";
import { activeOn } from "../../../engine/state/chase";
import { leadOfPrey, type PointsChase } from "./chase";

/** How many of the scene's spaces lie between two obstacles. */
const SPACES_A_PLACE = 3;

export function pointsProgress(chase: PointsChase): Progress {
  const positionsOf = (side: Side): Position[] =>
    activeOn(chase, side).map((runner) => ({ runner, at: (chase.runUp + chase.sides[side].place) * SPACES_A_PLACE }));
  return {
    unit: "spaces",
    leads: [{ name: phrase("points.lead"), value: Math.max(0, leadOfPrey(chase)) }],
    escapeAt: chase.escape,
    positions: SIDES.flatMap(positionsOf),
  };
}
