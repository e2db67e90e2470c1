import { expect, test } from "vitest";
import { FENCE } from "../distance/cast.js";
import {
  buttonOf,
  cardOf,
  click,
  expectWords,
  fieldOf,
  fillIn,
  firstWay,
  fixDice,
  openSetup,
  order,
  play,
  press,
  pressStart,
  sitAlone,
  trackerOf,
} from "../support/index.js";

test("a GM sets an unknown system up with the picker, types no path, and plays on its numbers", async () => {
  const { gm, player } = await sitAlone({ system: "lanternfall" });
  const setup = await openSetup(gm, ["Scout", "Cloaked Figure"]);
  await press(setup, "Dice profiles");
  const editor = gm.locator("#chase-tracker-profiles");
  const row = (purpose) => editor.getByRole("group", { name: purpose, exact: true });
  await fillIn(editor, { "Success 2 is called": "a shining success" });
  await expectWords(row("Running")).toContain("Athletics Scout: 65");
  await expectWords(row("Health")).toContain("Scout: 12");

  await press(row("Boating"), "The average");
  await fieldOf(row("Boating"), "Search").fill("tiller");
  await press(row("Boating"), "Tillerwork 25");
  await press(row("Boating"), "Tillerwork");
  await fieldOf(row("Boating"), "Search").fill("wits");
  await press(row("Boating"), "Add Wits");
  await expectWords(row("Boating")).toContain("Tillerwork + Wits Scout: 85");
  await press(editor, "Save");
  await editor.locator('[data-action="close"]').click();

  await fillIn(setup, { "Distance chase": true });
  await expectWords(setup.getByLabel("Dice", { exact: true }).locator("option:checked")).toBe("Lanternfall");
  const id = await pressStart(gm);
  await fixDice(gm, [FENCE]);
  await click(gm, "Next obstacle");
  await fixDice(player, [30]);
  await play(player, "Scout", firstWay("dash"));
  await expectWords(cardOf(player, "Scout runs")).toMatch(/Athletics.*30 under 65: a shining success/);
  // She has no Athletics, which must not stop the game.
  await expectWords(buttonOf(trackerOf(gm), firstWay("pursue"))).toContain("average");
  await play(gm, "Cloaked Figure", firstWay("pursue"));

  await order(gm, id, {
    do: "draw",
    obstacle: { name: "Ferry", approaches: [{ label: "Steer", check: "boat", difficulty: "standard" }] },
  });
  await expectWords(buttonOf(trackerOf(player), "Steer")).toMatch(/Tillerwork \+ Wits 85%/);
  expect(await gm.evaluate(() => game.settings.get("chase-tracker", "profiles")[0].health)).toBe("hitPoints.value");
});
