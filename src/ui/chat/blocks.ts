import { t } from "../../foundry/i18n";
import { flagsOf } from "../../foundry/module";

// Each step is a message of its own, so that its dice have their roller's colours and its roll mode holds. On screen,
// those of one phase are drawn as one block.

/** A whisper has lost its header, and its line repeats the one above, whose face it does not need. */
function markPrivate(html: HTMLElement): void {
  for (const face of html.querySelectorAll(".ct-card .ct-face")) {
    const sign = { className: "fa-solid fa-eye-slash ct-private", role: "img", ariaLabel: t("roll.secret") };
    face.replaceWith(Object.assign(document.createElement("i"), sign));
  }
}

export function joinBlock(message: ChatMessage.Implementation, html: HTMLElement): void {
  const all: ChatMessage.Implementation[] = game.messages.contents;
  const before = all.slice(0, all.indexOf(message)).findLast(({ visible }) => visible);
  const isPrivate = message.whisper.length > 0;
  if (isPrivate) markPrivate(html);
  const opens = !isPrivate && !!html.querySelector(".ct-card.ct-opens");
  const follows = flagsOf(before).chase === flagsOf(message).chase && !opens;
  html.classList.add("chase-tracker-step");
  html.classList.toggle("chase-tracker-follows", follows);
}
