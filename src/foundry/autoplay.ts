import { nextNpcMove } from "../rules/npc";
import { chaseOf } from "../rules/timeline";
import { isWriter } from "./election";
import { notify } from "./i18n";
import { send } from "./send";
import { lookupsFor } from "./sights";
import { findChase, runningChases } from "./store";

/** Long enough to read one move before the next. */
const PAUSE_MS = 500;
const playing = new Set<string>();

/** Plays the NPCs' moves one by one, as ordinary commands, until they have none left or someone undoes one. */
export async function playNpcs(chaseId: string, goOn: () => boolean = () => true): Promise<void> {
  if (playing.has(chaseId)) return;
  playing.add(chaseId);
  try {
    const undoneAtFirst = findChase(chaseId)?.timeline.undone;
    for (let chase = findChase(chaseId); chase && goOn(); chase = findChase(chaseId)) {
      const { timeline } = chase;
      const move =
        timeline.undone && timeline.undone !== undoneAtFirst ? null : nextNpcMove(chaseOf(timeline), lookupsFor(chase));
      if (!move) return;
      const result = await send(chaseId, move);
      // A move that someone else's overtook is simply thought out again.
      if (!result.ok && findChase(chaseId)?.timeline === timeline) {
        notify("warn", result.reason);
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  } finally {
    playing.delete(chaseId);
  }
}

/** Only the writer obeys the switch, or every GM would play each move. */
export function autoplay(): void {
  for (const { id } of runningChases()) void playNpcs(id, () => isWriter() && findChase(id)?.prefs.autoplay === true);
}
