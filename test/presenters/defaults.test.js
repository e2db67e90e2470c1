import { describe, expect, test } from "vitest";
import {
  answer,
  buttonsOf,
  chooseFromMore,
  click,
  fieldOf,
  fillIn,
  isBlocked,
  placeOfRacer,
  play,
  press,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const START = "Start the chase";
const SCOUT = { id: "scout", name: "Scout", owners: ["Player1"] };
const MAGE = { id: "mage", name: "Mage", owners: ["Player2"] };
const OGRE = { id: "ogre", name: "Ogre" };
const IMP = { id: "imp", name: "Imp" };

const valueOf = (label) => Number(fieldOf(at.gm, label).getAttribute("value"));

async function setUpDistance(sides, fields) {
  await at.setUp(sides);
  fillIn(at.gm, { "Distance chase": true, Dice: "d20", ...fields });
}

describe("the set-up's defaults never disable Start", () => {
  const boat = { name: "Barge", conveyance: "vehicle", mode: "boat" };
  const ace = { name: "Ace", numbers: { deft: 9 } };
  const LINE_UPS = [
    { prey: [SCOUT, MAGE], hunters: [ace] },
    { prey: [ace], hunters: [SCOUT] },
    { prey: [boat], hunters: [SCOUT, MAGE] },
    { prey: [SCOUT], hunters: [boat, OGRE] },
  ];

  test.each(["Clock chase", "Distance chase", "Points chase"])("in a %s of any length", async (kind) => {
    for (const sides of LINE_UPS) {
      await at.setUp(sides);
      for (const length of ["Short", "Medium", "Long"]) {
        fillIn(at.gm, { [kind]: true, Dice: "OSR+ (exploding d6)", [length]: true });
        expect(isBlocked(at.gm.prompt, START), wordsOf(at.gm.prompt)).toBe(false);
      }
    }
  });

  test("nor beside a gap that the GM types", async () => {
    await setUpDistance({ prey: [SCOUT], hunters: [OGRE] }, { "Starting gap": 100 });
    expect([valueOf("Escape gap"), isBlocked(at.gm.prompt, START)]).toEqual([200, false]);
    await setUpDistance({ prey: [SCOUT], hunters: [OGRE] }, { "Escape gap": 3 });
    expect([valueOf("Starting gap"), isBlocked(at.gm.prompt, START)]).toEqual([1.5, false]);
  });
});

describe("from the set-up", () => {
  async function catchScout(fields) {
    await setUpDistance({ prey: [SCOUT, MAGE], hunters: [OGRE, IMP] }, fields);
    await press(at.gm.prompt, START);
    await at.order({ do: "place", runner: "scout", state: "caught" });
  }

  test("D21: a hero struggles, the players see the question, and the GM answers it", async () => {
    await catchScout();
    expect(wordsOf(at.player.tracker)).toMatch(/Scout is caught! Your move.*Break free Athletics/);
    expect(buttonsOf(at.gm.tracker, "Next obstacle")).toEqual([]);
    at.player.fixDice([2]);
    at.gm.fixDice([15]);
    await play(at.player, "Scout", "Break free");
    at.card("Scout is held fast");
    for (const seat of [at.player, at.other]) {
      expect(wordsOf(seat.tracker)).toMatch(
        /turn and fight, or run on\? Turn and fight: All who.*Run on: A hunter stays/,
      );
      expect(buttonsOf(seat.tracker, "Run on")).toEqual([]);
    }
    await click(at.gm, "Run on");
    at.card("Ogre holds Scout");
    expect(at.view().runners.map(({ state }) => state)).toEqual(["caught", "running", "out", "running"]);
  });

  test("D22: the one who was caught has buttons at the next obstacle", async () => {
    await catchScout();
    await click(at.gm, "Stays caught");
    await click(at.gm, "Run on");
    await click(at.gm, "Next obstacle");
    at.player.fixDice([18]);
    await play(at.player, "Scout", "Hinder");
    at.card("Scout hinders Imp");
    expect([buttonsOf(at.player.tracker, "Assist"), buttonsOf(at.player.tracker, "My own idea")]).toEqual([[], []]);
  });

  test("with real dice, a struggle asks for both totals", async () => {
    await catchScout({ "We roll real dice": true });
    await play(at.player, "Scout", "Break free");
    await answer(at.player, { Scout: 15, Ogre: 9 }, /^(Save|Confirm|OK|Use)/);
    at.card("Scout breaks free");
  });

  test("as printed, a catch is final and holds nobody up", async () => {
    await catchScout({ "As printed": true });
    expect([at.view().questions, buttonsOf(at.player.tracker, "Break free")]).toEqual([[], []]);
  });

  test("P1: a party that flees starts at the first obstacle, with the hunters to its left", async () => {
    await at.setUp({ prey: [SCOUT, MAGE], hunters: [OGRE] });
    fillIn(at.gm, { "Points chase": true, "Prey's lead": 2 });
    await press(at.gm.prompt, START);
    at.has({ place: { prey: 0, hunters: -2 } });
    const placeOf = (side) => placeOfRacer(at.player.tracker.querySelector(`.ct-racer.ct-${side}`));
    expect([placeOf("hunters"), placeOf("prey")]).toEqual([0, expect.closeTo(2 / (at.view().length + 2), 3)]);
  });
});

test("D17: the GM is asked about a barge in the desert, and leaves it behind", async () => {
  const prey = [
    { id: "barge", name: "Barge", conveyance: "vehicle" },
    { ...SCOUT, aboard: "barge" },
  ];
  await at.start({ rules: "distance", terrain: "sea", gap: 20, prey, hunters: [OGRE] });
  await chooseFromMore(at.gm, "Terrain and options");
  await answer(at.gm, { Terrain: "Desert" }, "Save");
  expect(wordsOf(at.gm.tracker)).toContain("Barge is not made for this terrain (Desert)");
  expect(wordsOf(at.player.tracker)).not.toContain("not made for");
  await click(at.gm, "It is left behind");
  expect(at.view().runners.slice(0, 2)).toMatchObject([{ state: "out" }, { seat: null, mode: "foot" }]);
});

test("a row has a title on screen and the book's name in the API, and one with no picture gets the neutral one", async () => {
  await at.start({ rules: "distance", gap: 20, prey: [SCOUT], hunters: [OGRE] });
  await at.order({ do: "draw", roll: 13 });
  expect(at.view().obstacle.name).toBe("Passing train/thick traffic");
  expect(wordsOf(at.player.tracker) + at.card("Wagon traffic")).not.toContain("Passing train");
  await at.order({ do: "redraw", obstacle: { name: "Ballroom" } });
  expect(at.player.tracker.querySelector(".ct-standing img").getAttribute("src")).toMatch(/assets\/obstacle\.svg$/);
});
