import { expect, test } from "vitest";
import {
  answer,
  cardOf,
  cast,
  click,
  expectWords,
  fillIn,
  fixDice,
  openSetup,
  order,
  play,
  press,
  promptOf,
  rollInChat,
  setSetting,
  sitAlone,
  startClock,
  toggleStatus,
  trackerOf,
  updateActor,
} from "../support/index.js";

test("a pool that chat has added up is offered as what it counts for", async () => {
  const { gm, player } = await sitAlone({});
  const id = await startClock(gm, { dice: "sixes", risky: true });
  await order(gm, id, { do: "ask", action: { do: "run", by: "scout" } });
  await rollInChat(player, "/r 4d6", [6, 5, 5, 4]);
  await click(player, "Use my roll: one six");
  await expectWords(cardOf(gm, "Scout runs on")).toContain("one six");
});

test("with real dice, a poisoned runner is told of its disadvantage", async () => {
  const { gm, player } = await sitAlone({ system: "dnd5e" });
  const id = await startClock(gm, {
    dice: "typed",
    profile: "d20",
    risky: true,
    prey: [cast("Scout", { actions: 2 })],
  });
  await order(gm, id, { do: "initiative", prey: 6, hunters: 1 });
  await toggleStatus(gm, "Scout", "poisoned");
  await play(player, "Scout", "Flee");
  await expectWords(promptOf(player)).toContain("Roll with disadvantage.");
  await answer(player, { Scout: 12 }, "Confirm");
  await order(gm, id, { do: "ask", action: { do: "run", by: "scout" } });
  await expectWords(trackerOf(player)).toContain("Roll with disadvantage.");
});

test("a profile that starts from the world's game keeps that game's degrees", async () => {
  const { gm, player } = await sitAlone({ system: "CoC7" });
  await press(await openSetup(gm, ["Scout", "Captain"]), "Dice profiles");
  const editor = gm.locator("#chase-tracker-profiles");
  await expectWords(editor).toContain("an extreme success, a critical success");
  await fillIn(editor, { Name: "House" });
  await press(editor, "Save");
  const saved = () => gm.evaluate(() => game.settings.get("chase-tracker", "profiles"));
  await expect.poll(async () => JSON.stringify(await saved())).toContain('"variant":"coc7"');
  await startClock(gm, { dice: "House", risky: true });
  await fixDice(player, [1]);
  await play(player, "Scout", "Flee");
  await expectWords(cardOf(gm, "Scout runs on")).toMatch(/1 under \d+: a critical success/);
});

test("an actor says whether it is a Wild Card", async () => {
  const { gm, player } = await sitAlone({});
  const dice = { throw: { family: "step", wild: 6 }, failure: "No", successes: [{ name: "Yes", from: 4 }], average: 6 };
  await setSetting(gm, "profiles", [{ id: "pulp", name: "Pulp", checks: [], game: { ...dice, variant: "swade" } }]);
  await updateActor(gm, "Scout", { "system.wildcard": false });
  await startClock(gm, { dice: "Pulp", risky: true });
  await fixDice(player, [2, 5]);
  await play(player, "Scout", "Flee");
  await expectWords(cardOf(gm, "Scout stumbles")).toContain("2 a failure");
});
