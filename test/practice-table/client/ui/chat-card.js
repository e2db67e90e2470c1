import { TextEditor } from "../applications/text-editor.js";
import { Hooks, tellNews } from "../hooks.js";
import { element, parseHTML } from "../html.js";
import { game, isV14 } from "../state.js";

async function contentOf(message) {
  const isPrivate = !message.isContentVisible;
  const showsDice = isPrivate || (message.isRoll && !parseHTML(message.content).content.childElementCount);
  if (showsDice) return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  return TextEditor.enrichHTML(message.content, { rollData: message.speakerActor?.getRollData() });
}

/** A message as this user sees it. Modules get the element before it is in the log. */
export async function renderMessage(message) {
  const { whisper, blind, author, isContentVisible } = message;
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const header = element(
    "header",
    { class: "message-header flexrow", role: "none" },
    element("span", { class: "message-sender" }, isContentVisible ? message.alias : author?.name),
    element("span", { class: "message-metadata" }, element("time", { class: "message-timestamp" }, time)),
    isContentVisible && recipients && element("span", { class: "whisper-to" }, `To: ${recipients}`),
    isContentVisible
      ? message.flavor && element("span", { class: "flavor-text", html: await TextEditor.enrichHTML(message.flavor) })
      : element("span", { class: "flavor-text" }, `${author?.name} privately rolled some dice`),
  );
  const classes = ["chat-message message flexcol", whisper.length && "whisper", blind && "blind"].filter(Boolean);
  const card = element(
    "li",
    { class: classes.join(" "), "data-message-id": message.id },
    header,
    element("div", { class: "message-content", html: await contentOf(message) }),
  );
  tellNews("chatCard", card);
  Hooks.callAll("renderChatMessageHTML", message, card, ...(isV14 ? [] : [{ message: message.toObject(), author }]));
  tellNews("chatCardDone", message, card);
  return card;
}
