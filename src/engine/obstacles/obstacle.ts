import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { Difficulty } from "../../dice/difficulty";

// These schemas are stored in the log. `inputs.ts` has the limits for what people enter.

/** A way past an obstacle (O2). `check` is a purpose, or the id or name of one of the game's own checks. */
export const Approach = v.object({
  label: v.string(),
  check: v.string(),
  difficulty: Difficulty,
  /** Its row keeps the difficulty from players, as pf2e's markup does. */
  isSecret: Flag,
});
export type Approach = v.InferOutput<typeof Approach>;

/** Some of a mishap's dice, and their type as it was written. */
export const DamagePart = v.object({ dice: v.string(), type: v.optional(v.string()) });
export type DamagePart = v.InferOutput<typeof DamagePart>;

/** What happens to a runner who misses the difficulty (O5): words, dice of damage, and the id of a status effect. */
export const Mishap = v.object({
  text: v.string(),
  damage: v.optional(v.string()),
  /** The same dice by their types, if any has one. */
  damageParts: v.optional(v.array(DamagePart)),
  condition: v.optional(v.string()),
  level: v.optional(v.number()),
});
export type Mishap = v.InferOutput<typeof Mishap>;

/** Something in the way, as a table or the GM words it (O1). Without a name, it waits for the GM to give it one. */
export const Obstacle = v.object({
  name: v.string(),
  /** The line to read aloud. */
  text: v.optional(v.string()),
  /** What it tells the GM alone. Only a GM's view may hold it. */
  secret: v.optional(v.string()),
  img: v.optional(v.string()),
  hide: v.optional(v.boolean(), false),
  approaches: v.optional(v.array(Approach)),
  mishap: v.optional(Mishap),
  /** How many it takes to get past, where a procedure counts them. */
  points: v.optional(v.number()),
  /** Rows that this used up, in tables that draw without replacement. */
  rows: v.optional(v.array(v.string())),
  /** The rows that it was drawn from, in any table, so that they do not come again too soon (O12). */
  from: v.optional(v.array(v.string())),
});
export type Obstacle = v.InferOutput<typeof Obstacle>;

/** Obstacles in the order in which they are met. A place with several is a fork (O10). */
export const Route = v.array(v.array(Obstacle));
export type Route = v.InferOutput<typeof Route>;

/** The approach that an action took, as it then was. `ease` is how much easier it was than the usual way. */
export const TakenApproach = v.object({
  approach: v.number(),
  label: v.string(),
  difficulty: v.number(),
  ease: v.optional(v.number()),
  isSecret: Flag,
});
export type TakenApproach = v.InferOutput<typeof TakenApproach>;
