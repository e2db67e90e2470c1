import { SIDES } from "../../../basics/fields";
import type { TurnRules } from "../../../engine/story/turn";
import { facedBy, type PointsChase } from "./chase";
import { chaseSeenBy, seesSide } from "./knowledge";
import { tallyLines } from "./story";

export const POINTS_TURNS: TurnRules = {
  turnOf: ({ round, turn }: PointsChase) => [round, turn].join(),
  momentSeenBy: (chase: PointsChase, perspective) => {
    const seen = SIDES.filter((side) => seesSide(chaseSeenBy(perspective), perspective, side));
    return [chase.round, ...seen.map((side) => facedBy(chase, side)?.id)].join(".");
  },
  together: {
    "points.story.attempt.way": "turnCard.way",
    "points.story.attempt.plain": "turnCard.pressOn",
    "points.story.attempt.unseen": "turnCard.unseen",
    "story.pass": "turnCard.pass",
  },
  tally: tallyLines,
};
