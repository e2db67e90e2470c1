import * as v from "valibot";
import { Flag, Id, Text } from "../fields";

/** One die as it fell: its sides, its value, and 1 if it counts. A tuple keeps log entries small. */
const Face = v.tuple([v.number(), v.number(), v.picklist([0, 1])]);
export type Face = v.InferOutput<typeof Face>;

export const Natural = v.picklist([1, 20]);
export type Natural = v.InferOutput<typeof Natural>;

/** A number to reach. */
export const Mark = v.object({
  total: v.number(),
  /** A critical failure (R3). */
  fumble: Flag,
  /** The users who may see this. Absent when everyone may. */
  seenBy: v.optional(v.array(Id)),
});
export type Mark = v.InferOutput<typeof Mark>;

/** What came of a check. `total` includes any carry. */
export const Outcome = v.object({
  ...Mark.entries,
  runner: v.optional(Id),
  faces: v.optional(v.array(Face)),
  bonus: v.optional(v.number()),
  edge: v.optional(v.number()),
  carry: v.optional(v.number()),
  check: v.optional(v.string()),
  label: v.optional(v.string()),
  skill: v.optional(v.string()),
  tag: v.optional(v.picklist(["story", "weakness"])),
  helpers: v.optional(v.array(Id)),
  exploded: Flag,
  /** What the d20 that counts shows, if that is its lowest or highest face. */
  natural: v.optional(Natural),
  /** A hero point had it rolled again. */
  heroPoint: Flag,
  fate: v.optional(v.number()),
  /** Where a total came from, when the module did not roll it. */
  source: v.optional(v.picklist(["typed", "chat", "waived"])),
  /** The chat message that it was taken from, a formula that is not the tracker's, and the check that its system took it for. */
  message: v.optional(Id),
  formula: v.optional(Text),
  rolledAs: v.optional(Text),
});
export type Outcome = v.InferOutput<typeof Outcome>;

export const CHECK_SLOTS = ["total", "against", "search"] as const;
export type CheckSlot = (typeof CHECK_SLOTS)[number];

export const ROLL_SLOTS = [...CHECK_SLOTS, "fatigue"] as const;

/** The rolls of one action, named as the command's fields are. */
export const Rolls = v.partial(v.object({ total: Outcome, against: Outcome, search: Outcome, fatigue: Outcome }));
export type Rolls = v.InferOutput<typeof Rolls>;

export function markOf({ total, fumble, seenBy }: Mark): Mark {
  return { total, fumble, seenBy };
}

/** Equal or more succeeds. A critical failure loses, and the roller's own counts first (R3). */
export function reaches(roll: Mark & Pick<Outcome, "source">, mark: Mark): boolean {
  if (roll.source === "waived") return true;
  return !roll.fumble && (mark.fumble === true || roll.total >= mark.total);
}
