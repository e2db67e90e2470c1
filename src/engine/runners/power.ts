// What a runner's sheet lets it do besides running (S1). These schemas are stored in the log.

import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { phrase, type Part } from "../../basics/phrase";
import { DamagePart } from "../obstacles/obstacle";

export const POWER_KINDS = ["strike", "snare", "boost"] as const;
export type PowerKind = (typeof POWER_KINDS)[number];

/** Something that a power uses up. Ammunition is only one where the game system does not take it as it rolls. */
export const PowerCost = v.object({
  /** What the adapter's `resources` know it by. */
  resource: v.string(),
  amount: v.number(),
  left: v.number(),
  isAmmunition: Flag,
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
  /** It costs something that no sheet counts, so the table does. */
  hasOwnCost: Flag,
  /** Its user's check: a strike's attack, or what a save without a difficulty must beat. A strike with none always lands. */
  check: v.optional(v.string()),
  /** The check with which a snare's target saves, and the total that this must reach. */
  save: v.optional(v.string()),
  difficulty: v.optional(v.number()),
  /** Where the target has a choice, all the saves of which it takes its best. */
  saves: v.optional(v.array(v.string())),
  /** pf2e's trait: the save of a target above this level is one degree better. */
  incapacitation: v.optional(v.number()),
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

/** The melee snare that every hunter has (S5). Each reader has its name in their own language. */
export const TACKLE: Power = {
  id: "tackle",
  label: "",
  kind: "snare",
  range: "melee",
  check: "force",
  save: "run",
  stops: true,
};

/** The id of an idea that the GM has ruled to be a power. */
export const IDEA = "idea";

export function nameOfPower({ id, label }: Pick<Power, "id" | "label">): Part {
  return id === TACKLE.id ? phrase("power.tackle") : label || phrase("power.idea");
}

export function isCostly({ costs = [], hasOwnCost = false }: Power): boolean {
  return costs.some(({ isAmmunition }) => !isAmmunition) || hasOwnCost;
}

/** Why a runner's actor cannot move (S6). */
export const StopCause = v.object({
  /** A status effect's id. Without it, the actor has no health left. */
  condition: v.optional(v.string()),
});

/** What powers and its own sheet have done to a runner. It takes all this along through a split. */
export const PowerState = v.partial(
  v.object({
    /** With `phases` it lasts until so many have ended. At 0 the runner runs on, although the cause is still there. */
    stop: v.object({ ...StopCause.entries, phases: v.optional(v.number()) }),
    /**
     * The powers that have stopped it, and without `by` a tackle that it has missed. Each lasts until so many `phases` have
     * ended, and is remembered for one more. One that only `stalls` costs an action, which its procedure sees to.
     */
    halts: v.array(
      v.object({ by: v.optional(v.string()), img: v.optional(v.string()), phases: v.number(), stalls: Flag }),
    ),
    /** The boosts that cost nothing, which it has used. */
    usedBoosts: v.array(v.string()),
  }),
);
export type PowerState = v.InferOutput<typeof PowerState>;
export type Halt = NonNullable<PowerState["halts"]>[number];

export function isAffordable({ costs = [] }: Power): boolean {
  return costs.every(({ amount, left }) => left >= amount);
}
