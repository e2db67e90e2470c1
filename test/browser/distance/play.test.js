import { describe, expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  cardsOf,
  chooseRuling,
  click,
  expectWords,
  fillIn,
  firstWay,
  fixDice,
  insist,
  openSetup,
  play,
  press,
  shows,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE, CROWD, FENCE, SPLIT } from "./cast.js";

const at = sitDown({ players: 2, metres: true });

async function gmClicks(button, dice) {
  await fixDice(at.gm, dice);
  await (button === "Roll for everyone" ? insist : click)(at.gm, button);
}

async function answers(page, runner, tactic, dice) {
  await fixDice(page, dice);
  await play(page, runner, tactic);
}

const scout = (tactic, dice) => answers(at.players[0], "Scout", tactic, dice);

/** Opens the set-up of a distance chase. `modes` says how runners travel. */
async function setUp(tokens, fields, modes = {}) {
  const setup = await openSetup(at.gm, tokens);
  await fillIn(setup, { "Distance chase": true });
  for (const [name, Travels] of Object.entries(modes)) {
    await press(setup, `Edit ${name}`);
    await answer(at.gm, { Travels }, "Save");
  }
  await fillIn(setup, fields);
  await press(setup, "Start the chase");
  await trackerOf(at.players[0]).waitFor();
  await at.reaches({ rules: "distance" });
}

const standing = async () => Object.fromEntries((await at.view()).runners.map((runner) => [runner.name, runner]));

describe("by clicking only", () => {
  test("on land one gets away, one hides and one is caught, and the ending says who", async () => {
    const [, mage] = at.players;
    await setUp(["Scout", "Mage", "Brawler", "Captain"], { "Starting gap": 4, "Escape gap": 8 });
    await gmClicks("Next obstacle", [CROWD]);
    await scout(firstWay("dash"), [10, 10, 1]);
    await answers(mage, "Mage", "Hide", [9, 9]);
    await answers(at.gm, "Brawler", firstWay("dash"), [1, 1, 3]);
    await gmClicks("Play NPCs", [4, 4, 2, 2, 2]);
    expect(await standing()).toMatchObject({
      Scout: { state: "escaped", fatigue: 1 },
      Mage: { state: "escaped", fatigue: 0 },
      Brawler: { state: "running", gap: 2, fatigue: 3 },
    });
    await gmClicks("Next obstacle", [FENCE]);
    await fixDice(at.gm, [2, 2, 1, 5, 5, 1]);
    await click(at.gm, "Roll for everyone");
    await click(at.gm, "Stays caught");
    await at.reaches({ status: "mixed" });
    for (const shown of [trackerOf(at.gm), trackerOf(mage), at.card("Some got away")])
      for (const fate of ["Got away: Scout", "Hid, and got away: Mage", "Caught: Brawler"])
        await expectWords(shown).toContain(fate);
  });

  test("a boat counts five times and never tires, and a swimmer can always dive", async () => {
    await setUp(
      ["Scout", "Captain"],
      { Terrain: "Sea", "Starting gap": 20, "Escape gap": 40 },
      { Captain: "In a boat" },
    );
    await expectWords(trackerOf(at.players[0])).toMatch(/In a boat.*Swimming/);
    await click(at.gm, "Pick or type");
    await answer(at.gm, { Obstacle: "Open water" }, "Use it");
    await shows(trackerOf(at.players[0]), "You can hide here");
    await scout(firstWay("dash"), [7, 6, 6]);
    await gmClicks("Play NPCs", [2, 2]);
    expect(await standing()).toMatchObject({
      Scout: { gap: 20 + (15 - 5 * 6) / 3, fatigue: 6 },
      Captain: { fatigue: 0 },
    });
    await gmClicks("Next obstacle", [1]);
    await scout(firstWay("dash"), [7, 6, 1]);
    await gmClicks("Play NPCs", [5, 5]);
    await play(at.players[0], "Scout", "Give in");
    await shows(trackerOf(at.players[0]), "The prey are caught");
  });

  test("a rider in the air who rolls badly may fall, and the obstacle waits for the GM", async () => {
    await setUp(["Scout", "Captain"], { Terrain: "Air", "Starting gap": 4, "Escape gap": 8 }, { Captain: "Riding" });
    await gmClicks("Next obstacle", [2]);
    await scout(firstWay("dash"), [2, 2, 1]);
    await gmClicks("Play NPCs", [2, 3, 1]);
    await shows(trackerOf(at.gm), "Do they fall?");
    await shows(trackerOf(at.players[0]), "Waiting for the GM");
    await at.reaches({ passed: 0, questions: [{ about: "falling" }] });
    await click(at.gm, "They hold on");
    await at.reaches({ passed: 1, status: "running", questions: [] });
    await click(at.gm, "Undo");
    await click(at.gm, "They fall");
    await at.reaches({ status: "escaped" });
    await expectWords(at.card("The prey got away")).toContain("Captain falls");
  });

  test("the prey can get away by lasting long enough", async () => {
    const fields = { "Starting gap": 4, "The prey get away": "By lasting long enough", "Obstacles to outlast": 1 };
    await setUp(["Scout", "Captain"], fields);
    await gmClicks("Next obstacle", [FENCE]);
    await gmClicks("Roll for everyone", [5, 5, 1, 6, 6, 1]);
    await at.reaches({ status: "escaped" });
  });
});

