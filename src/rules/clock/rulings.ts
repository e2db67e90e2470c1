import { obtainHazard } from "../asks";
import type { ClockChase } from "../chase";
import type { CommandOf } from "../commands";
import type { Deciding } from "../draft";
import type { Obstacle } from "../facts";
import { SIDES } from "../fields";
import { refuse } from "../refusal";
import { placeHazard, type ClockDraft } from "./tactics";

function getObstacle(chase: ClockChase, id: string | undefined): Obstacle {
  return (
    chase.obstacles.findLast((obstacle) => (id === undefined ? obstacle.tn === null : obstacle.id === id)) ??
    refuse("refusal.obstacleGone")
  );
}

export function adjust(draft: ClockDraft, { clock, score, carry }: CommandOf<"adjust">): void {
  for (const side of SIDES) {
    const change = (score?.[side] ?? draft.chase.score[side]) - draft.chase.score[side];
    if (change !== 0) draft.add({ is: "scored", side, change });
    const carried = carry?.[side] ?? draft.chase.carry[side];
    if (carried !== draft.chase.carry[side]) draft.add({ is: "carried", side, carry: carried });
  }
  if (clock !== undefined && clock !== draft.chase.clock) draft.add({ is: "clockSet", clock });
}

export function changeObstacle(
  draft: ClockDraft,
  { id, remove, tn, edge, due, side }: CommandOf<"changeObstacle">,
): void {
  const old = getObstacle(draft.chase, id);
  const mark = tn === undefined ? old.tn : tn === null ? null : { total: tn, seenBy: old.tn?.seenBy };
  const obstacle = { ...old, tn: mark, edge: edge ?? old.edge, due: due ?? old.due, side: side ?? old.side };
  draft.add(remove ? { is: "obstacleGone", id, why: "ruling" } : { is: "obstacleChanged", obstacle });
}

/** Without an id, the newest obstacle of the environment. */
export function* redrawHazard(draft: ClockDraft, command: CommandOf<"redraw">): Deciding {
  const old = getObstacle(draft.chase, command.id);
  const hazard = yield* obtainHazard(draft, command, { avoid: old.hazard?.name });
  draft.add({ is: "obstacleChanged", obstacle: { ...old, hazard } });
}

/** C18: the GM's answer to a run of tied rounds. */
export function* shakeUp(draft: ClockDraft, { how }: CommandOf<"shakeUp">): Deciding {
  draft.add({ is: "tiesSettled" });
  if (how === "risky") draft.add({ is: "optionsSet", options: { risky: true } });
  if (how === "obstacles") for (const side of SIDES) yield* placeHazard(draft, side, draft.chase.turn === side);
}
