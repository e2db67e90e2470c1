import { best } from "../basics/fields";
import type { Power, PowerCost } from "../engine/runners/power";
import type { Powers } from "./adapter";
import { castingOf, difficultyFrom } from "./pf2e-casting";
import { plainDamage, rollsByType } from "./pf2e-damage";
import { costOf } from "./pf2e-resources";
import { isAtHand, sortAbility, sortConsumable, sortSpell, type Sorted } from "./pf2e-sorting";
import { readyStrikes, rollStrikeDamage, strikeId, strikePower } from "./pf2e-strikes";
import {
  asPf2e,
  type Ability,
  type ActorPf2e,
  type Consumable,
  type ItemPf2e,
  type Spell,
  type Strike,
} from "./pf2e-types";

// What a pf2e actor has at hand (S1). A power that is no strike has its item's id.

/** pf2e gives these back only in an encounter, and a phase of a chase is a round at least. */
const SHORT_WAITS = ["turn", "round"];

/** The best ready strike for an action that makes one. */
function strikeFor({ weapon }: Sorted, actor: ActorPf2e): Strike | undefined {
  if (!weapon) return undefined;
  const fitting = readyStrikes(actor).filter(({ item }) => weapon === "any" || (weapon === "melee") === !item.range);
  return best(fitting, ({ totalModifier }) => totalModifier);
}

type Usable = Spell | Ability | Consumable;

/** The level of what it does. A spell's is twice the rank that it is cast at. */
function levelOf(source: Usable, [cost]: PowerCost[], actor: ActorPf2e): number {
  if (source.type === "spell") return 2 * (cost?.slot ?? source.rank);
  return source.type === "consumable" ? source.system.level.value : actor.level;
}

/** One that its user has no weapon or no DC for goes to the GM. */
function powerOf(item: Usable, sorted: Sorted, costs: PowerCost[], actor: ActorPf2e, source: Usable = item): Power {
  const idea = { id: item.id, label: item.name, img: item.img, ...(costs.length > 0 && { costs }) };
  const { weapon, against, damage, ...rules } = sorted;
  if (weapon) {
    const strike = strikeFor(sorted, actor);
    return { ...(strike && strikePower(strike, actor)), ...idea };
  }
  const difficulty = rules.difficulty ?? (against ? actor.getStatistic(against)?.dc.value : undefined);
  if (rules.save && difficulty === undefined) return idea;
  const plain = plainDamage(damage, () => source.getRollData());
  return {
    ...idea,
    ...rules,
    difficulty: rules.save ? difficulty : undefined,
    incapacitation: source.system.traits?.value?.includes("incapacitation") ? levelOf(source, costs, actor) : undefined,
    damage: plain,
    onSave: plain && rules.onSave,
  };
}

function spellPower(spell: Spell, actor: ActorPf2e): Power | undefined {
  const casting = castingOf(spell, actor);
  if (!casting) return undefined;
  const { rank, difficulty, costs } = casting;
  return powerOf(spell, { ...sortSpell(spell.system, rank), difficulty }, costs, actor);
}

function abilityPower(item: Ability, actor: ActorPf2e): Power {
  const { frequency } = item.system;
  const costs = frequency && !SHORT_WAITS.includes(frequency.per) ? [costOf(actor, item.id)] : [];
  return powerOf(item, sortAbility(item.system), costs, actor);
}

function consumablePower(item: Consumable, actor: ActorPf2e): Power {
  const costs = [costOf(actor, item.id)];
  // To sort it would tell its owner what it is.
  if (item.system.identification?.status === "unidentified") return powerOf(item, {}, costs, actor);
  const spell = item.embeddedSpell;
  if (!spell) return powerOf(item, sortConsumable(item.system), costs, actor);
  const difficulty = difficultyFrom(item, spell, actor);
  const sorted = difficulty === undefined ? {} : { ...sortConsumable(item.system), difficulty };
  return powerOf(item, sorted, costs, actor, spell);
}

function itemPower(item: ItemPf2e | undefined, actor: ActorPf2e): Power | undefined {
  if (item?.type === "spell") return isAtHand(item) ? spellPower(item, actor) : undefined;
  if (item?.type === "consumable") return isAtHand(item) ? consumablePower(item, actor) : undefined;
  const isAbility = item?.type === "action" || item?.type === "feat";
  return isAbility && isAtHand(item) ? abilityPower(item, actor) : undefined;
}

/** What a spell attack that names no spell is made with. */
function attackCantrip(actor: ActorPf2e): Power | undefined {
  return actor.items.contents
    .filter((item) => item.type === "spell" && item.isCantrip && item.system.traits?.value?.includes("attack"))
    .map((spell) => itemPower(spell, actor))
    .find((power) => power?.damage && !power.costs);
}

function strikeWith(id: string, actor: ActorPf2e): Strike | undefined {
  return readyStrikes(actor).find((strike) => strikeId(strike) === id);
}

export const powersPf2e: Powers = {
  listOf: (given) => {
    const actor = asPf2e(given);
    const strikes = readyStrikes(actor).map((strike) => strikePower(strike, actor));
    return [...strikes, ...actor.items.contents.flatMap((item) => itemPower(item, actor) ?? [])];
  },
  find: (given, id) => {
    const actor = asPf2e(given);
    if (id === "spell-attack") return attackCantrip(actor);
    const strike = strikeWith(id, actor);
    return strike ? strikePower(strike, actor) : itemPower(actor.items.get(id), actor);
  },
  rollDamage: async (given, id, { isCritical, costs }) => {
    const actor = asPf2e(given);
    const item = actor.items.get(id);
    const isAbility = item?.type === "action" || item?.type === "feat";
    const strike = isAbility ? strikeFor(sortAbility(item.system), actor) : strikeWith(id, actor);
    if (strike) return rollsByType(await rollStrikeDamage(strike, isCritical));
    // pf2e has no critical roll for a spell, whose damage is doubled as it is applied.
    if (item?.type !== "spell" || isCritical) return null;
    const cast = item.loadVariant({ castRank: costs[0]?.slot ?? item.rank }) ?? item;
    const roll = (await cast.getDamage({ skipDialog: true }))?.template.damage.roll;
    await roll?.evaluate();
    return rollsByType(roll);
  },
};
