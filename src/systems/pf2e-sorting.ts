import { METRES_IN } from "../basics/units";
import type { PowerRules } from "../engine/runners/power";
import {
  areaIn,
  damageIn,
  distanceIn,
  halvesOnSuccess,
  holdIn,
  mainPartOf,
  metresIn,
  saveIn,
  wordsOf,
  type WrittenDamage,
} from "./pf2e-descriptions";
import type { AbilitySystem, ConsumableSystem, ItemData, SpellSystem } from "./pf2e-item-types";

// What a pf2e item does in a chase (S1), going by its own data alone.

/** A power's rules, before its user's numbers are filled in. */
export interface Sorted extends Omit<PowerRules, "damage"> {
  damage?: WrittenDamage[];
  /** The user's statistic that gives the difficulty, where that is not a spell's DC. */
  against?: string;
  /** It is a Strike with a weapon of this kind. */
  weapon?: "melee" | "ranged" | "any";
}

const BOOST: Sorted = { kind: "boost" };

/** Those whose traits do not say so. A slug is the same in every language. */
const BOOSTS = new Set(
  `fly fleet-step tailwind longstrider haste air-walk levitate gecko-grip spider-climb water-walk
   athletic-rush agile-feet sudden-charge sudden-leap`.split(/\s+/),
);
const HOLDS: Record<string, string> = { paralyze: "paralyzed", sleep: "unconscious" };

/** Categories and traits of what is laid, affixed or put on something beforehand. */
const PREPARATIONS = [
  "catalyst",
  "drug",
  "fulu",
  "oil",
  "contact",
  "ingested",
  "injury",
  "snare",
  "talisman",
  "toolkit",
];
const DRINKS = ["elixir", "mutagen", "potion"];

const FASTER = [
  /\bgain(?:s|ing)? an? (?:\d+-foot )?(?:fly|climb|swim|burrow) Speed|(?:giv(?:es|ing)|grant(?:s|ing)) you a (?:fly|climb|swim) Speed/i,
  /\+\d+[- ]foot (?:\w+ )?bonus to (?:your |all your )?(?:land )?Speed/,
  /(?:\b[Yy]ou|[.,]|\bEffect) (?:can )?(?:(?:Stride|Fly)s? (?:twice|three times|up to)|Leap\b|teleport (?:to|up to)\b)/,
];
const STRIKE = /\b[Mm]ake (?:an?|one|two|another) ((?:[\w-]+ ){0,3})Strikes?\b/;

/** Rituals and whatever takes minutes are of no use in a chase, and nor is what is passive or waits for a trigger. */
export function isAtHand({ type, system }: ItemData): boolean {
  if (type === "spell") return !system.ritual && !/minute|hour|day|week/.test(system.time.value);
  return type === "consumable" ? system.equipped?.carryType !== "dropped" : system.actionType.value === "action";
}

function movesItsUser(traits: string[], html: string): boolean {
  const words = wordsOf(html);
  if (traits.includes("move") || traits.includes("teleportation")) return true;
  return (traits.includes("polymorph") && /battle form/.test(words)) || FASTER.some((phrase) => phrase.test(words));
}

function holding(slug: string, html: string): Sorted {
  const condition = Object.hasOwn(HOLDS, slug) ? HOLDS[slug] : holdIn(html);
  return condition ? { stops: true, condition } : {};
}

/** A spell as it is at a rank whose changes are listed one by one. */
function atRank(spell: SpellSystem, rank: number): SpellSystem {
  const layers = spell.heightening?.type === "fixed" ? Object.entries(spell.heightening.levels) : [];
  return layers
    .filter(([from]) => Number(from) <= rank)
    .reduce((below, [, layer]) => ({ ...below, ...layer, damage: { ...below.damage, ...layer.damage } }), spell);
}

function spellDamage({ damage, heightening, level }: SpellSystem, rank: number): WrittenDamage[] {
  const growth = heightening?.type === "interval" && heightening.interval > 0 ? heightening : undefined;
  const steps = growth ? Math.max(0, Math.floor((rank - level.value) / growth.interval)) : 0;
  return Object.entries(damage).flatMap(([id, { formula, type, category, kinds = ["damage"], applyMod }]) => {
    if (category === "persistent" || category === "splash" || ![...kinds].includes("damage")) return [];
    const added = Array.from({ length: steps }, () => growth?.damage?.[id]);
    return { formula: [formula, ...added, applyMod && "@mod"].filter(Boolean).join("+"), type };
  });
}

