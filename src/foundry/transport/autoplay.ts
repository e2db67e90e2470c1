import { FATE, HERO_POINT, takes } from "../../engine/commands/second-chances";
import { nextNpcMove } from "../../engine/deciding/npc";
import { rollsIn } from "../../engine/log/rolls";
import type { Timeline } from "../../engine/log/timeline";
import type { Command } from "../../engine/rules/command";
import { isNpc } from "../../engine/runners/runner";
import { findRunner } from "../../engine/state/chase";
import { currentAdapter } from "../../systems/registry";
import { reportFailure } from "../failures";
import { notify } from "../i18n";
import { diceLanding } from "../rolls/dice-so-nice";
import { situationOf } from "../storage/situation";
import { findChase, runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { isWriter } from "./election";
import { send } from "./send";

/** Long enough to read one move before the next. */
const PAUSE_MS = 800;
/** Long enough for a player to spend a fate point or a hero point before anything is built on their roll. */
const ROLL_CHANGE_PAUSE_MS = 5000;
const playing = new Set<string>();

/** A player has just made a roll that they could pay to change. */
function mayChangeRoll(stored: StoredChase): boolean {
  const situation = situationOf(stored);
  const { chase, lookups } = situation;
  return rollsIn(stored.timeline.now.made).some((roll) => {
    const runner = findRunner(chase, roll.outcome.runner);
    if (!runner || isNpc(runner, lookups)) return false;
    const hasPoint = takes(FATE, roll, situation) || takes(HERO_POINT, roll, situation);
    return hasPoint || (roll.outcome.source === "chat" && currentAdapter()?.rerolls === true);
  });
}

/** Waits out the newest step. One that arrives meanwhile is waited out as well. */
async function pauseAfterStep(chaseId: string): Promise<void> {
  let seen: Timeline | undefined;
  for (let chase = findChase(chaseId); chase && chase.timeline !== seen; chase = findChase(chaseId)) {
    seen = chase.timeline;
    await diceLanding(seen.now.made);
    const pause = mayChangeRoll(chase) ? ROLL_CHANGE_PAUSE_MS : PAUSE_MS;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Plays the NPCs' moves one by one, as ordinary commands, until they have none left or someone undoes one. */
export async function playNpcs(chaseId: string, goOn?: () => boolean): Promise<void> {
  if (playing.has(chaseId)) return;
  playing.add(chaseId);
  const timelineNow = (): Timeline | undefined => findChase(chaseId)?.timeline;
  const undoneAtFirst = timelineNow()?.undone;
  const nextMove = (): Command | null => {
    const chase = findChase(chaseId);
    if (!chase || goOn?.() === false) return null;
    const { timeline } = chase;
    const stopped = timeline.undone && timeline.undone !== undoneAtFirst;
    return stopped ? null : nextNpcMove(situationOf(chase));
  };
  try {
    // A click moves at once. The switch first lets everyone see what it is answering.
    for (let pause = goOn !== undefined; nextMove(); pause = true) {
      if (pause) await pauseAfterStep(chaseId);
      const [before, move] = [timelineNow(), nextMove()];
      const result = move && (await send(chaseId, move, { after: before?.last }));
      // A move that another command overtook, an undo above all, is simply thought out again.
      if (result?.ok === false && timelineNow() === before) {
        notify("warn", result.reason);
        return;
      }
    }
  } finally {
    playing.delete(chaseId);
  }
}

/** Only the writer obeys the switch, or every GM would play each move. */
export function autoplay(): void {
  for (const { id } of runningChases())
    playNpcs(id, () => isWriter() && findChase(id)?.prefs.autoplay === true).catch(reportFailure);
}
