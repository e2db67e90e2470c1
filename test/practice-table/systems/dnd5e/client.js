import { addTranslations } from "../../client/i18n.js";
import { strict, unknownMember } from "../../client/strict.js";
import { ACTIVITY_CLASSES } from "./activities.js";
import { installChatStyles } from "./chat-styles.js";
import { installConditions } from "./conditions.js";
import { deprecateOldPaths } from "./deprecations.js";
import { derive, DND5E, exhaustionOf, TOOLS } from "./data.js";
import { ENRICHERS } from "./enrichers.js";
import { calculateDamage, exhaustionLevel, followExhaustion, setExhaustion } from "./harm.js";
import { Item5e } from "./item.js";
import { NO_MOVEMENT, withSpeedEffects } from "./movement.js";
import { D20Roll, DamageRoll, post, rollD20 } from "./rolls.js";
import { installTokenBlocking } from "./token-blocking.js";

/** A group names its members by id. An encounter names them by UUID, each with a quantity. */
const membersOf = ({ members }) =>
  Promise.all(
    members.map(async ({ actor, uuid, ...rest }) => ({ ...rest, actor: await fromUuid(uuid ?? `Actor.${actor}`) })),
  );

const keyLabel = (key) => DND5E.vehicleTypes[key] ?? TOOLS[key]?.name ?? key;

function actorClass(modern) {
  class Actor5e extends Actor {
    get system() {
      const system = derive(
        modern,
        withSpeedEffects(this._source.system, this.appliedEffects),
        this.statuses,
        exhaustionLevel(this, modern),
        game.settings.get("dnd5e", "proficiencyModifier"),
        this.items.find(({ type }) => type === "race")?.system,
      );
      if (modern) deprecateOldPaths(system);
      return system.members ? { ...system, getMembers: () => membersOf(system) } : system;
    }

    /** An effect whose condition the actor is immune to is made all the same, and gives no status. */
    get statuses() {
      return super.statuses.difference(new Set(this._source.system.traits?.ci?.value));
    }

    /** In version 6 this adds levels of exhaustion, whatever `active` says. */
    async toggleStatusEffect(id, options = {}) {
      if (!modern || id !== "exhaustion") return super.toggleStatusEffect(id, options);
      return setExhaustion(this, exhaustionLevel(this, modern) + (options.levels ?? 1));
    }

    calculateDamage(damages) {
      return calculateDamage(this.system, damages);
    }

    hasConditionEffect(key) {
      if (key !== "noMovement") return unknownMember(`The condition effect ${key}`);
      const { attributes, traits } = this.system;
      const isLegacy = game.settings.get("dnd5e", "rulesVersion") === "legacy";
      const level = isLegacy && !traits?.ci.value.has("exhaustion") ? attributes.exhaustion : 0;
      return [...CONFIG.DND5E.conditionEffects[key]].some(
        (id) => this.statuses.has(id) || level >= Number(id.split("-")[1]),
      );
    }

    /** As in dnd5e, losing hit points asks for a concentration save unless the update says not to. */
    async update(data, options = {}) {
      const before = this.system.attributes?.hp?.value;
      const updated = await super.update(data, options);
      const isHurt = this.system.attributes?.hp?.value < before && options.dnd5e?.concentrationCheck !== false;
      if (isHurt && this.statuses.has("concentrating")) await ChatMessage.create({ content: "Concentration save" });
      return updated;
    }

    #test(title, ability, trained, about, ...how) {
      const { system } = this;
      const proficiency = Number(trained?.prof.term) || 0;
      const bonus = system.abilities[ability].mod + proficiency + exhaustionOf(system);
      const mode = (trained?.roll?.mode ?? 0) + system.abilities[ability].check.roll.mode;
      const extra = [
        modern ? system.rolls.ability.check.bonus : system.bonuses?.abilities.check,
        modern ? trained?.roll?.bonus : trained?.bonuses?.check,
        trained?.prof.term.includes("d") && trained.prof.term,
      ];
      return rollD20(this, { title, bonus, mode, extra, about: { ...about, ability } }, ...how);
    }

    async rollSkill({ skill, ...config }, ...how) {
      const trained = this.system.skills?.[skill];
      if (!trained) return null;
      return this.#test(DND5E.skills[skill].label, trained.ability, trained, { type: "skill", skill }, config, ...how);
    }

    async rollToolCheck({ tool, ability, ...config }, ...how) {
      const trained = this.system.tools?.[tool];
      const about = { type: "tool", tool };
      if (!(tool in TOOLS || tool in DND5E.vehicleTypes)) return this.rollAbilityCheck({ ability, ...config }, ...how);
      const key = ability ?? trained?.ability ?? TOOLS[tool].ability;
      return this.#test(keyLabel(tool), key, trained, about, config, ...how);
    }

    async rollAbilityCheck({ ability, ...config }, ...how) {
      return this.#test(DND5E.abilities[ability].label, ability, null, { type: "ability" }, config, ...how);
    }

    #save(type, { ability, ...config }, ...how) {
      const { system } = this;
      const { mod, save } = system.abilities[ability];
      const saveProf = modern ? save.prof : system.abilities[ability].saveProf;
      const bonus = mod + (Number(saveProf.term) || 0) + exhaustionOf(system);
      const extra = [
        modern ? system.rolls.ability.save.bonus : system.bonuses?.abilities.save,
        saveProf.term.includes("d") && saveProf.term,
      ];
      const title = `${DND5E.abilities[ability].label} Saving Throw`;
      return rollD20(this, { title, bonus, mode: save.roll.mode, extra, about: { type, ability } }, config, ...how);
    }

    async rollSavingThrow(...how) {
      return this.#save("save", ...how);
    }

    /** Version 5's message does not say that it is for concentration. */
    async rollConcentration(config, ...how) {
      return this.#save(modern ? "concentration" : "save", { ability: "con", target: 10, ...config }, ...how);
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
  const { abilities, skills = {}, tools = {} } = actor.system;
  if (!abilities) return [];
  const plain = (title, type) => [title, () => rollD20(actor, { title, bonus: 0, about: { type, ability: "dex" } })];
  return [
    ...Object.keys(skills).map((skill) => [DND5E.skills[skill].label, () => actor.rollSkill({ skill })]),
    ...Object.keys(tools).map((tool) => [keyLabel(tool), () => actor.rollToolCheck({ tool })]),
    ...Object.keys(abilities).map((key) => [
      DND5E.abilities[key].label,
      () => actor.rollAbilityCheck({ ability: key }),
    ]),
    ...actor.items.contents.flatMap(({ name, system }) =>
      (system.activities?.getByType("attack") ?? []).flatMap((activity) => [
        [`${name} attack`, () => activity.rollAttack()],
        [`${name} damage`, () => activity.rollDamage({}, { configure: false })],
      ]),
    ),
    ["Saving throw", () => actor.rollSavingThrow({ ability: "dex" })],
    ["Concentration", () => actor.rollConcentration()],
    plain("Initiative", "initiative"),
    plain("Death save", "death"),
    ["Healing", () => post(new DamageRoll("2d4 + 2"), actor, "Healing", { type: "healing" })],
  ];
}

