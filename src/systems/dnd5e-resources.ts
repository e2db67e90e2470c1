import type { Resources } from "./adapter";
import { as5e, type Actor5e, type Item5e, type Uses } from "./dnd5e-types";

// What dnd5e's activities use up, each by an id such as "slot:spell2" or "uses:ITEM".

type ResourceKind = "slot" | "uses" | "activity" | "quantity" | "attribute";

interface Counter {
  count: number;
  most: number;
  set: (count: number) => Promise<unknown>;
}

export function resourceId(kind: ResourceKind, ...keys: string[]): string {
  return [kind, ...keys].join(":");
}

function usesCounter(item: Item5e, uses: Uses | undefined, path: string): Counter | undefined {
  const most = Number(uses?.max);
  return most ? { count: uses?.value ?? 0, most, set: (count) => item.update({ [path]: most - count }) } : undefined;
}

/** When its last use goes, dnd5e takes one off the stack and starts on the next. So the whole stack is one count. */
function stackCounter(item: Item5e): Counter | undefined {
  const { uses, quantity = 0 } = item.system;
  const each = Number(uses?.max);
  if (!each) return undefined;
  return {
    count: quantity && (quantity - 1) * each + (uses?.value ?? 0),
    most: Infinity,
    set: (count) => {
      const left = Math.ceil(count / each);
      return item.update({ "system.quantity": left, "system.uses.spent": left * each - count });
    },
  };
}

/** Some values, such as legendary actions, are worked out from a stored count of what is spent. */
function attributeCounter(actor: Actor5e, path: string): Counter | undefined {
  const at = (holder: object, last = "value"): unknown =>
    foundry.utils.getProperty(holder, path.replace(/\.value$/, `.${last}`));
  const [now, max, spent] = [at(actor.system), at(actor.system, "max"), at(actor._source.system, "spent")];
  if (typeof now !== "number") return undefined;
  const isPool = path.endsWith(".value");
  const isWorkedOut = isPool && typeof spent === "number" && at(actor._source.system) === undefined;
  return {
    count: now,
    most: isPool && typeof max === "number" && max > 0 ? max : Infinity,
    set: (count) =>
      actor.update(
        isWorkedOut
          ? { [`system.${path.replace(/value$/, "spent")}`]: spent + now - count }
          : { [`system.${path}`]: count },
      ),
  };
}

function counterOf(actor: Actor5e, resource: string): Counter | undefined {
  const [kind, key = "", activityId = ""] = resource.split(":");
  if (kind === "slot") return attributeCounter(actor, `spells.${key}.value`);
  if (kind === "attribute") return attributeCounter(actor, key);
  const item = actor.items.get(key);
  if (!item) return undefined;
  const { uses, quantity = 0, activities } = item.system;
  if (kind === "uses") return uses?.autoDestroy ? stackCounter(item) : usesCounter(item, uses, "system.uses.spent");
  if (kind === "activity")
    return usesCounter(item, activities?.get(activityId)?.uses, `system.activities.${activityId}.uses.spent`);
  if (kind !== "quantity") return undefined;
  return { count: quantity, most: Infinity, set: (count) => item.update({ "system.quantity": count }) };
}

export function countOf(actor: Actor5e, resource: string): number {
  return counterOf(actor, resource)?.count ?? 0;
}

export const resources5e: Resources = {
  countOf: (actor, resource) => countOf(as5e(actor), resource),
  setCount: async (actor, resource, wanted) => {
    const counter = counterOf(as5e(actor), resource);
    if (!counter) return;
    // A sorcerer can have more slots than its maximum, and must not lose them all by spending one.
    const count = Math.max(0, Math.min(wanted, Math.max(counter.most, counter.count)));
    if (count !== counter.count) await counter.set(count);
  },
};
