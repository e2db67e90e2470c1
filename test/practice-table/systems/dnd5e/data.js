// What dnd5e stores, and what it derives from that. `modern` is version 6.
import { COMPANY, HEROES, idOf, mapValues, TALENTS } from "../heroes.js";
import { belongingsOf, CASTERS } from "./belongings.js";
import { MOVEMENT_UNITS, prepareMovement } from "./movement.js";

const named = (label) => ({ label, fullKey: label.toLowerCase().replace(/ (\w)/g, (_, first) => first.toUpperCase()) });
const labelled = (labels) => mapValues(labels, named);
const skillsOf = (ability, labels) => mapValues(labels, (label) => ({ ...named(label), ability }));

/** dnd5e keeps a tool's name on its item in a compendium, and not in its configuration. */
export const TOOLS = {
  disg: { name: "Disguise Kit", ability: "cha" },
  herb: { name: "Herbalism Kit", ability: "int" },
  lute: { name: "Lute", ability: "cha" },
  navg: { name: "Navigator's Tools", ability: "wis" },
  smith: { name: "Smith's Tools", ability: "str" },
  thief: { name: "Thieves' Tools", ability: "dex" },
};

export const DND5E = {
  abilities: labelled({
    ...{ str: "Strength", dex: "Dexterity", con: "Constitution" },
    ...{ int: "Intelligence", wis: "Wisdom", cha: "Charisma" },
  }),
  skills: {
    ...skillsOf("str", { ath: "Athletics" }),
    ...skillsOf("dex", { acr: "Acrobatics", slt: "Sleight of Hand", ste: "Stealth" }),
    ...skillsOf("int", { arc: "Arcana", his: "History", inv: "Investigation", nat: "Nature", rel: "Religion" }),
    ...skillsOf("wis", { ani: "Animal Handling", ins: "Insight", med: "Medicine", prc: "Perception", sur: "Survival" }),
    ...skillsOf("cha", { dec: "Deception", itm: "Intimidation", prf: "Performance", per: "Persuasion" }),
  },
  tools: mapValues(TOOLS, ({ ability }, key) => ({ ability, id: `Compendium.dnd5e.equipment24.Item.${idOf(key)}` })),
  vehicleTypes: { air: "Air Vehicle", land: "Land Vehicle", space: "Space Vehicle", water: "Water Vehicle" },
  movementUnits: MOVEMENT_UNITS,
  damageTypes: Object.fromEntries(
    "Acid Bludgeoning Cold Fire Force Lightning Necrotic Piercing Poison Psychic Radiant Slashing Thunder"
      .split(" ")
      .map((label) => [label.toLowerCase(), { label }]),
  ),
  conditionTypes: { exhaustion: { levels: 6 } },
};

export const movementOf = (modern, speeds, rest) => ({ ...(modern ? { speeds } : speeds), units: null, ...rest });
const scores = (modifiers, saves = []) =>
  mapValues(DND5E.abilities, (_, key) => ({
    value: 10 + 2 * (modifiers[key] ?? 0),
    proficient: Number(saves.includes(key)),
  }));

/** A class would give the slots. The cast have none, so theirs are overridden. */
function slotsOf(counts = []) {
  const slot = (count) => ({ value: count ?? 0, override: count ?? null });
  const levels = Array.from({ length: 9 }, (_, index) => [`spell${index + 1}`, slot(counts[index])]);
  return { ...Object.fromEntries(levels), pact: slot() };
}

function blanks(modern) {
  const attributes = {
    ac: { calc: "flat", flat: null },
    hp: { value: 10, max: 10, temp: null, tempmax: null },
    movement: movementOf(modern, {}),
  };
  const creature = {
    abilities: scores({}),
    skills: mapValues(DND5E.skills, ({ ability }) => ({ value: 0, ability })),
    tools: {},
    attributes: { ...attributes, ac: { calc: "flat", flat: 10 }, exhaustion: 0, spellcasting: "" },
    details: { level: 1 },
    spells: slotsOf(),
  };
  // As dnd5e's own ships are: no speeds of either kind.
  const travel = { speeds: {}, paces: {}, time: 24, units: "mph" };
  const vehicle = { abilities: scores({}), attributes: { ...attributes, travel }, details: { type: "water" } };
  return {
    character: { ...creature, attributes: { ...creature.attributes, inspiration: false } },
    npc: { ...creature, resources: { legact: { max: 0, spent: 0 } } },
    vehicle,
    group: { members: [], attributes: {} },
    encounter: { members: [] },
  };
}

