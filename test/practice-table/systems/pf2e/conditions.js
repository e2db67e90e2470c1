// pf2e keeps conditions as items, so they are not among an actor's `statuses`.
import { namedEffects, setStatusEffects } from "../../client/status-effects.js";

const VALUED = ["clumsy", "drained", "enfeebled", "frightened", "sickened", "slowed", "stunned", "stupefied"];
const PLAIN = ["blinded", "dazzled", "deafened", "fatigued", "grabbed", "immobilized", "prone", "restrained"];
export const CONDITIONS = [...VALUED, ...PLAIN, "unconscious"].toSorted();

export const capitalised = (slug) => slug[0].toUpperCase() + slug.slice(1);
export const conditionOf = (actor, slug) =>
  actor.items.find(({ type, system }) => type === "condition" && system.slug === slug);

/** These two are status penalties to every check, so only the worse counts. */
export const penaltyOf = (actor) =>
  Math.max(...["frightened", "sickened"].map((slug) => conditionOf(actor, slug)?.system.value.value ?? 0));

/** As in pf2e, it gives nothing back for a condition that it has put on. */
export async function toggleCondition(actor, slug, { active } = {}) {
  const held = conditionOf(actor, slug);
  if (active ?? !held) {
    if (held) return true;
    const system = { slug, value: { value: VALUED.includes(slug) ? 1 : null } };
    await actor.createEmbeddedDocuments("Item", [{ name: capitalised(slug), type: "condition", system }]);
  } else if (held) {
    await held.delete();
    return false;
  }
}

export function installConditions() {
  const words = Object.fromEntries([...CONDITIONS, "dead"].map((slug) => [slug, capitalised(slug)]));
  setStatusEffects(namedEffects("PF2E.ConditionType", words));
}
