import { describe, expect, test } from "vitest";
import {
  animationsOf,
  cardOf,
  cast,
  expectWords,
  fixDice,
  landDice,
  order,
  setRollMode,
  sitAlone,
  startChase,
  startClock,
  trackerOf,
  wordsOf,
} from "../support/index.js";

const RESULT = "Scout creates an obstacle";
const flyingOn = async (page) => (await animationsOf(page)).filter(({ landed }) => !landed);
const facesOn = async (page) => (await flyingOn(page)).map(({ faces }) => faces);

async function sitWithGhosts(ghosts) {
  const at = await sitAlone({ diceSoNice: "stuck" });
  await at.gm.evaluate((value) => game.settings.set("dice-so-nice", "showGhostDice", value), ghosts);
  return at;
}

async function clearTheAir(...pages) {
  for (const page of pages) {
    await cardOf(page, "The chase is on").waitFor({ state: "attached" });
    await landDice(page);
    await trackerOf(page).waitFor();
  }
}

async function hasLearnt(page) {
  await cardOf(page, RESULT).waitFor({ state: "attached" });
  const windows = await page.locator(".chase-tracker.application").allTextContents();
  return [windows.join().includes(RESULT), await cardOf(page, RESULT).isVisible()];
}

describe("a secret roll's outcome", () => {
  async function rollInSecret(mode, ghosts) {
    const at = await sitWithGhosts(ghosts);
    at.other = await at.table.join("Player2");
    const id = await startClock(at.gm);
    await clearTheAir(at.gm, at.player, at.other);
    await setRollMode(at.player, mode);
    await fixDice(at.player, [5]);
    await order(at.player, id, { do: "obstacle", by: "scout" });
    return at;
  }

  test.each(["blind", "gm"])("waits for its ghost die, in the mode %s", async (mode) => {
    const { player, other } = await rollInSecret(mode, "1");
    for (const page of [player, other]) expect(await hasLearnt(page)).toEqual([false, false]);
    expect([await facesOn(player), await facesOn(other)]).toEqual([[[mode === "gm" ? 5 : "?"]], [["?"]]]);
    for (const page of [player, other]) await landDice(page);
    for (const page of [player, other]) await expect.poll(() => hasLearnt(page)).toEqual([true, true]);
  });

  test.each([
    ["gm", "0"],
    ["blind", "2"],
  ])("reaches a player who is thrown nothing no sooner than its roller (%s, ghosts %s)", async (mode, ghosts) => {
    const { player, other } = await rollInSecret(mode, ghosts);
    expect([await hasLearnt(other), await facesOn(other)]).toEqual([[false, false], []]);
    await landDice(player);
    await expectWords(trackerOf(player)).toContain(RESULT);
    await cardOf(other, RESULT).waitFor();
    await expectWords(trackerOf(other)).toContain(RESULT);
  });
});

describe("an NPC's open roll", () => {
  test.each([
    ["sixes", 4, [6, 1, 2, 3], 6],
    ["step", 12, [9, 2], 6],
  ])("of %s dice is whole for the GM, and one usual ghost die for a player", async (dice, run, faces, sides) => {
    const { gm, player } = await sitWithGhosts("0");
    const hunters = [cast("Captain", { numbers: { run } })];
    const id = await startClock(gm, { dice, risky: true, first: "hunters", hunters });
    await clearTheAir(gm, player);
    await fixDice(gm, faces);
    await order(gm, id, { do: "run", by: "captain" });
    await expect.poll(() => flyingOn(player)).toMatchObject([{ faces: ["?"], sides: [sides] }]);
    expect(await facesOn(gm)).toEqual([faces]);
    for (const page of [gm, player]) await landDice(page);
    const diceOn = (page) => cardOf(page, "Captain closes in").locator(".ct-dice .ct-die").allTextContents();
    for (const page of [gm, player]) await cardOf(page, "Captain closes in").waitFor();
    expect([await diceOn(gm), await diceOn(player)]).toEqual([faces.map(String), []]);
  });
});

test("the damage of a veiled side's mishap does not fly", async () => {
  const { gm, player } = await sitWithGhosts("0");
  const wall = { name: "Wall", approaches: [{ difficulty: 30 }], mishap: { text: "Ouch", damage: "3d4" } };
  const input = { rules: "points", dice: "d20", veiled: true, steady: null, route: Array(4).fill(wall), lead: 2 };
  const sides = { prey: [cast("Scout")], hunters: [cast("Mage")] };
  const id = await startChase(gm, { ...input, ...sides });
  await fixDice(gm, [7, 1, 2, 3]);
  await order(gm, id, { do: "endTurn" }, { do: "attempt", by: "mage" });
  await expect.poll(() => facesOn(player)).toEqual([[7]]);
  await landDice(player);
  expect(await wordsOf(cardOf(player, "Mage tackles"))).not.toMatch(/Failure|Ouch/);
});

test.each([
  ["blind", "1", ["?"], ["?"]],
  ["gm", "0", [6], []],
  ["public", "0", [6, 3], [6, 3]],
])("a miss in the mode %s throws its damage only if the check was open", async (mode, ghosts, own, others) => {
  const { gm, player, table } = await sitWithGhosts(ghosts);
  const other = await table.join("Player2");
  const wall = { name: "Wall", approaches: [{ difficulty: 15 }], mishap: { text: "Ouch", damage: "1d4" } };
  const sides = { prey: [cast("Scout"), cast("Mage")], hunters: [cast("Captain")] };
  const id = await startChase(gm, { rules: "points", dice: "d20", route: Array(4).fill(wall), ...sides });
  await clearTheAir(gm, player, other);
  if (mode !== "public") await setRollMode(player, mode);
  await fixDice(player, [6]);
  await fixDice(gm, [3]);
  await order(player, id, { do: "attempt", by: "scout" });
  for (const page of [player, other]) await cardOf(page, "Ouch").waitFor({ state: "attached" });
  const allFaces = async (page) => (await facesOn(page)).flat();
  await expect.poll(() => allFaces(player)).toEqual(own);
  expect(await allFaces(other)).toEqual(others);
});
