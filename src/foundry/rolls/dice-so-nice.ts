import type { Outcome } from "../../dice/outcome";
import { rollsIn } from "../../engine/log/rolls";
import type { Step } from "../../engine/log/timeline";
import { entriesOn } from "../chat/card-entries";
import { findMessage } from "../chat/chat-rolls";
import { flagsOf, MODULE_ID } from "../module";
import { playableChases } from "../storage/store";

/** However the animation fares, the result shows after this long. */
const LONGEST_WAIT_MS = 4000;
const DICE_HOOKS = ["createChatMessage", "diceSoNiceRollComplete"] as const;

// Dice So Nice has no typings here, so what it adds to `game` and to a message needs casts.

/** In a tab that is not being looked at, dice are only thrown once it is. */
function isEnabled(): boolean {
  return !document.hidden && ((game as { dice3d?: { isEnabled: () => boolean } }).dice3d?.isEnabled() ?? false);
}

/** Dice So Nice knows an NPC's roll by its speaker, and a card has none. So a card must not carry such dice. */
export function hidesNpcDice(): boolean {
  return game.settings.settings.has("dice-so-nice.hideNpcRolls") && game.settings.get("dice-so-nice", "hideNpcRolls");
}

/** Whether a die is an NPC's, and for the first of a step's kept dice, the sides of the ghost that stands for them all. */
interface DieMark {
  npc?: boolean;
  ghostSides?: number;
}

/** The mark is on each die, since Dice So Nice makes rolls of its own from the dice of a message. */
export function markDice({ dice }: Roll, { npc, ghostSides }: DieMark): void {
  for (const [place, { options }] of dice.entries())
    Object.assign(options, { [MODULE_ID]: place === 0 ? { npc, ghostSides } : { npc } });
}

function markOn({ options }: Roll["dice"][number]): DieMark {
  // Foundry's typings know only its own options.
  return (options as { [MODULE_ID]?: DieMark })[MODULE_ID] ?? {};
}

/**
 * One ghost die stands for a step's dice that this user may not see, whose number and size would tell an NPC's check or
 * that a die exploded. A throw with open dice in it needs none.
 */
export function showOneGhost(messageId: string | null, context: { roll: Roll; dsnRoll?: Roll }): void {
  if (!flagsOf(findMessage(messageId)).chase) return;
  const { roll } = context;
  const kept = roll.dice.filter((die) => "ghost" in roll || (markOn(die).npc && !game.user.isGM));
  for (const result of kept.flatMap(({ results }) => results)) Object.assign(result, { hidden: true });
  const [sides] = kept.flatMap((die) => markOn(die).ghostSides ?? []);
  if (sides && kept.length === roll.dice.length)
    context.dsnRoll = Object.assign(new Roll(`1d${sides}`).evaluateSync({ minimize: true }), { ghost: true });
}

/** Dice So Nice decides as a message is created, and marks the message until its dice have landed. */
function isInTheAir(message: ChatMessage.Stored): boolean {
  return (message as { _dice3danimating?: boolean })._dice3danimating === true;
}

/** The secret rolls of a step that were made with dice. */
function secretThrowsIn(step: Step): Outcome[] {
  return rollsIn(step).flatMap(({ outcome }) => (outcome.seenBy && outcome.faces?.length ? outcome : []));
}

export function hasSecretDice(step: Step): boolean {
  return secretThrowsIn(step).length > 0;
}

/** The dice are on the step's card and its whispers, or on a roll that the step took from chat. */
function messagesInTheAir(step: Step): ChatMessage.Stored[] {
  const taken = rollsIn(step).map(({ outcome }) => outcome.message);
  return game.messages.filter(
    (message) => isInTheAir(message) && (entriesOn(message).includes(step.entry.id) || taken.includes(message.id)),
  );
}

/** For each step that has just come, the wait for dice that fly only on other screens. */
const flyingElsewhere = new Map<string, Promise<void>>();

/** Resolves once a step's dice, real or ghostly, have landed on this client. Null when there are none to wait for. */
export function diceLanding(step: Step | undefined): Promise<void> | null {
  if (!step || !isEnabled()) return null;
  const [{ id }, rolls] = [step.entry, rollsIn(step)];
  // A card follows its step. One that is not its log's newest entry, as after a redo, will not get another.
  const expectsCard =
    rolls.some(({ outcome }) => outcome.faces?.length) && playableChases().some(({ timeline }) => timeline.last === id);
  const here =
    rolls.length > 0 ? until(() => (expectsCard && !game.messages.has(id)) || messagesInTheAir(step).length > 0) : null;
  const elsewhere = flyingElsewhere.get(id);
  return elsewhere ? Promise.all([here, elsewhere]).then(() => undefined) : here;
}

/**
 * The same for a step that has just come. Whoever is thrown nothing for another's secret roll cannot know when it lands,
 * and so waits as long as its roller can be kept waiting.
 */
export function newDiceLanding(step: Step): Promise<void> | null {
  const { id, user } = step.entry;
  const isUnseen = secretThrowsIn(step).some(({ seenBy = [] }) => !seenBy.includes(game.user.id));
  if (isUnseen && user !== game.user.id && isEnabled()) {
    let hasGhost = false;
    const landing = until(() => {
      const isFlying = messagesInTheAir(step).some(({ isContentVisible }) => !isContentVisible);
      hasGhost ||= isFlying;
      return isFlying || !hasGhost;
    });
    if (landing) flyingElsewhere.set(id, landing);
    void landing?.then(() => flyingElsewhere.delete(id));
  }
  return diceLanding(step);
}

/** The same for the dice of one message. */
export function messageLanding(message: ChatMessage.Stored): Promise<void> | null {
  return isEnabled() ? until(() => isInTheAir(message)) : null;
}

function until(isWaiting: () => boolean): Promise<void> | null {
  if (!isWaiting()) return null;
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      for (const { name, id } of hooks) Hooks.off(name, id);
      document.removeEventListener("visibilitychange", finish);
      resolve();
    };
    // Deferred, so that Dice So Nice has seen the whispers that are created with a card.
    const look = (): void =>
      queueMicrotask(() => {
        if (!isWaiting()) finish();
      });
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    const hooks = DICE_HOOKS.map((name) => ({ name, id: Hooks.on(name, look) }));
    document.addEventListener("visibilitychange", finish);
  });
}
