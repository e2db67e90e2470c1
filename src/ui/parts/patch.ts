import morphdom from "morphdom";
import { findAgain, findByAttribute, focusFirstOf } from "./focus";

// A repaint changes only what differs, so the browser need not lay out a whole crowd again, and scrolling is kept.

/** An element with a key never turns into another, so it keeps its scrolling and plays its animation once. */
function keyOf(node: Node): string | undefined {
  if (node.nodeType !== node.ELEMENT_NODE) return undefined;
  const element = node as HTMLElement;
  const [control, key] = [element.getAttribute("data-control"), element.getAttribute("data-key")];
  if (control) return `control ${control}`;
  if (key) return `key ${key}`;
  return element.classList.contains("ct-scroll") ? "scroll" : element.id || undefined;
}

/** Gives a function that puts the focus and the caret back. */
function noteFocus(content: HTMLElement, isEntered: (field: string) => boolean): () => void {
  const focused = content.querySelector<HTMLInputElement>(":focus");
  if (!focused) return () => undefined;
  const { value, selectionStart, selectionEnd } = focused;
  // The patch may make something else of both.
  const [was, group] = [focused, focused.closest("[data-group]")].map((some) => some?.cloneNode() as Element);
  return () => {
    const same = findAgain(was ?? null, content);
    // When the button is gone, the keyboard stays where it was working, but on no other button that a second Enter would press.
    const near = findByAttribute(group, "data-group", content);
    if (near && !same) near.tabIndex = -1;
    focusFirstOf(same, near, content.querySelector<HTMLElement>(".ct-body"));
    if (typeof selectionStart !== "number" || !same) return;
    if (isEntered(same.name) && same.value !== value) same.value = value;
    // Tabbing into a field selects it all, and the next key must still replace it all if its usual value has changed.
    same.setSelectionRange(selectionStart, selectionEnd === value.length ? same.value.length : selectionEnd);
  };
}

/** Foundry reads a tooltip's text once. This gives a function that brings the one that is showing up to date. */
function noteTooltip(content: HTMLElement): () => void {
  const { element } = game.tooltip;
  if (!element || !content.contains(element)) return () => undefined;
  const shown = element.dataset.tooltipText;
  return () => {
    const text = element.isConnected ? element.dataset.tooltipText : undefined;
    if (text === shown) return;
    if (text) game.tooltip.activate(element);
    else game.tooltip.deactivate();
  };
}

/** Makes `content` hold this HTML. `isEntered` tells the fields in which someone has typed. */
export function patch(content: HTMLElement, html: string, isEntered: (field: string) => boolean): void {
  // In a template's own document, no picture is fetched for an element that will be thrown away.
  const next = document.createElement("template").content.ownerDocument.createElement("div");
  next.innerHTML = html;
  const [restoreFocus, renewTooltip] = [noteFocus(content, isEntered), noteTooltip(content)];
  const fields = [...next.querySelectorAll("input, select, textarea")];
  morphdom(content, next, {
    childrenOnly: true,
    getNodeKey: keyOf,
    onBeforeElUpdated(shown, wanted) {
      // What a reader has unfolded stays so, and what a field holds is not in its attributes.
      if (shown.matches("details")) wanted.toggleAttribute("open", shown.hasAttribute("open"));
      return !shown.isEqualNode(wanted) || fields.some((field) => wanted.contains(field));
    },
  });
  restoreFocus();
  renewTooltip();
}
