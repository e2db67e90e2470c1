import { escapeHTML, Semaphore } from "../../common/utils.js";
import { Hooks, onNews } from "../hooks.js";
import { element } from "../html.js";
import { MODE_KEY, modeName, MODES } from "../modes.js";
import { Roll } from "../roll.js";
import { config, documentClasses, game, isV14, practiceTable, ui } from "../state.js";
import { strict } from "../strict.js";
import { attachContextMenu, menuEntry } from "./context-menu.js";

const ROLL_COMMAND = /^\/(?:r|roll|(pr|publicroll|gmr|gmroll|br|blindroll|sr|selfroll))\s+([^#]+)(?:#(.*))?$/is;
const KINDS = { p: "public", g: "gm", b: "blind", s: "self" };
const SHOWN_AT_START = 100;

const log = element("ol", { class: "chat-log plain themed theme-light" });
const scroller = element("div", { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": "Chat log" }, log);
const drawing = new Semaphore(1);

export const modeSelect = element(
  "select",
  { id: "roll-mode", "aria-label": "Roll mode", onchange: () => game.settings.set("core", MODE_KEY, modeSelect.value) },
  Object.entries(MODES).map(([value, { label }]) => element("option", { value }, label)),
);

const input = element("input", {
  id: "chat-message",
  type: "text",
  "aria-label": "Chat message",
  placeholder: "/r 1d20",
});

async function onSubmit(event) {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (text)
    await chat
      .processMessage(text)
      .catch((error) => ui.notifications.error(escapeHTML(error.message), { console: false }));
}

export const chatPanel = [
  scroller,
  element("form", { class: "chat-form", autocomplete: "off", onsubmit: onSubmit }, modeSelect, input),
];

export const chat = strict("ui.chat", {
  get element() {
    return scroller.parentElement;
  },

  get isAtBottom() {
    return scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 2;
  },

  async scrollBottom() {
    scroller.scrollTop = scroller.scrollHeight;
  },

  updateMessage: (message) => draw("update", message),

  async processMessage(text) {
    const { ChatMessage } = documentClasses;
    const speaker = ChatMessage.getSpeaker();
    if (!Hooks.call("chatMessage", chat, isV14 ? `<p>${escapeHTML(text)}</p>` : text, { user: game.userId, speaker }))
      return;
    const [, command, formula, flavor] = text.match(ROLL_COMMAND) ?? [];
    if (!formula && text.startsWith("/")) throw new Error(`${text.split(" ")[0]} is not a valid chat message command.`);
    if (!formula) return ChatMessage.create({ content: escapeHTML(text), speaker });
    const roll = new Roll(formula, ChatMessage.getSpeakerActor(speaker)?.getRollData());
    return roll.toMessage({ speaker, flavor }, { [MODE_KEY]: command && modeName(KINDS[command[0].toLowerCase()]) });
  },
});

function draw(action, message) {
  return drawing.add(async () => {
    const prior = log.querySelector(`[data-message-id="${message.id}"]`);
    if (action === "delete" || !message.visible) return prior?.remove();
    const card = await message.renderHTML();
    if (config.unfolded) for (const fold of card.querySelectorAll("details")) fold.open = true;
    // A message that was created again under its id gets a second card.
    if (prior && (action === "update" || config.unknowns.takenId === "refused")) prior.replaceWith(card);
    else log.append(card);
    if (!card.nextSibling) requestAnimationFrame(chat.scrollBottom);
  });
}

export async function startChat() {
  const messageOf = (card) => game.messages.get(card.dataset.messageId);
  const entries = [
    menuEntry({
      label: "Reveal to Everyone",
      glyph: "fa-solid fa-eye",
      visible: (card) => game.user.isGM && messageOf(card).whisper.length > 0,
      act: (card) => messageOf(card).update({ whisper: [], blind: false }),
    }),
    menuEntry({
      label: "Delete",
      glyph: "fa-solid fa-trash",
      visible: (card) => messageOf(card).isOwner,
      act: (card) => messageOf(card).delete(),
    }),
  ];
  Hooks.callAll("getChatMessageContextOptions", chat, entries);
  attachContextMenu(log, "[data-message-id]", entries);
  modeSelect.value = game.settings.get("core", MODE_KEY);

  onNews("ChatMessage", (action, message) => {
    if (action === "create" && message.sound && message.visible) practiceTable.sounds.push(message.sound);
    // The card is drawn after the document's own hook has run.
    queueMicrotask(() => draw(action, message));
  });
  await Promise.all(game.messages.contents.slice(-SHOWN_AT_START).map((message) => draw("create", message)));
}
