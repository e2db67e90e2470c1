import type { PowerCost } from "../engine/runners/power";
import type { Resources } from "./adapter";
import { holding, shotsIn } from "./pf2e-harm";
import { asPf2e, type ActorPf2e, type Consumable, type ItemPf2e, type Spellcasting } from "./pf2e-types";

// What pf2e's powers use up. A resource is "focus", an item's id, or a spellcasting entry's id with a rank and, for
// slots that are prepared, a spell's id.

export const FOCUS = "focus";

interface Pool {
  left: number;
  most: number;
  set: (count: number) => Promise<unknown>;
}

function poolAt(
  owner: ActorPf2e | ItemPf2e,
  path: string,
  uses?: { value: number; max: number } | null,
): Pool | undefined {
  if (!uses) return undefined;
  return { left: uses.value, most: uses.max, set: (count) => owner.update({ [`system.${path}.value`]: count }) };
}

function slotPool(entry: Spellcasting, key: string, spell?: string): Pool | undefined {
  const slots = entry.system.slots[key];
  if (!slots || !spell) return poolAt(entry, `slots.${key}`, slots);
  const own = slots.prepared.filter(({ id }) => id === spell);
  const set = (count: number): Promise<unknown> => {
    // The sheet expends the first that is left.
    const spent = own.slice(0, own.length - count);
    const prepared = slots.prepared.map((slot) =>
      own.includes(slot) ? { ...slot, expended: spent.includes(slot) } : slot,
    );
    return entry.update({ [`system.slots.${key}.prepared`]: prepared });
  };
  return { left: own.filter(({ expended }) => !expended).length, most: own.length, set };
}

/** The sheet would delete the last of a stack. It is left with a quantity of 0, so that Undo can give it back. */
function consumablePool(item: Consumable): Pool | undefined {
  const { uses } = item.system;
  if (!uses.autoDestroy) return poolAt(item, "uses", uses);
  return { left: shotsIn(item), most: Infinity, set: (count) => item.update({ system: holding(item, count) }) };
}

function poolOf(actor: ActorPf2e, resource: string): Pool | undefined {
  if (resource === FOCUS) return poolAt(actor, "resources.focus", actor.system.resources?.focus);
  const [id = "", rank = "", spell] = resource.split(":");
  const item = actor.items.get(id);
  if (item?.type === "spellcastingEntry") return slotPool(item, `slot${rank}`, spell);
  if (item?.type === "spell") return poolAt(item, "location.uses", item.system.location?.uses);
  if (item?.type === "consumable") return consumablePool(item);
  const isAbility = item?.type === "action" || item?.type === "feat";
  return isAbility ? poolAt(item, "frequency", item.system.frequency) : undefined;
}

export function costOf(actor: ActorPf2e, resource: string, more: Partial<PowerCost> = {}): PowerCost {
  return { resource, amount: 1, left: poolOf(actor, resource)?.left ?? 0, ...more };
}

/** Undefined if the entry has no such slots. Those that are prepared count only if they hold that spell. */
export function slotCost(
  actor: ActorPf2e,
  entry: Spellcasting,
  rank: number,
  preparedSpell?: string,
): PowerCost | undefined {
  const resource = [entry.id, rank, ...(preparedSpell ? [preparedSpell] : [])].join(":");
  return poolOf(actor, resource)?.most ? costOf(actor, resource, { slot: rank }) : undefined;
}

export const resourcesPf2e: Resources = {
  countOf: (actor, resource) => poolOf(asPf2e(actor), resource)?.left ?? 0,
  setCount: async (actor, resource, count) => {
    const pool = poolOf(asPf2e(actor), resource);
    await pool?.set(Math.max(0, Math.min(count, pool.most)));
  },
};
