/** A click that comes sooner than this after a change was aimed at what was there before. */
const REACTION_MS = 600;

function buttonAt(element: EventTarget | null): HTMLElement | null {
  return (element as Partial<Element> | null)?.closest?.<HTMLElement>("[data-control]") ?? null;
}

/** A way past keeps its key from one obstacle to the next, so its label counts too. */
function actionOf(button: HTMLElement): string {
  return [button.dataset.control, button.querySelector(".ct-label")?.textContent].join(" ");
}

/** Other people's moves repaint the tracker at any time. A button that they bring under the pointer takes no click at first. */
export class PointerGuard {
  #aim: { x: number; y: number; action: string } | undefined;

  watch(window: HTMLElement): void {
    window.addEventListener("pointermove", ({ clientX: x, clientY: y, target }) => {
      const button = buttonAt(target);
      this.#aim = button ? { x, y, action: actionOf(button) } : undefined;
    });
    window.addEventListener("pointerleave", () => (this.#aim = undefined));
  }

  afterRepaint(window: HTMLElement): void {
    const aim = this.#aim;
    const button = aim && buttonAt(window.ownerDocument.elementFromPoint(aim.x, aim.y));
    if (!aim || !button || !window.contains(button) || actionOf(button) === aim.action) return;
    aim.action = actionOf(button);
    // Unlike an attribute, an animation outlasts the next repaint, and ends by itself.
    button.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
  }
}
