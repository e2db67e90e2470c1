import { Hooks, onNews } from "../../client/hooks.js";
import { element } from "../../client/html.js";

/** dnd5e gives every chat card a class, by which its styles reach the card's buttons and tables. */
export function installChatStyles() {
  document.head.append(element("link", { rel: "stylesheet", href: "table/systems/dnd5e/chat.css" }));
  onNews("chatCard", (card) => card.classList.add("dnd5e2"));
  // After Foundry's hook, it builds the sender anew, and then calls a hook of its own.
  onNews("chatCardDone", (message, card) => {
    const name = message.isContentVisible ? message.alias : message.author?.name;
    card.querySelector(".message-sender").replaceChildren(element("span", { class: "title" }, name));
    Hooks.callAll("dnd5e.renderChatMessage", message, card);
  });
}
