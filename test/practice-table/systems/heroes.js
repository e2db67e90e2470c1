// What the d20 systems add to the cast of server/world.js. `might` is a Strength modifier.
const hero = (level, might, armour, weapon, skills, more) => ({ level, might, armour, weapon, skills, ...more });

export const HEROES = {
  Scout: hero(3, 1, 14, "Shortbow", ["acrobatics", "stealth", "perception"]),
  Mage: hero(3, -1, 11, "Dagger", ["arcana"], { fly: 30 }),
  Brawler: hero(5, 4, 15, "Greataxe", ["athletics"], { temp: 3, stowed: "Javelin" }),
  Driver: hero(3, 2, 13, "Club", ["athletics", "sailing"]),
  Healer: hero(2, 1, 16, "Mace", ["medicine", "perception"], { swim: 30 }),
  Minstrel: hero(2, 0, 12, "Rapier", ["performance", "thievery"]),
  Guard: hero(1, 1, 16, "Spear", ["intimidation"]),
  Captain: hero(5, 3, 18, "Longsword", ["athletics", "perception"]),
  "Duchess Morwen": hero(4, 0, 15, "Dagger", ["acrobatics", "deception", "stealth"]),
};

/**
 * What each is good at besides running and fighting: Constitution, Intelligence and Charisma modifiers, and training.
 * A system passes over a skill that it lacks. `expert` is for pf2e, and `saves` and `tools` have dnd5e's keys.
 */
const talents = ([con, int, cha], saves, more, rest) => ({ mods: { con, int, cha }, saves, more, tools: [], ...rest });

export const TALENTS = {
  Scout: talents([1, 0, -1], ["str", "dex"], ["nature", "survival"], { expert: "survival" }),
  Mage: talents([1, 4, 0], ["int", "wis"], ["history", "investigation", "occultism", "society"], { expert: "arcana" }),
  Brawler: talents([3, -1, 1], ["str", "con"], ["intimidation", "survival"], {
    expert: "intimidation",
    tools: ["smith"],
  }),
  Driver: talents([2, 0, 1], ["str", "con"], ["animal handling", "nature", "society"], { tools: ["land"] }),
  Healer: talents([2, 0, 1], ["wis", "cha"], ["religion", "insight", "persuasion", "diplomacy"]),
  Minstrel: talents([1, 0, 4], ["dex", "cha"], ["deception", "persuasion", "diplomacy"], { tools: ["lute", "thief"] }),
  Guard: talents([1, 0, 0], [], []),
  Captain: talents([2, 0, 2], ["str", "con"], ["intimidation"]),
  "Duchess Morwen": talents([0, 2, 3], ["dex", "int"], ["persuasion", "diplomacy", "society"], { tools: ["disg"] }),
};

export const isNimble = (weapon) => ["Shortbow", "Dagger", "Rapier"].includes(weapon);
export const idOf = (words) => words.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** The ids of Scout, Mage and Brawler, who make up the sample party. */
export const COMPANY = [0, 1, 2].map((index) => idOf(`actor${index}x`));
