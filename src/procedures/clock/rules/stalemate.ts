import { leaveStoppedPrey } from "../../../engine/rules/stops";
import { isSideStopped } from "../../../engine/state/stops";
import type { ClockChase, ClockDraft } from "./chase";
import type { ClockOptions } from "./facts";

// A chase that stalls tightens by itself (C23).

export function tightens({ stalemate, asPrinted }: Pick<ClockOptions, "stalemate" | "asPrinted">): boolean {
  return stalemate === true && !asPrinted;
}

/** Whether the side ahead wins the chase as this round ends, or as the next one does. */
export function deadlineOf(chase: ClockChase): "now" | "next" | null {
  if (!tightens(chase) || chase.round < chase.die - 1) return null;
  return chase.round < chase.die ? "next" : "now";
}

/** What follows from a round that has just ended, with the clock still on its die. */
export function tighten(draft: ClockDraft, isTied: boolean): void {
  const { chase } = draft;
  const winner = chase.clock > chase.start ? "prey" : "hunters";
  const isHeld = winner === "prey" && isSideStopped(chase, winner);
  if (deadlineOf(chase) === "now" && chase.clock !== chase.start && !isHeld) {
    draft.add({ is: "timeUp", winner });
    draft.add({ is: "ended", outcome: winner === "prey" ? leaveStoppedPrey(draft) : "caught" });
  } else if (tightens(chase) && isTied && !chase.isEventful && !chase.risky) draft.add({ is: "tightened" });
}
