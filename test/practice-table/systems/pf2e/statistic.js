import { strict, strictClass } from "../../client/strict.js";
import { rollCheck } from "./check.js";
import { capitalised, penaltyOf } from "./conditions.js";

export class Modifier {
  constructor({ modifier }) {
    this.value = modifier;
  }
}

/** Proficiency Without Level takes 2 off whatever a player character is untrained in. */
export function modifierOf(actor, attribute, rank) {
  const isLevelless = game.pf2e.settings.variants.pwol.enabled;
  const untrained = isLevelless && actor.type === "character" ? -2 : 0;
  const proficiency = rank ? (isLevelless ? 0 : actor.level) + 2 * rank : untrained;
  return actor._source.system.abilities[attribute].mod + proficiency;
}

/** Only a player character's takes its attribute and its rank. Anyone else's is the sum of its `modifiers`. */
export class Statistic {
  slug;
  label;
  lore;
  rank;
  mod;
  check;
  dc;
  roll;

  constructor(actor, { slug, label = capitalised(slug), attribute, rank = 0, lore, modifiers = [], check, dc }) {
    const isHero = actor.type === "character";
    const base = isHero && attribute ? modifierOf(actor, attribute, rank) : 0;
    const mod = modifiers.reduce((sum, { value }) => sum + value, base) - penaltyOf(actor);
    const type = check?.type ?? "check";
    const domains = ["all", "check", slug, type];
    const roll = ({ extraRollOptions = [], target, ...parameters } = {}) => {
      // Here a target is an actor, and for a strike it is a token.
      target?.getActiveTokens(true, true);
      const options = [...extraRollOptions, `check:statistic:${slug}`, `check:type:${type.replace(/-check$/, "")}`];
      return rollCheck(actor, { title: label, slug, type, modifier: mod, options, domains }, parameters);
    };
    Object.assign(this, { slug, label, lore, mod, roll, rank: isHero ? rank : null });
    this.dc = strict("StatisticDifficultyClass", { value: dc === undefined ? 10 + mod : dc - penaltyOf(actor) });
    this.check = strict("StatisticCheck", { mod, domains, roll });
  }
}

strictClass(Statistic);
