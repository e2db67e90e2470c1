// The cast's weapons, spells, feats and consumables, as pf2e stores them. The descriptions are the table's own.
import { emblemOf } from "../belongings.js";
import { idOf } from "../heroes.js";

export const sluggify = (name) => name.toLowerCase().replaceAll("'", "").replace(/\W+/g, "-");

/** Die, type of damage, emblem, traits, and for one that is not for melee its range increment. */
const WEAPONS = {
  Shortbow: ["d6", "piercing", "bow", ["deadly-d10"], 60],
  Javelin: ["d6", "piercing", "blade", ["thrown"], 30],
  Dagger: ["d4", "piercing", "blade", ["agile", "finesse", "thrown-10"]],
  Greataxe: ["d12", "slashing", "blade", ["sweep"]],
  Club: ["d6", "bludgeoning", "blade", ["thrown-10"]],
  Mace: ["d6", "bludgeoning", "blade", ["shove"]],
  Rapier: ["d6", "piercing", "blade", ["deadly-d8", "finesse"]],
  Spear: ["d6", "piercing", "blade", []],
  Longsword: ["d8", "slashing", "blade", []],
};

export const weaponPicture = (name) => emblemOf(WEAPONS[name][2]);

export function weaponData(name) {
  const [die, damageType, , traits, range = null] = WEAPONS[name];
  return { damage: { dice: 1, die, damageType }, range, traits: { value: traits } };
}

/** An NPC's attack has finished damage. */
export function attackData(name, might) {
  const [die, damageType, , traits] = WEAPONS[name];
  const damage = might > 0 ? `1${die}+${might}` : `1${die}`;
  return { damageRolls: { 0: { damage, damageType, category: null } }, range: null, traits: { value: traits } };
}

function item(name, type, emblem, { words = "", traits = [], ...system }) {
  const described = { slug: sluggify(name), description: { value: words }, traits: { value: traits }, rules: [] };
  return { _id: idOf(name), name, type, img: emblemOf(emblem), system: { ...described, ...system } };
}

/** `slots` has, for each rank, their number or the names of the spells that are prepared in them. */
export function spellcasting(name, category, { tradition = "arcane", slots = {}, flexible = false, ...more } = {}) {
  const slotsOf = (rank) => {
    const given = slots[rank] ?? 0;
    const prepared = Array.isArray(given) ? given.map((spell) => ({ id: idOf(spell), expended: false })) : [];
    return { prepared, value: Array.isArray(given) ? 0 : given, max: prepared.length || given };
  };
  return item(name, "spellcastingEntry", "spark", {
    // With Charisma, no hero's spell attack is better than their weapon.
    ability: { value: "cha" },
    prepared: { value: category, flexible },
    proficiency: { value: 1 },
    spelldc: { value: 0, dc: 0 },
    tradition: { value: tradition },
    slots: Object.fromEntries(Array.from({ length: 11 }, (_, rank) => [`slot${rank}`, slotsOf(rank)])),
    ...more,
  });
}

const degree = (name, words) => `<p><strong>${name}</strong> ${words}</p>`;
/** In a world, a link has the condition's id, and a label in the world's language. */
const PARALYZED = "@UUID[Compendium.pf2e.conditionitems.Item.6uEgoh53GbXuHpTF]{Paralyzed}";
const IMMOBILIZED = "@UUID[Compendium.pf2e.conditionitems.Item.eIcWbB5o3pP6OIMe]{Immobilized}";

const saving = (statistic, basic = false) => ({ defense: { save: { statistic, basic } } });
const aimed = (range, target = "1 creature") => ({ range: { value: range }, target: { value: target } });
const burst = (range, value) => ({ range: { value: range }, area: { type: "burst", value } });
function dealing(formula, type, growth, { interval = 1, kinds = ["damage"] } = {}) {
  const damage = { 0: { formula, type, kinds, category: null, applyMod: false } };
  return { damage, ...(growth && { heightening: { type: "interval", interval, damage: { 0: growth } } }) };
}

