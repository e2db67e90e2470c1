// dnd5e's activities, as it prepares them. One reads as undefined what only another type has.
import { fault, strictClass } from "../../client/strict.js";
import { askEdge } from "../roll-dialog.js";
import { exhaustionOf, proficiencyOf } from "./data.js";
import { spendAmmunition } from "./harm.js";
import { MOVEMENT_UNITS } from "./movement.js";
import { DamageRoll, post, rollD20 } from "./rolls.js";

const isModern = () => game.system.version.startsWith("6");

/** A blank maximum stays blank. */
export function usesOf({ spent = 0, max = "", recovery = [], ...rest } = {}) {
  return { ...rest, spent, recovery, max: max && Number(max), value: Math.max(0, Number(max) - spent) };
}

/** Adds up a formula's numbers, as dnd5e does for a label. */
function simplified(formula) {
  const terms = formula
    .replaceAll(" ", "")
    .replaceAll("+-", "-")
    .match(/[+-]?[^+-]+/g);
  const flat = terms.reduce((sum, term) => sum + (Number(term) || 0), 0);
  const dice = terms.filter((term) => Number.isNaN(Number(term))).map((term) => term.replace("+", ""));
  return [...dice, ...(flat || dice.length === 0 ? [flat] : [])].join(" + ").replace("+ -", "- ");
}

class Activity {
  attack = undefined;
  save = undefined;
  damage = undefined;
  /** The item's prepared data, which is not yet whole while this is made. */
  #system;

