import { flagsOf } from "../../foundry/module";
import { diceLanding, hasSecretDice } from "../../foundry/rolls/dice-so-nice";
import type { StoredChase } from "../../foundry/storage/stored-chase";

/** The cards that this user has been let see. */
const shown = new WeakSet<ChatMessage.Implementation>();

/** Dice So Nice holds back a new card that carries dice. One whose dice are on another message must wait as well. */
export function holdBack(message: ChatMessage.Implementation, html: HTMLElement, chase: StoredChase | undefined): void {
  const step = chase?.reader.steps.get(String(flagsOf(message).entry));
  const isHeldAlready = message.isRoll && !(step && hasSecretDice(step));
  const landing = shown.has(message) || isHeldAlready ? null : diceLanding(step);
  if (landing) html.style.visibility = "hidden";
  else shown.add(message);
  void landing?.then(() => {
    shown.add(message);
    html.style.visibility = "";
  });
}
