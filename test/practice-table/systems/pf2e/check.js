import { MODE_KEY } from "../../client/modes.js";
import { askEdge, d20Formula } from "../roll-dialog.js";
import { isAboutSpeed } from "./movement.js";

export class CheckRoll extends Roll {}

const ROLL_TWICE = ["keep-lower", false, "keep-higher"];

export function post(roll, actor, flavor, pf2e, mode = game.settings.get("core", MODE_KEY)) {
  const flags = {
    core: pf2e.context.type === "initiative" ? { initiativeRoll: true } : {},
    [game.system.id]: { ...pf2e, context: { ...pf2e.context, actor: actor.id, [MODE_KEY]: mode } },
  };
  return roll.toMessage({ flavor, speaker: ChatMessage.getSpeaker({ actor }), flags }, { [MODE_KEY]: mode });
}

/** It only counts when the roll is given no `rollTwice` of its own. */
function edgeOfEffects(actor, domains, options) {
  const known = [...actor.getRollOptions(domains), ...options];
  const effects = domains.flatMap((domain) => actor.synthetics.rollTwice[domain] ?? []);
  const keeps = (which) => effects.some(({ keep, predicate }) => keep === which && predicate.test(known));
  return keeps("higher") - keeps("lower");
}

/** Gives the roll, or null if its dialog is closed. */
export async function rollCheck(
  actor,
  check,
  { rollTwice = false, createMessage = true, skipDialog, event, callback },
) {
  const { title, slug, type, modifier, options = [], domains = [], identifier = null } = check;
  const preset = rollTwice ? ROLL_TWICE.indexOf(rollTwice) - 1 : edgeOfEffects(actor, domains, options);
  const skips = skipDialog ?? game.user.settings.showCheckDialogs === Boolean(event?.shiftKey);
  const edge = skips || type === "flat-check" ? preset : await askEdge(title, preset, ["Fortune", "Misfortune"]);
  if (edge === null) return null;
  // A rule element with a predicate is in no modifier on the sheet.
  const situational = actor.rules.filter((rule) => !isAboutSpeed(rule)).reduce((sum, { value = 0 }) => sum + value, 0);
  const isCancelled = options.includes(edge > 0 ? "misfortune" : "fortune");
  const roll = new CheckRoll(d20Formula(isCancelled ? 0 : edge, modifier + situational));
  if (!createMessage) return roll.evaluate();
  const context = { type, identifier, options: options.toSorted(), rollTwice: ROLL_TWICE[edge + 1], isReroll: false };
  const message = await post(roll, actor, title, { context, modifierName: slug });
  await callback?.(roll, null, message, null);
  return roll;
}

/** The first message is deleted before the new one is posted, with the same flags and roll mode. */
export async function rerollFromMessage(message, { resource } = {}) {
  const actor = message.speakerActor;
  if (resource) {
    const { value } = actor.system.resources.heroPoints;
    if (value < 1) return void ui.notifications.warn(`${actor.name} has no hero points.`);
    await actor.update({ "system.resources.heroPoints.value": value - 1 });
  }
  const pf2e = message.flags[game.system.id];
  const options = [...pf2e.context.options, "check:reroll", ...(resource ? [`check:reroll:${resource}`] : [])];
  const roll = await message.rolls[0].reroll();
  await message.delete();
  const context = { ...pf2e.context, options, isReroll: true };
  await post(roll, actor, message.flavor, { ...pf2e, context }, context[MODE_KEY]);
}
