import { activeOn, type Chase, type ClockChase, type ClockRunner } from "./chase";
import { actionsLeft } from "./clock/actions";
import type { Command } from "./commands";
import { best, other, sum } from "./fields";
import { oddsOf } from "./odds";
import { objectionTo } from "./probe";
import { isNpc, type Lookups } from "./runner";
import { Sight } from "./sight";

const FAVOURITE = { runs: "run", fights: "attack", traps: "obstacle" } as const;
const EVEN_ODDS = 0.5;

/** Its side moves last, is losing, and has the actions to draw level. */
function canSaveRound(chase: ClockChase, { side }: ClockRunner): boolean {
  const looming = chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.due).length;
  const behind = chase.score[other(side)] + looming - chase.score[side];
  const left = chase.asOne[side] ? 1 : sum(activeOn(chase, side).map((runner) => actionsLeft(chase, runner)));
  return chase.first !== side && behind > 0 && behind <= left;
}

function movesOf(chase: ClockChase, runner: ClockRunner, lookups: Lookups): Command[] {
  const by = runner.id;
  const sight = new Sight(chase, { id: null, isGM: true, unknown: () => "" }, lookups);
  // An NPC that cannot know the odds takes them as even.
  const chance = (command: Command): number => oddsOf(command, sight)?.chance ?? EVEN_ODDS;
  const run: Command = { do: "run", by };
  const due = chase.obstacles.filter(({ side, due }) => side === runner.side && due);
  const evade = best(
    due.map(({ id }): Command => ({ do: "evade", by, obstacle: id })),
    chance,
  );
  const deeds = canSaveRound(chase, runner) ? chase.deeds.filter(({ side }) => side !== runner.side) : [];
  const contest = best(
    deeds.map(({ by: target, what }): Command => ({ do: "contest", by, target, what })),
    chance,
  );
  return [
    ...(evade && chance(evade) >= Math.min(EVEN_ODDS, chance(run)) ? [evade] : []),
    // A runner by temper only contests when that is as likely to work as running.
    ...(contest && (runner.temper !== "runs" || chance(contest) >= chance(run)) ? [contest] : []),
    { do: FAVOURITE[runner.temper], by },
    run,
  ];
}

function* candidates(chase: Chase, lookups: Lookups): Generator<Command> {
  if (chase.rules === "distance") {
    yield { do: "answerFor", who: "npcs" };
    return;
  }
  const side = chase.turn ? activeOn(chase, chase.turn) : [];
  const npcs = side.filter((runner) => isNpc(runner, lookups));
  // An action that players share is theirs to take.
  if (chase.turn && chase.asOne[chase.turn] && npcs.length < side.length) return;
  for (const runner of npcs) if (actionsLeft(chase, runner) > 0) yield* movesOf(chase, runner, lookups);
}

/** What an NPC would do now, or null when none can act. With typed dice they cannot roll, so the GM plays them. */
export function nextNpcMove(chase: Chase, lookups: Lookups): Command | null {
  if (chase.dice.typed) return null;
  for (const command of candidates(chase, lookups)) if (!objectionTo(chase, command, { lookups })) return command;
  return null;
}