describe("the track and the cards", () => {
  test("a face moves when an obstacle resolves, and one card gives the totals, the metres and the fatigue", async () => {
    const [player] = at.players;
    await at.start(CHASE);
    const figure = trackerOf(player).locator(".ct-lead");
    await expectWords(trackerOf(player)).toContain("Get away with a lead of 8 m");
    await gmClicks("Next obstacle", [FENCE]);
    await buttonOf(barOf(player, "Scout"), firstWay("dash")).waitFor();
    expect(await buttonOf(barOf(player, "Scout"), "Hide").count()).toBe(0);
    await scout(firstWay("dash"), [6, 5, 2]);
    await trackerOf(player).getByRole("img", { name: "Fatigue: 2" }).waitFor();
    await expectWords(figure).toContain("4 m");
    const edgeOf = () =>
      trackerOf(player)
        .getByRole("img", { name: "Scout" })
        .evaluate((face) => face.getBoundingClientRect().x);
    const before = await edgeOf();
    await gmClicks("Play NPCs", [3, 4, 3]);
    await expectWords(figure).toContain("5.3 m");
    await expect.poll(edgeOf).toBeGreaterThan(before + 20);
    const result = cardsOf(player).filter({ hasText: "After " });
    await expectWords(result).toMatch(/Guard pursues.* 9 .*Fatigue.* 3 .*Scout gains 1\.3 m, and leads by 5\.3 m/);
    expect(await result.count()).toBe(1);

    await click(at.gm, "Undo");
    await expectWords(figure).toContain("4 m");
    await expectWords(result).toMatch(/Undone/i);
  });

  test("an obstacle shows its line, its roll already made, and whether one can hide", async () => {
    await at.start(CHASE);
    await gmClicks("Next obstacle", [SPLIT, 2, 2]);
    const { obstacle } = await at.view();
    expect(obstacle).toMatchObject({
      name: "The road splits 3 times",
      hide: true,
      text: expect.stringMatching(/^\D{30,}$/),
    });
    for (const shown of [trackerOf(at.players[0]), at.card("The road splits")])
      for (const words of [obstacle.name, obstacle.text, "You can hide here"])
        await expectWords(shown).toContain(words);
  });

  test("a scene in feet shows feet, and takes them", async ({ onTestFinished }) => {
    const measure = (units) =>
      at.gm.evaluate((to) => game.scenes.active.update({ "grid.units": to }).then(() => {}), units);
    await measure("ft");
    onTestFinished(() => measure("m"));
    await setUp(["Scout", "Captain"], { "Starting gap (ft)": 15, "Escape gap (ft)": 30 });
    await expectWords(trackerOf(at.players[0])).toMatch(/15 ft.*or with a lead of 30 ft/);
    await gmClicks("Next obstacle", [FENCE]);
    await gmClicks("Roll for everyone", [6, 5, 1, 4, 4, 1]);
    await expectWords(at.card("gains")).toMatch(/gains 3 ft.*18 ft/);
    await expectWords(trackerOf(at.players[0])).not.toMatch(/\d m\b/);
  });
});

describe("answers", () => {
  const HUNT = { ...CHASE, prey: [{ id: "thief", name: "Thief" }], hunters: CHASE.prey };

  test("an NPC prey that plays itself hides once its gap has shrunk, and a player hunter searches", async () => {
    await at.start({ ...HUNT, autoplay: true });
    await gmClicks("Next obstacle", [CROWD, 4, 4, 1]);
    await scout(firstWay("pursue"), [6, 5, 1]);
    await at.reaches({ passed: 1, runners: { thief: { gap: 3 } } });
    await gmClicks("Next obstacle", [SPLIT, 2, 2, 5, 5]);
    await scout("Search", [5, 5, 1]);
    await at.reaches({ runners: { thief: { state: "found", fatigue: 1 }, scout: { fatigue: 2 } } });
  });
});

describe("the GM's questions", () => {
  test("exhausted: asked once fatigue reaches health, and not again after pressing on", async () => {
    await at.start({ ...CHASE, prey: [{ id: "mage", token: "Mage" }] });
    await chooseRuling(at.gm, "Mage", "Gap and fatigue");
    await answer(at.gm, { Lead: 5, Fatigue: 7 }, "Save");
    await at.reaches({ questions: [], runners: { mage: { gap: 5, fatigue: 7 } } });
    await shows(trackerOf(at.players[1]), "under 30% health");
    await gmClicks("Next obstacle", [FENCE]);
    await gmClicks("Roll for everyone", [5, 5, 1, 5, 5, 1]);
    await shows(trackerOf(at.gm), "Do they collapse?");
    await click(at.gm, "They collapse");
    await at.reaches({ status: "caught" });
    await click(at.gm, "Undo");
    await click(at.gm, "They press on");
    await gmClicks("Next obstacle", [FENCE]);
    await gmClicks("Roll for everyone", [5, 5, 1, 5, 5, 1]);
    await at.reaches({ questions: [], runners: { mage: { fatigue: 9, state: "running" } } });
  });
});
