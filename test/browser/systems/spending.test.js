import { describe, expect, test } from "vitest";
import {
  answerRollDialog,
  cardOf,
  cast,
  click,
  fixDice,
  heroes,
  order,
  play,
  readActors,
  send,
  setSetting,
  sitAlone,
  startClock,
  tacticOf,
  expectNotices,
  updateActor,
} from "../support/index.js";

// Ammunition and hero points are taken as their step lands, and come back when it no longer stands.

const [UNDO, REDO] = [{ do: "undo" }, { do: "redo" }];
const arrowsOf = (page) =>
  page.evaluate(() => game.actors.getName("Scout").items.getName("Arrows")?.system.quantity ?? "gone");
const expectArrows = (page) => expect.poll(() => arrowsOf(page));
const changeArrows = (gm, changes) =>
  gm.evaluate(async (data) => void (await game.actors.getName("Scout").items.getName("Arrows").update(data)), changes);

async function shoot(player, gm) {
  await fixDice(player, [19]);
  await play(player, "Scout", "Attack");
  await cardOf(gm, "Scout hits").waitFor();
}

describe.each(["dnd5e", "pf2e"])("ammunition in %s", (system) => {
  async function archer() {
    const { table, gm, player } = await sitAlone({ system });
    return { table, gm, player, id: await startClock(gm, { prey: [cast("Scout", { actions: 3 })] }) };
  }

  test("comes back with Undo, goes again with Redo, and stays spent when the roll is corrected", async () => {
    const { gm, player, id } = await archer();
    await shoot(player, gm);
    await expectArrows(gm).toBe(19);
    await changeArrows(gm, { "system.quantity": 10 });
    await order(gm, id, UNDO);
    expect(await arrowsOf(gm)).toBe(11);
    await order(gm, id, REDO, { do: "reroll", by: "scout", total: 2 });
    expect(await arrowsOf(gm)).toBe(10);
  });

  test("the last arrow comes back even if its item went with it", async () => {
    const { gm, player, id } = await archer();
    await changeArrows(gm, { "system.quantity": 1, "system.uses.autoDestroy": true });
    await shoot(player, gm);
    await expectArrows(gm).toBe("gone");
    await order(gm, id, UNDO);
    await expectArrows(gm).toBe(1);
  });

  test("a shot through the dialog comes back too, and one that is refused is never lost", async () => {
    const { gm, player, id } = await archer();
    await setSetting(player, "systemRolls", true);
    await fixDice(player, [19, 19]);
    await tacticOf(player, "Scout", "Attack").click();
    await answerRollDialog(player);
    await cardOf(gm, "Scout hits").waitFor();
    await order(gm, id, UNDO);
    await expectArrows(gm).toBe(20);
    await tacticOf(player, "Scout", "Attack").click();
    await player.waitForSelector(".system-roll-dialog");
    await order(gm, id, { do: "endTurn" });
    await answerRollDialog(player);
    await expectNotices(player).not.toBe("");
    await expectArrows(gm).toBe(20);
  });
});

test("a rewind gives back the hero point of a later runner", async () => {
  const { gm, player, table } = await sitAlone({ system: "pf2e" });
  const other = await table.join("Player2");
  const points = () =>
    Promise.all(["Scout", "Mage"].map((name) => readActors(gm, name, "system.resources.heroPoints.value")));
  await updateActor(gm, "Mage", { "system.resources.heroPoints.value": 2 });
  const id = await startClock(gm, { prey: heroes(2) });
  await fixDice(player, [2]);
  await play(player, "Scout", "Flee");
  await fixDice(other, [1, 15]);
  await play(other, "Mage", "Flee");
  await click(other, "Hero point");
  await expect.poll(points).toEqual([[1], [1]]);
  expect(await send(gm, id, { do: "reroll", by: "scout", total: 20, undo: true })).toEqual({ ok: true });
  await expect.poll(points).toEqual([[1], [2]]);
});
