import { askEdge } from "../roll-dialog.js";

export class D20Roll extends Roll {
  /** The message, on the client that rolled. */
  parent = undefined;
}

export class DamageRoll extends Roll {
  parent = undefined;
}

/** Version 5's flags. `about.type` is what it calls the roll: "skill", "ability", "attack", "death" and so on. */
function flagged({ type, skill, tool, ability, item, activity }) {
  if (type === "initiative") return { flags: { core: { initiativeRoll: true } } };
  const roll = { type, ...(skill ? { skillId: skill } : tool ? { toolId: tool } : { ability }) };
  return { flags: { dnd5e: { messageType: "roll", roll, item, activity } } };
}

/** Version 6's typed message. */
function typed({ type, skill = null, tool = null, ability, item = null, activity = null }) {
  const core = type === "initiative" ? { initiativeRoll: true } : {};
  const kinds = {
    skill: "check",
    tool: "check",
    ability: "check",
    initiative: "check",
    death: "save",
    concentration: "save",
  };
  const kind = kinds[type] ?? type;
  const variety = ["initiative", "death", "concentration"].includes(type) ? type : "ability";
  const details = { check: { type: variety, ability, skill, tool }, save: { type: variety, ability } }[kind];
  return { type: kind, system: { item, activity, ...details }, flags: { core } };
}

export async function post(roll, actor, flavor, about) {
  const shape = game.system.version.startsWith("6") ? typed : flagged;
  roll.parent = await roll.toMessage({ flavor, speaker: ChatMessage.getSpeaker({ actor }), ...shape(about) });
  return [roll];
}

/**
 * `mode` is the edge that the actor's effects give. As in dnd5e, any value in `config` takes its place, even false.
 * `extra` holds the formulas that features and effects add.
 */
export async function rollD20(
  actor,
  { title, bonus, mode = 0, extra = [], about },
  config = {},
  dialog = {},
  message = {},
) {
  const { advantage, disadvantage } = { advantage: mode > 0, disadvantage: mode < 0, ...config };
  if (!Hooks.call("dnd5e.preRollD20Test", config, dialog, message)) return null;
  const preset = Number(Boolean(advantage)) - Number(Boolean(disadvantage));
  const edge = dialog.configure === false ? preset : await askEdge(title, preset, ["Advantage", "Disadvantage"]);
  if (edge === null) return null;
  const die = `1d20${actor.flags.dnd5e?.halflingLucky ? "r1=1" : ""}${["dis", "", "adv"][edge + 1]}`;
  const roll = new D20Roll(
    [`${die} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`, ...extra.filter(Boolean)].join(" + "),
    {},
    { target: config.target },
  );
  return message.create === false ? [await roll.evaluate()] : post(roll, actor, title, about);
}
