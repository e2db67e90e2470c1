import type { Part } from "../../../basics/phrase";
import { chanceOfSuccess } from "../../../dice/degree-chances";
import { approachesAt, chancesAt, specOfApproach } from "../../../engine/state/approaches";
import { getRunner } from "../../../engine/state/chase";
import type { Perspective } from "../../../engine/visibility/perspective";
import { forkAhead, obstaclesAt, type PointsChase } from "./chase";
import { knowledgeOf, knowsObstacleOf, seesSide } from "./knowledge";

export interface PointsQueries {
  /** How many places before the course there are to show. None while they would tell a veiled lead. */
  runUp: number;
  /** The GM sees what is at this place, and the players do not. */
  isHiddenFromPlayers: (place: number) => boolean;
  /** Each way past one branch of the fork, with a runner's own check and chance. */
  waysAtFork: (branch: number, runner: string) => { label: string; check: Part; chance?: number }[];
}

export function pointsQueries(perspective: Perspective<PointsChase>): PointsQueries {
  const { chase, lookups, viewer } = perspective;
  const knownToPlayers = knowledgeOf(perspective.with({ id: null, isGM: false }));
  return {
    runUp: seesSide(perspective, "hunters") ? Math.max(chase.runUp, -chase.sides.hunters.place) : 0,
    isHiddenFromPlayers: (place) => viewer.isGM && obstaclesAt(chase, place).length > 0 && !knownToPlayers(place),
    waysAtFork(branch, id) {
      const [runner, obstacle] = [getRunner(chase, id), forkAhead(chase)?.[branch]];
      if (!obstacle || !perspective.plays(runner) || !knowsObstacleOf(perspective, "prey")) return [];
      return approachesAt(obstacle, chase, "task").map((approach) => {
        const { check = approach.check, label } = specOfApproach(approach, chase, runner, lookups)?.about ?? {};
        const isKnown = !chase.dice.typed && perspective.seesDifficultyOf(approach);
        const chances = isKnown ? chancesAt(approach, chase, runner, lookups) : null;
        const chance = chances ? chanceOfSuccess(chances) : undefined;
        return { label: approach.label, check: { check, label }, chance };
      });
    },
  };
}
