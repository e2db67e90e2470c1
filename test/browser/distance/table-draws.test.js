// Which rows come up from tables with gaps, loops and dead ends.
import { describe, expect, test } from "vitest";
import { click, fixDice, forgetNotices, noticesOf, send, sitDown, trackerOf } from "../support/index.js";
import { CHASE } from "./cast.js";
import { addRows, createTable, pointTo } from "./tables.js";

const at = sitDown({ players: 0 });

const named = (...names) => names.map((name) => ({ name }));
const makeTable = (...table) => createTable(at.gm, ...table);

async function start(terrain) {
  await at.start({ ...CHASE, terrain });
  await forgetNotices(at.gm);
}

async function order(command, dice = []) {
  await fixDice(at.gm, dice);
  expect(await send(at.gm, at.id, command)).toEqual({ ok: true });
  return (await at.view()).obstacle;
}

const draw = (dice) => order({ do: "draw" }, dice);
const redraw = (dice) => order({ do: "redraw" }, dice);

/** Draws once, and gives the obstacle with the number of dice that it took. */
async function countedDraw() {
  await at.gm.evaluate(() => {
    const { randomUniform } = CONFIG.Dice;
    globalThis.thrown = 0;
    CONFIG.Dice.randomUniform = (sides) => (globalThis.thrown++, randomUniform(sides));
  });
  return { ...(await draw()), dice: await at.gm.evaluate(() => globalThis.thrown) };
}

describe("a roll that finds nothing is made again", () => {
  test("a gap, of which only the GM is told, and only once", async ({ onTestFinished }) => {
    const player = await at.table.join("Player1");
    onTestFinished(() => player.close());
    await start(await makeTable("Gappy", named("One", "Two"), { formula: "1d3" }));
    await trackerOf(player).waitFor();
    expect(await draw([3, 2])).toMatchObject({ name: "Two" });
    expect(await redraw([3, 3, 1])).toMatchObject({ name: "One" });
    expect(await noticesOf(at.gm)).toEqual([expect.stringMatching(/"Gappy" has no row for a roll of 3/)]);
    expect(await noticesOf(player)).toEqual([]);
  });

  test.each([
    ["a blank row", async () => ({ description: "<p> </p>" }), /Row 1 of the table "Patchy" has no text/],
    ["a deleted table", async () => pointTo("RollTable.0123456789abcdef", { name: "Lost" }), /"Lost" has been deleted/],
    ["an empty table", async () => pointTo(await makeTable("Void", [])), /"Void" has no rows/],
  ])("%s", async (_, makeRow, notice) => {
    await start(await makeTable("Patchy", [await makeRow(), { name: "Rats" }]));
    expect(await draw([1, 2])).toMatchObject({ name: "Rats" });
    await order({ do: "undo" });
    await draw([1, 2]);
    expect(await noticesOf(at.gm)).toEqual([expect.stringMatching(notice)]);
  });

  test.each([
    ["1d10000", [9999, 9999]],
    ["10d6", [60, 60]],
    ["1d100 * 10", [1000, 1000]],
    ["1d6x", [31, 35]],
    ["(1d4)d6", [24, 24]],
    ["1d20 + @level", [20, 25]],
  ])("the one unlikely row of %s takes few dice", async (formula, range) => {
    await start(await makeTable("Sparse", [{ name: "Needle", range }], { formula }));
    const { name, dice } = await countedDraw();
    expect(name).toBe("Needle");
    expect(dice).toBeLessThan(100);
  });
});

test("a table that is nearly all blank takes few dice", async () => {
  await start(await makeTable("Unfinished", [...Array.from({ length: 299 }, () => ({})), { name: "Needle" }]));
  const { name, dice } = await countedDraw();
  expect(name).toBe("Needle");
  expect(dice).toBeLessThan(20);
});

