import { expect, test } from "vitest";
import {
  act,
  cardOf,
  chooseFromMore,
  closeWindows,
  endChases,
  noticesOf,
  reload,
  runningChases,
  sitAlone,
  startChase,
  storedOf,
  viewOf,
  windowOf,
} from "../support/index.js";

// A chase that had ended when a tab opened is not read until something wants it.

const CAST = { prey: [{ id: "scout", token: "Scout" }], hunters: [{ id: "captain", token: "Captain" }] };

async function withPastChase(beforeReloading = () => {}) {
  const { table, gm, player } = await sitAlone();
  const id = await startChase(gm, { rules: "clock", name: "Last week", ...CAST });
  await endChases(gm);
  await cardOf(player, "broken off").waitFor();
  // An ending that is left open would be wanted at once.
  await Promise.all([gm, player].map(closeWindows));
  beforeReloading(storedOf(table, id));
  await Promise.all([reload(gm), reload(player)]);
  return { gm, player, id };
}

test("it runs again for everyone when the GM takes its ending back", async () => {
  const { gm, player, id } = await withPastChase();
  expect(await runningChases(player)).toEqual([]);
  expect(await act(gm, id, { do: "undo" })).toEqual({ ok: true });
  await expect.poll(() => runningChases(player)).toEqual([id]);
  await expect.poll(() => cardOf(player, "broken off").innerText()).toContain("Undone");
});

test("its cards stop naming a runner whose token is hidden afterwards, even if that is then deleted", async () => {
  const { gm, player, id } = await withPastChase();
  await gm.evaluate(async () => {
    const token = game.scenes.active.tokens.getName("Captain");
    await token.update({ hidden: true });
    await token.delete();
  });
  await expect.poll(() => cardOf(player, "The chase is on!").innerText()).not.toContain("Captain");
  await reload(player);
  expect((await viewOf(player, id)).runners[1].name).toBe("Someone unseen");
});

test("damage inside it is reported when it is wanted, and not before", async () => {
  const { gm } = await withPastChase(({ log }) => {
    const [start] = Object.keys(log);
    log[start] = log[start].replace('"die":6', '"die":"six"');
  });
  expect(await noticesOf(gm)).toEqual([]);
  await startChase(gm, { rules: "clock", ...CAST });
  await chooseFromMore(gm, "Past chases");
  await windowOf(gm, "Past chases").getByText("cannot be read").waitFor();
});
