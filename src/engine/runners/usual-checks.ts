import type { Purpose } from "../../dice/profile";

// The English names that games give their checks, so that one game's text can be played in another.

const NAMES: Partial<Record<Purpose, string>> = {
  run: "athletics, acrobatics, dexterity, agility, reflex, reflexes, climb, jump, dodge, ride",
  force: "strength, constitution, fortitude, endurance, might, brawn",
  charm:
    "charisma, intimidation, intimidate, persuasion, persuade, diplomacy, deception, bluff, performance, fast talk",
  lore: "intelligence, arcana, history, society, religion, occultism, medicine, knowledge, streetwise",
  nature: "survival, animal handling, handle animal",
  hide: "stealth, sneak, disguise, disguise kit",
  search: "wisdom, will, perception, investigation, insight, sense motive, spot hidden, notice",
  obstacle: "thievery, crafting, sleight of hand, thieves tools, disable device, escape artist",
  swim: "swimming",
  boat: "sailing, boating, water vehicles",
};

export const USUAL_PURPOSES = new Map(
  Object.entries(NAMES).flatMap(([purpose, names]) => names.split(", ").map((name) => [name, purpose] as const)),
);

export const ABILITY_KEYS = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

/** The names behind dnd5e's keys and the common abbreviations. */
export const FULL_NAMES = new Map(
  Object.entries({
    ...ABILITY_KEYS,
    acr: "acrobatics",
    ani: "animal handling",
    arc: "arcana",
    ath: "athletics",
    dec: "deception",
    his: "history",
    ins: "insight",
    inv: "investigation",
    itm: "intimidation",
    med: "medicine",
    nat: "nature",
    per: "persuasion",
    prc: "perception",
    prf: "performance",
    rel: "religion",
    slt: "sleight of hand",
    ste: "stealth",
    sur: "survival",
    thief: "thieves tools",
    fort: "fortitude",
    ref: "reflex",
  }),
);

export const ABILITIES = new Set(Object.entries(ABILITY_KEYS).flat());
