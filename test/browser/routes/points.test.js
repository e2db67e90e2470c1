import { afterEach, expect, test } from "vitest";
import {
  accessibilityProblems,
  answer,
  barOf,
  buttonOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  fixDice,
  heroes,
  insist,
  openSetup,
  order,
  play,
  pressStart,
  readActors,
  shows,
  sitDown,
  tickOf,
  trackerOf,
  updateActor,
} from "../support/index.js";
import { forgetRoutes, waysOf } from "./support.js";

const at = sitDown({ system: "pf2e", generation: 13, players: 2 });
afterEach(() => forgetRoutes(at.gm));

const wall = (name, more) => ({
  name,
  text: `The ${name} looms.`,
  approaches: [{ label: `Scale the ${name}`, check: "athletics", difficulty: 20 }],
  mishap: { text: `The ${name} bites.`, damage: "1d4", condition: "prone" },
  points: 2,
  ...more,
});
const hunting = (route) => ({
  rules: "points",
  route,
  lead: 2,
  steady: "prey",
  pace: 0.5,
  prey: [cast("Captain")],
  hunters: heroes(2),
});
const COURSE = ["Hedge", "Moat", "Keep", "Spire"].map((name) => wall(name));
const health = async (name) => (await readActors(at.gm, name, "system.attributes.hp.value"))[0];
const isProne = async (name) =>
  at.gm.evaluate((wanted) => game.scenes.active.tokens.getName(wanted).actor.hasCondition("prone"), name);

test("pf2e opens on the points chase, which starts in 3 gestures, and a round is a click each and one of the GM's", async () => {
  const { gm, player, other } = at;
  const setup = await openSetup(gm, ["Scout", "Mage", "Guard"]);
  expect(await setup.getByRole("radio").first().inputValue()).toBe("points");
  expect(await tickOf(setup, "Points chase").isChecked()).toBe(true);
  await pressStart(gm);
  // The party is of level 3.
  await at.reaches({
    rules: "points",
    steady: "hunters",
    length: 8,
    obstacle: { approaches: [{ difficulty: 18 }, { difficulty: 18 }] },
  });
  for (const page of [gm, player])
    expect(await accessibilityProblems(page, "#chase-tracker .window-content")).toEqual([]);

  for (const [page, name] of [
    [player, "Scout"],
    [other, "Mage"],
  ]) {
    await fixDice(page, [19]);
    await barOf(page, name).locator(".ct-tactics button").first().click();
    await at.reaches({
      runners: { [(await at.view()).runners.find((runner) => runner.name === name).id]: { acted: true } },
    });
  }
  await click(gm, "End round");
  await at.reaches({ round: 2, turn: "prey" });
});

test("a hero point turns a mishap into a point, and the mishap that was applied is given back", async () => {
  const { gm, player } = at;
  await updateActor(gm, "Scout", { "system.resources.heroPoints.value": 1 });
  await at.start(hunting(COURSE));
  const full = await health("Scout");
  await fixDice(player, [10]);
  await fixDice(gm, [3]);
  await play(player, "Scout", "Scale the Hedge");
  await click(gm, "Apply");
  expect([await health("Scout"), await isProne("Scout")]).toEqual([full - 3, true]);

  await fixDice(player, [19]);
  await click(player, "Hero point");
  await at.reaches({ points: { hunters: 1 } });
  await expect.poll(() => readActors(gm, "Scout", "system.resources.heroPoints.value")).toEqual([0]);
  await expect.poll(async () => [await health("Scout"), await isProne("Scout")]).toEqual([full, false]);
});

test("one click applies everyone's mishaps, and older ones wait in the runner's menu", async () => {
  const { gm } = at;
  await at.start(hunting(COURSE));
  const full = [await health("Scout"), await health("Mage")];
  await fixDice(gm, [2, 4]);
  for (const by of ["scout", "mage"]) await order(gm, at.id, { do: "attempt", by, total: 15 });
  await click(gm, "Apply all 2");
  expect([await health("Scout"), await health("Mage")]).toEqual([full[0] - 2, full[1] - 4]);
  expect(await buttonOf(trackerOf(at.player), /Apply|Give back/).count()).toBe(0);

  await click(gm, "End round");
  await insist(gm, "End round");
  expect(await buttonOf(trackerOf(gm), "Give back").count()).toBe(0);
  for (const name of ["Scout", "Mage"]) await chooseRuling(gm, name, "Give back");
  expect([await health("Scout"), await health("Mage"), await isProne("Mage")]).toEqual([...full, false]);
});

