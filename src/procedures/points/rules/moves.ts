import { phrase } from "../../../basics/phrase";
import { movesThrough } from "../../../engine/rules/approaches";
import { obstacleFor } from "../../../engine/rules/mishaps";
import type { Move } from "../../../engine/rules/move";
import type { NpcKnowledge } from "../../../engine/rules/procedure";
import { asSeated, type SeatedRunner } from "../../../engine/runners/modes";
import { isNpc } from "../../../engine/runners/runner";
import { approachesAt, bestApproach } from "../../../engine/state/approaches";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { PointsAction } from "./attempts";
import { quickestOf, sideChancesOf } from "./chances";
import { facedBy, forkAhead, rollersOn, yetToAct, type PointsChase, type PointsRunner } from "./chase";
import type { PointsCommand } from "./commands";
import { knowsObstacleOf } from "./knowledge";

/** A runner's ways past its side's obstacle. To a viewer who may not know that obstacle, it is only an attempt. */
export function pointsMoves(
  chase: PointsChase,
  runner: PointsRunner,
  perspective: Perspective<PointsChase>,
): Move<PointsAction>[] {
  const words = { label: phrase("points.attempt.label"), hint: phrase("points.attempt.hint") };
  const usual: Move<PointsAction> = { command: { do: "attempt", by: runner.id }, ...words, aims: [] };
  const obstacle = facedBy(chase, runner.side);
  if (!obstacle || !knowsObstacleOf(perspective, runner.side)) return [usual];
  const seated = asSeated(chase, runner, perspective.lookups);
  return movesThrough(usual, obstacleFor(runner, obstacle.hazard, obstacle.id), "task", seated, perspective);
}

/** NPCs take the ways that suit them best. At a fork they leave the choice to any player on their side. */
export function* pointsNpcMoves(chase: PointsChase, { lookups }: NpcKnowledge): Generator<PointsCommand> {
  const seated = (runners: PointsRunner[]): SeatedRunner[] => runners.map((runner) => asSeated(chase, runner, lookups));
  const [fork, prey] = [forkAhead(chase), seated(rollersOn(chase, "prey"))];
  if (fork && chase.turn === "prey" && prey.every((runner) => isNpc(runner, lookups))) {
    const branches = fork.map((obstacle) => sideChancesOf(obstacle, prey, chase, lookups));
    yield { do: "choose", branch: quickestOf(branches, chase.sides.prey.place) };
  }
  const obstacle = chase.turn && facedBy(chase, chase.turn)?.hazard;
  if (!chase.turn || !obstacle) return;
  const approaches = approachesAt(obstacle, chase, "task");
  for (const runner of seated(yetToAct(chase, chase.turn)).filter((each) => isNpc(each, lookups)))
    yield { do: "attempt", by: runner.id, approach: bestApproach(approaches, chase, runner, lookups).index };
}
