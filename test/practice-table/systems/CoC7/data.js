// What Call of Cthulhu 7e stores. client.js derives the rest. Version 8 has data models, and version 7 plain templates.
import { idOf, mapValues } from "../heroes.js";
import { armsOf } from "./weapons.js";

export const CHARACTERISTICS = {
  ...{ str: "Strength", con: "Constitution", siz: "Size", dex: "Dexterity" },
  ...{ app: "Appearance", int: "Intelligence", pow: "Power", edu: "Education" },
};
export const CONDITIONS = ["criticalWounds", "unconscious", "dying", "dead", "prone", "tempoInsane", "indefInsane"];

/** What every investigator has, with its base value. Dodge is half of DEX. */
export const SKILLS = {
  ...{ Charm: 15, Climb: 20, Dodge: null, "Drive Auto": 20, "Fast Talk": 5, "Fighting (Brawl)": 25 },
  ...{ "Firearms (Handgun)": 20, "First Aid": 30, History: 5, Intimidate: 15, Jump: 20, "Library Use": 20 },
  ...{ Listen: 20, Locksmith: 1, "Mechanical Repair": 10, "Natural World": 10, Navigate: 10, Occult: 5 },
  ...{ Persuade: 10, Ride: 5, "Sleight of Hand": 10, "Spot Hidden": 25, Stealth: 20, Swim: 20, Track: 10 },
};

/** STR, CON, SIZ, DEX, APP, INT, POW and EDU, and the skills that each is trained in. */
const SHEETS = {
  Scout: [[55, 50, 50, 60, 45, 60, 55, 50], { Stealth: 70, "Spot Hidden": 55, Climb: 75, "Firearms (Handgun)": 50 }],
  Mage: [[35, 45, 50, 45, 50, 85, 80, 85], { Occult: 70, History: 55, "Library Use": 75 }],
  Brawler: [[85, 70, 80, 50, 40, 45, 50, 40], { "Fighting (Brawl)": 70, Intimidate: 60 }],
  Driver: [[60, 55, 60, 65, 50, 55, 50, 55], { "Drive Auto": 70, "Pilot (Boat)": 45, "Mechanical Repair": 55 }],
  Healer: [[50, 55, 50, 45, 60, 70, 65, 80], { "First Aid": 70, "Spot Hidden": 60, Swim: 60 }],
  Minstrel: [[40, 45, 50, 65, 80, 60, 55, 60], { Charm: 70, "Fast Talk": 55, Locksmith: 40 }],
  Guard: [[55, 50, 55, 50, 45, 45, 45, 45], { "Fighting (Brawl)": 45, "Spot Hidden": 35 }],
  Captain: [[65, 60, 65, 55, 50, 60, 60, 60], { "Fighting (Brawl)": 60, "Spot Hidden": 50, Dodge: 40 }],
  "Duchess Morwen": [[45, 55, 45, 80, 75, 80, 85, 75], { Stealth: 75, Persuade: 70, Dodge: 55 }],
};

export const cocidOf = (name) => `i.skill.${name.toLowerCase().match(/\w+/g).join("-")}`;

/** In version 7 only an NPC's skill stores its value, and an investigator's holds -1. */
export function skillItem(modern, { name, value, base = 1, cocid = cocidOf(name), ofInvestigator = false }) {
  const [, specialization = "", skillName = name] = /^(.+) \((.+)\)$/.exec(name) ?? [];
  const properties = {
    special: Boolean(specialization),
    fighting: specialization === "Fighting",
    firearm: specialization === "Firearms",
  };
  const none = modern ? 0 : null;
  const adjustments = { personal: none, occupation: none, archetype: none, experiencePackage: none, experience: none };
  const trained = { ...adjustments, occupation: value - base };
  const scores = modern
    ? { adjustments: { ...trained, base } }
    : { bonusDice: 0, ...(ofInvestigator ? { adjustments: trained, value: -1 } : { adjustments, value }) };
  const system = { skillName, specialization, base: String(base), properties, ...scores };
  return { name, type: "skill", system, flags: cocid ? { CoC7: { cocidFlag: { id: cocid, lang: "en" } } } : {} };
}

function actorTypesOf(modern) {
  const bonusDice = modern ? {} : { bonusDice: 0 };
  const attribs = {
    hp: { value: null, max: null, auto: true },
    lck: { value: null, ...bonusDice },
    mov: { value: null, auto: true, type: "walk" },
    db: { value: null, auto: true },
    build: { value: null, auto: true },
  };
  const character = {
    characteristics: mapValues(CHARACTERISTICS, () => ({ value: null, ...bonusDice })),
    attribs,
    conditions: Object.fromEntries(CONDITIONS.map((id) => [id, { value: false }])),
  };
  const npc = { ...character, special: { movement: [] } };
  const vehicle = modern ? { stats: { hp: null, mov: null, build: { value: null, current: null } } } : { attribs };
  return { character, npc, creature: npc, vehicle, container: { description: { value: "", keeper: "" } } };
}

export function cthulhu(version) {
  const modern = Number.parseInt(version) >= 8;
  const actorTypes = actorTypesOf(modern);
  const build = { value: 5, current: 5 };
  const { attribs } = actorTypes.character;
  const car = modern
    ? { stats: { hp: null, mov: 13, build } }
    : { attribs: { ...attribs, mov: { ...attribs.mov, value: "13" }, build } };

  /** An NPC has only the skills that it is trained in, and a Guard's were typed in, so they have no CoCID. */
  function sampleActor({ name: who, player, health }) {
    const [scores, trained] = SHEETS[who];
    const type = player ? "character" : "npc";
    const blank = actorTypes[type];
    const keys = Object.keys(CHARACTERISTICS);
    const characteristics = mapValues(blank.characteristics, (one, key) => ({
      ...one,
      value: scores[keys.indexOf(key)],
    }));
    const skills = Object.keys({ ...(player && SKILLS), ...trained }).map((name) => {
      const base = name === "Dodge" ? Math.floor(characteristics.dex.value / 2) : (SKILLS[name] ?? 1);
      const given = { name, base, value: trained[name] ?? base, ofInvestigator: Boolean(player) };
      return { _id: idOf(name), ...skillItem(modern, { ...given, ...(who === "Guard" && { cocid: null }) }) };
    });
    const items = [...skills, ...armsOf(modern, who, skills)];
    const hp = { value: health, max: health, auto: false };
    const lck = { ...attribs.lck, value: player ? 50 : null };
    return { type, system: { ...blank, characteristics, attribs: { ...attribs, hp, lck } }, items };
  }

  return {
    id: "CoC7",
    title: "Cosmic horror",
    version,
    primaryTokenAttribute: "attribs.hp",
    actorTypes,
    sampleActor,
    otherActors: [
      { name: "Motor Car", type: "vehicle", system: car },
      { name: "Strongbox", type: "container", system: actorTypes.container },
    ],
    rollData: (actor) => actor.system,
    async init() {
      (await import("./client.js")).install(this, modern);
    },
  };
}
