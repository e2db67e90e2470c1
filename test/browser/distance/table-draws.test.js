// The draws that need a second tab or a compendium. The others are in `test/presenters`.
import { expect, test } from "vitest";
import { fixDice, forgetNotices, noticesOf, order, sitDown } from "../support/index.js";
import { CHASE } from "./cast.js";
import { createTable, pointTo } from "./tables.js";

const at = sitDown();

async function obstacleAfter(command, dice) {
  await fixDice(at.gm, dice);
  await order(at.gm, at.id, { do: command });
  return (await at.view()).obstacle;
}

test("a roll into a gap is made again, of which only the GM is told, and only once", async () => {
  const terrain = await createTable(at.gm, "Gappy", [{ name: "One" }, { name: "Two" }], { formula: "1d3" });
  await at.start({ ...CHASE, terrain });
  await forgetNotices(at.gm);
  expect(await obstacleAfter("draw", [3, 2])).toMatchObject({ name: "Two" });
  expect(await obstacleAfter("redraw", [3, 3, 1])).toMatchObject({ name: "One" });
  expect(await noticesOf(at.gm)).toEqual([expect.stringMatching(/"Gappy" has no row for a roll of 3/)]);
  expect(await noticesOf(at.player)).toEqual([]);
});

test("a compendium's table is followed by its older address, which names no type", async () => {
  const terrain = await createTable(at.gm, "Old", [pointTo("Compendium.chase-tracker.terrains.chaseair00000000")]);
  await at.start({ ...CHASE, terrain });
  expect(await obstacleAfter("draw", [1, 4])).toMatchObject({ name: "Incoming cloud" });
});
