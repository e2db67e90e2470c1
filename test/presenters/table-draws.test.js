// Which rows come up from tables with gaps, loops and dead ends.
import { describe, expect, test } from "vitest";
import { click, sitDown } from "./support/index.js";
import { addRows, CHASE, countingDice, createTable, pointTo } from "./support/tables.js";

const at = sitDown();

const named = (...names) => names.map((name) => ({ name }));

async function start(terrain) {
  await at.start({ ...CHASE, terrain });
  at.gm.notices = [];
}

async function order(command, dice = []) {
  at.gm.fixDice(dice);
  await at.order(command);
  return at.view().obstacle;
}

const draw = (dice) => order({ do: "draw" }, dice);
const redraw = (dice) => order({ do: "redraw" }, dice);

/** Draws once, and gives the obstacle with the number of dice that it took. */
async function countedDraw() {
  const [, dice] = await countingDice(() => at.order({ do: "draw" }));
  expect(dice).toBeGreaterThan(0);
  return { ...at.view().obstacle, dice };
}

describe("a roll that finds nothing is made again", () => {
  test.each([
    ["a blank row", async () => ({ description: "<p> </p>" }), /Row 1 of the table "Patchy" has no text/],
    ["a deleted table", async () => pointTo("RollTable.0123456789abcdef", { name: "Lost" }), /"Lost" has been deleted/],
    ["an empty table", async () => pointTo(await createTable("Void", [])), /"Void" has no rows/],
  ])("%s", async (_, makeRow, notice) => {
    await start(await createTable("Patchy", [await makeRow(), { name: "Rats" }]));
    expect(await draw([1, 2])).toMatchObject({ name: "Rats" });
    await order({ do: "undo" });
    await draw([1, 2]);
    expect(at.gm.notices).toEqual([expect.stringMatching(notice)]);
  });

  test.each([
    ["1d10000", [9999, 9999]],
    ["10d6", [60, 60]],
    ["1d100 * 10", [1000, 1000]],
    ["1d6x", [31, 35]],
    ["(1d4)d6", [24, 24]],
    ["1d20 + @level", [20, 25]],
  ])("the one unlikely row of %s takes few dice", async (formula, range) => {
    await start(await createTable("Sparse", [{ name: "Needle", range }], { formula }));
    const { name, dice } = await countedDraw();
    expect(name).toBe("Needle");
    expect(dice).toBeLessThan(100);
  });
});

test("a table that is nearly all blank takes few dice", async () => {
  await start(await createTable("Unfinished", [...Array.from({ length: 299 }, () => ({})), { name: "Needle" }]));
  const { name, dice } = await countedDraw();
  expect(name).toBe("Needle");
  expect(dice).toBeLessThan(20);
});

test("a 1d10000 table gives the row that its die shows", async () => {
  const rows = [
    { name: "Low", range: [1, 5000] },
    { name: "High", range: [5001, 10000] },
  ];
  await start(await createTable("Surges", rows, { formula: "1d10000" }));
  expect(await draw([5001])).toMatchObject({ name: "High" });
});

describe("rows that point to tables", () => {
  async function selfPointing(rows, pointers, options) {
    const uuid = await createTable("Mirror", rows, { formula: `1d${rows.length + 1}`, ...options });
    const range = [rows.length + 1, rows.length + 1];
    await addRows(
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
    const beasts = await createTable("Beasts", [{ name: "Boar", description: "<p>It charges.</p>" }]);
    await start(
      await createTable("Woods", [pointTo(beasts, { name: "Beasts", description: "<p>A bush shakes.</p>" })]),
    );
    expect(await draw()).toMatchObject({ name: "Boar", text: "A bush shakes. It charges." });
  });

  test("a pointer that an import has broken finds the table of that name", async () => {
    await createTable("Vermin", named("Lice"));
    await start(await createTable("Inn", [pointTo("RollTable.0123456789abcdef", { name: "Vermin" })]));
    expect(await draw()).toMatchObject({ name: "Lice" });
  });
});

describe("Redraw gives another row", () => {
  const long = "A cart with 1d20 barrels has rolled across the lane and shed most of its load into the gutter.";

  test.each([
    ["dice in its name", async () => ({ name: "1d20 dogs" }), [1, 3], [1, 2]],
    ["an inline roll in its name", async () => ({ name: "[[1d20]] dogs (rabid?)" }), [1, 3], [1, 2]],
    ["a name that was cut short", async () => ({ description: long }), [1, 13], [1, 2]],
    ["a pointer", async () => pointTo(await createTable("Pack", named("1d20 dogs"))), [1, 1, 3], [1, 1, 2]],
  ])("after one with %s", async (_, makeRow, first, second) => {
    await start(await createTable("Lane", [await makeRow(), { name: "Rats" }]));
    expect((await draw(first)).name).toContain(first.at(-1));
    at.gm.fixDice(second);
    await click(at.gm, "Redraw");
    at.has({ obstacle: { name: "Rats" } });
  });

  test("unless the table has no other", async () => {
    await start(await createTable("Lone", named("Rats")));
    await draw();
    expect(await redraw()).toMatchObject({ name: "Rats" });
  });
});
