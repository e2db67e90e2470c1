// An imitation of the Dice So Nice module. Its dice are a list in `practiceTable.animations`.
import { Hooks } from "./hooks.js";
import { documentClasses, game, practiceTable } from "./state.js";
import { refuse, strict } from "./strict.js";

const FLIGHT_MILLISECONDS = 1500;
const setting = (key) => game.settings.get("dice-so-nice", key);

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

    async renderRolls(message, rolls) {
      await throwDice(rolls, message.author, message.id);
      delete message._dice3danimating;
      document.querySelector(`[data-message-id="${message.id}"]`)?.classList.remove("dsn-hide");
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    },
  });
}

function onMessage(message) {
  const { dice3d } = game;
  // Ghost dice are for everyone, or only for the roll's author.
  const ghosts = setting("showGhostDice");
  const maySee = message.isContentVisible || ghosts === "1" || (ghosts === "2" && message.author === game.user);
  const wanted = Boolean(dice3d && !dice3d.messageHookDisabled && message.isRoll && maySee);
  const interception = { willTrigger3DRoll: wanted };
  for (const hook of ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"])
    Hooks.callAll(hook, message.id, interception);
  // Only the first roll is asked whether it has dice.
  if (!interception.willTrigger3DRoll || !message.rolls[0]?.dice.length) return;
  message._dice3danimating = true;
  dice3d.renderRolls(message, message.rolls);
}

function hideResults(message, card) {
  if (message._dice3danimating) card.classList.add("dsn-hide");
}

/** `mode` is "on", "off" (this user has switched it off) or "stuck" (its dice never land by themselves). */
export function installDiceSoNice(mode) {
  documentClasses.ChatMessage.prototype._dice3danimating = undefined;
  Hooks.on("createChatMessage", (message) => onMessage(message));
  Hooks.on("preUpdateChatMessage", (_, changes) => {
    if ("rolls" in changes) refuse("The practice table's Dice So Nice cannot throw rolls that an update adds.");
  });
  Hooks.on("renderChatMessageHTML", hideResults);
  Hooks.once("init", () => {
    game.settings.register("dice-so-nice", "hideNpcRolls", { scope: "world", type: Boolean, default: false });
    game.settings.register("dice-so-nice", "showGhostDice", { scope: "world", type: String, default: "0" });
    game.modules.set(
      "dice-so-nice",
      strict("The Dice So Nice module", { id: "dice-so-nice", version: "6.0.0", active: true }),
    );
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
