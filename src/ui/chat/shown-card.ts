import { SIDES } from "../../basics/fields";
import { audienceOf, entriesOn } from "../../foundry/chat/card-entries";
import { cardStatesOf } from "../../foundry/chat/card-state";
import { cardStoryOf } from "../../foundry/chat/card-story";
import type { Reader, RenderCard } from "../../foundry/chat/card-writes";
import { t } from "../../foundry/i18n";
import { flagsOf } from "../../foundry/module";
import { perspectiveFor } from "../../foundry/storage/situation";
import { findOwnChase, ownChases } from "../../foundry/storage/store";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { coloursFor } from "../parts/layout";
import { renderHtml } from "../parts/render";
import { cardOf } from "../story/card";
import { joinBlock, messageBefore } from "./blocks";
import { holdBack } from "./hold-back";

// A card is stored once, for everyone. This makes it one reader's own as it is shown.

type Message = ChatMessage.Implementation;

export const renderCard: RenderCard = (...given) => renderHtml(cardOf(cardStoryOf(...given))) || null;

/** Renders it again from its chase's log. It stays as it was written if the log lacks one of its steps. */
function rerender(message: Message, card: Element, chase: StoredChase, reader?: Reader): void {
  const entries = entriesOn(message);
  const steps = cardStatesOf(chase).stepsOf(entries);
  const seenBy = reader?.id ? undefined : audienceOf(message)?.split(",");
  const html = steps.length === entries.length && renderCard(chase, steps, seenBy, reader);
  if (html) card.outerHTML = html;
}

/** It keeps the same secrets. A card whose chase is gone stays as it was written. */
function translate(message: Message, html: HTMLElement): void {
  const stored = html.querySelector<HTMLElement>(".ct-card");
  // Cards of 0.1.0 name no language, and are all in English.
  if (!stored || (stored.lang || "en") === game.i18n.lang) return;
  const chase = findOwnChase(String(flagsOf(message).chase));
  if (chase) rerender(message, stored, chase);
}

/** A card is stored without the dice of NPCs, so for a GM it is rendered again with them. */
function showDiceToGm(message: Message, html: HTMLElement, chase: StoredChase): void {
  const stored = game.user.isGM && html.querySelector(".ct-card:has(.ct-result-only)");
  if (stored) rerender(message, stored, chase, { seesAllDice: true });
}

/** A whisper is stored with only its dice. Its reader is told the whole step there, and styles hide the public card above. */
function retellWhisper(message: Message, html: HTMLElement, chase: StoredChase): void {
  const stored = html.querySelector(".ct-card");
  if (!stored) return;
  rerender(message, stored, chase, { id: game.user.id, seesAllDice: game.user.isGM });
  html.classList.add("chase-tracker-retells");
}

/** An old card may tell further steps, which its whisper does not. */
function isWhisperOfCardAbove(message: Message): boolean {
  const above = audienceOf(message) && messageBefore(message);
  return !!above && above.id === flagsOf(message).entry && entriesOn(above).length === 1;
}

/** The sender's name follows its card into the reader's language. Game systems build the header in their own ways. */
export function translateSender(message: Message, html: HTMLElement): void {
  if (html.querySelector<HTMLElement>(".ct-card")?.lang !== game.i18n.lang || !flagsOf(message).chase) return;
  for (const part of html.querySelectorAll(".message-header *"))
    if (part.childElementCount === 0 && part.textContent.trim() === message.alias) part.textContent = t("card.speaker");
}

/** A card is stored in the colours of the players' side. Where players are on both, each sees their own. */
function recolour(html: HTMLElement, chase: StoredChase): void {
  const card = html.querySelector(".ct-card");
  card?.classList.remove(...SIDES.map(coloursFor));
  card?.classList.add(coloursFor(perspectiveFor(chase, game.user).side));
}

export function bindCard(message: Message, html: HTMLElement, open: (chaseId?: string) => unknown): void {
  if (!flagsOf(message).chase) return;
  translate(message, html);
  translateSender(message, html);
  // A past chase is not read just for its cards, and its dice have long landed.
  const chase = ownChases().find(({ id }) => id === flagsOf(message).chase);
  if (chase) {
    if (isWhisperOfCardAbove(message)) retellWhisper(message, html, chase);
    else showDiceToGm(message, html, chase);
    recolour(html, chase);
  }
  const button = html.querySelector<HTMLElement>("[data-chase-tracker-open]");
  button?.addEventListener("click", () => open(button.dataset.chaseTrackerOpen));
  joinBlock(message, html);
  holdBack(message, html, chase);
}
