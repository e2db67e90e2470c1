import { describe, expect, onTestFinished, test } from "vitest";
import {
  barOf,
  buttonOf,
  click,
  expectWords,
  fillIn,
  fixDice,
  insist,
  openSidebarTab,
  openTable,
  play,
  press,
  PREY_FIRST,
  reload,
  send,
  setupOf,
  shows,
  sideOf,
  sitDown,
  startChase,
  trackerOf,
  viewOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";

const WAYS = {
  "the token controls": (page) => buttonOf(page.locator("#scene-controls"), "Open the chase tracker").click(),
  "the keybinding": (page) => page.keyboard.press("Alt+KeyH"),
  async "the Scenes sidebar"(page) {
    await openSidebarTab(page, "scenes");
    await buttonOf(page.locator("#sidebar"), "Chase Tracker").click();
  },
  "a macro": (page) =>
    page.evaluate(async () => {
      const command = 'await game.modules.get("chase-tracker").api.open();';
      await (await Macro.create({ name: "Chase", type: "script", command })).execute();
    }),
};

async function close(window) {
  await buttonOf(window, "Close Window").click();
  await window.waitFor({ state: "detached" });
}

async function addByName(gm, side, name) {
  await fillIn(sideOf(setupOf(gm), side), { "Add to the": name });
  await press(sideOf(setupOf(gm), side), "Add to the");
}

describe("with a canvas", () => {
  const at = sitDown({ players: 2 });

  test.each(Object.keys(WAYS))("%s opens the set-up, or the chase that is running", async (way) => {
    await WAYS[way](at.gm);
    await close(setupOf(at.gm));
    await at.start(CHASE);
    await close(trackerOf(at.gm));
    await WAYS[way](at.gm);
    await shows(trackerOf(at.gm), "Round 1");
    expect(await setupOf(at.gm).count()).toBe(0);
  });

  test("a player has buttons for their own runners, the GM for all, and a card reopens the tracker", async () => {
    const [scout, mage] = at.players;
    await at.start(CHASE, PREY_FIRST);
    const playable = async (page) => {
      const names = ["Scout", "Mage", "Guard", "Captain"];
      const counts = await Promise.all(names.map((name) => barOf(page, name).count()));
      return names.filter((_, index) => counts[index]);
    };
    await expect.poll(() => playable(scout)).toEqual(["Scout"]);
    await expect.poll(() => playable(mage)).toEqual(["Mage"]);
    expect(await playable(at.gm)).toEqual([]);
    await click(at.gm, "Act or rule for Mage");
    await expect.poll(() => playable(at.gm)).toEqual(["Mage"]);
    await insist(at.gm, "End turn");
    await click(at.gm, "Act or rule for Guard");
    await expect.poll(() => playable(at.gm)).toEqual(["Guard"]);
    expect(await buttonOf(trackerOf(scout), /Undo|End turn|End round|More|Rulings/).count()).toBe(0);

    await close(trackerOf(scout));
    await buttonOf(at.card("The chase is on"), "Open the chase tracker").click();
    await barOf(scout, "Scout").waitFor();
  });

  test("after everyone reloads the tracker is back, and play and undo go on", async () => {
    const [scout, mage] = at.players;
    await at.start(CHASE, PREY_FIRST);
    await fixDice(scout, [5]);
    await play(scout, "Scout", "Block the way");
    await at.reaches({ obstacles: [{ tn: 8 }] });
    const before = await at.view();
    await Promise.all([at.gm, scout, mage].map(reload));
    for (const page of [at.gm, scout, mage])
      await expectWords(sideOf(trackerOf(page), "Hunters")).toContain("An overturned cart");
    expect(await at.view()).toEqual(before);
    await play(mage, "Mage", "Flee");
    await at.reaches({ score: { prey: 1 }, turn: "hunters" });
    await click(at.gm, "Undo");
    await click(at.gm, "Undo");
    await at.reaches({ score: { prey: 0 }, obstacles: [] }, scout);
  });
});

test("without a canvas, the other three ways open it, and a chase of names can be played", async () => {
  const table = await openTable({ generation: 13 });
  onTestFinished(table.close);
  const [gm, player] = await Promise.all(["Gamemaster", "Player1"].map((user) => table.join(user, { canvas: false })));
  await WAYS["the keybinding"](player);
  await shows(trackerOf(player), "No chase is running");
  for (const way of ["the keybinding", "a macro"]) {
    await WAYS[way](gm);
    await close(setupOf(gm));
  }
  await WAYS["the Scenes sidebar"](gm);
  await addByName(gm, "Prey", "Thief");
  await addByName(gm, "Hunters", "Watch");
  await fixDice(gm, PREY_FIRST);
  await press(setupOf(gm), "Start the chase");
  await play(gm, "Thief", "Flee");
  await expectWords(sideOf(trackerOf(player), "Prey")).toContain("Thief ran on");
  await expectWords(trackerOf(player)).toContain("PREY 1 success");
});

test("with no GM the window says so, nothing changes, and play goes on when one returns", async () => {
  const table = await openTable();
  onTestFinished(table.close);
  const [gm, player] = await Promise.all(["Gamemaster", "Player1"].map((user) => table.join(user)));
  await fixDice(gm, PREY_FIRST);
  const id = await startChase(gm, CHASE);
  await barOf(player, "Scout").waitFor();
  await gm.close();
  await shows(trackerOf(player), "No GM is connected");
  expect(await buttonOf(barOf(player, "Scout"), "Flee").isDisabled()).toBe(true);
  expect(await send(player, id, { do: "run", by: "scout" })).toEqual({
    ok: false,
    reason: expect.stringContaining("No GM"),
  });
  await table.join("Gamemaster");
  await play(player, "Scout", "Flee");
  expect((await viewOf(player, id)).score).toEqual({ prey: 1, hunters: 0 });
  await expectWords(trackerOf(player)).not.toContain("No GM");
});

test("with no scene both windows say so, until the GM makes one", async () => {
  const table = await openTable({ scene: false });
  onTestFinished(table.close);
  const [gm, player] = await Promise.all(["Gamemaster", "Player1"].map((user) => table.join(user)));
  await WAYS["the keybinding"](player);
  await shows(trackerOf(player), "This world has no scene");
  await WAYS["the Scenes sidebar"](gm);
  await addByName(gm, "Prey", "Thief");
  await addByName(gm, "Hunters", "Watch");
  await shows(setupOf(gm), "This world has no scene");
  expect(await buttonOf(setupOf(gm), "Start the chase").isDisabled()).toBe(true);
  await expect(startChase(gm, CHASE)).rejects.toThrow("This world has no scene");

  await gm.evaluate(() => Scene.create({ name: "Docks" }).then(() => {}));
  await press(setupOf(gm), "Start the chase");
  await shows(trackerOf(player), "Thief");
});
