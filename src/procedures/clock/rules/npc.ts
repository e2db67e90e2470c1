import { best, other, sum } from "../../../basics/fields";
import type { NpcKnowledge } from "../../../engine/rules/procedure";
import { asSeated, isDriven } from "../../../engine/runners/modes";
import { isNpc } from "../../../engine/runners/runner";
import { approachesAt, bestApproach } from "../../../engine/state/approaches";
import { activeOn } from "../../../engine/state/chase";
import { actionsLeft } from "./actions";
import type { ClockChase, ClockRunner } from "./chase";
import { obstacleMetBy } from "./moves";
import type { ClockAction } from "./tactic-commands";

const FAVOURITE = { runs: "run", fights: "attack", traps: "obstacle" } as const;
const EVEN_ODDS = 0.5;

/** Its side moves last, is losing, and has the actions to draw level. */
function canSaveRound(chase: ClockChase, { side }: ClockRunner): boolean {
  const due = chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.due).length;
  const behind = chase.score[other(side)] + due - chase.score[side];
  const left = chase.asOne[side] ? 1 : sum(activeOn(chase, side).map((runner) => actionsLeft(chase, runner)));
  return chase.first !== side && behind > 0 && behind <= left;
}

function choicesOf(chase: ClockChase, runner: ClockRunner, { chanceOf, lookups }: NpcKnowledge): ClockAction[] {
  const [by, seated] = [runner.id, asSeated(chase, runner, lookups)];
  // An NPC that cannot know the odds takes them as even.
  const chance = (command: ClockAction): number => chanceOf(command) ?? EVEN_ODDS;
  const byBestWay = (command: ClockAction): ClockAction => {
    const obstacle = obstacleMetBy(chase, command);
    const way = obstacle && {
      approach: bestApproach(approachesAt(obstacle, chase, "average"), chase, seated, lookups).index,
    };
    return { ...command, ...way };
  };
  const running = byBestWay({ do: "run", by });
  const due = chase.obstacles.filter(({ side, due }) => side === runner.side && due);
  const evades = due.map(({ id }) => byBestWay({ do: "evade", by, obstacle: id }));
  const deeds = canSaveRound(chase, runner) ? chase.deeds.filter(({ side }) => side !== runner.side) : [];
  const contests = deeds.map(({ by: target, what }): ClockAction => ({ do: "contest", by, target, what }));
  const [evading, contesting] = [best(evades, chance), best(contests, chance)];
  return [
    ...(evading && chance(evading) >= Math.min(EVEN_ODDS, chance(running)) ? [evading] : []),
    // One whose temper is to run only contests when that is as likely to work as running.
    ...(contesting && (runner.temper !== "runs" || chance(contesting) >= chance(running)) ? [contesting] : []),
    byBestWay({ do: FAVOURITE[runner.temper], by }),
    running,
  ];
}

export function* clockNpcMoves(chase: ClockChase, knowledge: NpcKnowledge): Generator<ClockAction> {
  const side = chase.turn ? activeOn(chase, chase.turn).filter((runner) => !isDriven(chase, runner)) : [];
  const npcs = side.filter((runner) => isNpc(runner, knowledge.lookups));
  // An action that players share is theirs to take.
  if (chase.turn && chase.asOne[chase.turn] && npcs.length < side.length) return;
  for (const runner of npcs) if (actionsLeft(chase, runner) > 0) yield* choicesOf(chase, runner, knowledge);
}
