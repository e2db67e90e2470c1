import { describe, expect, test } from "vitest";
import { setHiding } from "../routes/support.js";
import {
  answer,
  buttonOf,
  chooseFromMore,
  click,
  drop,
  expectWords,
  fillIn,
  fixDice,
  insist,
  openSetup,
  openSidebarTab,
  play,
  press,
  promptOf,
  setupOf,
  shows,
  sideOf,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";
import { addRows, createTable, pointTo } from "./tables.js";

const at = sitDown();

const makeTable = (...table) => createTable(at.gm, ...table);
const addRow = (uuid, row) => addRows(at.gm, uuid, [row]);

async function draw(dice) {
  await fixDice(at.gm, dice);
  await click(at.gm, "Next obstacle");
  return (await at.view()).obstacle;
}

async function getPast() {
  await fixDice(at.gm, [5, 5, 1, 5, 5, 1]);
  await insist(at.gm, "Roll for everyone");
}

test("a chase on a GM's own table, chosen at set-up and given a hiding place, by clicking only", async () => {
  const { gm, players } = at;
  await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setupOf(gm), { "Distance chase": true, Terrain: "Market Mishaps" });
  await press(setupOf(gm), "Edit its ways past");
  await setHiding(gm, { "A wedding party": true });
  await press(setupOf(gm), "Start the chase");
  expect(await draw([1])).toMatchObject({ name: "Loose geese", hide: false });
  await getPast();
  expect(await draw([4])).toMatchObject({ name: "A wedding party", hide: true });
  await fixDice(players[0], [9, 9]);
  await play(players[0], "Scout", "Hide");
  await fixDice(gm, [2, 2, 1]);
  await click(gm, "Play NPCs");
  await expectWords(trackerOf(players[0])).toMatch(/Market Mishaps.*The prey got away/);
});

test("a table from the world or a compendium is dropped on the tracker of either chase", async () => {
  const { gm } = at;
  await at.start({ ...CHASE, rules: "clock" }, [5, 2, 3, 2]);
  for (const [tab, name, obstacle] of [
    ["tables", "Market Mishaps", "Wet cobbles"],
    ["compendium", "Air", "Flock of birds"],
  ]) {
    await openSidebarTab(gm, tab);
    await gm.locator("#sidebar li.entry:visible", { hasText: name }).dragTo(sideOf(trackerOf(gm), "Prey"));
    await at.reaches({ terrain: { name } });
    await shows(trackerOf(gm), name);
    await chooseFromMore(gm, "Add an obstacle for the prey");
    await expectWords(trackerOf(at.players[0])).toContain(obstacle);
  }
  await openSidebarTab(gm, "chat");
  await chooseFromMore(gm, "End the chase");
  await answer(gm, {}, "Neither side wins");

  await at.start(CHASE);
  const uuid = await makeTable("Sewers", [{ name: "Rats" }]);
  await drop(buttonOf(trackerOf(gm), "Next obstacle"), "RollTable", uuid);
  await shows(trackerOf(gm), "Sewers");
  expect(await draw([1])).toMatchObject({ name: "Rats" });
});