/** An area with no range begins at its caster. */
function spellRange({ range, area }: SpellSystem): Sorted["range"] {
  if (/^touch$/i.test(range.value.trim())) return "melee";
  const metres = metresIn(range.value) ?? 0;
  if (metres > 0) return metres;
  if (area) return area.value * METRES_IN.feet;
  return /planet|unlimited/i.test(range.value) ? undefined : "melee";
}

export function sortSpell(base: SpellSystem, rank = base.location?.heightenedLevel ?? base.level.value): Sorted {
  const spell = atRank(base, rank);
  const { target, defense, duration, time, area } = spell;
  const [slug, traits] = [spell.slug ?? "", spell.traits?.value ?? []];
  const html = mainPartOf(spell.description?.value ?? "");
  if (BOOSTS.has(slug)) return BOOST;
  if (time.value === "reaction" || traits.includes("healing")) return {};

  const damage = spellDamage(spell, rank);
  const aimed: Sorted = { range: spellRange(spell), ...(area && { isArea: true }), damage };
  const isFriendly = /\bwilling|\ball(?:y|ies)\b|^you\b/i.test(target.value);
  const isForCaster = !target.value || /^you\b/i.test(target.value);
  if (traits.includes("attack")) return { ...aimed, kind: "strike", check: "spell-attack" };
  if (isForCaster && !area && movesItsUser(traits, html)) return BOOST;
  if (defense?.save && !isFriendly) {
    const onSave = damage.length > 0 && (defense.save.basic || halvesOnSuccess(html)) ? "basic" : undefined;
    return { ...aimed, kind: "snare", save: defense.save.statistic, onSave, ...holding(slug, html) };
  }
  const isAtOnce = !duration.value && !isForCaster && !isFriendly && !/^1 (?:unattended )?object/.test(target.value);
  return damage.length > 0 && isAtOnce ? { ...aimed, kind: "strike" } : {};
}

function snareIn(slug: string, html: string): Sorted | undefined {
  const written = saveIn(html);
  if (!written) return undefined;
  const [area, damage] = [areaIn(html), damageIn(html)];
  const feet = distanceIn(html) ?? area;
  return {
    kind: "snare",
    range: feet ? feet * METRES_IN.feet : "melee",
    ...(area !== undefined && { isArea: true }),
    save: written.save,
    difficulty: written.dc,
    against: written.against ?? "class-spell",
    damage,
    onSave: damage.length > 0 && (written.isBasic || halvesOnSuccess(html)) ? "basic" : undefined,
    ...holding(slug, html),
  };
}

export function sortAbility({ slug, traits, description }: AbilitySystem): Sorted {
  const html = mainPartOf(description?.value ?? "");
  if (BOOSTS.has(slug ?? "")) return BOOST;
  // These only change what their user does next.
  if (traits?.value?.some((trait) => ["healing", "spellshape", "stance"].includes(trait))) return {};
  if (movesItsUser(traits?.value ?? [], html)) return BOOST;
  const weapon = STRIKE.exec(wordsOf(html))?.[1];
  if (weapon === undefined) return snareIn(slug ?? "", html) ?? {};
  return {
    kind: "strike",
    weapon: /melee/.test(weapon) ? "melee" : /ranged|bow|firearm/.test(weapon) ? "ranged" : "any",
  };
}

export function sortConsumable({ slug, traits, description, category, spell }: ConsumableSystem): Sorted {
  const html = mainPartOf(description?.value ?? "");
  if (spell) return isAtHand({ type: "spell", system: spell.system }) ? sortSpell(spell.system) : {};
  if ([category, ...(traits?.value ?? [])].some((word) => PREPARATIONS.includes(word))) return {};
  if (movesItsUser(traits?.value ?? [], html)) return BOOST;
  // Whoever drinks it is the one who saves.
  return (DRINKS.includes(category) ? undefined : snareIn(slug ?? "", html)) ?? {};
}
