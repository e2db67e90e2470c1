import { isSameJson } from "../../basics/collections";
import { firstSeen, seeNow, type LastSeen } from "../actors/appearance";
import { everyRunnerOf } from "./family";
import { writeChases, type StoredChase } from "./stored-chase";

/** What this tab is writing, which the chase does not show yet. */
const underWay = new Map<string, LastSeen[]>();

/** Notes beside each chase what has changed about its runners' documents. It writes nothing if nothing has. */
export function noteLastSeen(chases: StoredChase[]): void {
  for (const chase of chases) {
    const { id, scene } = chase;
    const known = underWay.get(id) ?? chase.lastSeen;
    const lastSeen = everyRunnerOf(chase).flatMap((runner) => {
      const last = known.find((seen) => seen.id === runner.id);
      const now = seeNow(runner, last);
      return isSameJson(now, firstSeen(runner)) ? [] : [now];
    });
    if (isSameJson(lastSeen, known)) continue;
    underWay.set(id, lastSeen);
    // Foundry reports a write that fails, and the next change or the next writer tries again.
    void writeChases(scene, { [id]: { lastSeen } })
      .catch(() => undefined)
      .then(() => underWay.get(id) === lastSeen && underWay.delete(id));
  }
}
