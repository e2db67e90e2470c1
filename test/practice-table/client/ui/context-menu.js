import { button, element, icon } from "../html.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../state.js";
import { fault } from "../strict.js";

const RENAMED = { name: "label", condition: "visible", callback: "onClick" };

/** Writes an entry as this generation spells it. */
export function menuEntry({ label, glyph, visible, act }) {
  const html = icon(glyph).outerHTML;
  if (isV14) return { label, icon: html, visible, onClick: (event, target) => act(target) };
  return { name: label, icon: html, condition: visible, callback: act };
}

/** An entry may carry both spellings. One that has only the other generation's is a fault. */
function read(entry) {
  for (const [old, renamed] of Object.entries(RENAMED)) {
    const [ours, theirs] = isV14 ? [renamed, old] : [old, renamed];
    if (theirs in entry && !(ours in entry))
      fault(`A context menu entry has "${theirs}" where this Foundry wants "${ours}".`);
  }
  if (isV14) return { label: entry.label, visible: entry.visible, act: entry.onClick };
  return { label: entry.name, visible: entry.condition, act: (event, target) => entry.callback(target) };
}

export function attachContextMenu(root, selector, entries) {
  root.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    document.getElementById("context-menu")?.remove();
    const items = entries.flatMap((entry) => {
      const { label, visible = true, act } = read(entry);
      if (!(typeof visible === "function" ? visible(target) : visible)) return [];
      const glyph =
        isV14 && !entry.icon?.includes("<") ? icon(entry.icon) : element("span", { html: entry.icon ?? "" });
      const choice = button({}, glyph, i18n.localize(label));
      return [element("li", { class: "context-item", onclick: (click) => act(click, target) }, choice)];
    });
    if (!items.length) return;
    const menu = element("nav", { id: "context-menu", "aria-label": "Actions" }, element("menu", {}, items));
    document.body.append(menu);
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
    document.addEventListener("click", () => menu.remove(), { once: true });
  });
}
