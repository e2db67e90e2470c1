import { escapeHTML } from "../../common/utils.js";
import { cleanHTML, element } from "../html.js";
import { i18n } from "../i18n.js";
import { practiceTable } from "../state.js";
import { strict } from "../strict.js";

const LIFETIME = 5000;
const notes = new WeakMap();

export const notificationList = element("div", { id: "notifications", role: "status" });

function notify(message, type = "info", options = {}) {
  const { localize, format, permanent, escape = true, clean = true } = options;
  let html = message instanceof Error ? message.message : String(message);
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    html = i18n.format(html, Object.fromEntries(values));
  } else if (localize) html = i18n.localize(html);
  const remove = () => note.remove();
  const note = element("p", { class: `notification ${type}`, html: clean ? cleanHTML(html) : html, onclick: remove });
  notificationList.append(note);
  if (!permanent) setTimeout(remove, LIFETIME);
  practiceTable.notifications.push({ type, text: note.textContent });
  if (options.console !== false) console[{ error: "error", warning: "warn" }[type] ?? "info"](note.textContent);
  const notification = { type, message: html, remove };
  notes.set(notification, note);
  return notification;
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  has: (notification) => notes.get(notification).isConnected,
  remove: (notification) => notification.remove(),
  clear: () => notificationList.replaceChildren(),
});
