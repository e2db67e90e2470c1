import { expect, test } from "vitest";
import {
  addTraveller,
  answer,
  barOf,
  buttonOf,
  cardOf,
  click,
  expectWords,
  fillIn,
  firstWay,
  fixDice,
  openSetup,
  play,
  pressStart,
  shows,
  sitDown,
  trackerOf,
} from "../support/index.js";

const at = sitDown({ system: "dnd5e", players: 2 });

/** Presses a runner's gambit, and then its first way past. */
async function gamble(page, runner, gambit, how) {
  await play(page, runner, gambit);
  await play(page, runner, firstWay(how));
}

test("four hunters catch a thief with gambits, by clicking only", async () => {
  const { gm, player, other } = at;
  await addTraveller(gm, "Monk");
  const setup = await openSetup(gm, ["Scout", "Mage", "Brawler", "Driver", "Monk"]);
  await fillIn(setup, { "Distance chase": true });
  await buttonOf(setup, "Swap sides").click();
  await shows(setup, "speed +3");
  await fillIn(setup, { "Starting gap": 12 });
  at.id = await pressStart(gm);
  await at.reaches({ outlast: 6, gambits: true, tiring: false });

  await click(gm, "Next obstacle");
  await fixDice(gm, [12]);
  await click(gm, "Play NPCs");
  await shows(cardOf(player, "Monk runs"), /speed \+3\)/);
  await fixDice(player, [12]);
  await play(player, "Scout", firstWay("pursue"));
  await fixDice(other, [15, 11]);
  await gamble(other, "Mage", "Hinder", "pursue");
  await fixDice(gm, [9, 8, 2]);
  await gamble(gm, "Brawler", "Assist", "pursue");
  await play(gm, "Driver", firstWay("pursue"));
  await shows(trackerOf(player), "hindered");
  expect(await trackerOf(player).innerText()).not.toMatch(/\d\.\d ft/);

  await fixDice(gm, [1]);
  await click(gm, "Next obstacle");
  await fixDice(gm, [1, 1, 1, 1]);
  await click(gm, "Play NPCs");
  await shows(cardOf(player, "hindered by Mage"), "Monk");
  await fixDice(player, [3, 20]);
  // Brawler has assisted Scout, who would gain nothing by a Sprint.
  await shows(trackerOf(player), "Your move");
  expect(await buttonOf(barOf(player, "Scout"), "Sprint").count()).toBe(0);
  await play(player, "Scout", firstWay("pursue"));
  await gamble(other, "Mage", "Sprint", "pursue");
  await click(gm, "Roll for everyone");
  await at.reaches({ status: "caught" });
  await shows(cardOf(other, "Credit to Mage"), "the hindrance paid off");
});

test("a car with a driver and two passengers gets away from two riders, by dragging and clicking only", async () => {
  const { gm, player, other } = at;
  for (const [kind, name] of [
    ["Wagon", "Car"],
    ["Horse", "Bay"],
    ["Horse", "Roan"],
  ])
    await addTraveller(gm, kind, { name });
  const setup = await openSetup(gm, ["Scout", "Mage", "Brawler", "Car", "Captain", "Guard", "Bay", "Roan"]);
  await fillIn(setup, { "Distance chase": true, Terrain: "City roads" });
  const row = (name) => setup.locator(".ct-runner").filter({ hasText: name });
  await row("Car").dragTo(setup.locator(".ct-prey .ct-side-head"));
  for (const name of ["Scout", "Mage", "Brawler"]) await row(name).dragTo(row("Car"));
  for (const [rider, horse] of [
    ["Captain", "Bay"],
    ["Guard", "Roan"],
  ]) {
    await row(rider).dragTo(row(horse));
    await answer(gm, { "Rides it": true }, "Save");
  }
  await fillIn(setup, { "The prey get away": "By lasting long enough", "Obstacles to outlast": 2, "Starting gap": 40 });
  at.id = await pressStart(gm);
  await trackerOf(player).waitFor();
  const pieces = trackerOf(player).locator(".ct-racer");
  expect(await pieces.evaluateAll((all) => all.map((piece) => piece.querySelectorAll("img").length))).toEqual([
    4, 2, 2,
  ]);

  await click(gm, "Next obstacle");
  await fixDice(other, [18]);
  await play(other, "Mage", "Assist");
  await shows(trackerOf(player), "assisted");
  await fixDice(player, [2, 19]);
  await play(player, "Scout", firstWay("dash"));
  await shows(cardOf(other, "Scout urges Car on"), "Advantage, thanks to Mage.");
  await play(gm, "Brawler", "Hinder");
  expect(await barOf(gm, "Bay").count()).toBe(0);
  await click(gm, "Play NPCs");

  await click(gm, "Next obstacle");
  await fixDice(player, [20, 20]);
  await gamble(player, "Scout", "Sprint", "dash");
  await play(other, "Mage", "Hold on");
  await click(gm, "Roll for everyone");
  await at.reaches({ status: "escaped" });
  await expectWords(cardOf(player, "Got away")).toContain("Got away: Scout, Mage, and Brawler.");
});
