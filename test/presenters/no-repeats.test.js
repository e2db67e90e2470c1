import { describe, expect, test } from "vitest";
import { click, sitDown } from "./support/index.js";
import { CHASE, createTable } from "./support/tables.js";

const at = sitDown();
const named = (...names) => names.map((name) => ({ name }));
const ENDLESS = { ...CHASE, gap: 900, escape: null };

/** The names of so many obstacles, each of which everyone gets past. */
async function meet(count, draw = () => at.order({ do: "draw" })) {
  const names = [];
  while (names.length < count) {
    await draw();
    names.push(at.view().obstacle.name);
    await at.order({ do: "answerFor", who: "everyone" });
  }
  return names;
}

const hasRunning = (names) => names.some((name, place) => name === names[place - 1]);

describe("O12: a shipped terrain", () => {
  test.each([
    ["a command", undefined],
    ["the GM's button", () => click(at.gm, "Next obstacle")],
  ])("gives every row before it gives one again, by %s", async (_, draw) => {
    await at.start({ ...ENDLESS, terrain: "desert", dragAt: 99 });
    const names = await meet(24, draw);
    expect([0, 8, 16].map((from) => new Set(names.slice(from, from + 8)).size)).toEqual([8, 8, 8]);
    expect(hasRunning(names)).toBe(false);
  });

  test("counts a row that was redrawn, but not one that was undone", async () => {
    await at.start({ ...ENDLESS, terrain: "desert" });
    at.gm.fixDice([3, 3, 5, 3, 5, 6]);
    await at.order({ do: "draw" }, { do: "undo" }, { do: "draw" });
    expect(at.view().obstacle.name).toBe("Caravan");
    await at.order({ do: "redraw" }, { do: "redraw" });
    expect(at.view().obstacle.name).toBe("Sinkhole");
  });

  test("obeys a typed roll", async () => {
    await at.start({ ...ENDLESS, terrain: "desert" });
    expect(await meet(2, () => at.order({ do: "draw", roll: 3 }))).toEqual(["Caravan", "Caravan"]);
  });

  test("shares its rows between a clock chase's rounds and the GM's own obstacles", async () => {
    await at.start({
      rules: "clock",
      terrain: "desert",
      everyRound: true,
      prey: named("Fox"),
      hunters: named("Hound"),
    });
    for (let placed = 0; placed < 7; placed++) await at.order({ do: "hazard", side: "prey" });
    const { obstacle, obstacles } = at.view();
    expect(new Set([obstacle, ...obstacles].map(({ name }) => name)).size).toBe(8);
  });
});

describe("O12: a GM's own table", () => {
  test("repeats its rows, but never twice running", async () => {
    await at.start({ ...ENDLESS, terrain: await createTable("Alleys", named("Rats", "Cart", "Wall", "Pit")) });
    const names = await meet(12);
    expect(hasRunning(names)).toBe(false);
    expect([0, 4, 8].map((from) => new Set(names.slice(from, from + 4)).size)).not.toEqual([4, 4, 4]);
  });

  test("with one row gives it again", async () => {
    await at.start({ ...ENDLESS, terrain: await createTable("Alleys", named("Rats")) });
    expect(await meet(2)).toEqual(["Rats", "Rats"]);
  });
});
