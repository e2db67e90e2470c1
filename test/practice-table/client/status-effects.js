import { CONFIG, isV14 } from "./state.js";
import { addTranslations } from "./i18n.js";

const CORE = {
  ...{ dead: "Dead", unconscious: "Unconscious", sleep: "Asleep", stun: "Stunned", prone: "Prone" },
  ...{ restrain: "Restrained", paralysis: "Paralyzed", fly: "Flying", blind: "Blind", deaf: "Deaf" },
  ...{ silence: "Silenced", fear: "Frightened", burning: "Burning", bleeding: "Bleeding", poison: "Poisoned" },
  ...{ disease: "Diseased", curse: "Cursed", invisible: "Invisible", fireShield: "Fire Shield" },
};

/** Effects for these ids and words, each named by a translation key under `prefix`. */
export function namedEffects(prefix, words) {
  addTranslations({ [prefix]: words });
  return Object.keys(words).map((id) => ({ id, name: `${prefix}.${id}`, img: "icons/svg/d20.svg" }));
}

/** v14 has a record by id. Its own also passes for an array, which nothing should count on. */
export function setStatusEffects(effects = namedEffects("EFFECT.Status", CORE)) {
  CONFIG.statusEffects = isV14 ? Object.fromEntries(effects.map((effect) => [effect.id, effect])) : effects;
}

export const statusEffect = (id) => Object.values(CONFIG.statusEffects).find((effect) => effect.id === id);
