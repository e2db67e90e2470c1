import { expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  cardOf,
  cast,
  expectView,
  expectWords,
  fillIn,
  fixDice,
  fixInitiative,
  openSetup,
  order,
  play,
  press,
  pressStart,
  sitDown,
  startClock,
  trackerOf,
  viewOf,
  wordsOf,
} from "../support/index.js";

const at = sitDown();

test("a generic world starts each chase on its own game's dice", async () => {
  const setup = await openSetup(at.gm, ["Scout", "Captain"]);
  const dice = setup.getByLabel("Dice", { exact: true }).locator("option:checked");
  await expectWords(dice).toBe("OSR+ (exploding d6)");
  await fillIn(setup, { "Distance chase": true });
  await expectWords(dice).toBe("Iron & Aether (d10s)");
});

test.each([
  { dice: "OSR+ (exploding d6)", faces: [6, 2], shown: "6 2 +3 11", total: 11 },
  { dice: "Iron & Aether (d10s)", faces: [9, 7], shown: "9 7 +2 18", total: 18 },
  { dice: "d20", faces: [12], shown: "12 +2 14", total: 14 },
])("either chase runs on $dice", async ({ dice, faces, shown, total }) => {
  const { gm, player } = at;
  const start = async (rules) => {
    const setup = await openSetup(gm, ["Scout", "Captain"]);
    await fillIn(setup, { [rules]: true });
    await fillIn(setup, { Dice: dice });
    await fixDice(player, faces);
    return pressStart(gm);
  };
  await fixInitiative(gm, "prey");
  const clock = await start("Clock chase");
  await play(player, "Scout", "Block the way");
  await expectWords(cardOf(player, "Scout creates")).toContain(shown);
  expect((await viewOf(gm, clock)).obstacles).toMatchObject([{ side: "hunters", tn: total }]);
  await order(gm, clock, { do: "end", outcome: "escaped" });

  const distance = await start("Distance chase");
  const [{ gap }, hunter] = (await viewOf(gm, distance)).runners;
  await order(gm, distance, { do: "draw", obstacle: { name: "A wall", hide: false } });
  await play(player, "Scout", "Run");
  await expectWords(cardOf(player, "Scout runs")).toContain(shown);
  await order(gm, distance, { do: "pursue", by: hunter.id, total: total + 3 });
  expect((await viewOf(gm, distance)).runners[0].gap).toBeCloseTo(gap - 1);
});

test("a skill and a tag each count 2, and advantage keeps the better die", async () => {
  const { gm, player } = at;
  await startClock(gm, { prey: [cast("Scout", { actions: 2, skills: ["Traps"] })] });
  await fixDice(player, [2, 4, 5]);
  await play(player, "Scout", "How to roll");
  await answer(player, { Tactic: "Block the way", Tag: "story tag (+2)", Advantage: "Advantage" }, /^\W*Roll$/);
  await expectWords(cardOf(gm, "Scout creates")).toContain("Traps story tag (+2) advantage 2 4 +7 11");
  await play(player, "Scout", "How to roll");
  await answer(player, { Tactic: "Block the way", Skill: "None", Tag: "weakness tag (−2)" }, /^\W*Roll$/);
  await expectWords(cardOf(gm, "backfires")).toContain("weakness tag (−2) 5 +1 6");
});

test("a fate point after the roll turns a failure, but never a critical one", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { prey: [cast("Scout", { actions: 3 })] });
  const bar = barOf(player, "Scout");
  await fixDice(player, [2, 6, 1]);
  await press(bar, "Block the way");
  await expectView(gm, id).toMatchObject({ obstacles: [{ side: "prey" }] });
  await press(bar, "Fate point");
  await expectView(gm, id).toMatchObject({ obstacles: [{ side: "hunters", tn: 12 }] });
  await expectWords(cardOf(gm, "backfires")).toContain("Replaced by a later card");
  await fixDice(player, [1, 1, 1]);
  await press(bar, "Block the way");
  await cardOf(player, "critical failure").waitFor();
  await buttonOf(bar, "Fate point").waitFor({ state: "detached" });
});

async function actAsOne(balance) {
  const { gm } = at;
  const setup = await openSetup(gm, ["Scout", "Mage", "Captain"]);
  await fillIn(setup, { "Clock chase": true });
  await fillIn(setup, { Dice: "OSR+ (exploding d6)", "Even the sides": balance });
  await press(setup, "Edit Mage");
  await answer(gm, { Smart: "5", Skills: "Traps" }, "Save");
  await fixInitiative(gm, "prey");
  return pressStart(gm);
}

test("a group action is one action for the side, rolled with advantage", async () => {
  const id = await actAsOne("Act as one, with help");
  await fixDice(at.player, [2, 5]);
  await play(at.player, "Scout", "Block the way");
  await expectWords(cardOf(at.gm, "Scout creates")).toMatch(/advantage.* 2 5 \+3 8/);
  expect((await viewOf(at.gm, id)).turn).toBe("hunters");
});

test("a scene check takes the side's best attribute and skill", async () => {
  await actAsOne("Act as one, pooling skills");
  await fixDice(at.player, [4]);
  await play(at.player, "Scout", "Block the way");
  await expectWords(cardOf(at.gm, "Scout creates")).toContain("Smart Traps with Mage 4 +7 11");
  expect(await wordsOf(trackerOf(at.player))).toContain("Waiting for Captain");
});
