import { flagsOf } from "../../foundry/module";

// Each step is a message of its own, so that its dice have their roller's colours and its roll mode holds. On screen,
// those of one phase are drawn as one block.

export function joinBlock(message: ChatMessage.Implementation, html: HTMLElement): void {
  const all: ChatMessage.Implementation[] = game.messages.contents;
  const before = all.slice(0, all.indexOf(message)).findLast(({ visible }) => visible);
  const opens = message.whisper.length === 0 && !!html.querySelector(".ct-card.ct-opens");
  const follows = flagsOf(before).chase === flagsOf(message).chase && !opens;
  html.classList.add("chase-tracker-step");
  html.classList.toggle("chase-tracker-follows", follows);
}
