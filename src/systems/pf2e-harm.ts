import { sum } from "../basics/fields";
import type { Adapter } from "./adapter";
import { findDamageType } from "./damage-types";
import { asPf2e, configPf2e, gamePf2e, type ActorPf2e, type PhysicalSource } from "./pf2e-types";

// What damage, conditions and strikes take from a pf2e actor.

const CATEGORIES = {
  physical: ["bludgeoning", "piercing", "slashing", "bleed"],
  energy: ["acid", "cold", "electricity", "fire", "force", "sonic", "vitality", "void"],
};

/** Immunity comes first, then the highest weakness, then the highest resistance. pf2e keeps its own sum private. */
function afterDefences({ attributes }: ActorPf2e, amount: number, type = "untyped"): number {
  const [category] = Object.entries(CATEGORIES).find(([, types]) => types.includes(type)) ?? [];
  const about = new Set(["damage", `damage:type:${type}`, ...(category ? [`damage:category:${category}`] : [])]);
  const { immunities, weaknesses, resistances } = attributes;
  if (amount <= 0 || immunities.some((immunity) => immunity.test(about))) return 0;
  const weakness = Math.max(0, ...weaknesses.map((one) => (one.test(about) ? one.value : 0)));
  const resistance = Math.max(0, ...resistances.map((one) => (one.test(about) ? one.getDoubledValue(about) : 0)));
  return Math.max(0, amount + weakness - resistance);
}

/** A magazine holds several shots, and `uses` is what is left in the open one. */
export function shotsIn({ system: { quantity = 0, uses } }: Pick<PhysicalSource, "system">): number {
  return uses && uses.max > 1 ? Math.max(0, (quantity - 1) * uses.max + uses.value) : quantity;
}

export function holding(
  { system: { uses } }: Pick<PhysicalSource, "system">,
  shots: number,
): Partial<PhysicalSource["system"]> {
  if (!uses || uses.max <= 1) return { quantity: shots };
  const quantity = Math.ceil(shots / uses.max);
  return { quantity, uses: { ...uses, value: shots - (quantity - 1) * uses.max } };
}

/** What is loaded into a weapon is part of that weapon's data, and is known by both their ids. */
async function reload(weapon: Item.Implementation, id: string, shots: number, source?: PhysicalSource): Promise<void> {
  // The typings know nothing of a system's fields.
  const { subitems = [] } = (weapon.toObject() as PhysicalSource).system;
  const held = subitems.find(({ _id }) => _id === id) ?? source;
  const loaded = held && shots > 0 ? [{ ...held, system: { ...held.system, ...holding(held, shots) } }] : [];
  await weapon.update({ system: { subitems: [...loaded, ...subitems.filter(({ _id }) => _id !== id)] } });
}

function damageTypes(): Record<string, string> {
  return Object.fromEntries(Object.entries(configPf2e().damageTypes).map(([id, key]) => [id, game.i18n.localize(key)]));
}

export const harmPf2e: Pick<Adapter, "damageTypes" | "damageTaken" | "conditionLevels" | "ammunition"> = {
  damageTypes,
  damageTaken: (given, parts) => {
    const actor = asPf2e(given);
    const labels = damageTypes();
    const amounts = parts.map(({ amount, type }) =>
      gamePf2e().pf2e.settings.iwr ? afterDefences(actor, amount, findDamageType(type, labels)) : amount,
    );
    return Math.max(0, sum(amounts) - actor.hardness);
  },
  conditionLevels: {
    ruleFor: (id) => (gamePf2e().pf2e.ConditionManager.getCondition(id)?.system.value.isValued ? "highest" : undefined),
    levelOf: (actor, id) => asPf2e(actor).getCondition(id)?.value ?? 0,
    setLevel: async (given, id, level) => {
      const actor = asPf2e(given);
      // One that an effect grants is not the actor's to change.
      const own = actor.getCondition(id, { all: true }).find(({ isLocked }) => !isLocked);
      if (own) await gamePf2e().pf2e.ConditionManager.updateConditionValue(own.id, actor, level);
      else if (level > 0) await actor.increaseCondition(id, { value: level });
    },
  },
  ammunition: {
    stocksOf: (actor) =>
      actor.items.contents
        .map((item) => item.toObject() as PhysicalSource)
        .filter(({ type }) => ["ammo", "consumable", "weapon"].includes(type))
        .flatMap((item) => [
          { id: item._id, shots: shotsIn(item), source: item },
          ...(item.system.subitems ?? []).map((sub) => ({
            id: `${item._id} ${sub._id}`,
            shots: shotsIn(sub),
            source: sub,
          })),
        ]),
    restock: async (actor, stock) => {
      const [id = stock.id, loadedId] = stock.id.split(" ");
      const [item, source] = [actor.items.get(id), stock.source as PhysicalSource | undefined];
      if (item && loadedId) await reload(item, loadedId, stock.shots, source);
      else if (item) await item.update({ system: holding(item.toObject(), stock.shots) });
      else if (source && !loadedId) {
        const remade = { ...source, system: { ...source.system, ...holding(source, stock.shots) } };
        await actor.createEmbeddedDocuments("Item", [remade as object as Item.CreateData], { keepId: true });
      }
    },
  },
};
