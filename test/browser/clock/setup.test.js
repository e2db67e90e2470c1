import { expect, test } from "vitest";
import {
  barOf,
  buttonOf,
  chooseFromMore,
  click,
  drop,
  expectNotices,
  expectWords,
  fieldOf,
  fillIn,
  fixDice,
  openSetup,
  openSidebarTab,
  play,
  press,
  PREY_FIRST,
  setupOf,
  shows,
  sideOf,
  sitDown,
  tickOf,
  trackerOf,
  unfold,
} from "../support/index.js";

const at = sitDown();
const side = (title) => sideOf(setupOf(at.gm), title);
const chosen = (label) => fieldOf(setupOf(at.gm), label).evaluate((list) => list.selectedOptions[0].label);

async function start(dice = PREY_FIRST) {
  await fixDice(at.gm, dice);
  await press(setupOf(at.gm), "Start the chase");
  await trackerOf(at.players[0]).waitFor();
  return at.view();
}

const lineUp = ({ runners }, wanted) => runners.filter(({ side }) => side === wanted).map(({ name }) => name);

test("select, open, start: the players flee from evened NPCs, on 3 of a d6", async () => {
  await openSetup(at.gm, ["Scout", "Mage", "Guard", "Captain"]);
  await shows(setupOf(at.gm), "2 against 2");
  const view = await start();
  expect(view).toMatchObject({ rules: "clock", die: 6, clock: 3, risky: false, round: 1, turn: "prey" });
  expect(view.actions).toEqual({ prey: 2, hunters: 2 });
  expect(lineUp(view, "prey")).toEqual(["Scout", "Mage"]);
  expect(view.runners.filter(({ npc }) => npc).map(({ size }) => size)).toEqual([4, 1]);
  await barOf(at.players[0], "Scout").waitFor();
  await setupOf(at.gm).waitFor({ state: "detached" });
});

test("one click swaps the sides, one moves a runner across, and one removes it", async () => {
  await openSetup(at.gm, ["Scout", "Mage", "Brawler", "Captain"]);
  await press(setupOf(at.gm), "Swap sides");
  await press(setupOf(at.gm), "Move Mage");
  await press(setupOf(at.gm), "Remove Brawler");
  const view = await start();
  expect(lineUp(view, "prey").toSorted()).toEqual(["Captain", "Mage"]);
  expect(lineUp(view, "hunters")).toEqual(["Scout"]);
});

test("actors and folders are dragged in from the sidebar, and a runner can be just a name", async () => {
  const { gm } = at;
  await openSetup(at.gm, []);
  expect(await buttonOf(setupOf(gm), "Start the chase").isDisabled()).toBe(true);
  await shows(setupOf(gm), "need at least one runner");
  await openSidebarTab(gm, "actors");
  await gm.locator("#sidebar li.entry", { hasText: "Scout" }).dragTo(side("Prey"));
  await gm.locator("#sidebar .folder-header", { hasText: "City Watch" }).dragTo(side("Hunters"));
  await openSidebarTab(gm, "chat");
  await expectWords(side("Hunters")).toContain("Captain");
  await fieldOf(side("Prey"), "Add to the").fill("Stray dog");
  await fieldOf(side("Prey"), "Add to the").press("Enter");
  await expectWords(side("Prey")).toContain("Stray dog");
  expect(await fieldOf(side("Prey"), "Add to the").inputValue()).toBe("");
  await fillIn(side("Prey"), { "Add to the": "Urchin" });
  await press(side("Prey"), "Add to the");
  await drop(side("Prey"), "Scene", await gm.evaluate(() => game.scenes.active.uuid));
  await expectNotices(gm).toContain("Drop an actor");

  const view = await start();
  expect(lineUp(view, "prey")).toEqual(["Scout", "Stray dog", "Urchin"]);
  expect(lineUp(view, "hunters").toSorted()).toEqual(["Captain", "Guard"]);
  await barOf(at.players[0], "Scout").waitFor();
});

test("the terrain and the style are remembered, and the clock is not", async () => {
  await openSetup(at.gm, ["Scout", "Captain"]);
  await unfold(setupOf(at.gm));
  await fillIn(setupOf(at.gm), { Terrain: "Forest", "Risky running": true, "Clock chase": true });
  await setupOf(at.gm).getByRole("combobox", { name: "Clock" }).selectOption("d10");
  await expect.poll(() => chosen("Starts on")).toBe("5");
  expect(await start()).toMatchObject({ terrain: { name: "Forest" }, risky: true, die: 10, clock: 5 });
  await chooseFromMore(at.gm, "New chase");
  await unfold(setupOf(at.gm));
  expect(await chosen("Terrain")).toBe("Forest");
  expect(await tickOf(setupOf(at.gm), "Risky running").isChecked()).toBe(true);
  expect(await chosen("Starts on")).toBe("3");
});

test("a lone NPC gets more actions", async () => {
  await openSetup(at.gm, ["Scout", "Mage", "Brawler", "Captain"]);
  const { runners } = await start();
  expect(runners.map(({ actions }) => actions)).toEqual([1, 1, 1, 3]);
});

test("sides that are left uneven show both sums, and can still start", async () => {
  await openSetup(at.gm, ["Scout", "Guard"]);
  await fillIn(setupOf(at.gm), { "Even the sides": "Leave them as they are" });
  await shows(setupOf(at.gm), "1 against 4");
  expect((await start()).actions).toEqual({ prey: 1, hunters: 4 });
});

test("obstacles fill the gap: the larger side meets one for each extra action", async () => {
  await openSetup(at.gm, ["Scout", "Mage", "Brawler", "Captain"]);
  await fillIn(setupOf(at.gm), { "Even the sides": "Obstacles fill the gap" });
  const faced = { side: "prey", due: true, tn: null };
  expect((await start([...PREY_FIRST, 7, 15])).obstacles).toMatchObject([faced, faced]);
  await expectWords(sideOf(trackerOf(at.players[0]), "Prey")).toMatch(/Fence.*Street fight/);
});

test("a side that acts as one, with help, has one action and rolls it with advantage", async () => {
  await openSetup(at.gm, ["Scout", "Mage", "Captain"]);
  await fillIn(setupOf(at.gm), { "Even the sides": "Act as one, with help" });
  expect((await start()).actions).toEqual({ prey: 1, hunters: 1 });
  await fixDice(at.players[0], [2, 5]);
  await play(at.players[0], "Scout", "Block the way");
  await at.reaches({ turn: "hunters", obstacles: [{ tn: 8 }] });
});

test("a chase with the players as hunters can be played from the window", async () => {
  await openSetup(at.gm, ["Scout", "Captain"]);
  await press(setupOf(at.gm), "Swap sides");
  await start([4, 4]);
  await play(at.players[0], "Scout", "Overtake");
  await click(at.gm, "Play NPCs");
  await at.reaches({ first: "hunters", score: { prey: 1, hunters: 1 }, turn: null });
});
