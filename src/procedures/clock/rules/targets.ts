import { best, other, type Side } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import type { Action } from "../../../engine/rules/command";
import { activeOn, getActiveRunner } from "../../../engine/state/chase";
import type { ClockChase, ClockRunner } from "./chase";
import type { Deed, NARRATORS, SideObstacle, Tactic } from "./facts";

/** The fields of all the tactics' commands. */
export interface TacticCommand extends Action {
  do: Tactic;
  target?: string;
  what?: Deed["what"];
  obstacle?: string;
  risky?: boolean;

  /** Nobody sends this. It is added when the action is decided again with its result set aside (C21). */
  aside?: { narrator: (typeof NARRATORS)[number]; text?: string };
}

/** Left open, the target is whoever has done most against this side in the round. */
export function chooseTarget(chase: ClockChase, side: Side, id?: string): ClockRunner {
  const deedsOf = (runner: ClockRunner): number => chase.deeds.filter(({ by }) => by === runner.id).length;
  const target = id === undefined ? best(activeOn(chase, other(side)), deedsOf) : getActiveRunner(chase, id);
  return target && target.side !== side ? target : refuse("refusal.ownSide");
}

/** The oldest that fits (C10). */
export function chooseDeed(chase: ClockChase, side: Side, { target, what }: TacticCommand): Deed {
  const standing = chase.deeds.filter((deed) => deed.side !== side);
  if (standing.length === 0) refuse("refusal.nothingToContest");
  const deed = standing.find((deed) => deed.by === (target ?? deed.by) && deed.what === (what ?? deed.what));
  return deed ?? refuse("refusal.deedGone");
}

/** The oldest that is due. A free action may reach one that is not (C22). */
export function chooseObstacle(chase: ClockChase, side: Side, { obstacle: id, free }: TacticCommand): SideObstacle {
  const fitting = chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.id === (id ?? obstacle.id));
  const [oldest] = fitting;
  if (!oldest) refuse(id === undefined ? "refusal.nothingToEvade" : "refusal.obstacleGone");
  return fitting.find(({ due }) => due) ?? (free ? oldest : refuse("refusal.notDue"));
}
