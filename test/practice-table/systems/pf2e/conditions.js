// pf2e keeps conditions as items, so they are not among an actor's `statuses`.
import { namedEffects, setStatusEffects } from "../../client/status-effects.js";
import { strict } from "../../client/strict.js";

const VALUED = ["clumsy", "drained", "dying", "enfeebled", "frightened", "sickened", "slowed", "stunned", "stupefied"];
const PLAIN = ["blinded", "dazzled", "deafened", "fatigued", "grabbed", "immobilized", "prone", "restrained"];
export const CONDITIONS = [...VALUED, ...PLAIN, "paralyzed", "petrified", "unconscious"].toSorted();

export const capitalised = (slug) => slug[0].toUpperCase() + slug.slice(1);
export const conditionOf = (actor, slug) =>
  actor.items.find(({ type, system }) => type === "condition" && system.slug === slug);

/** These two are status penalties to every check, so only the worse counts. */
export const penaltyOf = (actor) =>
  Math.max(...["frightened", "sickened"].map((slug) => conditionOf(actor, slug)?.system.value.value ?? 0));

export const conditionsOf = (actor, slug) =>
  [conditionOf(actor, slug) ?? []]
    .flat()
    .map(({ id, system }) => strict("ConditionPF2e", { id, value: system.value.value, isLocked: false }));

const valueOf = (slug, value) => ({ isValued: VALUED.includes(slug), value: VALUED.includes(slug) ? value : null });

/** pf2e makes no item of a condition that the actor is immune to, and throws no error. */
export async function addCondition(actor, slug, value) {
  if (actor.attributes.immunities.some(({ type }) => type === slug)) return;
  const system = { slug, value: valueOf(slug, value) };
  await actor.createEmbeddedDocuments("Item", [{ name: capitalised(slug), type: "condition", system }]);
}

export const ConditionManager = strict("ConditionManager", {
  getCondition: (slug) => (CONDITIONS.includes(slug) ? { system: { value: valueOf(slug, 1) } } : null),
  async updateConditionValue(id, actor, value) {
    await (value === 0 ? actor.items.get(id).delete() : actor.items.get(id).update({ "system.value.value": value }));
  },
});

/** As in pf2e, it gives nothing back for a condition that it has put on. */
export async function toggleCondition(actor, slug, { active } = {}) {
  const held = conditionOf(actor, slug);
  if (active ?? !held) {
    if (held) return true;
    await addCondition(actor, slug, 1);
  } else if (held) {
    await held.delete();
    return false;
  }
}

export function installConditions() {
  const words = Object.fromEntries([...CONDITIONS, "dead"].map((slug) => [slug, capitalised(slug)]));
  setStatusEffects(namedEffects("PF2E.ConditionType", words));
}
