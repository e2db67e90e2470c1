// An imitation of the Dice So Nice module. Its dice are a list in `practiceTable.animations`.
import { Hooks } from "./hooks.js";
import { documentClasses, game, practiceTable } from "./state.js";
import { refuse, strict } from "./strict.js";

const FLIGHT_MILLISECONDS = 1500;
const setting = (key) => game.settings.get("dice-so-nice", key);
/** The messages that have dice in the air. */
const flights = new WeakMap();

function createDice3d(mode) {
  const landings = new Set();
  practiceTable.landDice = (messageId) => landings.forEach((land) => land(messageId));

  const isEnabled = () => mode !== "off";

  function throwDice(rolls, user, messageId) {
    const message = game.messages.get(messageId);
    const speaker = game.actors.get(message?.speaker.actor);
    if (speaker && !speaker.hasPlayerOwner && setting("hideNpcRolls")) return Promise.resolve(false);
    // One roll is made of the very dice of them all.
    const roll = {
      dice: rolls.flatMap(({ dice }) => dice),
      ...(message?.isContentVisible === false && { ghost: true }),
    };
    const context = { roll, user };
    Hooks.callAll("diceSoNiceRollStart", messageId, context);
    if (!isEnabled()) return Promise.resolve(false);
    // A listener can have another roll shown in its place. A ghost die keeps its shape.
    const { dice, ghost } = context.dsnRoll ?? roll;
    const shown = dice.flatMap((die) => die.results.filter(({ hidden }) => !hidden).map((one) => [die.faces, one]));
    const faces = shown.map(([, { result }]) => (ghost ? "?" : result));
    const sides = shown.map(([count]) => count);
    const animation = { messageId, user: user.name, colour: user.color.css, faces, sides, landed: false };
    practiceTable.animations.push(animation);
    return new Promise((resolve) => {
      const land = (only = messageId) => {
        if (only !== messageId) return;
        landings.delete(land);
        animation.landed = true;
        resolve(true);
      };
      landings.add(land);
      const fly = () => mode !== "stuck" && setTimeout(land, FLIGHT_MILLISECONDS);
      // A hidden tab queues its dice until it is looked at.
      if (document.hidden) document.addEventListener("visibilitychange", fly, { once: true });
      else fly();
    });
  }

  return strict("game.dice3d", {
    messageHookDisabled: false,
    isEnabled,

    showForRoll(roll, user = game.user, synchronize, users, blind, messageId = null) {
      if (synchronize) refuse("The practice table's Dice So Nice cannot show a roll on other clients.");
      return blind ? Promise.resolve(false) : throwDice([roll], user, messageId);
    },

    async renderRolls(message, rolls, added = false) {
      const flight = flights.get(message) ?? { pending: 0, isHidden: !added, hasAdded: false };
      flights.set(message, Object.assign(flight, { pending: flight.pending + 1, hasAdded: flight.hasAdded || added }));
      await throwDice(rolls, message.author, message.id);
      if (!added) flight.isHidden = false;
      if (--flight.pending === 0) {
        flights.delete(message);
        delete message._dice3danimating;
      }
      const card = document.querySelector(`[data-message-id="${message.id}"]`);
      if (!flight.isHidden) card?.classList.remove("dsn-hide");
      if (flight.pending === 0)
        for (const roll of card?.querySelectorAll(".dsn-hide") ?? []) roll.classList.remove("dsn-hide");
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    },
  });
}

/** `from` is the first of the rolls that an update has added. */
function onMessage(message, from) {
  const { dice3d } = game;
  // Ghost dice are for everyone, or only for the roll's author.
  const ghosts = setting("showGhostDice");
  const maySee = message.isContentVisible || ghosts === "1" || (ghosts === "2" && message.author === game.user);
  const wanted = Boolean(dice3d && !dice3d.messageHookDisabled && message.isRoll && maySee);
  const interception = { willTrigger3DRoll: wanted };
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"])
    Hooks.callAll(hook, message.id, interception);
  const [added, rolls] = [from !== undefined, message.rolls.slice(from)];
  // Of a new message, only the first roll is asked whether it has dice.
  if (!interception.willTrigger3DRoll || !rolls.slice(0, added ? undefined : 1).some(({ dice }) => dice.length)) return;
  message._dice3danimating = true;
  dice3d.renderRolls(message, rolls, added);
}

/** The count travels in the write's options, which all the messages of a batch share. */
function countAddedRolls(message, changes, options) {
  if (!("rolls" in changes)) return;
  options.dsnIndexAddedRoll = message.toObject().rolls.length;
  options.dsnCountAddedRoll = changes.rolls.length - options.dsnIndexAddedRoll;
}

/** While added rolls fly, only Foundry's own dice are hidden. Whatever else the card says shows at once. */
function hideResults(message, card) {
  const flight = flights.get(message);
  if (!flight) return;
  if (flight.isHidden) card.classList.add("dsn-hide");
  else if (flight.hasAdded) [...card.querySelectorAll(".dice-roll")].at(-1)?.classList.add("dsn-hide");
}

/** `mode` is "on", "off" (this user has switched it off) or "stuck" (its dice never land by themselves). */
export function installDiceSoNice(mode) {
  documentClasses.ChatMessage.prototype._dice3danimating = undefined;
  Hooks.on("createChatMessage", (message) => onMessage(message));
  Hooks.on("preUpdateChatMessage", countAddedRolls);
  Hooks.on("updateChatMessage", (message, changes, options) => {
    if ("rolls" in changes && options.dsnCountAddedRoll > 0) onMessage(message, options.dsnIndexAddedRoll);
  });
  Hooks.on("renderChatMessageHTML", hideResults);
  Hooks.once("init", () => {
    game.settings.register("dice-so-nice", "hideNpcRolls", { scope: "world", type: Boolean, default: false });
    game.settings.register("dice-so-nice", "showGhostDice", { scope: "world", type: String, default: "0" });
    game.modules.set("dice-so-nice", strict("The Dice So Nice module", { id: "dice-so-nice", active: true }));
  });
  // It starts some time after `ready`, and not at all without a canvas.
  Hooks.once("ready", () =>
    queueMicrotask(() => {
      if (game.settings.get("core", "noCanvas")) return;
      game.dice3d = createDice3d(mode);
      Hooks.callAll("diceSoNiceReady", game.dice3d);
    }),
  );
}
