import { rollsIn } from "../rules/rolls";
import type { Step } from "../rules/timeline";
import { flagsOf } from "./module";
import { playableChases } from "./store";

/** However the animation fares, the result shows after this long. */
const LONGEST_WAIT_MS = 4000;

// Dice So Nice has no typings here, so what it adds to `game` and to a message needs casts.

function isEnabled(): boolean {
  return (game as { dice3d?: { isEnabled: () => boolean } }).dice3d?.isEnabled() ?? false;
}

/** Dice So Nice decides as a message is created, and marks the message until its dice have landed. */
function isInTheAir(message: ChatMessage.Stored): boolean {
  return (message as { _dice3danimating?: boolean })._dice3danimating === true;
}

/** Resolves once a step's dice have landed on this client. Null when there are none to wait for. */
export function diceLanding(step: Step | undefined): Promise<void> | null {
  if (!step || !isEnabled()) return null;
  const { id } = step.entry;
  const seen = rollsIn(step)
    .map(({ outcome }) => outcome)
    .filter(({ seenBy }) => seenBy?.includes(game.user.id) ?? true);
  // A card follows its step. One that is not its log's newest entry, as after a redo, will not get another.
  const expectsCard =
    seen.some(({ faces }) => faces?.length) && playableChases().some(({ timeline }) => timeline.last === id);
  // The dice are on the step's card and its whispers, or on a roll that the step took from chat.
  const carriesDice = (message: ChatMessage.Stored): boolean =>
    flagsOf(message).entry === id || seen.some((outcome) => outcome.message === message.id);
  const isWaiting = (): boolean =>
    (expectsCard && !game.messages.has(id)) ||
    game.messages.some((message) => isInTheAir(message) && carriesDice(message));
  return seen.length > 0 ? until(isWaiting) : null;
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
      Hooks.off("createChatMessage", created);
      Hooks.off("diceSoNiceRollComplete", landed);
      resolve();
    };
    // Deferred, so that Dice So Nice has seen the whispers that are created with a card.
    const look = (): void =>
      queueMicrotask(() => {
        if (!isWaiting()) finish();
      });
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    const created = Hooks.on("createChatMessage", look);
    const landed = Hooks.on("diceSoNiceRollComplete", look);
  });
}
