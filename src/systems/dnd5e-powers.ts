import type { Power, PowerCost, PowerRules } from "../engine/runners/power";
import type { Powers } from "./adapter";
import { attackId } from "./checks";
import { attackLabel, isAtHand } from "./dnd5e-attacks";
import { holdingConditions } from "./dnd5e-conditions";
import { costsOf } from "./dnd5e-costs";
import { damageOf, rollDamage } from "./dnd5e-damage";
import { rangeOf } from "./dnd5e-range";
import { aimed, isAction, sortItem, type EffectShape, type ItemShape, type Sorted } from "./dnd5e-sorting";
import { saveId } from "./dnd5e-terms";
import { as5e, type Activity5e, type Actor5e, type Effect5e, type Item5e } from "./dnd5e-types";

// An actor's items as powers (S1).

function idOf({ activity: { type, item, id }, kind }: Sorted<Activity5e>): string {
  return type === "attack" && kind === "strike" ? attackId(item.id, id) : `power-${item.id}-${id}`;
}

function activityOf(actor: Actor5e, power: string): Activity5e | undefined {
  const [, item = "", id = ""] = power.split("-");
  return actor.items.get(item)?.system.activities?.get(id);
}

/** Version 6 can name an effect in a compendium, which says nothing of itself until it has been loaded. */
function effectsOf({ item, effects = [] }: Activity5e): EffectShape[] {
  return effects.flatMap(({ _id, uuid }) => {
    const effect = uuid ? (fromUuidSync(uuid, { strict: false }) as Partial<Effect5e> | null) : item.effects.get(_id);
    // Foundry v14 keeps an effect's changes in its system data.
    return effect ? { statuses: effect.statuses, changes: effect.system?.changes ?? effect.changes } : [];
  });
}

function shapeOf({ type, identifier, system }: Item5e): ItemShape<Activity5e> {
  const activities = system.activities?.filter(({ canUse }) => canUse) ?? [];
  // A prepared activity already has what it takes from its item.
  return { type, identifier, system: { level: system.level }, activities, effectsOf };
}

function rulesOf({ activity, lead = activity, ...sorted }: Sorted<Activity5e>, costs: PowerCost[]): PowerRules {
  if (sorted.kind !== "strike" && sorted.kind !== "snare") return sorted;
  const [range, damage] = [rangeOf(lead), damageOf(activity, costs)];
  const saves = [...(activity.save?.ability ?? [])].map(saveId);
  const [save] = saves;
  const difficulty = activity.save?.dc.value;
  // A save that was left half filled in is for the GM to rule on.
  if (activity.save && !(save && difficulty)) return {};
  return {
    ...sorted,
    ...(range !== undefined && { range }),
    ...(lead.target?.template?.type && { isArea: true }),
    ...(activity.type === "attack" && { check: attackId(activity.item.id, activity.id) }),
    ...(save && { save, difficulty }),
    ...(saves.length > 1 && { saves }),
    ...(damage && { damage }),
    ...(damage && save && activity.damage?.onSave !== "none" && { onSave: "half" }),
  };
}

function powerOf(actor: Actor5e, sorted: Sorted<Activity5e>, label: string): Power {
  const { activity, lead = activity } = sorted;
  const costs = costsOf(actor, lead);
  const { img } = activity.item;
  return {
    id: idOf(sorted),
    label,
    ...(img && { img }),
    ...(costs.length > 0 && { costs }),
    ...rulesOf(sorted, costs),
  };
}

function powersOf(actor: Actor5e, item: Item5e, only?: string): Power[] {
  const shape = shapeOf(item);
  const sorted = sortItem(shape, holdingConditions());
  // dnd5e puts a copy of each spell that an item casts on the actor. Until it has, only the spell's name is known.
  const uncopied = shape.activities.filter(
    (each) => each.type === "cast" && !each.cachedSpell && isAction(shape, each),
  );
  const labelOf = ({ activity, kind }: Sorted<Activity5e>): string => {
    if (activity.type === "attack" && kind === "strike") return attackLabel(item, activity);
    if (activity.type === "cast") return activity.name;
    const isOneOfSeveral = kind && item.type !== "spell" && shape.activities.length > 1;
    const ownName = sorted.length > 1 ? activity.name : isOneOfSeveral && activity._source.name;
    return ownName && ownName !== item.name ? `${item.name} (${ownName})` : item.name;
  };
  return [...sorted, ...uncopied.map((activity) => ({ activity }))]
    .filter((each) => !only || idOf(each) === only)
    .map((each) => powerOf(actor, each, labelOf(each)));
}

/** One that has no ammunition on the sheet at all, as with most NPCs, is at a table that does not count it. */
function isOutOfAmmunition({ system }: Item5e): boolean {
  const stocks = system.ammunitionOptions ?? [];
  return stocks.length > 0 && stocks.every(({ disabled }) => disabled);
}

export const powers5e: Powers = {
  listOf: (given) => {
    const actor = as5e(given);
    return actor.items.contents
      .filter((item) => isAtHand(actor, item) && !isOutOfAmmunition(item))
      .flatMap((item) => powersOf(actor, item));
  },
  // Every attack that `read` gives is found, even the one that has just shot the last arrow.
  find: (given, id) => {
    const actor = as5e(given);
    const activity = activityOf(actor, id);
    if (!activity?.canUse || !isAtHand(actor, activity.item)) return undefined;
    const { item } = activity;
    const [listed] = powersOf(actor, item, id);
    if (listed || activity.type !== "attack" || id !== attackId(item.id, activity.id)) return listed;
    return powerOf(actor, aimed(shapeOf(item), activity, holdingConditions()), attackLabel(item, activity));
  },
  rollDamage: async (given, id, how) => {
    const activity = activityOf(as5e(given), id);
    return activity ? await rollDamage(as5e(given), activity, how) : null;
  },
};
