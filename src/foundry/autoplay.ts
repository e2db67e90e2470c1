import type { Command } from "../rules/commands";
import { nextNpcMove } from "../rules/npc";
import { chaseOf, type Timeline } from "../rules/timeline";
import { diceLanding } from "./dice-so-nice";
import { isWriter } from "./election";
import { notify } from "./i18n";
import { send } from "./send";
import { lookupsFor } from "./sights";
import { findChase, runningChases } from "./store";

/** Long enough to read one move before the next. */
const PAUSE_MS = 800;
const playing = new Set<string>();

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
    return stopped ? null : nextNpcMove(chaseOf(timeline), lookupsFor(chase));
  };
  try {
    // A click moves at once. The switch first lets everyone see what it is answering.
    for (let pause = goOn !== undefined; nextMove(); pause = true) {
      if (pause) {
        await diceLanding(timelineNow()?.now.made);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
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
  for (const { id } of runningChases()) void playNpcs(id, () => isWriter() && findChase(id)?.prefs.autoplay === true);
}
