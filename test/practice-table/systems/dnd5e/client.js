import { strict, strictClass } from "../../client/strict.js";
import { derive, DND5E, exhaustionOf, proficiencyOf } from "./data.js";
import { ENRICHERS } from "./enrichers.js";
import { D20Roll, DamageRoll, post, rollD20 } from "./rolls.js";

class AttackActivity {
  #source;
  name = "Attack";
  canUse = true;

  constructor(source, item) {
    this.#source = source;
    this.id = source._id;
    this.item = item;
  }

  get #origin() {
    return { item: { id: this.item.id, type: this.item.type }, activity: { id: this.id, type: "attack" } };
  }

  get labels() {
    const { system } = this.item.actor;
    const bonus = system.abilities[this.#source.attack.ability].mod + proficiencyOf(system) + exhaustionOf(system);
    return { modifier: String(bonus), toHit: bonus < 0 ? String(bonus) : `+${bonus}` };
  }

  rollAttack(config, dialog) {
    const { actor, name } = this.item;
    const about = { type: "attack", ...this.#origin };
    return rollD20(actor, { title: `${name} attack`, bonus: Number(this.labels.modifier), about }, config, dialog);
  }

  rollDamage() {
    const { actor, name } = this.item;
    return post(new DamageRoll("1d8 + 1"), actor, `${name} damage`, { type: "damage", ...this.#origin });
  }
}

strictClass(AttackActivity);

class Item5e extends Item {
  get system() {
    const { activities = {}, ...system } = this._source.system;
    const getByType = (type) =>
      Object.values(activities).flatMap((source) => (source.type === type ? new AttackActivity(source, this) : []));
    return { ...system, activities: strict("Item5e#system.activities", { getByType }) };
  }
}

function actorClass(modern) {
  class Actor5e extends Actor {
    get system() {
      return derive(modern, this._source.system);
    }

    #test(title, ability, trained, about, config, dialog) {
      const { system } = this;
      const proficiency = Math.floor((trained?.value ?? 0) * proficiencyOf(system));
      const bonus = system.abilities[ability].mod + proficiency + exhaustionOf(system);
      return rollD20(this, { title, bonus, mode: trained?.roll?.mode, about: { ...about, ability } }, config, dialog);
    }

    async rollSkill({ skill, ...config }, dialog) {
      const trained = this.system.skills?.[skill];
      if (!trained) return null;
      return this.#test(DND5E.skills[skill].label, trained.ability, trained, { type: "skill", skill }, config, dialog);
    }

    async rollToolCheck({ tool, ability, ...config }, dialog) {
      const trained = this.system.tools?.[tool];
      const about = { type: "tool", tool };
      return this.#test(DND5E.vehicleTypes[tool], ability ?? trained.ability, trained, about, config, dialog);
    }

    async rollAbilityCheck({ ability, ...config }, dialog) {
      return this.#test(DND5E.abilities[ability].label, ability, null, { type: "ability" }, config, dialog);
    }

    async rollSavingThrow({ ability, ...config }, dialog) {
      return this.#test(`${DND5E.abilities[ability].label} save`, ability, null, { type: "save" }, config, dialog);
    }
  }

  if (modern) {
    Object.defineProperty(Actor5e.prototype, "conditionRollReduction", {
      get() {
        return exhaustionOf(this.system);
      },
    });
  } else {
    Actor5e.prototype.addRollExhaustion = function (parts, data) {
      if (!exhaustionOf(this.system)) return;
      parts.push("@exhaustion");
      data.exhaustion = exhaustionOf(this.system);
    };
  }
  return Actor5e;
}

function sheetRolls(actor) {
  const { abilities, skills = {} } = actor.system;
  if (!abilities) return [];
  const plain = (title, type) => [title, () => rollD20(actor, { title, bonus: 0, about: { type, ability: "dex" } })];
  return [
    ...Object.keys(skills).map((skill) => [DND5E.skills[skill].label, () => actor.rollSkill({ skill })]),
    ...Object.keys(abilities).map((key) => [
      DND5E.abilities[key].label,
      () => actor.rollAbilityCheck({ ability: key }),
    ]),
    ...actor.items.contents.flatMap(({ name, system }) =>
      system.activities.getByType("attack").flatMap((activity) => [
        [`${name} attack`, () => activity.rollAttack()],
        [`${name} damage`, () => activity.rollDamage()],
      ]),
    ),
    ["Saving throw", () => actor.rollSavingThrow({ ability: "dex" })],
    plain("Initiative", "initiative"),
    plain("Death save", "death"),
    ["Healing", () => post(new DamageRoll("2d4 + 2"), actor, "Healing", { type: "healing" })],
  ];
}

export function install(system, modern) {
  CONFIG.DND5E = strict("CONFIG.DND5E", { ...DND5E });
  CONFIG.Actor.documentClass = actorClass(modern);
  CONFIG.Item.documentClass = Item5e;
  CONFIG.Dice.rolls.push(D20Roll, DamageRoll);
  CONFIG.TextEditor.enrichers.push(...ENRICHERS);
  system.sheetRolls = sheetRolls;
}
