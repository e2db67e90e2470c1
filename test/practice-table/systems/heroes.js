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

export const isNimble = (weapon) => ["Shortbow", "Dagger", "Rapier"].includes(weapon);
export const idOf = (words) => words.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** The ids of Scout, Mage and Brawler, who make up the sample party. */
export const COMPANY = [0, 1, 2].map((index) => idOf(`actor${index}x`));
