// pf2e's damage: a roll with an instance for each type.
import { askEdge } from "../roll-dialog.js";
import { post } from "./check.js";

export class DamageInstance extends Roll {
  get type() {
    return this.options.type;
  }

  get persistent() {
    return Boolean(this.options.persistent);
  }
}

export class DamageRoll extends Roll {
  /** `parts` are `{ formula, type, persistent }`. */
  static of(parts) {
    const rolls = parts.map(({ formula, ...options }) => new DamageInstance(formula, {}, options));
    return this.fromTerms([new foundry.dice.terms.PoolTerm({ rolls, modifiers: [], results: [] })]);
  }

  get instances() {
    return this.terms[0].rolls;
  }
}

function weaponParts(actor, { type, system, range, isThrown }) {
  if (type === "melee") {
    return Object.values(system.damageRolls).map(({ damage, damageType }) => ({ formula: damage, type: damageType }));
  }
  const { dice, die, damageType, persistent } = system.damage;
  const might = !range || isThrown ? actor._source.system.abilities.str.mod : 0;
  const formula = `${dice}${die}${might === 0 ? "" : ` ${might < 0 ? "-" : "+"} ${Math.abs(might)}`}`;
  const lasting = persistent ? [{ formula: String(persistent.number), type: persistent.type, persistent: true }] : [];
  return [{ formula, type: damageType }, ...lasting];
}

/** A critical hit doubles the damage, and then adds a deadly weapon's die. */
function doubled([first, ...rest], { system }) {
  const deadly = system.traits.value.flatMap((trait) => /^deadly-(d\d+)$/.exec(trait)?.[1] ?? []);
  const twice = (part) => ({ ...part, formula: `2 * (${part.formula})` });
  return [
    { ...first, formula: [twice(first).formula, ...deadly.map((die) => `1${die}`)].join(" + ") },
    ...rest.map(twice),
  ];
}

/** It has no `skipDialog`, and an NPC's is taken to post its message whatever it is told. */
export const strikeDamage =
  (actor, item, isCritical) =>
  async ({ event, createMessage = true } = {}) => {
    const title = `${item.name} damage`;
    const asks = game.user.settings.showDamageDialogs !== Boolean(event?.shiftKey);
    if (asks && (await askEdge(title, 0, ["Fortune", "Misfortune"])) === null) return null;
    const parts = weaponParts(actor, item);
    const roll = await DamageRoll.of(isCritical ? doubled(parts, item) : parts).evaluate();
    if (createMessage || item.type === "melee") await post(roll, actor, title, { context: { type: "damage-roll" } });
    return roll;
  };

/** Not yet evaluated. */
export function spellDamage({ system: { damage, heightening, level }, rank }) {
  const steps = heightening?.type === "interval" ? Math.floor((rank - level.value) / heightening.interval) : 0;
  const parts = Object.entries(damage).map(([id, { formula, type, category }]) => ({
    formula: [formula, ...Array.from({ length: steps }, () => heightening.damage[id])].join(" + "),
    type,
    persistent: category === "persistent",
  }));
  return parts.length > 0 ? DamageRoll.of(parts) : null;
}
