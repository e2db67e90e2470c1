import { refuse } from "../../basics/refusal";
import type { Obstacle } from "../obstacles/obstacle";
import { isAtFork, nextOnRoute } from "../state/chase";
import { commandSchema, defineCommand } from "./command";
import type { Draft } from "./draft";

// A route whose obstacles are dealt out one by one, with the GM choosing at its forks (O10).

/** The route's next obstacle, or undefined if it has no more. */
export function takeFromRoute(draft: Draft): { obstacle: Obstacle } | undefined {
  const [obstacle] = nextOnRoute(draft.chase);
  if (isAtFork(draft.chase)) refuse("refusal.chooseFirst");
  if (obstacle) draft.add({ is: "routeAdvanced" });
  return obstacle && { obstacle };
}

export function takeFork(draft: Draft, place: number, branch: number): void {
  const { length } = draft.chase.route[place] ?? [];
  if (length < 2) refuse("refusal.noFork");
  if (branch >= length) refuse("refusal.noSuchBranch", { branch, last: length - 1 });
  draft.add({ is: "forkTaken", place, branch });
}

export const SHOW_NEXT = defineCommand({
  schema: commandSchema("show", {}, {}),
  decide(draft) {
    const { routeAt, shown } = draft.chase;
    if (nextOnRoute(draft.chase).length === 0) refuse("refusal.nothingAhead");
    if (!shown.includes(routeAt)) draft.add({ is: "shown", place: routeAt });
  },
});
