import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cast,
  chooseFromMore,
  click,
  drop,
  expectCommands,
  expectNotices,
  expectWords,
  fieldOf,
  fillIn,
  hastily,
  noticesOf,
  openSetup,
  order,
  press,
  pressStart,
  promptOf,
  sideOf,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
  viewOf,
} from "../support/index.js";

const at = sitDown();

test("Start takes a gap that was mended just before the click", async () => {
  const { gm } = at;
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setup, { "Distance chase": true, "Escape gap": "100", "Starting gap": "500" });
  await expectWords(setup).toContain("The escape gap must be wider");
  const { x, y } = await buttonOf(setup, "Start the chase").boundingBox();
  await fieldOf(setup, "Starting gap").fill("10");
  await gm.mouse.click(x + 20, y + 10);
  await at.reaches({ status: "running" });
  expect(await noticesOf(gm)).toEqual([]);
});

test("Add by name is empty again after Enter", async () => {
  const setup = await openSetup(at.gm, ["Scout"]);
  await fillIn(setup, { "Even the sides": "Leave them as they are" });
  await setup.getByRole("textbox", { name: "Add to the hunters" }).focus();
  for (const name of ["Wolf", "Bear"]) {
    await at.gm.keyboard.type(name);
    await at.gm.keyboard.press("Enter");
    await setup.getByRole("button", { name: `Edit ${name}`, exact: true }).waitFor();
  }
  expect(await setup.getByRole("textbox", { name: "Add to the hunters" }).inputValue()).toBe("");
});

test("a ruling that would end the chase is queried once, and a bad length is refused in plain words", async () => {
  const { gm } = at;
  const id = await startClock(gm);
  await chooseFromMore(gm, "Clock and counts");
  await fillIn(promptOf(gm), { Clock: "44" });
  await hastily(gm, () => press(promptOf(gm), "Save"));
  await expectWords(promptOf(gm).getByRole("alert")).toContain("A clock of 44 is off the d6");
  expect((await viewOf(gm, id)).clock).toBe(3);
  await answer(gm, {}, "Save");
  expect((await viewOf(gm, id)).status).toBe("escaped");

  await startDistance(gm);
  await chooseFromMore(gm, "Terrain and options");
  for (const [typed, words] of [
    ["-5", "The escape gap must be more than 0."],
    ["5", "That puts Scout at or past the escape line."],
  ]) {
    await fillIn(promptOf(gm), { "Escape gap": typed });
    await press(promptOf(gm), "Save");
    await expectWords(promptOf(gm).getByRole("alert")).toContain(words);
  }
});

describe("a folder of actors", () => {
  const folderOf = (count) =>
    at.gm.evaluate(async (length) => {
      const { id, uuid } = await Folder.create({ name: `Horde of ${length}`, type: "Actor" });
      const actor = (_, place) => ({
        name: `Dreadful and long-winded goblin ${place}th`,
        type: "character",
        folder: id,
      });
      await Actor.createDocuments(Array.from({ length }, actor));
      return uuid;
    }, count);

  test("that is too large for a running chase adds nobody, and one that fits takes one card", async () => {
    const { table, gm } = at;
    const id = await startClock(gm, { hunters: [cast("Guard")] });
    await drop(sideOf(trackerOf(gm), "Hunters"), "Folder", await folderOf(120));
    await expectNotices(gm).toContain("at most 100 runners");
    await expectCommands(table, id, 0);
    await drop(
      sideOf(trackerOf(gm), "Hunters"),
      "Folder",
      await gm.evaluate(() => game.folders.getName("City Watch").uuid),
    );
    await expectCommands(table, id, 1);
    expect((await viewOf(gm, id)).runners.map(({ name }) => name)).toEqual(["Scout", "Guard", "Captain", "Guard 2"]);
  });

  test("of 99 merges into one runner whose name Start takes", async () => {
    const setup = await openSetup(at.gm, ["Scout"]);
    await drop(sideOf(setup, "Hunters"), "Folder", await folderOf(99));
    await expectWords(setup).toContain("& … ×99");
    expect((await viewOf(at.gm, await pressStart(at.gm))).runners[1].size).toBe(99);
  });
});

test("a repaint leaves in place what has not changed, and where the list was scrolled to", async () => {
  const { gm, player } = at;
  const hunters = Array.from({ length: 40 }, (_, place) => ({ id: `dog${place}`, name: `Dog ${place}` }));
  const id = await startClock(gm, { hunters });
  const list = trackerOf(player).locator(".ct-scroll");
  await click(player, "Show all 40");
  await list.locator('[data-runner="dog39"]').waitFor();
  await list.evaluate((element) => (element.scrollTop = 120));
  const row = await trackerOf(player).locator('[data-runner="dog3"]').elementHandle();
  await order(gm, id, { do: "edit", runner: "dog4", masked: true });
  await expectWords(list).toContain("Someone unseen");
  expect(await trackerOf(player).innerHTML()).not.toContain("Dog 4");
  expect(await row.evaluate(({ isConnected }) => isConnected)).toBe(true);
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(120);
});

test("a tooltip that is showing follows the chase, and drops a name that has just been masked", async () => {
  const { gm, player } = at;
  const id = await startClock(gm);
  await buttonOf(trackerOf(player), "Attack").hover();
  const tooltip = player.locator("#tooltip");
  await expectWords(tooltip).toContain("Against: Captain");
  await order(gm, id, { do: "edit", runner: "captain", masked: true });
  await expectWords(tooltip).toContain("Against: Someone unseen");
  await order(gm, id, { do: "end", outcome: "escaped" });
  await expect.poll(() => tooltip.filter({ hasText: "Against" }).isVisible()).toBe(false);
});
