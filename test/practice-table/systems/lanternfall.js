// A made-up system that the module has no adapter or preset for. Its percentile skills are items.
import { belongingsOf } from "./belongings.js";
import { idOf } from "./heroes.js";

const SKILLS = ["Athletics", "Sneak", "Notice", "Brawl", "Dodge", "Persuade", "Wickcraft", "Tillerwork", "Old Tales"];

/** In the order of SKILLS. With 0, or past the end, the actor has no such item. */
const RATINGS = {
  Scout: [65, 70, 55, 40, 50, 30, 45, 25, 20],
  Mage: [30, 35, 50, 20, 30, 45, 60, 15, 80],
  Brawler: [55, 25, 30, 75, 45, 35, 30, 20, 10],
  Driver: [50, 35, 45, 45, 40, 40, 50, 75, 25],
  Healer: [35, 30, 65, 25, 30, 55, 35, 20, 60],
  Minstrel: [45, 55, 35, 30, 50, 75, 40, 30, 65],
  Guard: [45, 0, 40, 50],
  Captain: [55, 0, 55, 65, 45, 50],
  "Duchess Morwen": [0, 75, 60, 0, 60, 80, 0, 0, 55],
};

const sheet = (strength, agility, wits, health) => ({
  attributes: { strength: { value: strength }, agility: { value: agility }, wits: { value: wits } },
  hitPoints: { value: health, max: health },
  dread: { value: 0, max: 10 },
  coins: 12,
});

export default {
  id: "lanternfall",
  title: "Lanternfall",
  version: "1.0.0",
  // As in some real systems, a token's first bar is not health, and counts upwards.
  primaryTokenAttribute: "dread",
  actorTypes: { character: sheet(50, 50, 50, 10), npc: sheet(50, 50, 50, 10) },

  sampleActor({ name, player, agility, perception, health }) {
    const item = (itemName, type, system) => ({ _id: idOf(itemName), name: itemName, type, system });
    const skills = RATINGS[name].flatMap((rating, index) => (rating ? item(SKILLS[index], "skill", { rating }) : []));
    const gear = belongingsOf(name).map(({ name: itemName, img, description }) => ({
      ...item(itemName, "gear", { description, weight: 1, price: 5, quantity: 1 }),
      img,
    }));
    return {
      type: player ? "character" : "npc",
      system: sheet(20 + 2 * health, 40 + 10 * agility, 40 + 10 * perception, health),
      items: [...skills, item("Lantern", "gear", { oil: 6, weight: 1, price: 5, quantity: 1 }), ...gear],
    };
  },

  /** As in most systems, items are not in the roll data. */
  rollData: (actor) => structuredClone(actor.system),

  init() {},
};
