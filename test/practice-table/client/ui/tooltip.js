import { cleanHTML, element } from "../html.js";
import { i18n } from "../i18n.js";
import { strict } from "../strict.js";

const DELAY = 500;
const GAP = 6;
const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

export const tooltipElement = element("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
let timer;

export const tooltip = strict("game.tooltip", {
  tooltip: tooltipElement,
  element: null,

  activate(target, { text, html, direction } = {}) {
    tooltip.deactivate();
    const { tooltip: key, tooltipText, tooltipHtml } = target.dataset;
    const plain = text ?? (html ? undefined : tooltipText);
    if (plain !== undefined) tooltipElement.textContent = plain;
    else if (html instanceof Node) tooltipElement.replaceChildren(html);
    else if (html ?? tooltipHtml ?? key) {
      tooltipElement.innerHTML = cleanHTML(html ?? tooltipHtml ?? (i18n.has(key) ? i18n.localize(key) : key));
    } else tooltipElement.textContent = target.ariaLabel;
    if (!tooltipElement.textContent) return;
    tooltip.element = target;
    tooltipElement.className = `active ${target.closest("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
    tooltipElement.showPopover();
    const box = target.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltipElement;
    const above = (direction ?? target.closest("[data-tooltip-direction]")?.dataset.tooltipDirection) === "UP";
    const top = above || box.bottom + GAP + height > innerHeight ? box.top - GAP - height : box.bottom + GAP;
    const left = Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP));
    Object.assign(tooltipElement.style, { top: `${top}px`, left: `${left}px` });
  },

  deactivate() {
    clearTimeout(timer);
    tooltip.element = null;
    tooltipElement.className = "";
    tooltipElement.hidePopover();
  },
});

/** Tooltips follow the pointer only: keyboard focus shows none. */
export function listenForHover() {
  document.addEventListener("pointerover", (event) => {
    const target = event.target.closest(SOURCES);
    if (target && target === tooltip.element) return;
    tooltip.deactivate();
    if (target) timer = setTimeout(() => target.isConnected && tooltip.activate(target), DELAY);
  });
}
