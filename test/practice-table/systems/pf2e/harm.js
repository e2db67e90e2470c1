// pf2e's immunities, weaknesses and resistances, and its ammunition.
import { strict } from "../../client/strict.js";

export const DAMAGE_TYPES =
  `acid bleed bludgeoning cold electricity fire force mental piercing poison slashing sonic spirit
  untyped vitality void`.split(/\s+/);

function statementFor(type) {
  if (type === "all-damage") return "damage";
  return `damage:${["physical", "energy"].includes(type) ? "category" : "type"}:${type}`;
}

/** Stored as `{ type, value, exceptions }`, and prepared as something that tests a damage's description. */
export const defencesOf = (sources = []) =>
  sources.map(({ type, value, exceptions = [] }) =>
    strict("IWR", {
      type,
      value,
      test: (about) => about.has(statementFor(type)) && !exceptions.some((one) => about.has(statementFor(one))),
      getDoubledValue: () => value,
    }),
  );

/** What is loaded into the weapon, or else the stack that is selected for it. */
export const ammoOf = ({ actor, system }) =>
  system.subitems?.find(({ type }) => type === "ammo") ?? actor.items.get(system.selectedAmmoId)?.toObject();

/** The last of a stack takes its item along. A magazine goes down by its uses. */
export async function consumeAmmo(weapon) {
  const ammo = ammoOf(weapon);
  const { quantity, uses } = ammo.system;
  const left =
    uses.value > 1
      ? { uses: { ...uses, value: uses.value - 1 } }
      : { quantity: quantity - 1, uses: { ...uses, value: uses.max } };
  const stack = weapon.actor.items.get(ammo._id);
  if (stack) return left.quantity === 0 ? stack.delete() : stack.update({ system: left });
  const others = weapon.system.subitems.filter(({ _id }) => _id !== ammo._id);
  const loaded = left.quantity === 0 ? [] : [{ ...ammo, system: { ...ammo.system, ...left } }];
  return weapon.update({ "system.subitems": [...loaded, ...others] });
}
