import { expect, test } from "vitest";
import {
  answerRollDialog,
  buttonOf,
  cardOf,
  cast,
  expectView,
  expectWords,
  fixDice,
  heroes,
  order,
  play,
  setSetting,
  sitAlone,
  startClock,
  startDistance,
  tacticOf,
  updateActor,
} from "../support/index.js";

// midi-qol makes a roll wait for 3D dice, and for its own prompt about an optional bonus.

const LUCK = { "flags.midi-qol.optional.luck": { label: "Use luck", check: { all: "1d4" } } };
const NPCS_ANSWER = { do: "answerFor", who: "npcs" };
const promptsOn = (page) => page.locator(".midi-bonus-dialog");

async function withLuck(names, options) {
  const seats = await sitAlone({ system: "dnd5e", midiQol: true, ...options });
  for (const name of names) await updateActor(seats.gm, name, LUCK);
  return seats;
}

test("a player's prompt opens on their own screen, holds up nobody else, and its bonus counts", async () => {
  const { gm, player } = await withLuck(["Scout"]);
  const id = await startClock(gm, { prey: heroes(2) });
  await fixDice(player, [10, 4]);
  await tacticOf(player, "Scout", "Flee").click();
  await promptsOn(player).waitFor();
  await order(gm, id, { do: "run", by: "mage", total: 20 });
  await buttonOf(promptsOn(player), "Use luck").click();
  await expectWords(cardOf(gm, "Scout runs on")).toMatch(/10 4 \+5 19/);
  expect(await promptsOn(gm).count()).toBe(0);
});

test("a roll that the writer makes asks nobody and waits for no dice, for a player or for an NPC", async () => {
  const { gm, player } = await withLuck(["Scout", "Captain"], { diceSoNice: "stuck" });
  const id = await startDistance(gm);
  await order(gm, id, { do: "dash", by: "scout" }, NPCS_ANSWER);
  await expectView(player, id).toMatchObject({ obstacle: null });
  expect([await promptsOn(gm).count(), await promptsOn(player).count()]).toEqual([0, 0]);
});

test("an attack is still the system's own, with its ammunition", async () => {
  const { gm, player } = await withLuck([]);
  await startClock(gm);
  await fixDice(player, [19]);
  await play(player, "Scout", "Attack");
  await cardOf(gm, "Scout hits").waitFor();
  expect(await gm.evaluate(() => game.actors.getName("Scout").items.getName("Arrows").system.quantity)).toBe(19);
});

test("Roll with the dialog counts a roll that has no parent", async () => {
  const { gm, player } = await withLuck([]);
  await setSetting(player, "systemRolls", true);
  await startClock(gm);
  await fixDice(player, [12]);
  await tacticOf(player, "Scout", "Flee").click();
  await answerRollDialog(player);
  await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 17");
});

test("a GM who rolls for a player with the dialog is not asked about that player's bonus", async () => {
  const { gm } = await withLuck(["Scout"], { players: 0 });
  await setSetting(gm, "systemRolls", true);
  await startClock(gm);
  await fixDice(gm, [12]);
  await tacticOf(gm, "Scout", "Flee").click();
  await answerRollDialog(gm);
  await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 17");
});

test("a system whose roll never comes holds up the writer once, and the tracker rolls instead", async () => {
  const { gm } = await sitAlone({ system: "pf2e", players: 0 });
  const id = await startDistance(gm, { hunters: [cast("Captain"), cast("Guard")] });
  await gm.evaluate(() => {
    const roll = () => new Promise(() => (globalThis.hung = (globalThis.hung ?? 0) + 1));
    for (const name of ["Captain", "Guard"]) {
      const { actor } = game.scenes.active.tokens.getName(name);
      const { skills } = actor;
      for (const { check } of Object.values(skills)) check.roll = roll;
      Object.defineProperty(actor, "skills", { value: skills });
    }
  });
  await order(gm, id, { do: "dash", by: "scout", total: 12 }, NPCS_ANSWER);
  await expectView(gm, id).toMatchObject({ obstacle: null });
  expect(await gm.evaluate(() => globalThis.hung)).toBe(1);
});
