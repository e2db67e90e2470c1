import { stopsToNote } from "../../engine/rules/stops";
import { situationOf } from "../storage/situation";
import { runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { isWriter } from "../transport/election";
import { send } from "../transport/send";

// When a runner's actor is stopped or freed, its chase is told by a command like the GM's own.

/** What each chase's actors said when this tab last looked. */
const lastRead = new Map<string, string>();
const underWay = new Set<string>();

function noteStopsIn(stored: StoredChase): void {
  const { id, timeline } = stored;
  if (underWay.has(id)) return;
  const situation = situationOf(stored);
  const { chase, lookups } = situation;
  const read = JSON.stringify(chase.runners.flatMap((runner) => lookups.stopOf(runner, chase.dice) ?? []));
  // A GM who is undoing steps must be able to get past this one.
  const isWanted = timeline.undone === null || read !== (lastRead.get(id) ?? read);
  lastRead.set(id, read);
  if (!isWanted || stopsToNote(situation).length === 0) return;
  underWay.add(id);
  void send(id, { do: "readSheets" }).then(({ ok }) => {
    underWay.delete(id);
    if (ok) noteStops();
  });
}

export function noteStops(): void {
  if (isWriter()) runningChases().forEach(noteStopsIn);
}
