import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module";
import type { ChaseWindow } from "../parts/window";

// Foundry moves a window up when it grows past the foot of the screen, and never back. The strip returns to its place.

const Place = v.fallback(v.optional(v.object({ left: v.number(), top: v.number() })), undefined);

/** A window that v14 has detached has no place on this screen. */
function isStrip({ element }: ChaseWindow): boolean {
  // A window that is closed has no element.
  const page = (element as HTMLElement | null | undefined)?.ownerDocument ?? document;
  return page === document && game.settings.get(MODULE_ID, "slim");
}

export function placeOfStrip(window: ChaseWindow): v.InferOutput<typeof Place> {
  return isStrip(window) ? v.parse(Place, game.settings.get(MODULE_ID, "stripAt")) : undefined;
}

/** Notes where the strip is dragged to. Gives a function that says whether it is being dragged. */
export function watchStrip(window: ChaseWindow): () => boolean {
  let isDragged = false;
  const { element } = window;
  element.addEventListener("pointerdown", ({ target }) => {
    isDragged = (target as Element).matches(".window-header, .window-header :not(button)");
  });
  element.addEventListener("pointerup", () => {
    const { left, top } = window.position;
    if (isDragged && isStrip(window)) void game.settings.set(MODULE_ID, "stripAt", { left, top });
    isDragged = false;
  });
  return () => isDragged;
}
