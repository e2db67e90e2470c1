// Outside a window Foundry takes Tab for itself, so the keyboard must never be left there.

const BY_KEY = "ct-by-key";

export function findByAttribute(
  element: Element | null | undefined,
  attribute: string,
  within: ParentNode,
): HTMLInputElement | null {
  const value = element?.getAttribute(attribute);
  return value ? within.querySelector(`[${attribute}="${CSS.escape(value)}"]`) : null;
}

/** The same button or field in a later repaint. */
export function findAgain(element: Element | null, within: ParentNode): HTMLInputElement | null {
  return findByAttribute(element, "data-control", within) ?? findByAttribute(element, "id", within);
}

/** Tries each in turn, since one that is hidden or gone takes no focus. */
export function focusFirstOf(...elements: (HTMLElement | null | undefined)[]): void {
  elements.some((element) => {
    element?.focus({ preventScroll: true });
    return element?.matches(":focus");
  });
}

/** Gives a function for when a window has closed. It puts the focus back where it is now, or else in the same or another window of ours. */
export function noteOpener(page: Document): () => void {
  const opener = page.activeElement;
  const window = opener?.closest(".chase-tracker");
  const was = (opener?.cloneNode() ?? null) as Element | null;
  return () => {
    if (page.activeElement !== page.body) return;
    const bodies = window
      ? [window, page].flatMap((within) => [...within.querySelectorAll<HTMLElement>(".chase-tracker .ct-body")])
      : [];
    focusFirstOf(findAgain(was, window?.isConnected ? window : page), ...bodies);
  };
}

/** Browsers draw no ring for a key that is pressed with Alt, so the window does until the pointer is used. */
export function showFocusRing(): void {
  const window = document.activeElement?.closest(".chase-tracker");
  window?.classList.add(BY_KEY);
  window?.addEventListener("pointerdown", () => window.classList.remove(BY_KEY), { once: true });
}
