import { describe, expect, onTestFinished, test } from "vitest";
import {
  buttonOf,
  cardOf,
  cardsOf,
  cast,
  chatOf,
  click,
  expectNotices,
  expectWords,
  fixDice,
  giveItems,
  heroes,
  holdDice,
  order,
  play,
  readActors,
  rollFromSheet,
  runningChases,
  send,
  setSetting,
  shows,
  sitAlone,
  sitDown,
  startClock,
  startDistance,
  tacticOf,
  toggleStatus,
  trackerOf,
  updateActor,
  viewOf,
  wordsOf,
} from "../support/index.js";

const flee = (page, name = "Scout") => tacticOf(page, name, "Flee");
const countMessages = (page) => page.evaluate(() => game.messages.size);
const heroPoints = (page) => readActors(page, "Scout", "system.resources.heroPoints.value");

describe.each([
  { system: "dnd5e", generation: 13 },
  { system: "dnd5e6", generation: 14 },
])("by default in $system", (world) => {
  test("a poisoned hero's click is one card with disadvantage and bonus dice, at a chance of about so much", async () => {
    const { gm, player } = await sitAlone(world);
    await startClock(gm, { prey: [cast("Scout", { actions: 2 })] });
    await expectWords(flee(player)).toContain("Flee 80%");
    await toggleStatus(gm, "Scout", "poisoned");
    await updateActor(gm, "Scout", { "system.bonuses.abilities.check": "1d4" });
    await expectWords(flee(player)).toContain("Flee about 64%");
    const before = await countMessages(gm);
    await fixDice(player, [18, 4, 3]);
    await play(player, "Scout", "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("Acrobatics disadvantage 1d20dis + 5 + 1d4 18 4 3 +5 12");
    expect(await countMessages(gm)).toBe(before + 1);
  });

  test("so is a masked NPC's automatic roll, which tells players nothing of its sheet", async () => {
    const { gm, player } = await sitAlone(world);
    await updateActor(gm, "Cloaked Figure", { "system.bonuses.abilities.check": "1d4" });
    const id = await startDistance(gm, { hunters: [cast("Cloaked Figure")] });
    await order(gm, id, { do: "dash", by: "scout", total: 20 });
    await fixDice(gm, [10, 4, 1]);
    await click(gm, "Play NPCs");
    await expectWords(cardOf(player, "Someone unseen pursues")).toContain("Pursue 20 Fatigue");
    await expectWords(cardOf(gm, "Someone unseen pursues")).toMatch(/10 4 \+6 20/);
    expect(await wordsOf(chatOf(player))).not.toMatch(/Cloaked|Morwen|Acrobatics|1d4/);
  });
});

describe("in dnd5e", () => {
  const at = sitDown({ system: "dnd5e" });

  test.each([
    [20, 40, "Scout hits"],
    [1, 2, "Scout misses"],
  ])("a natural %i decides an attack on armour class %i", async (face, armour, words) => {
    await startClock(at.gm, { hunters: [cast("Captain", { numbers: { armour } })] });
    await fixDice(at.player, [face]);
    await play(at.player, "Scout", "Attack");
    await expectWords(cardOf(at.player, words)).toContain(`Natural ${face}`);
  });

  test("a number that the GM typed wins over the system's roll, with the dialog too", async () => {
    onTestFinished(() => setSetting(at.player, "systemRolls", false));
    await setSetting(at.player, "systemRolls", true);
    await startClock(at.gm, { prey: [cast("Scout", { numbers: { acrobatics: 11 } })] });
    await fixDice(at.player, [6]);
    await play(at.player, "Scout", "Flee");
    await expectWords(cardOf(at.gm, "Scout runs on")).toContain("6 +11 17");
  });

  test("a roll that another module stops is made by the tracker", async () => {
    await startClock(at.gm);
    await at.player.evaluate(() => void Hooks.once("dnd5e.preRollD20Test", () => false));
    await fixDice(at.player, [12]);
    await play(at.player, "Scout", "Flee");
    await expectWords(cardOf(at.gm, "Scout runs on")).toContain("12 +5 17");
  });
});

test("dnd5e's proficiency dice count in the odds, and a subtracted die and a floor show as they count", async () => {
  const { gm, player } = await sitAlone({ system: "dnd5e" });
  await gm.evaluate(() => game.settings.set("dnd5e", "proficiencyModifier", "dice"));
  await startClock(gm);
  await expectWords(flee(player)).toContain("Flee 83%");
  await updateActor(gm, "Scout", { "system.bonuses.abilities.check": "1d6min4 - 1d8" });
  await expectWords(flee(player)).toContain("about");
  await fixDice(player, [15, 1, 7, 2]);
  await play(player, "Scout", "Flee");
  await expectWords(cardOf(gm, "Scout runs on")).toMatch(/15 4 [−-]7 2 \+3 17/);
});

test("a GM who enters dice by hand is not asked for an NPC's side of a player's Contest", async () => {
  const { gm, player } = await sitAlone({ system: "dnd5e" });
  const id = await startClock(gm, { first: "hunters", risky: false });
  await order(gm, id, { do: "run", by: "captain" });
  await holdDice(gm);
  await fixDice(gm, [2]);
  await fixDice(player, [19]);
  await play(player, "Scout", "Contest");
  expect((await viewOf(gm, id)).score.hunters).toBe(0);
});

describe("by default in pf2e", () => {
  test("a check and a strike open no dialog whatever the user's setting, and rule elements count", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    await giveItems(gm, "Scout", [{ name: "Fleet", type: "feat", system: { rules: [{ value: 2 }] } }]);
    const id = await startClock(gm, { prey: [cast("Scout", { actions: 4 })] });
    await expectWords(flee(player)).toMatch(/^Flee about \d+% /);
    await fixDice(player, [10, 19, 19]);
    await play(player, "Scout", "Flee");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("10 +10 20");
    await play(player, "Scout", "Attack");
    await player.evaluate(() => game.user.setFlag("pf2e", "settings.showCheckDialogs", false).then(() => {}));
    await play(player, "Scout", "Attack");
    expect((await viewOf(gm, id)).score).toEqual({ prey: 1, hunters: -2 });
    expect(await chatOf(gm).count()).toBe(await cardsOf(gm).count());
  });

  test("a strike takes no range penalty from the token that its player has targeted", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    await gm.evaluate(async () => {
      const { tokens, grid } = game.scenes.active;
      const { x, y } = tokens.getName("Scout");
      await tokens.getName("Guard").update({ x: x + (70 / grid.distance) * grid.size, y });
    });
    await player.evaluate(() => void game.user.targets.add(game.scenes.active.tokens.getName("Guard").object));
    const fromSheet = await rollFromSheet(player, "Scout", "Shortbow attack");
    expect(await player.evaluate((id) => game.messages.get(id).rolls[0].formula, fromSheet)).toBe("1d20 + 6");
    await startClock(gm);
    await fixDice(player, [15]);
    await play(player, "Scout", "Attack");
    await expectWords(cardOf(gm, "Shortbow")).toContain("15 +8 23");
  });

  test("a hero point is on offer after a teammate's move, is paid once, and comes back with an undo", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    await updateActor(gm, "Scout", { "system.resources.heroPoints.value": 2 });
    const id = await startClock(gm, { prey: heroes(2) });
    await fixDice(player, [1, 15]);
    await play(player, "Scout", "Flee");
    await order(gm, id, { do: "run", by: "mage", total: 20 });
    await click(player, "Hero point");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("Acrobatics hero point 15 +8 23");
    await expect.poll(async () => [(await viewOf(gm, id)).score.prey, await heroPoints(gm)]).toEqual([2, [1]]);
    expect(await buttonOf(trackerOf(player), "Hero point").count()).toBe(0);
    expect((await send(player, id, { do: "heroPoint", by: "scout" })).reason).toContain("only once");
    expect(await heroPoints(gm)).toEqual([1]);
    for (const [command, left] of [
      ["undo", 2],
      ["undo", 2],
      ["redo", 2],
      ["redo", 1],
    ]) {
      await order(gm, id, { do: command });
      expect(await heroPoints(gm)).toEqual([left]);
    }
  });

  test("after a split the GM is offered the undo, unless the other chase has been played", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    const id = await startClock(gm, { prey: heroes(2), hunters: [cast("Captain"), cast("Guard")] });
    await fixDice(player, [1]);
    await play(player, "Scout", "Flee");
    await order(gm, id, { do: "split", runners: ["mage", "guard"] });
    const other = (await runningChases(gm)).find((each) => each !== id);
    await order(gm, other, { do: "stall", runner: "guard" });
    await click(player, "Hero point: ask the GM");
    await shows(trackerOf(gm), "Accepting undoes 1 step.");
    await click(gm, "Undo them and accept");
    await expectNotices(gm).toContain("has been played since");
    await order(gm, other, { do: "undo" });
    await click(gm, "Undo them and accept");
    await expect.poll(async () => [await runningChases(gm), await heroPoints(gm)]).toEqual([[id], [0]]);
  });

  test("a point that needs the GM's undo is only paid if the GM gives it", async () => {
    const { gm, player } = await sitAlone({ system: "pf2e" });
    const id = await startClock(gm, { hunters: [cast("Captain", { actions: 2 })] });
    await fixDice(player, [1, 15]);
    await play(player, "Scout", "Block the way");
    await order(gm, id, { do: "changeObstacle", id: (await viewOf(gm, id)).obstacles[0].id, edge: 1 });
    await click(player, "Hero point: ask the GM");
    await shows(trackerOf(gm), "a hero point");
    expect(await heroPoints(gm)).toEqual([1]);
    await fixDice(gm, [15]);
    await click(gm, "Undo them and accept");
    await cardOf(player, "Scout creates an obstacle").waitFor();
    await expect.poll(() => heroPoints(gm)).toEqual([0]);
  });
});
