import * as v from "valibot";
import { Flag, sum } from "../basics/fields";

// These schemas are stored in the log.

/** One die as it fell: its sides, its value, and 1 if it counts. */
const Face = v.tuple([v.number(), v.number(), v.picklist([0, 1])]);
export type Face = v.InferOutput<typeof Face>;

export const Natural = v.picklist([1, 20]);
export type Natural = v.InferOutput<typeof Natural>;

/** A number to reach. */
export const Mark = v.object({
  total: v.number(),
  /** A critical failure (R3). */
  fumble: Flag,
  /** With dice that are not summed, `total` only ranks the roll, and this is what its game says was rolled (R12). */
  shown: v.optional(v.number()),
  /** Of two rolls with the same result, the one with more of this wins (R13). It tells the die or the runner's number. */
  tie: v.optional(v.number()),
  /** The users who may see this. Absent when everyone may. */
  seenBy: v.optional(v.array(v.string())),
});
export type Mark = v.InferOutput<typeof Mark>;

export const TAGS = ["story", "weakness"] as const;
export type StoryTag = (typeof TAGS)[number];

/** What came of a check. `total` includes any carry and speed. */
export const Outcome = v.object({
  ...Mark.entries,
  runner: v.optional(v.string()),
  faces: v.optional(v.array(Face)),
  bonus: v.optional(v.number()),
  /** The number that it had to stay under. */
  under: v.optional(v.number()),
  edge: v.optional(v.number()),
  carry: v.optional(v.number()),
  speed: v.optional(v.number()),
  check: v.optional(v.string()),
  label: v.optional(v.string()),
  skill: v.optional(v.string()),
  tag: v.optional(v.picklist(TAGS)),
  helpers: v.optional(v.array(v.string())),
  exploded: Flag,
  /** What the d20 that counts shows, if that is its lowest or highest face. */
  natural: v.optional(Natural),
  /** A hero point had it rolled again. */
  heroPoint: Flag,
  fate: v.optional(v.number()),
  /** What each type of damage came to, where the game system rolled it. */
  amounts: v.optional(v.array(v.object({ amount: v.number(), type: v.optional(v.string()) }))),
  /** Where a total came from, when the module did not roll it. */
  source: v.optional(v.picklist(["typed", "chat", "waived"])),
  /** The chat message that it was taken from, a formula that is not the tracker's, and the check that its system took it for. */
  message: v.optional(v.string()),
  formula: v.optional(v.string()),
  rolledAs: v.optional(v.string()),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** All of a roll that bears on its degree. */
export type Graded = Mark & Pick<Outcome, "natural" | "exploded" | "under">;

export function markOf({ total, fumble, shown, tie, seenBy }: Mark): Mark {
  return { total, fumble, shown, tie, seenBy };
}

/** The number that people say was rolled. */
export function shownOf({ total, shown }: Mark): number {
  return shown ?? total;
}

/** What the module adds to a total, wherever that total came from (R10). */
export function addedTo({ carry = 0, speed = 0 }: Pick<Outcome, "carry" | "speed">): number {
  return carry + speed;
}

/** What a total holds beyond its dice and what the module added. A custom check can hide a number among its dice. */
export function restOf(outcome: Outcome): number | undefined {
  const { total, faces, shown } = outcome;
  if (shown !== undefined) return undefined;
  return faces && total - addedTo(outcome) - sum(faces.map(([, value, counts]) => value * counts));
}
