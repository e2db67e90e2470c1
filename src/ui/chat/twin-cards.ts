import { flagsOf } from "../../foundry/module";

/**
 * Two writers can post one card, under one id. If Foundry takes the second in place of the first, its chat log would
 * show both until a reload.
 */
export function dropTwinCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const { id } = message;
  if (!id || !flagsOf(message).chase) return;
  // The element is put into the log after its hook.
  setTimeout(() => {
    const twins = html.parentElement?.querySelectorAll(`:scope > [data-message-id="${id}"]`) ?? [];
    for (const earlier of [...twins].slice(0, -1)) earlier.remove();
  });
}
