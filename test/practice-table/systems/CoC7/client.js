import { addTranslations } from "../../client/i18n.js";
import { namedEffects, setStatusEffects } from "../../client/status-effects.js";
import { unknownMember } from "../../client/strict.js";
import { CoC7DecaderDie, rollCheck } from "./check.js";
import { CHARACTERISTICS, cocidOf, CONDITIONS, SKILLS } from "./data.js";

const sumOf = (adjustments) => Object.values(adjustments).reduce((sum, points) => sum + points, 0);

function movOf({ str, dex, siz }) {
  const faster = [str, dex].map(({ value }) => (value ?? 0) - (siz.value ?? 0));
  return Math.min(...faster) > 0 ? 9 : Math.max(...faster) >= 0 ? 8 : 7;
}

/** A number, or dice as text. */
function damageBonusOf({ str, siz }) {
  const sum = (str.value ?? 0) + (siz.value ?? 0);
  return [-2, -1, 0, "1D4"][[65, 85, 125, 165].findIndex((bound) => sum < bound)] ?? `${Math.floor((sum - 45) / 80)}D6`;
}

function documentClassesOf(modern) {
  class CoC7Item extends Item {
    get system() {
      const { system } = this._source;
      return modern && this.type === "skill" ? { bonusDice: 0, ...system, value: sumOf(system.adjustments) } : system;
    }

    /** Version 8 has deprecated it. */
    get value() {
      return modern ? unknownMember("Item#value") : this.actor.system.skills[this.name].value;
    }
  }

  class CoC7Actor extends Actor {
    get system() {
      const { system } = this._source;
      if (!system.characteristics) return system;
      const { mov, db } = system.attribs;
      const scoreOf = ({ system: { base, adjustments, value, bonusDice } }) => ({
        value: this.type === "character" ? Number(base) + sumOf(adjustments) : Number.parseInt(value),
        bonusDice,
      });
      // Version 8 keys these by CoCID, so a name finds nothing.
      const skills = this.items
        .filter(({ type }) => !modern && type === "skill")
        .map((item) => [item.name, scoreOf(item)]);
      return {
        ...system,
        attribs: {
          ...system.attribs,
          mov: { ...mov, value: mov.auto ? movOf(system.characteristics) : mov.value },
          db: { ...db, value: db.auto ? damageBonusOf(system.characteristics) : db.value },
        },
        skills: Object.fromEntries(skills),
      };
    }
  }
  return { CoC7Item, CoC7Actor };
}

/** A status effect sets the sheet's condition, but with status icons off the sheet's sets no effect. */
function installConditions() {
  const own = {
    tempoInsane: "Bout of Madness",
    indefInsane: "Insanity",
    criticalWounds: "Major Wound",
    dying: "Dying",
  };
  setStatusEffects([...namedEffects("CoC7.Status", own), ...Object.values(CONFIG.statusEffects)]);
  for (const [hook, value] of Object.entries({ createActiveEffect: true, deleteActiveEffect: false }))
    Hooks.on(hook, ({ parent, statuses: [id] }, _options, userId) => {
      if (userId === game.userId && CONDITIONS.includes(id) && parent.system.conditions)
        void parent.update({ [`system.conditions.${id}.value`]: value });
    });
}

/** Version 8 marks every plain roll too, for its buttons that apply a total as damage. */
function markPlainRoll(message) {
  if (message.isRoll && !message.flags.CoC7?.load && !message.content.includes("<"))
    message.updateSource({ "flags.CoC7.load.as": "CoC7ChatMessage" });
}

function installWords(modern) {
  const skills = modern ? Object.keys(SKILLS) : ["Dodge", "Drive Auto"];
  addTranslations({
    CHARAC: Object.fromEntries(Object.values(CHARACTERISTICS).map((name) => [name, name])),
    "CoC7.Luck": "Luck",
    ...Object.fromEntries(skills.map((name) => [`CoC7.CoCIDFlag.keys.${cocidOf(name)}`, name])),
  });
}

export function install(system, modern) {
  const { CoC7Item, CoC7Actor } = documentClassesOf(modern);
  CONFIG.Item.documentClass = CoC7Item;
  CONFIG.Actor.documentClass = CoC7Actor;
  CONFIG.Dice.terms.t = CoC7DecaderDie;
  if (modern) Hooks.on("preCreateChatMessage", markPlainRoll);
  Hooks.once("init", () =>
    game.settings.register("CoC7", "disregardAmmo", { scope: "world", type: Boolean, default: false }),
  );
  installConditions();
  installWords(modern);
  system.sheetRolls = (actor) => {
    const { characteristics } = actor.system;
    if (!characteristics) return [];
    const checks = [
      ...Object.entries(CHARACTERISTICS).map(([characteristic, label]) => ({ label, characteristic })),
      ...actor.items.filter(({ type }) => type === "skill").map((skill) => ({ label: skill.name, skill })),
    ];
    const roll = (check) => rollCheck(actor, { ...check, ...globalThis.practiceTable.nextCheck }, modern);
    return checks.map((check) => [check.label, () => roll(check)]);
  };
}