test("a player chooses at a fork, and no page holds an obstacle that its side has not reached", async () => {
  const { gm, player, other } = at;
  const fork = [wall("Sewer", { points: 1, secret: "A crocodile waits." }), wall("Roofs")];
  await at.start({
    rules: "points",
    route: [wall("Hedge"), wall("Moat", { points: 1 }), fork, wall("Spire")],
    prey: [cast("Scout")],
    hunters: [cast("Mage")],
  });
  await fixDice(player, [19]);
  await play(player, "Scout", "Scale the Moat");
  await shows(trackerOf(player), "The way forks");
  expect(await player.content()).not.toMatch(/Sewer looms|Spire/);
  await click(player, "Sewer");
  await shows(trackerOf(player), "The Sewer looms.");

  await shows(trackerOf(other), "The Hedge looms.");
  await click(other, "The story so far");
  expect(await other.content()).not.toMatch(/Moat|Sewer|Roofs|Spire|crocodile/);
  expect(await player.content()).not.toMatch(/Spire|crocodile/);
  await chooseFromMore(gm, "Show an obstacle early");
  await answer(gm, { "The course": "Obstacle 4: Spire" }, "Show the players");
  await shows(at.card("Ahead lies: Spire."), "The Spire looms.");
});

test("with real dice the d20's face is asked for, and an idea can work without a roll", async () => {
  const { gm, player, other } = at;
  await at.start({ ...hunting([wall("Hedge", { points: 5 }), ...COURSE.slice(1)]), dice: "typed" });
  await play(player, "Scout", "Scale the Hedge");
  await answer(player, { "Scout: Check": 21, "The d20 shows": "20" }, "Confirm");
  await at.reaches({ points: { hunters: 2 } });
  await play(other, "Mage", "My own idea");
  await answer(other, { "Your idea": "I fly over." }, "Raise my hand");
  await click(gm, "Rule on it");
  await answer(gm, { "It earns": "2 points, with no roll" }, "Confirm");
  await at.reaches({ points: { hunters: 4 }, turn: null });
  await chooseFromMore(gm, "Correct a total");
  await answer(gm, { Total: 21 }, "Correct it");
  await at.reaches({ points: { hunters: 3 } });
});

test("a table's own words give the ways past, and a DC that its markup hides stays hidden", async () => {
  const { gm, player } = at;
  const route = await gm.evaluate(async () => {
    const rows = {
      Crowd: "<p>DC 15 Acrobatics or Society to weave through. On a failure you take 1d6 damage and fall prone.</p>",
      Wall: "<p>@Check[athletics|dc:37] to climb.</p><section class='secret'><p>DC 5 Thievery opens a door.</p></section>",
      Gate: "<p>It is open.</p>",
    };
    const results = Object.entries(rows).map(([name, description], place) => ({
      name,
      description,
      range: [place + 1, place + 1],
    }));
    return (await RollTable.create({ name: "Streets", formula: "1d3", results })).uuid;
  });
  await at.start({ ...hunting(route), pace: 0.05 });
  expect(await at.view()).toMatchObject({ obstacle: { mishap: { damage: "1d6", condition: "prone" } } });
  expect(await waysOf(barOf(player, "Scout"))).toEqual([
    expect.stringMatching(/^Weave through · Acrobatics \d+%$/),
    expect.stringMatching(/^Weave through · Society \d+%$/),
  ]);

  await order(gm, at.id, { do: "wayRound", side: "hunters" });
  await expect.poll(() => waysOf(barOf(player, "Scout"))).toEqual(["Climb · Athletics"]);
  await play(player, "Scout", "Climb");
  await at.card("Scout: Climb").waitFor();
  expect((await at.view(player)).obstacle.approaches).toEqual([
    { label: "Climb", check: "athletics", difficulty: null },
  ]);
  expect(await player.locator("#chase-tracker, #chat").allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/(?<!:)\b37\b|Thievery/),
  );
});
