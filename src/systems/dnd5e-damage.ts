import { isDamage } from "../engine/obstacles/damage";
import type { DamagePart } from "../engine/obstacles/obstacle";
import type { PowerCost } from "../engine/runners/power";
import { dartsOf, HARMLESS } from "./dnd5e-known";
import { ownDamageRoll } from "./dnd5e-rolls";
import type { Activity5e, Actor5e } from "./dnd5e-types";

// A power's damage: as plain dice, and as dnd5e rolls it.

/** A flavour in brackets, or what follows a die, such as a reroll. */
const TRIMMINGS = /\[[^\]]*\]|(?<=d\d+)[a-z][a-z\d<>=]*/gi;

/** The activity as it is with the slot that pays for it. dnd5e scales one by a flag on a copy of its item. */
function castWith(activity: Activity5e, costs: PowerCost[]): { scaled: Activity5e; darts: number } {
  const { item } = activity;
  const { level = 0 } = item.system;
  const scroll = item.flags.dnd5e?.spellLevel;
  const slot = level ? costs.find((cost) => cost.slot)?.slot : undefined;
  const scaling = scroll ? scroll.value - scroll.base : (slot ?? level) - level;
  const copy = scaling > 0 ? item.clone({ "flags.dnd5e.scaling": scaling }, { keepId: true }) : undefined;
  return {
    scaled: copy?.system.activities?.get(activity.id) ?? activity,
    darts: dartsOf(item.identifier, level + (copy ?? item).scalingIncrease),
  };
}

function dealsDamage({ damage, item }: Activity5e): boolean {
  return Boolean(damage?.parts?.length) && !HARMLESS.has(item.identifier);
}

/** dnd5e's labels have every reference worked out. Undefined if there is none, or if it is more than dice and numbers. */
export function damageOf(activity: Activity5e, costs: PowerCost[]): DamagePart[] | undefined {
  if (!dealsDamage(activity)) return undefined;
  const { scaled, darts } = castWith(activity, costs);
  const parts = (scaled.labels.damages ?? []).map(({ formula = "", damageType }) => {
    const once = formula.replace(TRIMMINGS, "").trim();
    const dice = once.replace(/(?<![d\d])\d+/g, (count) => String(Number(count) * darts));
    return damageType ? { dice, type: damageType } : { dice };
  });
  return isDamage(parts.map(({ dice }) => dice).join("+")) ? parts : undefined;
}

export async function rollDamage(
  actor: Actor5e,
  activity: Activity5e,
  { isCritical, costs }: { isCritical: boolean; costs: PowerCost[] },
): Promise<{ roll: Roll; type?: string }[] | null> {
  if (!dealsDamage(activity)) return null;
  const { scaled, darts } = castWith(activity, costs);
  // The attack has noted how the weapon was held, and what it shot.
  const { attackMode, ammunition = "" } = activity.item.flags.dnd5e?.last?.[activity.id] ?? {};
  const rolls: Roll[] = [];
  for (let dart = 0; dart < darts; dart++) {
    const config = { isCritical, attackMode, ammunition: actor.items.get(ammunition) };
    rolls.push(...((await ownDamageRoll(scaled)(config, { configure: false }, { create: false })) ?? []));
  }
  // The typings know nothing of a system's options for a roll.
  return rolls.length > 0 ? rolls.map((roll) => ({ roll, type: (roll.options as { type?: string }).type })) : null;
}
