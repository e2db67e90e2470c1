// The scene's tokens, and how they got where they are.
import { expect } from "vitest";
import { order } from "./commands.js";
import { answer, chooseFromMore } from "./gestures.js";

/** In pixels, where a grid space is 100 pixels and 5 feet. */
export const METRE = 100 / 5 / 0.3048;

export const placesOn = (page) =>
  page.evaluate(() => Object.fromEntries(game.scenes.active.tokens.map(({ name, x, y }) => [name, { x, y }])));

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Waits until Scout is this far from the Captain. */
export const expectLead = (page, pixels) =>
  expect
    .poll(() => placesOn(page).then(({ Scout, Captain }) => Math.abs(apart(Scout, Captain) - pixels)))
    .toBeLessThan(2);

/** The moves that this page has asked for since the last call. */
export const takeMoves = (page) => page.evaluate(() => globalThis.practiceTable.moves.splice(0));

export async function followLine(gm) {
  await chooseFromMore(gm, "Move tokens");
  await answer(gm, {}, "Along a straight line");
}

/** Sets the path as marking it would, from pairs of scene pixels. */
export const followPath = (gm, id, ...points) =>
  gm.evaluate(
    async ([id, path]) => void (await game.scenes.active.setFlag("chase-tracker", `chases.${id}.prefs.path`, path)),
    [id, points.map(([x, y]) => ({ x, y }))],
  );

export const setGrid = (gm, distance, units) =>
  gm.evaluate(async (grid) => void (await game.scenes.active.update({ grid })), { distance, units });

export const race = (gm, id, prey, hunter) =>
  order(gm, id, { do: "dash", by: "scout", total: prey }, { do: "pursue", by: "captain", total: hunter });
