import { attackId, checkOf, type SystemCheck } from "./checks";
import { attackRoller, circumstancesOf } from "./dnd5e-rolls";
import type { Activity5e, Actor5e, AttackActivity, Item5e } from "./dnd5e-types";

/** The activity of a wand, a feature or the like that this spell is a copy for. Null if that is gone. */
export function castingOf(item: Item5e): Activity5e | null | undefined {
  return item.flags.dnd5e?.cachedFor ? (item.system.linkedActivity ?? null) : undefined;
}

/** Only a player character's things are reliably marked as equipped or prepared. */
export function isAtHand(actor: Actor5e, item: Item5e): boolean {
  const casting = castingOf(item);
  if (casting !== undefined) return casting !== null && casting.canUse && isAtHand(actor, casting.item);
  const { type, system } = item;
  if (system.quantity === 0) return false;
  if (actor.type !== "character") return true;
  if (type === "spell") return !system.level || !system.canPrepare || Boolean(system.prepared);
  return type === "consumable" || system.equipped !== false || system.type?.value === "natural";
}

/** It takes no spell slot, charge or dose, which the roll alone would not spend. */
function isFree(item: Item5e, attack: AttackActivity): boolean {
  const casting = castingOf(item);
  if (casting) return casting.consumption.targets.length === 0;
  const { type, system } = item;
  if (type === "spell" && system.level && system.method !== "atwill") return false;
  return type !== "consumable" && attack.consumption.targets.length === 0;
}

function usableAttacksOf({ system }: Item5e): AttackActivity[] {
  return system.activities?.getByType("attack").filter(({ canUse }) => canUse) ?? [];
}

export function attackLabel(item: Item5e, attack: Activity5e): string {
  return usableAttacksOf(item).length > 1 ? `${item.name} (${attack.name})` : item.name;
}

/** One that costs something is the usual attack only if there is no other. The clock then asks for it as a power. */
export function attacksOf(actor: Actor5e): SystemCheck[] {
  const attacks = actor.items.contents
    .filter((item) => isAtHand(actor, item))
    .flatMap((item) =>
      usableAttacksOf(item).map((attack) => ({
        attack,
        id: attackId(item.id, attack.id),
        label: attackLabel(item, attack),
        free: isFree(item, attack),
      })),
    );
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
