import { audienceOf, entriesOn } from "../../foundry/chat/card-entries";
import { cardStatesOf } from "../../foundry/chat/card-state";
import type { RenderCard } from "../../foundry/chat/card-writes";
import { diceLanding, hasSecretDice } from "../../foundry/rolls/dice-so-nice";
import type { StoredChase } from "../../foundry/storage/stored-chase";

/** The entries of each card that this user has been let see. */
const shown = new WeakMap<ChatMessage.Implementation, string[]>();

/** Whoever is reading the end of the chat goes on seeing it, as a card there gets longer. */
function followGrowth(): void {
  // The typings have no members for the chat log.
  const log = ui.chat as { isAtBottom?: boolean; scrollBottom?: () => Promise<void> } | undefined;
  // The element is put into the log after its hook.
  if (log?.isAtBottom) setTimeout(() => void log.scrollBottom?.());
}

/** Shows other HTML on a card, or with null nothing, and gives the way back. */
function cover(html: HTMLElement, content: string | null): () => void {
  const card = html.querySelector(".ct-card");
  if (!card || !content) {
    html.style.visibility = "hidden";
    return () => (html.style.visibility = "");
  }
  const [real, stand] = [[...card.childNodes], document.createElement("div")];
  stand.innerHTML = content;
  card.replaceChildren(...(stand.firstElementChild?.childNodes ?? []));
  return () => card.replaceChildren(...real);
}

/**
 * Dice So Nice holds back a new card that carries dice. One whose dice are on another message must wait as well, and
 * one that has grown stays as it was until its new dice land.
 */
export function holdBack(
  message: ChatMessage.Implementation,
  html: HTMLElement,
  chase: StoredChase | undefined,
  render: RenderCard,
): void {
  const [entries, known] = [entriesOn(message), shown.get(message) ?? []];
  const hasGrown = entries.length > 1;
  const landings = entries.flatMap((id) => {
    const step = known.includes(id) ? undefined : chase?.reader.steps.get(id);
    const isHeldAlready = message.isRoll && !hasGrown && !(step && hasSecretDice(step));
    return isHeldAlready ? [] : (diceLanding(step) ?? []);
  });
  const note = (): void => {
    shown.set(message, [...new Set([...(shown.get(message) ?? []), ...entries])]);
    if (hasGrown) followGrowth();
  };
  if (!chase || landings.length === 0) {
    note();
    return;
  }
  const [steps, audience] = [cardStatesOf(chase).stepsOf(known), audienceOf(message)?.split(",")];
  const uncover = cover(html, render(chase, steps, audience, { seesAllDice: game.user.isGM }));
  void Promise.all(landings).then(() => {
    note();
    uncover();
  });
}
