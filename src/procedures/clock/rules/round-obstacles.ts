import type { Deciding } from "../../../engine/rules/draft";
import { takeObstacle } from "../../../engine/rules/rolling";
import { takeFromRoute } from "../../../engine/rules/route";
import { hasRoute, isAtFork } from "../../../engine/state/chase";
import type { ClockChase, ClockDraft } from "./chase";

// An obstacle every round, which both sides run through (O11).

export function hasRoundObstacles({ everyRound, asPrinted }: ClockChase): boolean {
  return everyRound === true && !asPrinted;
}

function lacksObstacle(chase: ClockChase): boolean {
  return hasRoundObstacles(chase) && !chase.roundObstacle;
}

/** The round cannot begin until the GM has said which way the route goes. */
export function waitsAtFork(chase: ClockChase): boolean {
  return lacksObstacle(chase) && isAtFork(chase);
}

export function* setRoundObstacle(draft: ClockDraft, source: Parameters<typeof takeObstacle>[1]): Deciding {
  const { roundObstacle: replaced } = draft.chase;
  const hazard = yield* takeObstacle(draft, source, { terms: "round", avoid: replaced ? [replaced.name] : [] });
  draft.add({ is: "roundObstacle", id: draft.nextId("round"), hazard });
}

/** After a route's last row there is none. */
export function* drawForRound(draft: ClockDraft): Deciding {
  if (!lacksObstacle(draft.chase) || isAtFork(draft.chase)) return;
  const source = hasRoute(draft.chase) ? takeFromRoute(draft) : null;
  if (source !== undefined) yield* setRoundObstacle(draft, source);
}