function sampleActor(modern, { name, player, agility, perception, health }) {
  const { level, might, armour, skills, temp = null, swim = 0, fly = 0 } = HEROES[name];
  const { mods, saves, more, tools } = TALENTS[name];
  const knows = (label) =>
    [...skills, ...more].includes(label === "Sleight of Hand" ? "thievery" : label.toLowerCase());
  const system = {
    abilities: scores({ ...mods, str: might, dex: agility, wis: perception }, saves),
    skills: mapValues(DND5E.skills, ({ label, ability }) => ({ value: Number(knows(label)), ability })),
    tools: {
      ...Object.fromEntries(tools.map((key) => [key, { value: 1, ability: TOOLS[key]?.ability ?? "dex" }])),
      ...(skills.includes("sailing") && { water: { value: 1, ability: "dex" } }),
    },
    attributes: {
      ac: { calc: "flat", flat: armour },
      hp: { value: health, max: health, temp, tempmax: null },
      movement: movementOf(modern, mapValues({ walk: 30, swim, fly }, String)),
      exhaustion: 0,
      spellcasting: CASTERS[name]?.ability ?? "",
      ...(player && { inspiration: false }),
    },
    details: { level },
    spells: slotsOf(CASTERS[name]?.slots),
    ...(!player && { resources: { legact: { max: 0, spent: 0 } } }),
  };
  return { type: player ? "character" : "npc", system, items: belongingsOf(name) };
}

export const proficiencyOf = ({ details }) => Math.floor(((details.level ?? 1) + 7) / 4);
export const exhaustionOf = ({ attributes }) => 0 - 2 * (attributes.exhaustion ?? 0);

function prepareResources({ spells = {}, resources, details }) {
  for (const [key, slot] of Object.entries(spells)) {
    slot.max = slot.override ?? 0;
    if (key !== "pact") slot.level = Number(key.slice("spell".length));
    else if (slot.max) slot.level = Math.min(5, Math.ceil(details.level / 2));
  }
  if (resources?.legact) resources.legact.value = Math.max(0, resources.legact.max - resources.legact.spent);
}

/** Version 5 leaves exhaustion out of its totals, and has no total for an ability check. */
export function derive(modern, source, statuses, exhaustion, proficiencyModifier, species) {
  const system = structuredClone(source);
  if (!system.abilities) return system;
  const { abilities, skills = {}, tools = {}, attributes } = system;
  if ("exhaustion" in attributes) attributes.exhaustion = exhaustion;
  const trait = (key) => [key, { value: new Set(source.traits?.[key]?.value) }];
  system.traits = Object.fromEntries(["di", "dr", "dv", "ci"].map(trait));
  const reduction = modern ? exhaustionOf(system) : 0;
  const proficiency = (multiple) => {
    const flat = Math.floor(multiple * proficiencyOf(system));
    return { term: flat && proficiencyModifier === "dice" ? `1d${flat * 2}` : String(flat) };
  };
  for (const [key, ability] of Object.entries(abilities)) {
    ability.mod = Math.floor((ability.value - 10) / 2);
    const roll = { min: null, max: null, mode: statuses.has("poisoned") ? -1 : 0 };
    if (modern) ability.check = { bonus: 0, value: ability.mod + reduction, roll };
    else Object.assign(ability, { check: { roll }, checkBonus: 0, checkProf: { flat: 0 } });
    const prof = proficiency(ability.proficient ?? 0);
    const mode = key === "dex" && statuses.has("restrained") ? -1 : 0;
    ability.save = { value: ability.mod + (Number(prof.term) || 0) + reduction, roll: { min: null, max: null, mode } };
    if (modern) ability.save.prof = prof;
    else ability.saveProf = prof;
  }
  for (const skill of [...Object.values(skills), ...Object.values(tools)]) {
    skill.mod = abilities[skill.ability].mod;
    skill.prof = proficiency(skill.value);
    skill.total = skill.mod + (Number(skill.prof.term) || 0) + reduction;
  }
  attributes.ac.value = Number(attributes.ac.flat);
  attributes.hp.effectiveMax = attributes.hp.max + (attributes.hp.tempmax ?? 0);
  prepareResources(system);
  prepareMovement(modern, system, statuses, species);
  return system;
}

export function imitate(modern) {
  const actorTypes = blanks(modern);
  const barge = {
    ...actorTypes.vehicle,
    abilities: scores({ str: 3, dex: -2, int: -5, wis: -5, cha: -5 }),
    attributes: {
      ...actorTypes.vehicle.attributes,
      ac: { calc: "flat", flat: 15 },
      hp: { value: 100, max: 100, temp: null, tempmax: null },
    },
  };
  return {
    id: "dnd5e",
    title: "Fifth edition",
    version: modern ? "6.0.0" : "5.3.3",
    minimumGeneration: modern ? 14 : 13,
    primaryTokenAttribute: "attributes.hp",
    actorTypes,
    messageTypes: modern ? ["attack", "check", "damage", "generic", "healing", "save"] : [],
    sampleActor: (member) => sampleActor(modern, member),
    otherActors: [
      { name: "River Barge", type: "vehicle", system: barge },
      { name: "Airship", type: "vehicle", system: { ...barge, details: { type: "air" } } },
      {
        name: "The Company",
        type: "group",
        system: { ...actorTypes.group, members: COMPANY.map((actor) => ({ actor })) },
      },
    ],
    rollData: (actor) => ({ ...actor.system, name: actor.name }),
    async init() {
      (await import("./client.js")).install(this, modern);
    },
  };
}
