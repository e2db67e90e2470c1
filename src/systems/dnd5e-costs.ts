import type { PowerCost } from "../engine/runners/power";
import { castingOf } from "./dnd5e-attacks";
import { countOf, resourceId } from "./dnd5e-resources";
import type { Activity5e, Actor5e, Consumption, Item5e } from "./dnd5e-types";

// What dnd5e's sheet would spend on an activity (S2).

/** The lowest that is left. Of two at one level it is the pact slot, which comes back sooner. */
function slotFor(actor: Actor5e, { system: { level = 1, method } }: Item5e): PowerCost {
  const [lowest] = Object.entries(actor.system.spells ?? {})
    .flatMap(([key, { value, max, level: slot = 0 }]) => (max && value && slot >= level ? { key, value, slot } : []))
    .sort((a, b) => a.slot - b.slot || Number(b.key === "pact") - Number(a.key === "pact"));
  const { key, value, slot } = lowest ?? { key: method === "pact" ? method : `spell${level}`, value: 0, slot: level };
  return { resource: resourceId("slot", key), amount: 1, left: value, slot };
}

/** A cost with dice in it counts as the least that they could come to. */
function amountOf(activity: Activity5e, { value }: Consumption): number {
  if (Number.isFinite(Number(value))) return Number(value);
  const roll = new Roll(value, activity.getRollData());
  return roll.evaluateSync({ minimize: true, strict: false }).total;
}

/** Undefined for hit dice, and for any kind of cost that a module adds. */
function poolOf(
  actor: Actor5e,
  activity: Activity5e,
  { type, target }: Consumption,
  user: Item5e,
): Omit<PowerCost, "amount" | "left"> | undefined {
  if (type === "activityUses") return { resource: resourceId("activity", activity.item.id, activity.id) };
  if (type === "spellSlots") return { resource: resourceId("slot", `spell${target ?? ""}`), slot: Number(target) };
  if (type === "attribute" && target) {
    const label = foundry.utils.getProperty(actor.system, target.replace(/\w+$/, "label"));
    return { resource: resourceId("attribute", target), ...(typeof label === "string" && label && { label }) };
  }
  if (type !== "itemUses" && type !== "material") return undefined;
  const id = target || activity.item.id;
  const label = id === user.id ? undefined : actor.items.get(id)?.name;
  return { resource: resourceId(type === "material" ? "quantity" : "uses", id), ...(label && { label }) };
}

/** What comes back every turn is only spent in a combat, and a negative cost is a gain. */
function consumedBy(actor: Actor5e, activity: Activity5e, user: Item5e): PowerCost[] {
  return activity.consumption.targets.flatMap((target) => {
    const pool = target.combatOnly ? undefined : poolOf(actor, activity, target, user);
    const amount = pool ? amountOf(activity, target) : 0;
    return pool && amount > 0 ? { ...pool, amount, left: countOf(actor, pool.resource) } : [];
  });
}

export function costsOf(actor: Actor5e, activity: Activity5e): PowerCost[] {
  const { item, consumption } = activity;
  const own = consumedBy(actor, activity, item);
  const casting = castingOf(item);
  if (casting) return consumption.spellSlot ? [...consumedBy(actor, casting, item), ...own] : own;
  // A feat or a species that gives a spell once a day without a slot does so by an activity that forwards to it.
  const granted = item.system.activities
    ?.getByType("forward")
    .filter((forward) => forward.canUse && forward.activity?.id === activity.id)
    .map((forward) => consumedBy(actor, forward, item))
    .find((costs) => costs.every(({ amount, left }) => left >= amount));
  return granted ?? (activity.requiresSpellSlot && consumption.spellSlot ? [slotFor(actor, item), ...own] : own);
}
