import { t } from "../../foundry/i18n";
import { flagsOf } from "../../foundry/module";

// Each step is a message of its own, so that its dice have their roller's colours and its roll mode holds. On screen,
// those of one phase are drawn as one block.

/** A whisper has lost its header, and may tell of public rolls too. */
function markPrivate(html: HTMLElement): void {
  const sign = { className: "fa-solid fa-eye-slash", role: "img", ariaLabel: t("roll.secret") };
  for (const gist of html.querySelectorAll(".ct-line:has(.ct-private) .ct-gist"))
    gist.prepend(Object.assign(document.createElement("i"), sign));
}

/** The one above it in this user's chat. */
export function messageBefore(message: ChatMessage.Implementation): ChatMessage.Implementation | undefined {
  const all: ChatMessage.Implementation[] = game.messages.contents;
  return all.slice(0, all.indexOf(message)).findLast(({ visible }) => visible);
}

export function joinBlock(message: ChatMessage.Implementation, html: HTMLElement): void {
  const before = messageBefore(message);
  const isPrivate = message.whisper.length > 0;
  if (isPrivate) markPrivate(html);
  const opens = !isPrivate && !!html.querySelector(".ct-card.ct-opens");
  const follows = flagsOf(before).chase === flagsOf(message).chase && !opens;
  html.classList.add("chase-tracker-step");
  html.classList.toggle("chase-tracker-follows", follows);
}
