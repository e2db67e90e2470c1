import { audienceOf, entriesOn } from "../../foundry/chat/card-entries";
import { cardStatesOf } from "../../foundry/chat/card-state";
import { flagsOf } from "../../foundry/module";
import { ownChases } from "../../foundry/storage/store";
import { renderCard } from "./card";

/** A card is stored without the dice of NPCs, so a GM has it told again with them. A past chase is not read for that. */
export function showDiceToGm(message: ChatMessage.Implementation, html: HTMLElement): void {
  const stored = game.user.isGM && html.querySelector(".ct-card:has(.ct-result-only)");
  const chase = stored && ownChases().find(({ id }) => id === flagsOf(message).chase);
  if (!chase) return;
  const entries = entriesOn(message);
  const steps = cardStatesOf(chase).stepsOf(entries);
  const whole = renderCard(chase, steps, audienceOf(message)?.split(","), { seesAllDice: true });
  if (whole && steps.length === entries.length) stored.outerHTML = whole;
}
