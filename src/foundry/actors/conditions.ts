import type { Term } from "../../reading/vocabulary";
import { statusEffects } from "../compat";

/** The ids that dnd5e, Foundry itself and pf2e give to one condition, or to their nearest. The closest come first. */
const EQUIVALENTS = [
  ["blinded", "blind"],
  ["deafened", "deaf"],
  ["frightened", "fear"],
  ["restrained", "restrain"],
  ["poisoned", "poison", "sickened"],
  ["stunned", "stun"],
  ["paralyzed", "paralysis", "paralysed"],
  ["grappled", "grabbed"],
  ["exhaustion", "exhausted", "fatigued"],
];

/** The status effects that a token's HUD offers. */
export function worldConditions(): Term[] {
  const effects = statusEffects().filter(({ hud }) => hud !== false);
  const ids = new Set(effects.map(({ id }) => id));
  return effects.map(({ id, name }) => {
    const words = EQUIVALENTS.find((group) => group.find((word) => ids.has(word)) === id) ?? [];
    const also = words.filter((word) => !ids.has(word));
    return { id, label: name ? game.i18n.localize(name) : id, ...(also.length > 0 && { also }) };
  });
}

/** An id wins over another condition's label, and a label over an alias. */
export function findCondition(wanted: string): Term | undefined {
  const conditions = worldConditions();
  const isWanted = (word: string): boolean => word.toLowerCase() === wanted.trim().toLowerCase();
  return (
    conditions.find(({ id }) => isWanted(id)) ??
    conditions.find(({ label }) => isWanted(label)) ??
    conditions.find(({ also }) => also?.some(isWanted))
  );
}
