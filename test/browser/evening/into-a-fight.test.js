import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cast,
  click,
  closeWindows,
  deleteToken,
  expectNotices,
  expectWords,
  fillIn,
  GENERATIONS,
  heroes,
  miss,
  noticesOf,
  openSetup,
  openSidebarTab,
  order,
  press,
  pressStart,
  reload,
  runningChases,
  setupOf,
  sitAlone,
  startClock,
  startDistance,
  startHazardous,
  trackerOf,
  updateToken,
  viewOf,
} from "../support/index.js";
import { combatsOf, fight, sidebarButton } from "./support.js";

const START = "Start combat";
const CAUGHT = { do: "end", outcome: "caught" };
const GUARDS = ["Guard", "Guard", "Guard", "Guard"];

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a catch leads to one combat with all of a group, however many GMs click, and the hidden stay hidden", async () => {
    const { table, gm, player } = await sitAlone({ generation });
    const assistant = await table.join("Assistant");
    await fillIn(await openSetup(gm, ["Scout", "Guard", "Cloaked Figure"]), { "Distance chase": true });
    await order(gm, await pressStart(gm), CAUGHT);
    const buttons = [gm, assistant].map((page) => buttonOf(trackerOf(page), START));
    for (const button of buttons) await button.waitFor();
    for (const user of ["Gamemaster", "Assistant"]) table.delay(user, 100);
    await Promise.all(buttons.map((button) => button.dblclick()));
    for (const page of [gm, assistant]) await page.locator("#combat .combatant").first().waitFor();
    await click(gm, START);

    expect(combatsOf(table)).toEqual([["Scout", ...GUARDS, "Cloaked Figure hidden"]]);
    expect(table.world.combats).toMatchObject([{ active: true, scene: table.world.scenes[0]._id }]);
    await openSidebarTab(player, "combat");
    await expectWords(player.locator("#combat ol")).toBe(["Scout", ...GUARDS].join(" "));
    expect(await buttonOf(trackerOf(player), START).count()).toBe(0);
    expect(await noticesOf(gm)).toEqual([]);
  });

  test("it goes back to the combat that it came out of, with its initiative, and without those who got away", async () => {
    const { table, gm } = await sitAlone({ generation, players: 0 });
    await fight(gm, ["Scout", "Mage", "Brawler", "Captain"]);
    const id = await startDistance(gm, { prey: heroes(2), hunters: [cast("Captain"), cast("Cloaked Figure")] });
    await order(gm, id, { do: "place", runner: "mage", state: "escaped" }, CAUGHT);
    expect((await viewOf(gm, id)).status).toBe("mixed");
    // Another fight has begun meanwhile.
    await gm.evaluate(async () => void (await (await Combat.create({ scene: canvas.scene.id })).activate()));
    await reload(gm);
    await click(gm, "Back to the fight");

    expect(combatsOf(table)).toEqual([["Scout 20", "Brawler 18", "Captain 17", "Cloaked Figure hidden"], []]);
    expect(table.world.combats).toMatchObject([{ active: true, round: 1 }, { active: false }]);
  });
});

test("if that combat has been ended there is a new one, and those without a token are named", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  await fight(gm, ["Scout", "Captain"]);
  const id = await startClock(gm, { prey: heroes(3), hunters: [cast("Captain", { masked: true }), { name: "Hound" }] });
  await sidebarButton(gm, "End Combat").click();
  await deleteToken(gm, "Mage");
  await order(gm, id, { do: "out", runner: "brawler" }, CAUGHT);
  await click(gm, START);
  expect(combatsOf(table)).toEqual([["Scout", "Captain hidden"]]);
  expect(await noticesOf(gm)).toEqual(["Not in the combat, for want of a token on the scene: Mage and Hound."]);
});

test("one who is unmasked after the catch is no longer hidden in the combat", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  await fight(gm, ["Scout", "Captain"]);
  await order(gm, await startClock(gm, { hunters: [cast("Captain", { masked: true })] }), CAUGHT);
  await click(gm, "Back to the fight");
  expect(combatsOf(table)).toEqual([["Scout 20", "Captain 19 hidden"]]);
  await click(gm, "Unmask Captain");
  await click(gm, "Back to the fight");
  expect(combatsOf(table)).toEqual([["Scout 20", "Captain 19"]]);
});

