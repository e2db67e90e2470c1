import type { Rival } from "../../../dice/goal";
import type { DiceKind } from "../../../dice/kind";
import type { Outcome } from "../../../dice/outcome";

// What it takes to stay hidden (D7).

/** Where a roll is a success or a failure by itself, a hider must succeed, besides outdoing every search (R12). */
export function leastStealthOf(kind: DiceKind): Rival[] {
  return kind.has.ranks ? [{ roll: { total: kind.thresholdOf("average") } }] : [];
}

/** Whether a hider is found whatever the hunters roll, or never, as when the GM has waived the roll (D16). */
export function certainFateOf(kind: DiceKind, stealth: Outcome): "found" | "escaped" | undefined {
  if (stealth.source === "waived") return "escaped";
  return kind.has.ranks && kind.bandOf(stealth) === "poor" ? "found" : undefined;
}
