import type { Timeline } from "../../engine/log/timeline";
import { newDiceLanding } from "../../foundry/rolls/dice-so-nice";
import type { StoredChase } from "../../foundry/storage/stored-chase";

/** While 3D dice are in the air, the window goes on showing a chase as it was. */
const held = new Map<string, { timeline: Timeline; until: Promise<void> }>();

export function asShown(chase: StoredChase): StoredChase {
  return { ...chase, timeline: held.get(chase.id)?.timeline ?? chase.timeline };
}

export function isHeld(chaseId: string): boolean {
  return held.has(chaseId);
}

export async function untilShown(chaseId: string): Promise<void> {
  await held.get(chaseId)?.until;
}

/** Calls `show` when the change may be shown: at once, or in its turn after the dice have landed. */
export function reveal(before: StoredChase | undefined, after: StoredChase, show: () => void): void {
  const { made } = after.timeline.now;
  const isNew = before && before.timeline !== after.timeline && made.entry.id === after.timeline.last;
  const landing = isNew ? newDiceLanding(made) : null;
  const earlier = held.get(after.id);
  if (!before || (!landing && !earlier)) {
    show();
    return;
  }
  const until: Promise<void> = Promise.all([earlier?.until, landing]).then(() => {
    const hold = held.get(after.id);
    if (hold?.until === until) held.delete(after.id);
    else if (hold) hold.timeline = after.timeline;
    show();
  });
  held.set(after.id, { timeline: earlier?.timeline ?? before.timeline, until });
}
