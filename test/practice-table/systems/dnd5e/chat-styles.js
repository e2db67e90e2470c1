import { onNews } from "../../client/hooks.js";
import { element } from "../../client/html.js";

/** dnd5e gives every chat card a class, by which its styles reach the card's buttons and tables. */
export function installChatStyles() {
  document.head.append(element("link", { rel: "stylesheet", href: "table/systems/dnd5e/chat.css" }));
  onNews("chatCard", (card) => card.classList.add("dnd5e2"));
}
