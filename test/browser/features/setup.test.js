import { describe, expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  closeWindows,
  expectWords,
  fieldOf,
  fillIn,
  openSetup,
  press,
  pressStart,
  reload,
  setupOf,
  sitDown,
  trackerOf,
  viewOf,
  wordsOf,
} from "../support/index.js";

const at = sitDown();

describe("pacing", () => {
  test("a clock chase names the round wins that each side needs, and the balance of actions", async () => {
    const setup = await openSetup(at.gm, ["Scout", "Guard"]);
    await expectWords(setup).toMatch(
      /The prey must win 2 rounds\. The hunters must win 2 rounds\. Actions are even, 1 against 1/,
    );
    await fillIn(setup, { Clock: "d8", "Even the sides": "Leave them as they are" });
    await expectWords(setup).toMatch(
      /The prey must win 3 rounds\. The hunters must win 2 rounds\. Actions are uneven, 1 against 4/,
    );
  });

  const figure = async (pattern) => Number(pattern.exec(await wordsOf(setupOf(at.gm)))?.[1]);
  const obstacles = () => figure(/usually takes (\d+)/);

  test.each([
    { hunters: "Captain", dice: "Iron & Aether (d10s)", isPrinted: true },
    { hunters: "Guard", dice: "d20", isPrinted: false },
  ])("short, medium and long set the gaps against $hunters on $dice", async ({ hunters, dice, isPrinted }) => {
    const setup = await openSetup(at.gm, ["Scout", hunters]);
    await fillIn(setup, { "Distance chase": true });
    await fillIn(setup, { Dice: dice, "As printed": isPrinted });
    expect(await setup.getByRole("radio", { name: /^Medium/ }).isChecked()).toBe(true);
    await expectWords(setup).toContain("if both sides play sensibly");
    for (const [length, fewest, most] of [
      ["Medium", 4, 6],
      ["Long", 5, 10],
      ["Short", 2, 3],
    ]) {
      await fillIn(setup, { [length]: true });
      await expect.poll(obstacles).toSatisfy((count) => count >= fewest && count <= most);
      expect(await figure(/gets away (\d+)%/)).toSatisfy((chance) => chance >= 62 && chance <= 80);
    }
  });

  test("a typed gap changes the forecast, and the chase starts on the gaps shown", async () => {
    const { gm } = at;
    await gm.evaluate(() => game.scenes.active.update({ grid: { units: "m", distance: 1.5 } }).then(() => {}));
    await gm.waitForFunction(() => canvas.ready);
    const setup = await openSetup(gm, ["Scout", "Guard"]);
    await fillIn(setup, { "Distance chase": true });
    await press(setup, "Split Guard");
    await fillIn(setup, { Dice: "d20", "As printed": true, "The prey get away": "At a wider gap" });
    await expectWords(setup.getByLabel("Dice", { exact: true }).locator("option[selected]")).toBe("d20");
    const forecast = await wordsOf(setup);
    await fieldOf(setup, "Starting gap (m)").fill("4");
    // The window repaints between leaving one field and typing over the next.
    await setup.getByLabel("Escape gap (m)").selectText();
    await expectWords(setup).not.toBe(forecast);
    await gm.keyboard.type("8");
    await gm.keyboard.press("Tab");
    await expect.poll(() => figure(/gets away (\d+)%/)).toSatisfy((chance) => chance >= 12 && chance <= 20);
    const view = await viewOf(gm, await pressStart(gm));
    expect([view.runners[0].gap, view.escape]).toEqual([4, 8]);
  });
});

describe("prepared chases", () => {
  async function prepare(tokens, name, fields = {}) {
    const setup = await openSetup(at.gm, tokens);
    await fillIn(setup, { "Clock chase": true });
    await fillIn(setup, fields);
    await press(setup, "Save for later");
    await answer(at.gm, { Name: name }, "Save");
    await setup.getByText(name).waitFor();
    await closeWindows(at.gm);
  }
  const START = /^\W*Start$/;

  test("a set-up saved under a name starts later in one click", async () => {
    const { gm, player } = at;
    await prepare(["Mage", "Guard"], "<b>Rooftops</b>");
    await prepare(["Scout", "Captain"], "<b>Rooftops</b>", { Clock: "d10", Terrain: "Forest" });
    await reload(gm);
    await openSetup(gm, []);
    const view = await viewOf(gm, await pressStart(gm, START));
    expect(view).toMatchObject({
      die: 10,
      clock: 5,
      terrain: { name: "Forest" },
      runners: [{ name: "Scout" }, { name: "Captain" }],
    });
    await barOf(player, "Scout").waitFor();
  });

  test("it can be deleted, and one whose tokens are gone still starts and keeps its secret", async () => {
    const { gm, player } = at;
    await press(await openSetup(gm, []), "Delete <b>Rooftops");
    await answer(gm, {}, "Delete");
    await buttonOf(setupOf(gm), START).waitFor({ state: "detached" });
    await prepare(["Scout", "Cloaked Figure"], "Ambush");
    await gm.evaluate(async () => {
      for (const name of ["Scout", "Cloaked Figure"]) await game.scenes.active.tokens.getName(name).delete();
    });
    await openSetup(gm, []);
    await pressStart(gm, START);
    await barOf(player, "Scout").waitFor();
    expect(await wordsOf(trackerOf(player))).toContain("Someone unseen");
    expect(await trackerOf(player).innerHTML()).not.toMatch(/Cloaked|Morwen/);
  });
});
