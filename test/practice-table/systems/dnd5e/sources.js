// Makes items as dnd5e stores them, for the cast and for tests.
import { idOf } from "../heroes.js";

export const feet = (value, long) => ({ value, units: "ft", ...(long && { long }) });
export const area = (type, size) => ({ template: { type, size: String(size), units: "ft" }, affects: {} });
export const dice = (number, denomination, type, rest) => ({ number, denomination, types: [type], ...rest });
export const SCALING = { scaling: { mode: "whole", number: 1 } };
export const BONUS_ACTION = { activation: { type: "bonus" } };
/** What a spell does after it has been cast. */
export const FOLLOW_UP = { activation: { type: "", override: true }, consumption: { spellSlot: false } };

export const spends = (type, target = "", value = "1") => ({ consumption: { targets: [{ type, target, value }] } });
export const saving = (ability, rest) => ({
  type: "save",
  save: { ability: [ability], dc: { calculation: "spellcasting" } },
  ...rest,
});

const EMBLEMS = {
  net: /Hold|Entangle|Bolas/,
  smoke: /Misty|Grease/,
  boot: /Cunning/,
  bow: /bow/,
  flask: /Potion|Cure/,
  note: /Mockery|Laughter|Thunder/,
  flame: /Rage|Bolt/,
};

function pictureOf(name, type) {
  const emblem = Object.keys(EMBLEMS).find((key) => EMBLEMS[key].test(name));
  return `emblems/${emblem ?? (type === "weapon" ? "blade" : "spark")}.svg`;
}

/** An activity's `gives` lists its effects, each with `statuses` or `changes`. Its id comes of its name, or else its type. */
export function itemOf(name, type, system, ...activities) {
  const effects = [];
  const stored = activities.map(({ gives = [], ...activity }) => {
    const ids = gives.map((effect) => ({ _id: idOf(`effect${effects.length}x`), ...effect }));
    effects.push(...ids);
    return { _id: idOf(activity.name ?? activity.type), effects: ids.map(({ _id }) => ({ _id })), ...activity };
  });
  const identifier = name.toLowerCase().replaceAll("'", "").replaceAll(" ", "-");
  const byId = Object.fromEntries(stored.map((activity) => [activity._id, activity]));
  return {
    _id: idOf(name),
    name,
    type,
    img: pictureOf(name, type),
    system: { identifier, ...system, effects, activities: byId },
  };
}

export function spellOf(name, level, system, ...activities) {
  const usual = { level, method: "spell", prepared: 1, activation: { type: "action" }, range: { units: "self" } };
  return itemOf(name, "spell", { ...usual, ...system }, ...activities);
}

/** An item that casts a spell, and the copy of that spell that dnd5e keeps beside it. */
export function castingOf(name, type, system, activity, spell) {
  const cast = { type: "cast", name: spell.name, spell: { level: spell.system.level }, ...activity };
  const flags = { dnd5e: { cachedFor: `.Item.${idOf(name)}.Activity.${idOf(spell.name)}` } };
  return [itemOf(name, type, system, cast), { ...spell, flags, system: { ...spell.system, prepared: 0 } }];
}
