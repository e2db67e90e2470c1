import type { Adapter, ConditionLevels } from "./adapter";
import { findDamageType } from "./damage-types";
import { as5e, config5e } from "./dnd5e-types";

// What damage, conditions and attacks take from a dnd5e actor.

const EXHAUSTION = "exhaustion";
/** How often, and how many times, the level is looked at after it has been set. */
const [LOOK_MS, LOOKS] = [50, 60];

const exhaustion: ConditionLevels = {
  ruleFor: (id) => (id === EXHAUSTION ? "adds" : undefined),
  highest: () => config5e().conditionTypes[EXHAUSTION]?.levels,
  // In version 5 a status that was simply switched on has no level.
  levelOf: (actor, id) => Math.max(as5e(actor).system.attributes?.exhaustion ?? 0, Number(actor.statuses.has(id))),
  // Not `toggleStatusEffect`, which gives no level in version 5 and in version 6 always adds one.
  setLevel: async (actor, id, level) => {
    const changes: Record<string, number> = { "system.attributes.exhaustion": level };
    await actor.update(changes, { diff: false });
    // The level is read from an effect, which dnd5e changes after the update without waiting for it.
    for (let look = 0; look < LOOKS && exhaustion.levelOf(actor, id) !== level; look++)
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  },
};

function damageTypes(): Record<string, string> {
  return Object.fromEntries(Object.entries(config5e().damageTypes).map(([id, { label }]) => [id, label]));
}

export const harm5e: Pick<Adapter, "damageTypes" | "damageTaken" | "isImmune" | "conditionLevels" | "ammunition"> = {
  damageTypes,
  damageTaken: (actor, parts) => {
    const labels = damageTypes();
    const damages = parts.map(({ amount, type }) => ({ value: amount, type: findDamageType(type, labels) ?? "" }));
    // False when another module has called the damage off.
    return (as5e(actor).calculateDamage(damages) || undefined)?.amount ?? 0;
  },
  isImmune: (actor, id) => as5e(actor).system.traits?.ci?.value.has(id) ?? false,
  conditionLevels: exhaustion,
  ammunition: {
    // A thrown weapon is its own ammunition.
    stocksOf: (actor) =>
      as5e(actor)
        .items.contents.filter(({ type }) => type === "consumable" || type === "weapon")
        .map((item) => ({ id: item.id, shots: item.system.quantity ?? 0, source: item.toObject() })),
    restock: async (actor, { id, shots, source }) => {
      const [item, changes] = [actor.items.get(id), { system: { quantity: shots } }];
      // The typings know neither a system's fields, nor that this is an item's source.
      const remade = source && (foundry.utils.mergeObject(source, changes) as object as Item.CreateData);
      if (item) await item.update(changes);
      else if (remade) await actor.createEmbeddedDocuments("Item", [remade], { keepId: true });
    },
  },
};
