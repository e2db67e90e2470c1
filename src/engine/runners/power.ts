// What a runner's sheet lets it do besides running (S1). These schemas are stored in the log.

import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { DamagePart } from "../obstacles/obstacle";

export const POWER_KINDS = ["strike", "snare", "boost"] as const;
export type PowerKind = (typeof POWER_KINDS)[number];

/** Something that a power uses up. Ammunition is none, since the game system takes that as it rolls. */
export const PowerCost = v.object({
  /** What the adapter's `resources` know it by. */
  resource: v.string(),
  amount: v.number(),
  left: v.number(),
  /** The level of a spell slot, or else the name of a pool that several powers share. With neither, it is a use. */
  slot: v.optional(v.number()),
  label: v.optional(v.string()),
});
export type PowerCost = v.InferOutput<typeof PowerCost>;

/** What a power does in a chase. */
export const PowerRules = v.object({
  /** Without it, the power goes to the GM as an idea. */
  kind: v.optional(v.picklist(POWER_KINDS)),
  /** How far it reaches, in metres. Without it, anywhere. */
  range: v.optional(v.union([v.number(), v.literal("melee")])),
  isArea: Flag,
  /** Its user's check: a strike's attack, or what a save without a difficulty must beat. A strike with none always lands. */
  check: v.optional(v.string()),
  /** The check with which a snare's target saves, and the total that this must reach. */
  save: v.optional(v.string()),
  difficulty: v.optional(v.number()),
  /** It stops a target that it lands on, unless that is immune to its `condition`, which is a status effect's id. */
  stops: Flag,
  condition: v.optional(v.string()),
  /** Plain dice and numbers, for the list and for when the game system makes no roll. */
  damage: v.optional(v.array(DamagePart)),
  /** What a save leaves of the damage, if anything. A `basic` one also has none on a critical success, and double on a critical failure. */
  onSave: v.optional(v.picklist(["half", "basic"])),
});
export type PowerRules = v.InferOutput<typeof PowerRules>;

export const Power = v.object({
  /** A strike with an attack of its own has the id of that check. */
  id: v.string(),
  label: v.string(),
  img: v.optional(v.string()),
  /** One that cannot be paid for is listed too, since its player may have paid on the sheet. */
  costs: v.optional(v.array(PowerCost)),
  ...PowerRules.entries,
});
export type Power = v.InferOutput<typeof Power>;
