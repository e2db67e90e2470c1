import { activeOn, getActiveRunner, type ClockChase, type ClockRunner } from "../chase";
import type { CommandOf } from "../commands";
import type { Deed, Obstacle } from "../facts";
import { best, other, type Side } from "../fields";
import { refuse } from "../refusal";

/** Left open, the target is whoever has done most against this side in the round. */
export function chooseTarget(chase: ClockChase, side: Side, id?: string): ClockRunner {
  const deedsOf = (runner: ClockRunner): number => chase.deeds.filter(({ by }) => by === runner.id).length;
  const target = id === undefined ? best(activeOn(chase, other(side)), deedsOf) : getActiveRunner(chase, id);
  return target && target.side !== side ? target : refuse("refusal.ownSide");
}

/** The oldest that fits (C10). */
export function chooseDeed(chase: ClockChase, side: Side, { target, what }: CommandOf<"contest">): Deed {
  const standing = chase.deeds.filter((deed) => deed.side !== side);
  if (standing.length === 0) refuse("refusal.nothingToContest");
  const deed = standing.find((deed) => deed.by === (target ?? deed.by) && deed.what === (what ?? deed.what));
  return deed ?? refuse("refusal.deedGone");
}

/** The oldest that is due. A free action may reach one that is not (C22). */
export function chooseObstacle(chase: ClockChase, side: Side, { obstacle: id, free }: CommandOf<"evade">): Obstacle {
  const fitting = chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.id === (id ?? obstacle.id));
  const [oldest] = fitting;
  if (!oldest) refuse(id === undefined ? "refusal.nothingToEvade" : "refusal.obstacleGone");
  return fitting.find(({ due }) => due) ?? (free ? oldest : refuse("refusal.notDue"));
}