test("who got away in the other half of a split leaves the combat, and has the same initiative after an undo", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  await fight(gm, ["Scout", "Mage", "Captain", "Brawler"]);
  const id = await startClock(gm, { prey: heroes(2), hunters: [cast("Captain"), cast("Brawler")] });
  await order(gm, id, { do: "split", runners: ["mage", "brawler"] });
  const half = (await runningChases(gm)).find((one) => one !== id);
  const startFrom = async (chase) => {
    await gm.evaluate((chase) => game.modules.get("chase-tracker").api.open(chase), chase);
    await click(gm, "Back to the fight");
  };
  await order(gm, half, { do: "end", outcome: "escaped" });
  await order(gm, id, CAUGHT);
  await updateToken(gm, "Captain", { hidden: true });
  await startFrom(id);
  expect(combatsOf(table)).toEqual([["Scout 20", "Captain 18 hidden", "Brawler 17"]]);
  expect(await noticesOf(gm)).toEqual(["Got away, and so taken out of the combat: Mage."]);

  await order(gm, half, { do: "undo" }, CAUGHT);
  await startFrom(half);
  expect(combatsOf(table)).toEqual([["Scout 20", "Captain 18 hidden", "Brawler 17", "Mage 19"]]);
});

test("a chase that was prepared on another copy of the scene has this one's tokens, and its combat is brought into view", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  await fillIn(await openSetup(gm, ["Scout", "Guard"]), { "Distance chase": true });
  await press(setupOf(gm), "Save for later");
  await answer(gm, { Name: "Ambush" }, "Save");
  await gm.evaluate(
    async () => void (await (await canvas.scene.clone({ name: "Copy", active: false }, { save: true })).view()),
  );
  await fight(gm, ["Scout"]);
  await order(gm, await pressStart(gm, /^\W*Start$/), CAUGHT);
  await gm.evaluate(async () => void (await game.scenes.active.view()));
  await click(gm, "Back to the fight");
  expect(combatsOf(table)).toEqual([["Scout 20", ...GUARDS]]);
  await expectWords(gm.locator("#combat ol")).toContain("Scout, 20 Guard");
});

test("without any token there is no empty combat", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  await order(gm, await startClock(gm, { prey: [{ name: "Fox" }], hunters: [{ name: "Hound" }] }), CAUGHT);
  await click(gm, START);
  await expectNotices(gm).toContain("Fox and Hound");
  expect(table.world.combats).toEqual([]);
});

test.each([
  ["Turn and fight", ["Scout", "Mage", "Captain"]],
  ["Run on", ["Scout", "Captain"]],
])('after "%s", those who are with the captive fight', async (choice, fighters) => {
  const { table, gm } = await sitAlone({ players: 0 });
  const id = await startDistance(gm, { prey: heroes(2), together: true });
  await order(gm, id, { do: "place", runner: "scout", state: "caught" }, { do: "giveIn", by: "scout" });
  await click(gm, choice);
  await click(gm, START);
  expect(combatsOf(table)).toEqual([fighters]);
});

test("an ending leads with what the GM does next, has every face, and outlasts a reload until it is closed", async () => {
  const { gm, player } = await sitAlone();
  const id = await startHazardous(gm, { damage: "1d6", condition: "prone" }, { prey: heroes(6) });
  for (const by of ["scout", "mage", "brawler"]) await miss(gm, id, by, [3]);
  await press(trackerOf(gm), { control: "harm" });
  await order(gm, id, { do: "endRound" }, { do: "endRound" }, CAUGHT);

  for (const page of [gm, player]) {
    await reload(page);
    await expect.poll(() => trackerOf(page).locator(".ct-portrait.ct-caught").count()).toBe(6);
  }
  await expectWords(trackerOf(gm)).toMatch(/Start combat Apply all 2 Take off the conditions/);
  const tops = await Promise.all(
    [".ct-next", "[aria-label=Mishaps]", ".ct-chart"].map(
      async (part) => (await trackerOf(gm).locator(part).boundingBox()).y,
    ),
  );
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));

  await closeWindows(gm);
  await reload(gm);
  await openSetup(gm, []);
  expect(await gm.evaluate(() => game.settings.get("chase-tracker", "openEnding"))).toBe("");
});