describe("tables as GMs have them", () => {
  const ranged = [
    { name: "Low", range: [2, 6], weight: 5 },
    { name: "Seven", range: [7, 7] },
    { name: "High", range: [8, 12], weight: 5 },
  ];
  const weighted = [{ name: "Common", weight: 3 }, { name: "Rare" }];

  test.each([
    [
      "only an HTML description",
      [{ description: "<p><b>Mud</b> &amp; reeds</p><p>It <em>sucks</em>.</p>" }],
      {},
      [1],
      { name: "Mud & reeds", text: "It sucks." },
    ],
    ["ranges on 2d6", ranged, { formula: "2d6" }, [3, 4], { name: "Seven" }],
    ["the top of a range", ranged, { formula: "2d6" }, [6, 6], { name: "High" }],
    ["weights and no formula", weighted, { formula: "" }, [3], { name: "Common" }],
    ["an inline roll", [{ name: "[[1d4+1]] dogs" }], {}, [1, 2], { name: "3 dogs" }],
    [
      "a roll to click",
      [{ name: "Dogs", description: "<p>There are [[/r 1d6]].</p>" }],
      {},
      [1, 4],
      { text: "There are 4." },
    ],
    [
      "two rows on one face",
      [{ name: "Fog" }, { name: "Ice", range: [1, 1] }],
      { formula: "1d1" },
      [1],
      { name: "Fog + Ice" },
    ],
    [
      "a secret",
      [{ name: "Door", description: '<p>Oak.</p><section class="secret"><p>Trapped.</p></section>' }],
      {},
      [1],
      { text: "Oak." },
    ],
  ])("%s", async (kind, rows, options, dice, obstacle) => {
    await at.start({ ...CHASE, terrain: await makeTable(kind, rows, options) });
    expect(await draw(dice)).toMatchObject(obstacle);
    await shows(trackerOf(at.players[0]), obstacle.name ?? obstacle.text);
  });

  test("links, and rows that point to a document or to another table", async () => {
    const captain = await at.gm.evaluate(() => game.actors.getName("Captain").uuid);
    const inner = await makeTable("Beasts", [{ name: "Boar" }, { name: "Goat" }]);
    const rows = [
      { description: `<p>@UUID[${captain}]{The old soldier} blocks the way</p>` },
      pointTo(captain),
      pointTo(inner),
      pointTo("Compendium.chase-tracker.terrains.RollTable.chaseair00000000"),
    ];
    await at.start({ ...CHASE, terrain: await makeTable("Pointers", rows) });
    for (const [dice, obstacle] of [
      [[1], { name: "The old soldier blocks the way" }],
      [[2], { name: "Captain" }],
      [[3, 2], { name: "Goat" }],
      [[4, 4], { name: "Incoming cloud", hide: true }],
    ]) {
      expect(await draw(dice)).toMatchObject(obstacle);
      await click(at.gm, "Undo");
    }
  });

  test("without replacement a row comes once, undo puts it back, and the table is left unmarked", async () => {
    const terrain = await makeTable("Deck", [{ name: "Ace" }, { name: "King" }], { replacement: false });
    await at.start({ ...CHASE, terrain });
    await draw([1]);
    await click(at.gm, "Undo");
    expect(await draw([1])).toMatchObject({ name: "Ace" });
    await getPast();
    expect(await draw([1, 2])).toMatchObject({ name: "King" });
    await getPast();
    await click(at.gm, "Next obstacle");
    await expectWords(promptOf(at.gm)).toContain('"Deck" is used up');
    expect(at.table.world.tables.at(-1).results.some(({ drawn }) => drawn)).toBe(false);
  });
});

describe("a table in which no row can come up names the cause, and the GM types an obstacle instead", () => {
  const remove = (uuid) => at.gm.evaluate(async (table) => void (await (await fromUuid(table)).delete()), uuid);
  const loop = (uuid) => addRow(uuid, { ...pointTo(uuid), range: [1, 1] });
  const longLoop = async (uuid) =>
    addRow(uuid, { ...pointTo(await makeTable("Echo", [pointTo(uuid)])), range: [1, 1] });
  const one = { formula: "1d1" };

  test.each([
    ["Empty", [], {}, null, /"Empty" has no rows/],
    ["Spent", [{ name: "Ace", drawn: true }], { replacement: false }, null, /"Spent" is used up/],
    ["Deleted", [{ name: "Rats" }], {}, remove, /"Deleted" has been deleted/],
    ["Far", [{ name: "Seven", range: [7, 7] }], { formula: "1d6" }, null, /"Far" has no row that its formula, 1d6,/],
    ["Mirror", [], one, loop, /"Mirror" only leads to other tables/],
    ["Canyon", [], one, longLoop, /"Canyon" only leads to other tables/],
    ["Blank", [{ name: "" }], {}, null, /"Blank" has no text/],
    ["Nonsense", [{ name: "Rats" }], { formula: "1d" }, null, /"1d" is not a formula/],
  ])("%s", async (name, rows, options, spoil, cause) => {
    const terrain = await makeTable(name, rows, options);
    await at.start({ ...CHASE, terrain });
    await spoil?.(terrain);
    await click(at.gm, "Next obstacle");
    await expectWords(promptOf(at.gm)).toMatch(cause);
    await answer(at.gm, { Obstacle: "A locked gate" }, "Use it");
    await at.reaches({ obstacle: { name: "A locked gate" } }, at.players[0]);
  });

  test("a clock chase goes on when a Poor result needs an obstacle from it", async () => {
    const [player] = at.players;
    await at.start({ ...CHASE, rules: "clock", terrain: await makeTable("Void", []) }, [5, 2]);
    await fixDice(player, [2]);
    await play(player, "Scout", "Block the way");
    await at.reaches({ turn: "hunters", obstacles: [{ side: "prey", tn: null }] });
    await click(at.gm, "Draw it from the terrain");
    await expectWords(promptOf(at.gm)).toContain('"Void" has no rows');
    await answer(at.gm, { Obstacle: "A locked gate" }, "Use it");
    await at.reaches({ obstacles: [{ name: "A locked gate" }] }, player);
  });
});
