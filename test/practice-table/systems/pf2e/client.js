import { addTranslations } from "../../client/i18n.js";
import { strict, unknownMember } from "../../client/strict.js";
import { menuEntry } from "../../client/ui/context-menu.js";
import { mapValues } from "../heroes.js";
import { SAVES } from "../pf2e.js";
import { CheckRoll, post, rerollFromMessage, rollCheck } from "./check.js";
import {
  addCondition,
  capitalised,
  ConditionManager,
  conditionOf,
  CONDITIONS,
  conditionsOf,
  installConditions,
  penaltyOf,
  toggleCondition,
} from "./conditions.js";
import { DamageInstance, DamageRoll, strikeDamage } from "./damage.js";
import { installEnrichers } from "./enrichers.js";
import { ammoOf, consumeAmmo, DAMAGE_TYPES, defencesOf } from "./harm.js";
import { ItemPF2e } from "./item.js";
import { creatureMovement, vehicleMovement } from "./movement.js";
import { sluggify } from "./powers.js";
import { Modifier, modifierOf, Statistic } from "./statistic.js";

const SKILLS = {
  ...{ acrobatics: "dex", arcana: "int", athletics: "str", crafting: "int", deception: "cha", diplomacy: "cha" },
  ...{ intimidation: "cha", medicine: "wis", nature: "wis", occultism: "int", performance: "cha", religion: "wis" },
  ...{ society: "int", stealth: "dex", survival: "wis", thievery: "dex" },
};

const NAME_SETTING = "metagame_tokenSetsNameVisibility";

function statistic(actor, { type = "skill-check", attribute, rank, fixed, ...rest }) {
  const modifier = fixed ?? (actor.type === "character" ? undefined : modifierOf(actor, attribute, rank));
  const numbers = modifier === undefined ? { attribute } : { modifiers: [new Modifier({ modifier })] };
  return new Statistic(actor, { ...rest, ...numbers, rank, check: { type } });
}

/** How many range increments beyond the first lie between an archer and the token that is aimed at. */
function incrementsTo(target, actor, range) {
  const own = game.scenes.active?.tokens.find((token) => token.actor === actor);
  if (!target || !own || !range) return 0;
  const { size, distance } = own.parent.grid;
  return Math.max(0, Math.ceil(((Math.hypot(target.x - own.x, target.y - own.y) / size) * distance) / range) - 1);
}

function strike(actor, item) {
  const { name: label, system } = item;
  const slug = sluggify(label);
  const totalModifier = (system.bonus?.value ?? modifierOf(actor, system.attribute, 1)) - penaltyOf(actor);
  const domains = [`${slug}-attack`, "strike-attack-roll", "attack-roll", "attack", "check", "all"];
  const check = { title: `${label} attack`, slug: "strike", type: "attack-roll", modifier: totalModifier, domains };
  // As in pf2e, an NPC's strike drops its callback, and every strike drops `skipDialog`.
  const roll = async ({ options, callback, target, ...parameters } = {}) => {
    const increments = incrementsTo((target ?? [...game.user.targets][0])?.document, actor, item.range?.increment);
    if (increments > 5) return (ui.notifications.warn("The target is out of range."), null);
    if (system.expend && !ammoOf(item)) return (ui.notifications.warn(`${label} has no ammunition.`), null);
    const made = await rollCheck(
      actor,
      { ...check, modifier: totalModifier - 2 * increments, options, identifier: `${item.id}.${slug}.melee` },
      { ...parameters, skipDialog: undefined, callback: item.type === "weapon" ? callback : undefined },
    );
    if (made && system.expend) await consumeAmmo(item);
    return made;
  };
  const [damage, critical] = [false, true].map((isCritical) => strikeDamage(actor, item, isCritical));
  const ready = item.type === "melee" || system.equipped.carryType === "held";
  const made = { type: "strike", slug, label, item, totalModifier, ready, canAttack: true, roll, damage, critical };
  return item.type === "weapon" ? { ...made, domains } : made;
}

