import * as v from "valibot";
import { Outcome } from "../../dice/outcome";

// An action's rolls are kept in slots, which are named as the command's fields that can bring their totals.

/** A cost is no check: it has no odds, and no point can be spent on it. */
export type OwnSlots = Record<string, "check" | "cost">;

export interface SlotRules {
  /** The rolls that its actions have besides those of `SharedRolls`, in the order in which they are made. */
  slots?: OwnSlots;
}

/** A runner's own check, the other side's roll against it, and a mishap's damage. This is stored in the log. */
export const SharedRolls = v.partial(v.object({ total: Outcome, against: Outcome, damage: Outcome }));

export type Rolls = Partial<Record<string, Outcome>>;

export function ownSlotsOf({ slots = {} }: SlotRules): string[] {
  return Object.keys(slots);
}

export function slotsOf(rules: SlotRules): string[] {
  return ["total", "against", ...ownSlotsOf(rules), "damage"];
}

export function isCost({ slots }: SlotRules, slot: string): boolean {
  return slot === "damage" || slots?.[slot] === "cost";
}

export function checkSlotsOf(rules: SlotRules): string[] {
  return slotsOf(rules).filter((slot) => !isCost(rules, slot));
}
