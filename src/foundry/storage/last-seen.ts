import { firstSeen, seeNow, type LastSeen } from "../actors/appearance";
import { castOf } from "./family";
import { writeChases, type StoredChase } from "./stored-chase";

/** What this tab is writing, which the chase does not show yet. */
const underWay = new Map<string, LastSeen[]>();

function isSame(some: unknown, other: unknown): boolean {
  return JSON.stringify(some) === JSON.stringify(other);
}

/** Notes beside each chase what has changed about its runners' documents. It writes nothing if nothing has. */
export function noteLastSeen(chases: StoredChase[]): void {
  for (const chase of chases) {
    const { id, scene } = chase;
    const known = underWay.get(id) ?? chase.lastSeen;
    const lastSeen = castOf(chase).flatMap((runner) => {
      const now = seeNow(
        runner,
        known.find((last) => last.id === runner.id),
      );
      return isSame(now, firstSeen(runner)) ? [] : [now];
    });
    if (isSame(lastSeen, known)) continue;
    underWay.set(id, lastSeen);
    // Foundry reports a write that fails, and the next change or the next writer tries again.
    void writeChases(scene, { [id]: { lastSeen } })
      .catch(() => undefined)
      .then(() => underWay.get(id) === lastSeen && underWay.delete(id));
  }
}
