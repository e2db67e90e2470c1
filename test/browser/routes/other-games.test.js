import { afterEach, describe, expect, test } from "vitest";
import {
  barOf,
  cardOf,
  expectWords,
  fillIn,
  fixDice,
  openSetup,
  play,
  press,
  pressStart,
  setupOf,
  sitDown,
  wordsOf,
} from "../support/index.js";
import { editorOf, forgetRoutes, save, savedRows, waysOf } from "./support.js";

const FIFTH = { Calm: "ani", Pick: "tool-thief", Dive: "save-dex", Forage: "nat" };

/** Opens the set-up with a route whose obstacles all have these ways past. */
async function chooseRoute(gm, ways) {
  const approaches = Object.entries(ways).map(([label, check]) => ({ label, check }));
  const results = [1, 2, 3, 4].map((at) => ({
    name: `Stable ${at}`,
    range: [at, at],
    flags: { "chase-tracker": { approaches } },
  }));
  await gm.evaluate((data) => RollTable.create(data).then(() => {}), { name: "Yard", formula: "1d4", results });
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setup, { Route: "Yard" });
  await setup.getByRole("button", { name: "Edit this route" }).waitFor();
  return setup;
}

describe.each(["pf2e", "sf2e"])("in %s", (system) => {
  const at = sitDown({ system, generation: 14 });
  afterEach(() => forgetRoutes(at.gm));

  test("a dnd5e route rolls the nearest checks, and the GM is told before the start", async () => {
    const { gm, player } = at;
    await expectWords(await chooseRoute(gm, FIFTH)).toContain(
      "This game lacks Animal Handling (rolls Nature), Thieves' Tools (rolls Thievery), and 1 more.",
    );
    await pressStart(gm);
    await expect
      .poll(async () => (await waysOf(barOf(player, "Scout"))).map((way) => way.split(" ", 3).join(" ")))
      .toEqual(["Calm · Nature", "Pick · Thievery", "Dive · Reflex", "Forage · Nature"]);
    await fixDice(player, [10]);
    await play(player, "Scout", "Calm");
    await expectWords(cardOf(gm, "Calm")).toContain("Nature 10 +7 17");
  });

  test("its own checks and lores need no word, and the editor tells the skill Nature from the purpose", async () => {
    const { gm } = at;
    const setup = await chooseRoute(gm, { Steer: "sailing-lore", Track: "nature" });
    await press(setup, "Edit this route");
    expect(await wordsOf(setupOf(gm))).not.toContain("lacks");
    await press(editorOf(gm).getByRole("group", { name: "Stable 1", exact: true }), "Edit obstacle");
    const checks = editorOf(gm).getByLabel(/^Check/);
    await expect
      .poll(() => checks.locator("option:checked").allTextContents())
      .toEqual(["Sailing Lore", "Nature (best check)", "Running"]);
    await checks.first().selectOption({ label: "Nature" });
    await save(gm);
    expect((await savedRows(gm, "Yard"))[0].approaches.map(({ check }) => check)).toEqual(["skill:nature", "nature"]);
  });
});

describe("with no adapter", () => {
  const at = sitDown({ players: 0 });
  afterEach(() => forgetRoutes(at.gm));

  test("a check with nothing near it is named first", async () => {
    await expectWords(await chooseRoute(at.gm, { Calm: "ani", Toss: "juggling" })).toMatch(
      /This game lacks Juggling \(rolls the average\) and Animal Handling \(rolls Nature\)\./,
    );
  });
});
