// Other people's moves repaint the tracker at any time, and a window that closes uncovers it. A button of a chase that
// comes under the pointer in either way takes no click at first.

/** A click that comes sooner than this after a change was aimed at what was there before. */
const REACTION_MS = 600;

let aim: { page: Document; x: number; y: number; action: string } | undefined;

function buttonAt(element: EventTarget | null | undefined): HTMLElement | null {
  return (element as Partial<Element> | null | undefined)?.closest?.<HTMLElement>("[data-control]") ?? null;
}

/** A way past keeps its key from one obstacle to the next, so its label counts too. */
function actionOf(button: HTMLElement): string {
  return [button.dataset.control, button.querySelector(".ct-label")?.textContent].join(" ");
}

export function watchPointer(window: HTMLElement): void {
  window.addEventListener("pointermove", ({ clientX: x, clientY: y, target }) => {
    const button = buttonAt(target);
    aim = button ? { page: button.ownerDocument, x, y, action: actionOf(button) } : undefined;
  });
  window.addEventListener("pointerleave", () => (aim = undefined));
}

/** `closing` is a window that is about to go, and so hides nothing. */
export function guardUnderPointer(closing?: HTMLElement): void {
  if (!aim) return;
  const button = buttonAt(aim.page.elementsFromPoint(aim.x, aim.y).find((element) => !closing?.contains(element)));
  if (!button?.closest(".ct-playing") || actionOf(button) === aim.action) return;
  aim.action = actionOf(button);
  // Unlike an attribute, an animation outlasts the next repaint, and ends by itself.
  button.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
}
