import { groupBy } from "../../../basics/collections";
import { other, type Side } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { diceKindOf } from "../../../dice/presets";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { movesThrough } from "../../../engine/rules/approaches";
import { obstacleFor } from "../../../engine/rules/mishaps";
import type { Move } from "../../../engine/rules/move";
import { asSeated } from "../../../engine/runners/modes";
import { hasRules } from "../../../engine/state/approaches";
import { activeOn } from "../../../engine/state/chase";
import { nameOfObstacle } from "../../../engine/story/obstacles";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { ClockChase, ClockRunner } from "./chase";
import { TACTICS, type Deed, type Tactic } from "./facts";
import type { ClockAction } from "./tactic-commands";
import { chooseTarget } from "./targets";
import { sideObstacleView } from "./view";

type Aim = Move<ClockAction>["aims"][number];

/** The name that a tactic goes by just now. */
function wordsFor(chase: ClockChase, tactic: Tactic, side: Side): Pick<Move, "label" | "hint"> {
  const running = side === "prey" ? "flee" : "overtake";
  const passing = chase.first === side ? "hold" : "pass";
  const name =
    tactic === "pass" ? passing : tactic !== "run" ? tactic : chase.risky ? (`${running}Risky` as const) : running;
  return { label: phrase(`tactic.${name}.label`), hint: phrase(`tactic.${name}.hint`) };
}

/** A deed whose number is not known counts as the usual difficulty. */
function easiestFirst(deeds: Deed[], perspective: Perspective): Deed[] {
  const usual = diceKindOf(perspective.chase.dice).thresholdOf("average");
  const numberOf = ({ mark }: Deed): number => (mark && perspective.sees(mark) ? mark.total : usual);
  // A command names only who did what, and so means the oldest of those.
  const alike = groupBy(deeds, ({ by, what }) => `${what} ${by}`);
  return [...alike.values()].map(([oldest]) => oldest).sort((a, b) => numberOf(a) - numberOf(b));
}

/** The first is the one that a plain click takes. */
function aimsOf(chase: ClockChase, tactic: Tactic, { id: by, side }: ClockRunner, perspective: Perspective): Aim[] {
  if (tactic === "evade") {
    const faced = chase.obstacles.filter((obstacle) => obstacle.side === side);
    return faced
      .toSorted((a, b) => Number(b.due) - Number(a.due))
      .map((obstacle) => ({
        id: `obstacle ${obstacle.id}`,
        name: nameOfObstacle(sideObstacleView(obstacle, perspective)),
        note: obstacle.due ? undefined : phrase("obstacle.nextTurn"),
        command: { do: tactic, by, obstacle: obstacle.id },
      }));
  }
  if (tactic === "contest")
    return easiestFirst(
      chase.deeds.filter((deed) => deed.side !== side),
      perspective,
    ).map(({ by: target, what }) => ({
      id: `${what} ${target}`,
      name: phrase(`deed.${what}`, { name: named(target) }),
      command: { do: tactic, by, target, what },
    }));
  if (tactic !== "attack") return [];
  const rivals = new Set([chooseTarget(chase, side), ...activeOn(chase, other(side))]);
  return [...rivals].map(({ id }) => ({
    id: `target ${id}`,
    name: named(id),
    command: { do: tactic, by, target: id },
  }));
}

/** The obstacle whose approaches stand in for this action, if any do (O9, O11). */
export function obstacleMetBy(chase: ClockChase, command: ClockAction): Obstacle | undefined {
  const evaded = command.do === "evade" && chase.obstacles.find(({ id, tn }) => id === command.obstacle && !tn)?.hazard;
  const obstacle = command.do === "run" && chase.risky ? chase.roundObstacle : evaded;
  return obstacle && hasRules(obstacle, chase) ? obstacle : undefined;
}

function moveAt(chase: ClockChase, tactic: Tactic, runner: ClockRunner, aims: Aim[]): Move<ClockAction> {
  return { command: aims[0]?.command ?? { do: tactic, by: runner.id }, ...wordsFor(chase, tactic, runner.side), aims };
}

function waysToMake(
  chase: ClockChase,
  move: Move<ClockAction>,
  runner: ClockRunner,
  perspective: Perspective,
): Move<ClockAction>[] {
  const obstacle = obstacleMetBy(chase, move.command);
  const seated = asSeated(chase, runner, perspective.lookups);
  return obstacle ? movesThrough(move, obstacleFor(runner, obstacle), "average", seated, perspective) : [move];
}

/** A runner's buttons. An obstacle that is not due yet keeps to one. */
export function clockMoves(chase: ClockChase, runner: ClockRunner, perspective: Perspective): Move<ClockAction>[] {
  return TACTICS.flatMap((tactic) => {
    const move = moveAt(chase, tactic, runner, aimsOf(chase, tactic, runner, perspective));
    return move.aims[0]?.note ? move : waysToMake(chase, move, runner, perspective);
  });
}

/** All that a runner could choose, with the ways past every obstacle that it faces. */
export function everyClockMove(chase: ClockChase, runner: ClockRunner, perspective: Perspective): Move<ClockAction>[] {
  return TACTICS.flatMap((tactic) => {
    const aims = aimsOf(chase, tactic, runner, perspective);
    const hasWays = aims.some(({ command }) => obstacleMetBy(chase, command));
    const moves = (hasWays ? aims.map((aim) => [aim]) : [aims]).map((among) => moveAt(chase, tactic, runner, among));
    return moves.flatMap((move) => waysToMake(chase, move, runner, perspective));
  });
}
