import { attackId, checkOf, type SystemCheck } from "./checks";
import { attackRoller, circumstancesOf } from "./dnd5e-rolls";
import type { Actor5e, AttackActivity, Item5e } from "./dnd5e-types";

/** Only a player character's things are reliably marked as equipped or prepared. */
function isAtHand(actor: Actor5e, { type, system }: Item5e): boolean {
  if (system.quantity === 0) return false;
  if (actor.type !== "character") return true;
  if (type === "spell") return !system.level || !system.canPrepare || Boolean(system.prepared);
  return type === "consumable" || system.equipped !== false || system.type?.value === "natural";
}

/** It takes no spell slot, charge or dose, which the roll alone would not spend. */
function isFree({ type, system }: Item5e, attack: AttackActivity): boolean {
  if (type === "spell" && system.level && system.method !== "atwill") return false;
  return type !== "consumable" && attack.consumption.targets.length === 0;
}

/** Any attack can be chosen. A plain click takes one that costs something only if there is no other. */
export function attacksOf(actor: Actor5e): SystemCheck[] {
  const attacks = actor.items.contents
    .filter((item) => isAtHand(actor, item))
    .flatMap((item) => {
      const usable = item.system.activities?.getByType("attack").filter(({ canUse }) => canUse) ?? [];
      return usable.map((attack) => ({
        attack,
        id: attackId(item.id, attack.id),
        label: usable.length > 1 ? `${item.name} (${attack.name})` : item.name,
        free: isFree(item, attack),
      }));
    });
  const hasFree = attacks.some(({ free }) => free);
  return attacks.map(({ attack, id, label, free }) => ({
    check: checkOf(
      { id, label, uses: free || !hasFree ? ["attack"] : [], ...circumstancesOf(actor, [], [attack.labels.toHit]) },
      Number(attack.labels.modifier),
      "labels.modifier",
    ),
    roller: attackRoller(actor, attack),
  }));
}
