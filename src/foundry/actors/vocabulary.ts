import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import type { CheckTerm, Term, Vocabulary } from "../../engine/obstacles/vocabulary";
import { adapterFor } from "../../systems/registry";
import { statusEffects } from "../compat";
import { checkLabel } from "../i18n";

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

function profileTerms(dice: Pick<Dice, "profile">): CheckTerm[] {
  const rolled = diceKindOf(dice).checks.filter(({ uses }) => !uses.includes("armour"));
  return rolled.map(({ id, label }) => ({ id, label: checkLabel(id, label), kind: "skill" }));
}

export function vocabularyOf(dice: Pick<Dice, "profile">): Vocabulary {
  return { checks: adapterFor(dice.profile)?.checkTerms?.() ?? profileTerms(dice), conditions: worldConditions() };
}
