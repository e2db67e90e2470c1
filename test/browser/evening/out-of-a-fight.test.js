import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  answer,
  buttonOf,
  closeWindows,
  expectWords,
  fillIn,
  GENERATIONS,
  logOf,
  openSetup,
  openSidebarTab,
  order,
  press,
  pressStart,
  selectTokens,
  setupOf,
  shows,
  sitAlone,
  tickOf,
  toggleStatus,
  trackerOf,
  updateToken,
  viewOf,
  wordsOf,
} from "../support/index.js";
import { fight, sidebarButton, sidesIn, updateCombatant } from "./support.js";

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("two clicks turn a fight into a chase, without the defeated, and leave the combat as it is", async () => {
    const { table, gm, player } = await sitAlone({ generation });
    await fight(gm, ["Scout", "Mage", "Brawler", "Captain", "Cloaked Figure"]);
    await updateCombatant(gm, "Mage", { defeated: true });
    await toggleStatus(gm, "Brawler", "dead");
    await updateCombatant(gm, "Captain", { hidden: true });
    await gm.evaluate(() => game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lair" }]).then(() => {}));
    const before = structuredClone(table.world.combats);

    await openSetup(gm, []);
    const id = await pressStart(gm);
    expect(sidesIn(await viewOf(gm, id))).toEqual([["Scout"], ["Captain & Cloaked Figure"]]);
    await trackerOf(player).waitFor();
    expect(JSON.stringify(await viewOf(player, id))).not.toMatch(/Captain|Cloaked/);
    await order(gm, id, { do: "endRound" }, { do: "end", outcome: "escaped" });
    expect(table.world.combats).toEqual(before);
    expect(await buttonOf(trackerOf(gm), "Start combat").count()).toBe(0);
  });

  test("the combat tracker's button is the GM's, passes over the selected token, and a swap says who runs", async () => {
    const { gm, player } = await sitAlone({ generation });
    await openSidebarTab(gm, "combat");
    expect(await sidebarButton(gm, "Turn into a chase").count()).toBe(0);
    await fight(gm, ["Scout", "Mage", "Guard"]);
    await selectTokens(gm, ["Captain"]);
    await sidebarButton(gm, "Turn into a chase").click();
    await press(setupOf(gm), "Swap sides");
    // A second press brings nobody twice.
    await sidebarButton(gm, "Turn into a chase").click();
    const [prey, hunters] = sidesIn(await viewOf(gm, await pressStart(gm)));
    expect([[...new Set(prey.map((name) => name.slice(0, 5)))], hunters]).toEqual([["Guard"], ["Scout", "Mage"]]);
    await player.locator("#combat .combatant").first().waitFor({ state: "attached" });
    expect(await player.locator("#combat .chase-tracker-launch").count()).toBe(0);
  });
});

test.each([
  [
    "a friendly NPC is with the players",
    { Captain: 1, Scout: -1 },
    ["Scout", "Captain", "Cloaked Figure"],
    [["Scout", "Captain"], ["Cloaked Figure"]],
  ],
  [
    "a neutral NPC flees from a hostile one",
    { Captain: 0 },
    ["Captain", "Cloaked Figure"],
    [["Captain"], ["Cloaked Figure"]],
  ],
  ["players can fall out", { Mage: -1 }, ["Scout", "Mage"], [["Scout"], ["Mage"]]],
])("%s", async (_, dispositions, fighters, sides) => {
  const { gm } = await sitAlone({ players: 0 });
  for (const [name, disposition] of Object.entries(dispositions)) await updateToken(gm, name, { disposition });
  await fight(gm, fighters);
  await openSetup(gm, []);
  expect(sidesIn(await viewOf(gm, await pressStart(gm)))).toEqual(sides);
});

test.each([
  ["selected", []],
  ["prepared", [/^\W*Start$/]],
])("a fighter who is hidden in the combat tracker is masked when %s", async (_, start) => {
  const { gm, player } = await sitAlone();
  await fight(gm, ["Scout", "Captain"]);
  await updateCombatant(gm, "Captain", { hidden: true });
  await press(await openSetup(gm, ["Scout", "Captain"]), "Save for later");
  await answer(gm, { Name: "Now" }, "Save");
  const id = await pressStart(gm, ...start);
  await trackerOf(player).waitFor();
  expect(sidesIn(await viewOf(player, id))).toEqual([["Scout"], ["Someone unseen"]]);
});

test("selected tokens come before the fight", async () => {
  const { gm } = await sitAlone({ players: 0 });
  await fight(gm, ["Scout", "Mage", "Captain"]);
  await openSetup(gm, ["Scout", "Captain"]);
  expect(sidesIn(await viewOf(gm, await pressStart(gm)))).toEqual([["Scout"], ["Captain"]]);
});

test("where the tokens stand is offered beside the usual gap, each with its own forecast, and only out of a fight", async () => {
  const { table, gm } = await sitAlone({ players: 0, system: "dnd5e" });
  await fillIn(await openSetup(gm, ["Scout", "Captain"]), { "Distance chase": true });
  await shows(setupOf(gm), "up to 6 obstacles");
  expect(await tickOf(setupOf(gm), "Where the tokens stand").count()).toBe(0);
  await closeWindows(gm);

  // The Mage is four spaces from the nearest Guard. The Captain, now three across, ends two from the Mage.
  await fight(gm, ["Scout", "Mage", "Guard", "Captain"]);
  const setup = await openSetup(gm, []);
  await fillIn(setup, { "Distance chase": true });
  const offers = setup.getByRole("radiogroup", { name: "Where it starts" });
  const [, usual, near] = /usual head start: \d+ ft.*?(\d+)%.*stand: 20 ft.*?(\d+)%/
    .exec(await wordsOf(offers))
    .map(Number);
  expect(near).toBeLessThan(usual);
  await expectWords(setup.locator(".ct-pacing")).toContain(`${usual}%`);
  await fillIn(setup, { "Where the tokens stand": true });
  await expectWords(setup.locator(".ct-pacing")).toContain(`${near}%`);
  expect(await accessibilityProblems(gm, "#chase-tracker-setup")).toEqual([]);

  await updateToken(gm, "Captain", { x: 800, y: 600, width: 3, height: 3 });
  await expectWords(offers).toContain("stand: 10 ft");
  await press(setup, "Save for later");
  await answer(gm, { Name: "Now" }, "Save");
  const id = await pressStart(gm, /^\W*Start$/);
  expect(Math.max(...logOf(table, id)[0].setup.runners.map(({ position }) => position)) / 3).toBeCloseTo(3.048);
});
