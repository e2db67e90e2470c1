import { METRES_IN } from "../basics/units";
import type { Power } from "../engine/runners/power";
import { attackId } from "./checks";
import { plainDamage } from "./pf2e-damage";
import type { WrittenDamage } from "./pf2e-descriptions";
import { gamePf2e, type ActorPf2e, type DamageRollPf2e, type Strike } from "./pf2e-types";

/** A strike with no target at all takes its user's, with the range penalty of wherever that token stands. */
export const NOBODY = { document: null };

/** A weapon reaches six, at -2 for each after the first. A chase takes no such penalty, so it allows only the smallest. */
const INCREMENTS = 2;

export function readyStrikes({ system }: ActorPf2e): Strike[] {
  return (system.actions ?? []).filter(
    ({ type, ready, canAttack }) => type === "strike" && ready && canAttack !== false,
  );
}

export function strikeId({ item, slug }: Strike): string {
  return attackId(item.id, slug);
}

/** Without what runes and feats add, which only the system's own roll has. */
function writtenDamage({ item }: Strike, actor: ActorPf2e): WrittenDamage[] {
  if (item.type === "melee") {
    return Object.values(item.system.damageRolls).flatMap(({ damage, damageType, category }) =>
      category === "persistent" || category === "splash" ? [] : { formula: damage, type: damageType },
    );
  }
  const { dice, die, modifier, damageType } = item.baseDamage;
  if (dice === 0 && modifier === 0) return [];
  const [traits, might] = [item.system.traits.value, actor.system.abilities?.str.mod ?? 0];
  const isSwung = !item.range || (item.isThrown && !traits.includes("splash"));
  const drawn = traits.includes("propulsive") ? Math.min(might, Math.floor(might / 2)) : 0;
  return [{ formula: `${dice}${die ?? ""}+${modifier + (isSwung ? might : drawn)}`, type: damageType }];
}

export function strikePower(strike: Strike, actor: ActorPf2e): Power {
  const [id, { range, img }] = [strikeId(strike), strike.item];
  const feet = range && Math.min(range.max, INCREMENTS * (range.increment ?? Infinity));
  return {
    id,
    label: strike.label,
    img,
    kind: "strike",
    check: id,
    range: feet ? feet * METRES_IN.feet : "melee",
    damage: plainDamage(writtenDamage(strike, actor)),
  };
}

/** An NPC's attack may post its damage whatever it is told, and its plain dice are all on the sheet anyway. */
export async function rollStrikeDamage(strike: Strike, isCritical: boolean): Promise<DamageRollPf2e | null> {
  if (strike.item.type !== "weapon") return null;
  // Shift turns the user's own setting round.
  const event = new MouseEvent("click", { shiftKey: gamePf2e().user.settings.showDamageDialogs });
  const method = isCritical ? strike.critical : strike.damage;
  return (await method?.({ event, target: NOBODY, createMessage: false })) ?? null;
}
