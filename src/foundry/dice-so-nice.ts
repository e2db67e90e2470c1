import type { Outcome } from "../rules/dice/outcome";
import type { Step } from "../rules/timeline";
import { flagsOf } from "./module";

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

function outcomesOf({ entry }: Step): Outcome[] {
  return entry.facts
    .flatMap((fact) =>
      "rolls" in fact ? Object.values(fact.rolls ?? {}) : fact.is === "initiative" ? [fact.prey, fact.hunters] : [],
    )
    .filter(Boolean);
}

/** Resolves once a step's dice have landed on this client. Null when there are none to wait for. */
export function diceLanding(step: Step): Promise<void> | null {
  if (!isEnabled()) return null;
  const { id, at } = step.entry;
  const seen = outcomesOf(step).filter(({ seenBy }) => seenBy?.includes(game.user.id) ?? true);
  // A card follows its step. An old step that has none, as after a redo in a cleared chat log, will not get one.
  const expectsCard = seen.some(({ faces }) => faces?.length) && game.time.serverTime - at < LONGEST_WAIT_MS;
  // The dice are on the step's card and its whispers, or on a roll that the step took from chat.
  const carriesDice = (message: ChatMessage.Stored): boolean =>
    flagsOf(message).entry === id || seen.some((outcome) => outcome.message === message.id);
  const isWaiting = (): boolean =>
    (expectsCard && !game.messages.has(id)) ||
    game.messages.some((message) => isInTheAir(message) && carriesDice(message));
  if (seen.length === 0 || !isWaiting()) return null;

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