test("a 1d10000 table gives the row that its die shows", async () => {
  const rows = [
    { name: "Low", range: [1, 5000] },
    { name: "High", range: [5001, 10000] },
  ];
  await start(await makeTable("Surges", rows, { formula: "1d10000" }));
  expect(await draw([5001])).toMatchObject({ name: "High" });
});

describe("rows that point to tables", () => {
  async function selfPointing(rows, pointers, options) {
    const uuid = await makeTable("Mirror", rows, { formula: `1d${rows.length + 1}`, ...options });
    const range = [rows.length + 1, rows.length + 1];
    await addRows(
      at.gm,
      uuid,
      pointers.map((row) => pointTo(uuid, { range, ...row })),
    );
    return uuid;
  }

  test.each([
    ["one pointer", named("Mirror"), "Dogs"],
    ["one pointer that says to roll twice", named("Roll twice"), "Dogs + Rats"],
    ["two pointers on one face", named("Roll twice", "Roll twice"), "Dogs + Rats"],
    ["a pointer beside a row that says to roll twice", [{ type: "text", name: "Roll twice." }, {}], "Dogs + Rats"],
  ])("to their own: %s", async (_, pointers, name) => {
    await start(await selfPointing(named("Rats", "Dogs", "Cats"), pointers));
    expect(await draw([4, 2, 1])).toMatchObject({ name });
  });

  test("a table that nearly always points to itself, many times over, comes to an end", async () => {
    const pointers = Array.from({ length: 5 }, () => ({ range: [4, 1000] }));
    await start(await selfPointing(named("Rats", "Dogs", "Cats"), pointers, { formula: "1d1000" }));
    const { name, dice } = await countedDraw();
    expect(name.split(" + ").toSorted()).toEqual(["Cats", "Dogs", "Rats"]);
    expect(dice).toBeLessThan(200);
  });

  test("a pointer's own description comes before that of the row it leads to", async () => {
    const beasts = await makeTable("Beasts", [{ name: "Boar", description: "<p>It charges.</p>" }]);
    await start(await makeTable("Woods", [pointTo(beasts, { name: "Beasts", description: "<p>A bush shakes.</p>" })]));
    expect(await draw()).toMatchObject({ name: "Boar", text: "A bush shakes. It charges." });
  });

  test("a pointer that an import has broken finds the table of that name", async () => {
    await makeTable("Vermin", named("Lice"));
    await start(await makeTable("Inn", [pointTo("RollTable.0123456789abcdef", { name: "Vermin" })]));
    expect(await draw()).toMatchObject({ name: "Lice" });
  });

  test("a compendium's table is followed by its older address, which names no type", async () => {
    await start(await makeTable("Old", [pointTo("Compendium.chase-tracker.terrains.chaseair00000000")]));
    expect(await draw([1, 4])).toMatchObject({ name: "Incoming cloud" });
  });
});

describe("Redraw gives another row", () => {
  const long = "A cart with 1d20 barrels has rolled across the lane and shed most of its load into the gutter.";

  test.each([
    ["dice in its name", async () => ({ name: "1d20 dogs" }), [1, 3], [1, 2]],
    ["an inline roll in its name", async () => ({ name: "[[1d20]] dogs (rabid?)" }), [1, 3], [1, 2]],
    ["a name that was cut short", async () => ({ description: long }), [1, 13], [1, 2]],
    ["a pointer", async () => pointTo(await makeTable("Pack", named("1d20 dogs"))), [1, 1, 3], [1, 1, 2]],
  ])("after one with %s", async (_, makeRow, first, second) => {
    await start(await makeTable("Lane", [await makeRow(), { name: "Rats" }]));
    expect((await draw(first)).name).toContain(first.at(-1));
    await fixDice(at.gm, second);
    await click(at.gm, "Redraw");
    await at.reaches({ obstacle: { name: "Rats" } });
  });

  test("unless the table has no other", async () => {
    await start(await makeTable("Lone", named("Rats")));
    await draw();
    expect(await redraw()).toMatchObject({ name: "Rats" });
  });
});
