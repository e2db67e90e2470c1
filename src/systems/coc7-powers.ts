import { METRES_IN } from "../basics/units";
import type { Check } from "../dice/profile";
import { isDamage } from "../engine/obstacles/damage";
import type { Power, PowerCost } from "../engine/runners/power";
import type { Powers, Resources } from "./adapter";
import { numberOf, skillsOf } from "./coc7-checks";
import { asCoC7, type ActorCoC7, type ItemCoC7, type WeaponCoC7 } from "./coc7-types";

// Weapons are strikes. What a spell does is only in its description, so it goes to the Keeper.

function weaponsOf({ items }: ActorCoC7): WeaponCoC7[] {
  // An item's type says which fields it has.
  return items.contents.filter(({ type }) => type === "weapon") as unknown as WeaponCoC7[];
}

/** Anyone can brawl or throw, but there is no telling which skill a gun with none would use. */
function checkFor({ system }: WeaponCoC7, { items }: ActorCoC7, checks: Check[]): string | undefined {
  const { id, name } = system.skill.main;
  const skills = items.contents.filter(({ type }) => type === "skill");
  const own = skills.find((skill) => skill.id === id) ?? skills.find(({ flags }) => flags.CoC7?.cocidFlag?.id === name);
  const named = checks.find((check) => check.label === (own?.name ?? name) || `i.skill.${check.id}` === name);
  const { rngd, thrown } = system.properties;
  return named?.id ?? (rngd ? (thrown ? "throw" : undefined) : "fighting-brawl");
}

/** Its base range, since a longer shot is a harder roll, which a chase does not make. */
function rangeOf({ system }: WeaponCoC7, actor: ActorCoC7): Power["range"] {
  if (!system.properties.rngd) return "melee";
  const { value } = system.range.normal;
  const [, key, divisor] = /^@([a-z]{3}) ?\/ ?([1-9]\d*)$/.exec(String(value).toLowerCase()) ?? [];
  const yards = key ? numberOf(actor.system.characteristics?.[key]?.value) / Number(divisor) : numberOf(value);
  return yards > 0 ? yards * METRES_IN.yards : undefined;
}

/** As the system does it, a die's faces are halved, and everything is rounded against the attacker. */
function halved(bonus: string): string {
  return bonus.replace(/([+-])(\d*d)?(\d+)/g, (_, sign: string, dice: string | undefined, number: string) => {
    const half = (sign === "-" ? Math.ceil : Math.floor)(Number(number) / 2);
    return `${sign}${dice ?? ""}${half}`;
  });
}

function damageOf({ system }: WeaponCoC7, actor: ActorCoC7): Power["damage"] {
  const { addb, ahdb } = system.properties;
  const tidy = (written: string | number): string => String(written).toLowerCase().replaceAll(" ", "");
  const bonus = tidy(actor.system.attribs?.db?.value ?? 0).replace(/^(?![+-])/, "+");
  const added = addb ? bonus : ahdb ? halved(bonus) : "";
  const dice = (tidy(system.range.normal.damage ?? "") + added).replace(/\+0?$/, "").replace(/^\+/, "");
  return isDamage(dice) ? [{ dice }] : undefined;
}

function loadOf({ system }: WeaponCoC7): number {
  return numberOf(system.ammo) || 0;
}

function costsOf(weapon: WeaponCoC7): PowerCost[] | undefined {
  const [{ properties, bullets }, left] = [weapon.system, loadOf(weapon)];
  if (!properties.rngd || !(numberOf(bullets) > 0 || left > 0)) return undefined;
  // The typings know only this module's settings.
  const settings = game.settings as unknown as { get: (scope: string, key: string) => unknown };
  return settings.get("CoC7", "disregardAmmo")
    ? undefined
    : [{ resource: weapon.id, amount: 1, left, isAmmunition: true }];
}

function ideaOf({ id, name, img }: Omit<ItemCoC7, "system">): Power {
  return { id, label: name, img };
}

function strikesOf(actor: ActorCoC7): Power[] {
  const weapons = weaponsOf(actor);
  const checks = weapons.length > 0 ? skillsOf(actor) : [];
  return weapons.map((weapon) => {
    const check = checkFor(weapon, actor, checks);
    return {
      ...ideaOf(weapon),
      ...(check && { kind: "strike", check }),
      ...(weapon.system.properties.blst && { isArea: true }),
      range: rangeOf(weapon, actor),
      damage: damageOf(weapon, actor),
      costs: costsOf(weapon),
    };
  });
}

function listOf(given: Actor.Implementation): Power[] {
  const actor = asCoC7(given);
  if (!actor.system.characteristics) return [];
  return [...strikesOf(actor), ...actor.items.contents.filter(({ type }) => type === "spell").map(ideaOf)];
}

export const powersCoC7: Powers = {
  listOf,
  // An attack is a skill's, so that skill's id finds a weapon for it, and a loaded one first.
  find: (actor, id) => {
    const found = listOf(actor).filter((power) => power.id === id || power.check === id);
    return found.find(({ costs }) => costs?.[0]?.left !== 0) ?? found[0];
  },
};

function gunOf(actor: Actor.Implementation, id: string): WeaponCoC7 | undefined {
  return weaponsOf(asCoC7(actor)).find((weapon) => weapon.id === id);
}

/** A resource is a weapon's id, and counts what is loaded in it. */
export const resourcesCoC7: Resources = {
  countOf: (actor, id) => {
    const gun = gunOf(actor, id);
    return gun ? loadOf(gun) : 0;
  },
  setCount: async (actor, id, count) => {
    const gun = gunOf(actor, id);
    // A sheet can say that more are loaded than it holds.
    const most = gun ? Math.max(numberOf(gun.system.bullets) || Infinity, loadOf(gun)) : 0;
    await gun?.update({ "system.ammo": Math.max(0, Math.min(count, most)) });
  },
};
