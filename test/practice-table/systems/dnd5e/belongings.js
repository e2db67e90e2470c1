// The cast's weapons, spells and features in dnd5e. Each is shaped as in its 2024 packs, unless it says 2014.
import { HEROES, idOf, isNimble } from "../heroes.js";
import {
  area,
  BONUS_ACTION,
  castingOf,
  dice,
  feet,
  FOLLOW_UP,
  itemOf,
  saving,
  SCALING,
  spellOf,
  spends,
} from "./sources.js";

export const CASTERS = {
  Mage: { ability: "int", slots: [4, 2] },
  Healer: { ability: "wis", slots: [3] },
  Minstrel: { ability: "cha", slots: [3] },
  "Duchess Morwen": { ability: "cha" },
};

const thrown = (near, far) => ({ properties: ["thr"], range: feet(near, far) });
const WEAPONS = {
  Shortbow: [6, "piercing", { type: { value: "simpleR" }, properties: ["amm", "two"], range: feet(80, 320) }],
  Dagger: [4, "piercing", thrown(20, 60)],
  Greataxe: [12, "slashing"],
  Javelin: [6, "piercing", thrown(30, 120)],
  Club: [4, "bludgeoning"],
  Mace: [6, "bludgeoning"],
  Rapier: [8, "piercing"],
  Spear: [6, "piercing", thrown(20, 60)],
  Longsword: [8, "slashing"],
};

function weaponOf(name, equipped) {
  const [die, type, rest] = WEAPONS[name];
  const system = { equipped, quantity: 1, type: { value: "simpleM" }, damage: { base: dice(1, die, type) }, ...rest };
  return itemOf(name, "weapon", system, { type: "attack", attack: { ability: isNimble(name) ? "dex" : "str" } });
}

const ROPE = { _id: idOf("Rope"), name: "Rope", type: "loot", system: { quantity: 1, type: { value: "gear" } } };
const ARROWS = {
  ...{ _id: idOf("Arrows"), name: "Arrows", type: "consumable" },
  system: { quantity: 20, type: { value: "ammo", subtype: "arrow" }, uses: { autoDestroy: false } },
};

const utility = (name, rest) => ({ type: "utility", name, ...rest });
const giving = (...statuses) => ({ gives: [{ statuses }] });
const within = (distance, target) => ({ range: feet(String(distance)), ...(target && { target }) });
const hurting = (type, part, rest) => ({ type, damage: { parts: [part] }, ...rest });
const uses = (max, period) => ({ uses: { spent: 0, max: String(max), recovery: [{ period }] } });

const MISTY_STEP = spellOf("Misty Step", 2, BONUS_ACTION, utility());

const POWERS = {
  Scout: [
    itemOf(
      "Cunning Action",
      "feat",
      {},
      utility("Hide", { ...BONUS_ACTION, ...giving("hiding") }),
      utility("Dash", BONUS_ACTION),
      utility("Disengage", BONUS_ACTION),
    ),
    itemOf("Sneak Attack", "feat", {}, hurting("damage", dice(2, 6, "piercing"), { activation: { type: "" } })),
  ],
  Mage: [
    spellOf("Hold Person", 2, within(60), saving("wis", giving("paralyzed"))),
    MISTY_STEP,
    // 2014: the later save takes a slot too, and only its activation tells it apart.
    spellOf(
      "Grease",
      1,
      within(60, area("square", 10)),
      saving("dex", { name: "Cast" }),
      saving("dex", { name: "Later", activation: { type: "special", override: true } }),
    ),
    spellOf("Magic Missile", 1, within(120), hurting("damage", dice(1, 4, "force", { bonus: "1" }))),
    spellOf("Detect Magic", 1, { target: area("radius", 30) }, utility()),
    spellOf("Shield", 1, { activation: { type: "reaction" } }, utility()),
    // 2014: it has no effect.
    spellOf("Web", 2, { ...within(60, area("cube", 20)), prepared: 0 }, saving("dex"), utility()),
  ],
  Brawler: [itemOf("Rage", "feat", uses(3, "lr"), utility("Expend Rage", { ...BONUS_ACTION, ...spends("itemUses") }))],
  Driver: [
    itemOf(
      "Potion of Climbing",
      "consumable",
      { quantity: 2, type: { value: "potion" }, uses: { spent: 0, max: "1", autoDestroy: true } },
      utility("Drink", { ...BONUS_ACTION, ...spends("itemUses") }),
    ),
  ],
  Healer: [
    spellOf("Cure Wounds", 1, { range: { units: "touch" } }, { type: "heal", healing: dice(2, 8, "healing") }),
    // 2014: the check to break free is stored first.
    spellOf(
      "Entangle",
      1,
      within(90, area("square", 20)),
      { type: "check", ...FOLLOW_UP },
      saving("str", giving("restrained")),
    ),
    spellOf(
      "Guiding Bolt",
      1,
      within(120),
      hurting("attack", dice(4, 6, "radiant", SCALING), {
        attack: { type: { value: "ranged", classification: "spell" } },
      }),
    ),
  ],
  Minstrel: [
    spellOf(
      "Vicious Mockery",
      0,
      within(60),
      saving("wis", { damage: { onSave: "none", parts: [dice(1, 6, "psychic", SCALING)] } }),
    ),
    spellOf("Hideous Laughter", 1, within(30), saving("wis", giving("incapacitated", "prone"))),
    spellOf(
      "Thunderwave",
      1,
      { target: area("cube", 15) },
      saving("con", { damage: { parts: [dice(2, 8, "thunder", SCALING)] } }),
    ),
  ],
  Captain: [
    itemOf("Bolas", "feat", uses(2, "day"), {
      ...saving("dex", { range: feet("30"), ...giving("restrained"), ...spends("itemUses") }),
      save: { ability: ["dex"], dc: { calculation: "str" } },
    }),
  ],
  "Duchess Morwen": castingOf("Spellcasting", "feat", {}, { ...uses(2, "day"), ...spends("activityUses") }, MISTY_STEP),
};

export function belongingsOf(name) {
  const { weapon, stowed } = HEROES[name];
  const weapons = [weaponOf(weapon, true), ...(stowed ? [weaponOf(stowed, false)] : [])];
  return [ROPE, ...weapons, ...(weapon === "Shortbow" ? [ARROWS] : []), ...(POWERS[name] ?? [])];
}
