// What pf2e stores. pf2e/client.js derives the statistics from it.
import { COMPANY, HEROES, idOf, isNimble, mapValues, TALENTS } from "./heroes.js";
import { attackData, POWERS, weaponData, weaponPicture } from "./pf2e/powers.js";

export const SAVES = { fortitude: "con", reflex: "dex", will: "wis" };

const hitPoints = (value, temp = 0) => ({ value, max: value, temp });
const creature = {
  details: { level: { value: 1 } },
  abilities: Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((key) => [key, { mod: 0 }])),
  attributes: { ac: { value: 10 }, hp: hitPoints(10), speed: { value: 25, otherSpeeds: [] } },
  skills: {},
  saves: {},
};
const thing = (ac, health) => ({ details: { level: { value: 1 } }, attributes: { ac, hp: hitPoints(health) } });
const actorTypes = {
  character: {
    ...creature,
    perception: { rank: 1 },
    resources: { heroPoints: { value: 1, max: 3 }, focus: { value: 0 } },
  },
  npc: { ...creature, perception: { mod: 0 } },
  vehicle: {
    ...thing({ value: 14 }, 60),
    details: { level: { value: 1 }, pilotingCheck: "", speed: "" },
    saves: { fortitude: { value: 8 } },
  },
  hazard: thing({ value: 18 }, 32),
  loot: { details: { level: { value: 0 } }, attributes: {} },
  party: { details: { level: { value: 0 }, members: COMPANY.map((id) => ({ uuid: `Actor.${id}` })) }, attributes: {} },
};

/** A player character has ranks and weapons. An NPC has finished modifiers and attacks. */
function sampleActor({ name, player, agility, perception, health }) {
  const { level, might, armour, weapon, stowed, skills, temp, swim, fly } = HEROES[name];
  const keen = skills.includes("perception");
  const { mods, saves, more, expert, tools } = TALENTS[name];
  const trained = [...skills, ...more].filter((skill) => !["perception", "sailing"].includes(skill));
  const abilities = mapValues({ ...mods, str: might, dex: agility, wis: perception }, (mod) => ({ mod }));
  const otherSpeeds = Object.entries({ swim, fly }).flatMap(([type, value]) => (value ? { type, value } : []));
  const item = (itemName, type, system) => ({ _id: idOf(itemName), name: itemName, type, system });
  const arm = (itemName, type, system) => ({ ...item(itemName, type, system), img: weaponPicture(itemName) });
  const held = (itemName, carryType) =>
    arm(itemName, "weapon", {
      ...weaponData(itemName),
      equipped: { carryType },
      attribute: isNimble(itemName) ? "dex" : "str",
      ...(itemName === "Shortbow" && { expend: 1, selectedAmmoId: idOf("Arrows") }),
    });
  const system = {
    ...actorTypes[player ? "character" : "npc"],
    details: { level: { value: level } },
    abilities,
    attributes: { ac: { value: armour + level }, hp: hitPoints(health, temp), speed: { value: 25, otherSpeeds } },
    perception: player ? { rank: keen ? 2 : 1 } : { mod: level + perception + (keen ? 6 : 4) },
    skills: Object.fromEntries(
      trained.map((skill) => [skill, player ? { rank: skill === expert ? 2 : 1 } : { base: level + 7 }]),
    ),
    saves: mapValues(SAVES, (key) => {
      const rank = saves.includes(key) ? 2 : 1;
      return player ? { rank } : { value: level + 2 * rank + 1 + abilities[key].mod };
    }),
  };
  const items = [
    player ? held(weapon, "held") : arm(weapon, "melee", { ...attackData(weapon, might), bonus: { value: level + 7 } }),
    stowed && held(stowed, "stowed"),
    weapon === "Shortbow" && item("Arrows", "ammo", { quantity: 20, uses: { value: 1, max: 1, autoDestroy: true } }),
    skills.includes("sailing") && item("Sailing Lore", "lore", { proficient: { value: 2 } }),
    tools.includes("land") && item("Driving Lore", "lore", { proficient: { value: 1 } }),
    ...structuredClone(POWERS[name] ?? []),
  ];
  if (name === "Mage") system.resources = { ...system.resources, focus: { value: 1 } };
  return { type: player ? "character" : "npc", system, items: items.filter(Boolean) };
}

const barge = {
  ...actorTypes.vehicle,
  details: {
    ...actorTypes.vehicle.details,
    pilotingCheck: "Athletics (DC 17) or Sailing Lore (DC 15)",
    speed: "swim 25 feet (rowed)",
  },
};

export default {
  id: "pf2e",
  title: "Second edition",
  version: "7.7.0",
  primaryTokenAttribute: "attributes.hp",
  actorTypes,
  sampleActor,
  otherActors: Object.entries({
    "River Barge": "vehicle",
    "The Company": "party",
    "Spiked Pit": "hazard",
    Strongbox: "loot",
  }).map(([name, type]) => ({ name, type, system: type === "vehicle" ? barge : actorTypes[type] })),
  rollData: (actor) => ({ actor }),
  async init() {
    (await import("./pf2e/client.js")).install(this);
  },
};
