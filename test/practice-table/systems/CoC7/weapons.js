// The cast's weapons and spells. Version 8 stores every field, and version 7 only the properties that were set.
import { emblemOf } from "../belongings.js";
import { idOf } from "../heroes.js";

const BRAWL = "Fighting (Brawl)";
const HANDGUN = "Firearms (Handgun)";
const PROPERTIES = { rngd: false, thrown: false, shotgun: false, impl: false, addb: false, ahdb: false, blst: false };

const WEAPONS = {
  Revolver: { skill: HANDGUN, emblem: "gun", damage: "1D10", range: 15, bullets: 6, properties: ["rngd", "impl"] },
  Derringer: { skill: HANDGUN, emblem: "gun", damage: "1D6", range: 3, bullets: 1, properties: ["rngd", "impl"] },
  Knife: { skill: BRAWL, emblem: "blade", damage: "1D4", properties: ["addb", "impl"] },
  Cudgel: { skill: BRAWL, emblem: "blade", damage: "1D8", properties: ["addb"] },
  Truncheon: { skill: BRAWL, emblem: "blade", damage: "1D6", properties: ["addb"] },
  Brick: { skill: "Throw", emblem: "spark", damage: "1D4", range: "@STR/5", properties: ["rngd", "thrown", "ahdb"] },
};

const CARRIED = {
  Scout: ["Revolver", "Knife"],
  Mage: ["Knife"],
  Brawler: ["Cudgel", "Brick"],
  Driver: ["Cudgel"],
  Healer: ["Knife"],
  Minstrel: ["Derringer"],
  Guard: ["Truncheon"],
  Captain: ["Truncheon"],
};

/** `skills` are the items that its owner has. A weapon whose skill is not among them keeps only that skill's name. */
function weaponItem(modern, name, skills) {
  const { skill, emblem, damage, range = "", bullets = null, properties } = WEAPONS[name];
  const unused = { value: modern ? "" : 0, damage: "" };
  const system = {
    skill: {
      main: { name: skill, id: skills.find((item) => item.name === skill)?._id ?? "" },
      alternativ: { name: "", id: "" },
    },
    range: { normal: { value: modern ? String(range) : range, damage }, long: unused, extreme: unused },
    // Version 7 stores what was typed.
    bullets: modern || bullets === null ? bullets : String(bullets),
    ammo: bullets ?? 0,
    properties: { ...(modern && PROPERTIES), ...Object.fromEntries(properties.map((key) => [key, true])) },
  };
  return { _id: idOf(name), name, type: "weapon", img: emblemOf(emblem), system };
}

const WARD = {
  _id: idOf("Sign of Warding"),
  name: "Sign of Warding",
  type: "spell",
  img: emblemOf("spark"),
  system: { castingTime: "1 round", costs: { magicPoints: "3", sanity: "1" } },
};

export const armsOf = (modern, who, skills) => [
  ...(CARRIED[who] ?? []).map((name) => weaponItem(modern, name, skills)),
  ...(who === "Mage" ? [WARD] : []),
];