export function install(system, modern) {
  Hooks.once("init", () => {
    game.settings.register("dnd5e", "proficiencyModifier", { scope: "world", default: "bonus" });
    game.settings.register("dnd5e", "rulesVersion", { scope: "world", default: "modern" });
  });
  const classes = Object.values(ACTIVITY_CLASSES).filter(({ type }) => modern || type !== "teleport");
  const activityTypes = Object.fromEntries(classes.map((documentClass) => [documentClass.type, { documentClass }]));
  const conditionEffects = { noMovement: new Set(NO_MOVEMENT) };
  CONFIG.DND5E = strict("CONFIG.DND5E", { ...DND5E, activityTypes, conditionEffects });
  const Actor5e = actorClass(modern);
  const documents = { Actor5e, activity: ACTIVITY_CLASSES, Trait: strict("Trait", { keyLabel }) };
  game.dnd5e = strict("game.dnd5e", { documents });
  Hooks.on("updateActor", followExhaustion);
  addTranslations({ "DND5E.ABILITY.Configure.SaveLabel": "{ability} Save" });
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Item.documentClass = Item5e;
  CONFIG.Dice.rolls.push(D20Roll, DamageRoll);
  CONFIG.TextEditor.enrichers.push(...ENRICHERS);
  system.sheetRolls = sheetRolls;
  installChatStyles();
  installConditions();
  installTokenBlocking();
}