/** Rank, emblem and system data. */
const SPELLS = {
  Ignition: [1, "flame", { traits: ["attack", "cantrip"], ...aimed("30 feet"), ...dealing("2d4", "fire", "1d4") }],
  "Detect Magic": [1, "spark", { traits: ["cantrip"], area: { type: "emanation", value: 30 } }],
  Frostbite: [
    1,
    "spark",
    { traits: ["cantrip"], ...aimed("60 feet"), ...saving("fortitude", true), ...dealing("2d4", "cold", "1d4") },
  ],
  "Force Bolt": [
    1,
    "spark",
    { traits: ["focus"], ...aimed("30 feet"), ...dealing("1d4+1", "force", "1d4+1", { interval: 2 }) },
  ],
  "Fleet Step": [1, "boot", { duration: { value: "1 minute" } }],
  Grease: [1, "flask", { ...aimed("30 feet", "1 object"), ...saving("reflex") }],
  "Breathe Fire": [
    1,
    "flame",
    { area: { type: "cone", value: 15 }, ...saving("reflex", true), ...dealing("2d6", "fire", "2d6") },
  ],
  Sleep: [
    1,
    "smoke",
    {
      traits: ["incapacitation"],
      ...burst("30 feet", 5),
      ...saving("will"),
      words: degree("Failure", "It drops off, unconscious."),
    },
  ],
  Fear: [1, "smoke", { ...aimed("30 feet"), ...saving("will"), words: degree("Failure", "It is badly scared.") }],
  Heal: [
    1,
    "flask",
    {
      traits: ["healing"],
      ...aimed("varies", "1 willing creature"),
      ...saving("fortitude", true),
      ...dealing("1d8", "vitality", "1d8", { kinds: ["damage", "healing"] }),
    },
  ],
  Fireball: [3, "flame", { ...burst("500 feet", 20), ...saving("reflex", true), ...dealing("6d6", "fire", "2d6") }],
  Paralyze: [
    3,
    "net",
    {
      traits: ["incapacitation"],
      ...aimed("30 feet"),
      ...saving("will"),
      words: degree("Failure", `A round spent ${PARALYZED}.`),
    },
  ],
  Translocate: [4, "spark", { traits: ["teleportation"], range: { value: "120 feet" } }],
};

/** `entry` is the name of its spellcasting entry. */
export function spell(name, entry, location = {}) {
  const [rank, emblem, system] = SPELLS[name];
  const blank = { value: "" };
  return item(name, "spell", emblem, {
    ...{ level: { value: rank }, time: { value: "2" }, range: blank, target: blank, duration: blank },
    ...{ area: null, defense: null, damage: {}, location: { value: entry && idOf(entry), ...location } },
    ...system,
  });
}

export const ability = (name, type, emblem, system) =>
  item(name, type, emblem, { actionType: { value: "action" }, actions: { value: 2 }, ...system });

export const consumable = (name, category, emblem, system) =>
  item(name, "consumable", emblem, {
    ...{ category, level: { value: 1 }, quantity: 1, uses: { value: 1, max: 1, autoDestroy: true }, spell: null },
    ...{ equipped: { carryType: "worn" }, identification: { status: "identified" } },
    ...system,
  });

const prepared = {
  0: ["Ignition", "Detect Magic"],
  1: ["Fleet Step", "Grease", "Sleep"],
  2: ["Breathe Fire", "Breathe Fire"],
};

export const POWERS = {
  Scout: [
    ability("Burst of Speed", "feat", "boot", {
      frequency: { max: 1, per: "PT1H" },
      words: "<p>Breathe deep. You Stride twice.</p>",
    }),
    ability("Hunt Prey", "action", "bow", { words: "<p>Pick out a quarry.</p>" }),
  ],
  Mage: [
    spellcasting("Arcane Spells", "prepared", { slots: prepared }),
    spellcasting("School Spells", "focus"),
    // Frostbite and Fear are only in the spellbook.
    ...[...new Set(Object.values(prepared).flat()), "Frostbite", "Fear"].map((name) => spell(name, "Arcane Spells")),
    spell("Force Bolt", "School Spells"),
    consumable("Scroll of Paralyze", "scroll", "net", { spell: spell("Paralyze", null, { heightenedLevel: 3 }) }),
  ],
  Brawler: [
    ability("Sudden Charge", "feat", "boot", { words: "<p>Rush a foe.</p>" }),
    ability("Vicious Swing", "feat", "blade", { words: "<p>Make a melee Strike, with your back into it.</p>" }),
    ability("Toughness", "feat", "flask", { actionType: { value: "passive" } }),
  ],
  Driver: [
    spellcasting("Innate Spells", "innate", { tradition: "primal" }),
    spell("Fleet Step", "Innate Spells"),
    consumable("Cheetah's Elixir", "elixir", "flask", {
      quantity: 2,
      words: "<p>A +5 foot status bonus to your Speed.</p>",
    }),
    consumable("Healing Potion", "potion", "flask", { words: "<p>It mends @Damage[1d8[healing]].</p>" }),
  ],
  Healer: [
    spellcasting("Divine Spells", "spontaneous", { tradition: "divine", slots: { 1: 3 } }),
    ...["Heal", "Fear"].map((name) => spell(name, "Divine Spells")),
  ],
  Minstrel: [
    ability("Shattering Note", "feat", "note", {
      frequency: { max: 1, per: "day" },
      words: `<p>A shriek fills a @Template[cone|distance:15], for @Damage[(ceil(@actor.level/2)+1)d4[sonic]|options:area-damage]
        and a @Check[fortitude|against:class-spell|basic] save.</p>`,
    }),
  ],
  Captain: [
    ability("Weighted Net", "action", "net", {
      words: `<p>One runner within 20 feet tries a @Check[reflex|dc:21] save.</p>${degree("Failure", `The mesh leaves it ${IMMOBILIZED}.`)}`,
    }),
  ],
};
