// The points chase beside the features that every chase has.
import { expect, test } from "vitest";
import {
  answer,
  answerRollDialog,
  askFor,
  buttonOf,
  cast,
  chatOf,
  chooseFromMore,
  click,
  expectWords,
  fixDice,
  order,
  rollFromSheet,
  rollInChat,
  runningChases,
  setSetting,
  sitDown,
  tacticOf,
  trackerOf,
  untilDecided,
  viewOf,
} from "../support/index.js";
import { expectLead, followLine, placesOn } from "../support/map.js";

const at = sitDown({ system: "dnd5e" });

// The checks are named by dnd5e's own keys, as an adventure module would name them.
const wall = (name) => ({
  name,
  approaches: [
    { label: `Scale the ${name}`, check: "ath", difficulty: 12 },
    { label: `Creep round the ${name}`, check: "ste", difficulty: 16 },
  ],
  points: 2,
});
const start = (more) =>
  at.start({
    rules: "points",
    route: ["Hedge", "Moat", "Keep", "Spire"].map(wall),
    lead: 1,
    steady: null,
    prey: [cast("Scout")],
    hunters: [cast("Captain")],
    ...more,
  });
const CRITICAL = { do: "attempt", by: "scout", total: 25 };

test("tokens follow the lead in obstacles, and go back on undo", async () => {
  const { gm, player } = at;
  await start();
  await followLine(gm);
  await expectLead(player, 300);
  const before = await placesOn(player);
  await order(gm, at.id, CRITICAL);
  await expectLead(player, 600);
  await click(gm, "Undo");
  await expect.poll(() => placesOn(player)).toEqual(before);
});

test("the system's dialog rolls the check of the way that was pressed", async () => {
  const { gm, player } = at;
  await setSetting(player, "systemRolls", true);
  await start();
  await expectWords(trackerOf(gm)).toContain("Scale the Moat (Athletics, 12)");
  await fixDice(player, [10]);
  await tacticOf(player, "Scout", "Creep round the Moat").click();
  await answerRollDialog(player);
  await setSetting(player, "systemRolls", false);
  await expectWords(at.card("Scout: Creep round the Moat")).toMatch(/rolled in chat 15.*Failure.*Needed 16/);
  await expectWords(chatOf(gm)).toContain("Stealth");
  expect((await at.view(gm)).points.prey).toBe(0);
});

test("a way that the GM asks for takes its own check from the sheet, and no other", async () => {
  const { gm, player } = at;
  await start();
  await askFor(gm, at.id, { do: "attempt", by: "scout", approach: 1 }, player);
  await rollFromSheet(player, "Scout", "Acrobatics");
  await untilDecided(player, at.id);
  expect(await at.view()).toMatchObject({ turn: "prey" });
  await fixDice(player, [11]);
  await rollFromSheet(player, "Scout", "Stealth");
  await at.reaches({ points: { prey: 1 }, turn: "hunters" });
});

test("a natural 20 that is rolled in chat is one degree better", async () => {
  const { gm, player } = at;
  await start();
  await askFor(gm, at.id, { do: "attempt", by: "scout", approach: 1 }, player);
  await rollInChat(player, "/r 1d20 + 5", [20]);
  await buttonOf(trackerOf(player), "Use my 25").click();
  await expectWords(at.card("Scout: Creep round the Moat")).toContain("Critical success");
});

test("a split keeps the course and the places, and each part then goes its own way", async () => {
  const { gm } = at;
  await start({ prey: [cast("Scout"), cast("Mage")], hunters: [cast("Captain"), cast("Guard")], lead: 2 });
  await chooseFromMore(gm, "Split the chase");
  await answer(gm, { "Mage (prey)": true, "Guard (hunters)": true, Name: "Sewers" }, "Split");
  const second = (await runningChases(gm)).find((id) => id !== at.id);
  await order(gm, at.id, CRITICAL);
  await at.reaches({ place: { prey: 3, hunters: 0 } });
  expect(await viewOf(gm, second)).toMatchObject({ length: 4, place: { prey: 2, hunters: 0 } });
});

test("one click plays the NPCs' turn, each on their best way", async () => {
  const { gm } = at;
  await start({ lead: 2 });
  await order(gm, at.id, { do: "attempt", by: "scout", total: 12 });
  await fixDice(gm, [12]);
  await click(gm, "Play NPCs");
  await at.card("Captain: Scale the Hedge").waitFor();
  await at.reaches({ points: { hunters: 1 }, turn: null });
});