class ActorPF2e extends Actor {
  get #isCreature() {
    return ["character", "npc"].includes(this.type);
  }

  get system() {
    const attacks = this.items.filter(({ type }) => ["weapon", "melee"].includes(type));
    const strikes = this.#isCreature || this.type === "hazard";
    const attributes = { ...this._source.system.attributes };
    // Where a creature's speeds are stored, reading them has been deprecated since 7.5.
    delete attributes.speed;
    return {
      ...this._source.system,
      attributes,
      ...(this.type === "character" && { resources: this.#resources }),
      ...(strikes && { actions: attacks.map((item) => strike(this, item)) }),
      ...(this.#isCreature && { movement: creatureMovement(this) }),
      ...(this.type === "vehicle" && { movement: vehicleMovement(this._source.system) }),
    };
  }

  /** Each focus spell adds a point to the pool. */
  get #resources() {
    const { resources } = this._source.system;
    const max = Math.min(3, this.items.filter((item) => item.type === "spell" && item.isFocusSpell).length);
    return { ...resources, focus: { value: Math.min(resources.focus?.value ?? 0, max), max } };
  }

  get spellcasting() {
    const contents = this.items.filter(({ type }) => type === "spellcastingEntry");
    return this.#isCreature ? strict("ActorSpellcasting", { contents }) : null;
  }

  get rules() {
    return this.items.contents.flatMap(({ system }) => system.rules ?? []);
  }

  get synthetics() {
    const rollTwice = {};
    for (const { selector, keep, predicate = [] } of this.rules.filter(({ key }) => key === "RollTwice")) {
      const test = (options) => predicate.every((statement) => [...options].includes(statement));
      (rollTwice[selector] ??= []).push({ keep, predicate: strict("Predicate", { test }) });
    }
    return strict("ActorPF2e#synthetics", { rollTwice });
  }

  getRollOptions() {
    return [`self:type:${this.type}`, `self:level:${this.level}`];
  }

  get members() {
    if (this.type !== "party") unknownMember(`${this.type}#members`);
    return this._source.system.details.members.map(({ uuid }) => fromUuidSync(uuid));
  }

  /** For "spell-attack" it is a spellcasting entry's statistic, under that entry's own slug. A class DC goes by the best attribute. */
  getStatistic(slug) {
    const casting = () => this.spellcasting?.contents.map((entry) => entry.statistic) ?? [];
    const highest = (statistics) => statistics.toSorted((a, b) => b.mod - a.mod)[0] ?? null;
    if (slug === "spell-attack") return highest(casting());
    if (!["class", "class-spell"].includes(slug) || this.type !== "character") return this.skills?.[slug] ?? null;
    const own = Object.keys(this._source.system.abilities).map((attribute) =>
      statistic(this, { slug, attribute, rank: 1 }),
    );
    return highest(slug === "class" ? own : [...own, ...casting()]);
  }

  get level() {
    return this._source.system.details.level.value;
  }

  get alliance() {
    return this.#isCreature ? (this.hasPlayerOwner ? "party" : "opposition") : null;
  }

  get armorClass() {
    const { ac } = this._source.system.attributes;
    return ac ? strict("ActorPF2e#armorClass", { value: ac.value }) : null;
  }

  get perception() {
    if (!this.#isCreature) return undefined;
    const { rank, mod: fixed } = this._source.system.perception;
    return statistic(this, { slug: "perception", type: "perception-check", attribute: "wis", rank, fixed });
  }

  /** A vehicle has only Fortitude. */
  get saves() {
    const { saves } = this._source.system;
    if (!saves) return undefined;
    const slugs = Object.keys(this.#isCreature ? SAVES : saves);
    const save = (slug) => {
      const { rank, value: fixed } = saves[slug] ?? {};
      return statistic(this, { slug, type: "saving-throw", attribute: SAVES[slug], rank, fixed });
    };
    return Object.fromEntries(slugs.map((slug) => [slug, save(slug)]));
  }

  hasCondition(...slugs) {
    return slugs.some((slug) => conditionOf(this, slug));
  }

  getCondition(slug, { all } = {}) {
    return all ? conditionsOf(this, slug) : (conditionsOf(this, slug)[0] ?? null);
  }

  /** It adds to a condition that is there. */
  async increaseCondition(slug, { value = 1 } = {}) {
    const held = this.getCondition(slug);
    await (held
      ? ConditionManager.updateConditionValue(held.id, this, held.value + value)
      : addCondition(this, slug, value));
  }

  get attributes() {
    const { attributes } = this.system;
    const kinds = ["immunities", "weaknesses", "resistances"];
    return { ...attributes, ...Object.fromEntries(kinds.map((kind) => [kind, defencesOf(attributes[kind])])) };
  }

  get hardness() {
    return this._source.system.attributes.hardness ?? 0;
  }

  toggleStatusEffect(id, options) {
    return CONDITIONS.includes(id) ? toggleCondition(this, id, options) : super.toggleStatusEffect(id, options);
  }

  get skills() {
    if (!this.#isCreature) return undefined;
    const skills = mapValues(SKILLS, (attribute, slug) => {
      const { rank, base: fixed } = this._source.system.skills[slug] ?? {};
      return statistic(this, { slug, attribute, rank, fixed });
    });
    for (const { name: label, system } of this.items.filter(({ type }) => type === "lore")) {
      const slug = sluggify(label);
      skills[slug] = statistic(this, { slug, label, lore: true, attribute: "int", rank: system.proficient.value });
    }
    return skills;
  }
}

function sheetRolls(actor) {
  if (!actor.skills) return [];
  const plain = (title, type) => [title, () => rollCheck(actor, { title, slug: type, type, modifier: 0 }, {})];
  return [
    ...[...Object.values(actor.skills), actor.perception].map(({ label, roll }) => [label, () => roll()]),
    ...actor.system.actions.flatMap(({ label, roll }) => [
      [`${label} attack`, () => roll()],
      [
        `${label} damage`,
        () => post(new DamageRoll("1d8 + 1"), actor, `${label} damage`, { context: { type: "damage-roll" } }),
      ],
    ]),
    ["Saving throw", () => actor.saves.reflex.roll()],
    plain("Initiative", "initiative"),
    plain("Flat check", "flat-check"),
  ];
}

function addRerollEntry(chat, entries) {
  const messageOf = (card) => game.messages.get(card.dataset.messageId);
  const mayReroll = ({ isOwner, rolls, flags, speakerActor }) =>
    isOwner &&
    rolls[0] instanceof CheckRoll &&
    !flags[game.system.id].context.isReroll &&
    speakerActor?.type === "character";
  entries.push(
    menuEntry({
      label: "Reroll using a Hero Point",
      glyph: "fa-solid fa-hospital-symbol",
      visible: (card) => mayReroll(messageOf(card)),
      act: (card) => rerollFromMessage(messageOf(card), { resource: "hero-points" }),
    }),
  );
}

/** pf2e's configuration holds translation keys. */
function installConfig() {
  const keyFor = (prefix, slug) => {
    addTranslations({ [prefix + capitalised(slug)]: capitalised(slug) });
    return prefix + capitalised(slug);
  };
  addTranslations({ "PF2E.PerceptionLabel": "Perception", "PF2E.Actor.Resource.Focus": "Focus Points" });
  CONFIG.PF2E = strict("CONFIG.PF2E", {
    skills: mapValues(SKILLS, (attribute, slug) => ({ label: keyFor("PF2E.Skill.", slug), attribute })),
    damageTypes: Object.fromEntries(DAMAGE_TYPES.map((type) => [type, keyFor("PF2E.Trait", type)])),
    saves: mapValues(SAVES, (_, slug) => keyFor("PF2E.Saves", slug)),
  });
}

export function install(system) {
  if (system.id === "sf2e") Object.assign(SKILLS, { computers: "int", piloting: "dex" });
  const settings = { variants: { pwol: { enabled: false } }, tokens: { nameVisibility: false }, iwr: true };
  Hooks.once("init", () => {
    const onChange = (value) => (settings.tokens.nameVisibility = value);
    game.settings.register(system.id, NAME_SETTING, { scope: "world", type: Boolean, default: false, onChange });
    onChange(game.settings.get(system.id, NAME_SETTING));
  });
  game.pf2e = strict("game.pf2e", { Check: { rerollFromMessage }, ConditionManager, Modifier, settings });
  Object.defineProperty(User.prototype, "settings", {
    get() {
      return { showCheckDialogs: true, showDamageDialogs: true, ...this.flags[system.id]?.settings };
    },
  });
  CONFIG.Actor.documentClass = ActorPF2e;
  CONFIG.Item.documentClass = ItemPF2e;
  CONFIG.Dice.rolls.push(CheckRoll, DamageRoll, DamageInstance);
  Hooks.on("getChatMessageContextOptions", addRerollEntry);
  installConfig();
  installConditions();
  installEnrichers();
  system.sheetRolls = sheetRolls;
}