  constructor(source, item, system) {
    this.#system = system;
    const inherited = (key, blank) => ({ ...blank, ...source[key], ...(!source[key]?.override && system[key]) });
    Object.assign(this, { _source: source, id: source._id, type: source.type, item, sort: source.sort ?? 0 });
    this.name = source.name || source.type[0].toUpperCase() + source.type.slice(1);
    this.activation = inherited("activation", { type: "action" });
    this.target = inherited("target", { template: {}, affects: {} });
    this.range = inherited("range", { units: "self" });
    const { units, value, long, reach } = this.range;
    this.range.value = units in MOVEMENT_UNITS ? Math.max(Number(value ?? 0), long ?? 0) || reach || null : null;
    this.uses = usesOf(source.uses);
    const { spellSlot = true, targets = [] } = source.consumption ?? {};
    this.consumption = { spellSlot, targets: targets.map((target) => this.#consumed(target)) };
    this.effects = (source.effects ?? []).map((entry) => this.#applied(entry));
  }

  /** Another item may be named by its identifier. */
  #consumed({ type, target = "", value = "1" }) {
    const named = type === "itemUses" && target && this.actor?.items.find(({ identifier }) => identifier === target);
    const { recovery = [] } = (type === "activityUses" ? this.uses : (named || this.item)._source.system.uses) ?? {};
    const isByTurn = recovery.length > 0 && recovery.every(({ period }) => period.startsWith("turn"));
    return { type, value, target: named ? named.id : target, combatOnly: type.endsWith("Uses") && isByTurn };
  }

  #applied(entry) {
    const get = () => {
      if (isModern()) fault("An activity's effects.*.effect is deprecated in dnd5e 6.");
      return this.item.effects.get(entry._id);
    };
    return Object.defineProperty({ ...entry }, "effect", { get });
  }

  get actor() {
    return this.item.actor;
  }

  get ability() {
    return this.item.type === "spell" ? this.actor.system.attributes.spellcasting : null;
  }

  get canUse() {
    const { level, requireAttunement } = this._source.visibility ?? {};
    if (requireAttunement && !this.#system.attuned) return false;
    return !level?.min || this.actor.system.details.level >= level.min;
  }

  get requiresSpellSlot() {
    return this.item.type === "spell" && Boolean(this.actor.system.spells) && this.#system.canScale;
  }

  get labels() {
    const label = ({ formula, types }) => ({
      formula: simplified(formula),
      damageType: types.length === 1 ? types[0] : null,
    });
    return Object.defineProperty({}, "damages", { get: () => this.damage && this.#formulas().map(label) });
  }

  get origin() {
    return { item: { id: this.item.id, type: this.item.type }, activity: { id: this.id, type: this.type } };
  }

  getRollData() {
    const data = this.actor.getRollData();
    return { ...data, prof: proficiencyOf(data), mod: data.abilities[this.ability]?.mod ?? 0 };
  }

  #formulas({ attackMode } = {}) {
    return this.damage.parts.map((stored) => {
      const versatile = stored.base && attackMode === "twoHanded" && this.#system.damage.versatile;
      const { number, denomination, bonus, custom, scaling, types, base } = { ...stored, ...versatile };
      const more = scaling?.mode === "whole" ? this.item.scalingIncrease * (scaling.number ?? 1) : 0;
      const terms = custom?.enabled ? [custom.formula] : [`${number + more}d${denomination}`, bonus, base && "@mod"];
      const formula = Roll.replaceFormulaData(terms.filter(Boolean).join(" + "), this.getRollData(), { missing: 0 });
      return { formula, types: [...types] };
    });
  }

  /** It asks unless it is told not to, posts unless it is told not to, and notes the types on its item. */
  async rollDamage(config = {}, dialog = {}, message = {}) {
    const title = `${this.item.name} damage`;
    const edge = dialog.configure === false ? Number(config.isCritical) : await askEdge(title, 0, ["Critical", "Half"]);
    if (!this.damage?.parts.length || edge === null) return undefined;
    const rolls = [];
    for (const { formula, types } of this.#formulas(config)) {
      const dice = formula.replace(/\d+(?=d)/g, (count) => count * (edge > 0 ? 2 : 1));
      const roll = await new DamageRoll(dice, {}, { type: types[0], types, isCritical: edge > 0 }).evaluate();
      if (message.create !== false) await post(roll, this.actor, title, { type: "damage", ...this.origin });
      rolls.push(roll);
    }
    const damageType = { ...rolls.map(({ options }) => options.type) };
    if (this.item.isOwner) await this.item.setFlag("dnd5e", "last", { [this.id]: { damageType } });
    return rolls;
  }
}

strictClass(Activity);

const damageOf = ({ parts = [], ...rest } = {}, base = []) => ({
  ...rest,
  parts: [...base, ...parts].map((part) => ({ ...part, types: new Set(part.types) })),
});

class AttackActivity extends Activity {
  static type = "attack";

  constructor(source, item, system) {
    super(source, item, system);
    const type = { value: system.attackType ?? "melee", classification: "weapon", ...source.attack.type };
    this.attack = { ...source.attack, type };
    this.damage = damageOf(source.damage, system.damage?.base ? [{ ...system.damage.base, base: true }] : []);
  }

  get ability() {
    return this.attack.ability || super.ability;
  }

  get labels() {
    const { system } = this.actor;
    const bonus = system.abilities[this.ability].mod + proficiencyOf(system) + exhaustionOf(system);
    return Object.assign(super.labels, { modifier: String(bonus), toHit: bonus < 0 ? String(bonus) : `+${bonus}` });
  }

  async rollAttack(...how) {
    const { actor, name } = this.item;
    const about = { type: "attack", ...this.origin };
    const rolls = await rollD20(actor, { title: `${name} attack`, bonus: Number(this.labels.modifier), about }, ...how);
    if (rolls) await spendAmmunition(this.item);
    return rolls;
  }
}

class SaveActivity extends Activity {
  static type = "save";

  constructor(source, item, system) {
    super(source, item, system);
    const { ability = [], dc: { calculation, formula } = {} } = source.save;
    const difficulty = () => {
      const { abilities, attributes, details } = this.actor.system;
      const mod = abilities[calculation === "spellcasting" ? attributes.spellcasting : calculation]?.mod ?? 0;
      return calculation ? 8 + proficiencyOf({ details }) + mod : Number(formula ?? 0);
    };
    const dc = Object.defineProperty({ calculation, formula }, "value", { get: difficulty });
    // The packs still have a single ability as a string.
    this.save = { ability: new Set([ability].flat()), dc };
    this.damage = damageOf({ onSave: "half", ...source.damage });
  }
}

class DamageActivity extends Activity {
  static type = "damage";
  damage = damageOf(this._source.damage);
}

class CastActivity extends Activity {
  static type = "cast";
  spell = this._source.spell;
  effects = undefined;

  get cachedSpell() {
    return this.actor.items.find(({ flags }) => flags.dnd5e?.cachedFor === `.Item.${this.item.id}.Activity.${this.id}`);
  }
}

class ForwardActivity extends Activity {
  static type = "forward";
  activity = this._source.activity;
}

const plain = (type) =>
  class extends Activity {
    static type = type;
  };

/** Only version 6 has activities that teleport. */
export const ACTIVITY_CLASSES = {
  ...{ AttackActivity, SaveActivity, DamageActivity, CastActivity, ForwardActivity },
  ...{ CheckActivity: plain("check"), HealActivity: plain("heal"), TeleportActivity: plain("teleport") },
  ...{ TransformActivity: plain("transform"), UtilityActivity: plain("utility") },
};
