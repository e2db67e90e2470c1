import { beforeAll, expect, onTestFinished, test } from "vitest";
import {
  answer,
  buttonOf,
  cardOf,
  cardsOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  expectView,
  expectWords,
  fillIn,
  firstWay,
  fixDice,
  fixInitiative,
  noticesOf,
  openSetup,
  order,
  play,
  pressStart,
  sitDown,
  startClock,
  startDistance,
  trackerOf,
  untilDecided,
  viewOf,
  watchTimers,
  wordsOf,
} from "../support/index.js";

const at = sitDown();
const SWITCH = "NPCs play themselves";
let untilNoTimers;
beforeAll(async () => void (untilNoTimers = await watchTimers(at.gm)));

/** Until no NPC is waiting to move, and any move that was sent has been decided. */
async function outwaitNpcs(id, untilIdle = untilNoTimers) {
  await untilIdle();
  await untilDecided(at.gm, id);
  await untilIdle();
}

test("one click plays the GM's whole turn, each NPC by its temper, one move after another", async () => {
  const { gm, player } = at;
  const hunters = [cast("Captain"), cast("Guard", { temper: "traps" }), { id: "dog", name: "Dog" }];
  const id = await startClock(gm, { hunters, first: "hunters" });
  await chooseRuling(gm, "Captain", "Edit");
  await answer(gm, { "Temper, as an NPC": "Fights" }, "Save");
  await player.evaluate(() => {
    globalThis.moves = [];
    Hooks.on(
      "chaseTracker.change",
      (chase) =>
        chase.view().runners.some(({ side, left }) => side === "hunters" && !left) &&
        globalThis.moves.push(performance.now()),
    );
  });
  await fixDice(gm, [5, 2, 5]);
  await click(gm, "Play NPCs");
  await cardOf(player, "Dog closes in").waitFor();
  expect(await wordsOf(cardsOf(player))).toMatch(/Captain hits Scout.*Guard creates an obstacle.*Dog closes in/);
  const [first, , third] = await player.evaluate(() => globalThis.moves);
  expect(third - first).toBeGreaterThan(800);
  expect((await viewOf(gm, id)).turn).toBe("prey");
});

test("the click stops with that turn, however soon the next round begins", async () => {
  const { gm } = at;
  const id = await startClock(gm);
  await order(gm, id, { do: "run", by: "scout" });
  await fixInitiative(gm, "hunters");
  await gm.evaluate(() =>
    Hooks.once("createChatMessage", () => game.modules.get("chase-tracker").api.list()[0].send({ do: "endRound" })),
  );
  await click(gm, "Play NPCs");
  await expectView(gm, id).toMatchObject({ round: 2 });
  await outwaitNpcs(id);
  expect(await viewOf(gm, id)).toMatchObject({ turn: "hunters", score: { hunters: 0 } });
});

test("an NPC evades when the odds favour it, and contests when that can save the round", async () => {
  const { gm } = at;
  const hunters = [cast("Captain", { temper: "fights", actions: 2 })];
  const id = await startClock(gm, { prey: [cast("Scout", { actions: 2 })], hunters });
  await order(gm, id, { do: "obstacle", by: "scout", total: 7 }, { do: "run", by: "scout" });
  await fixDice(gm, [5, 5, 5, 2]);
  await click(gm, "Play NPCs");
  await expectWords(cardsOf(gm)).toMatch(/Captain evades.*Captain cancels Scout's run/);
});

test("the switch plays every turn once, with two GMs, and undo takes a move back and pauses it", async () => {
  const { gm, player, table } = at;
  const assistant = await table.join("Assistant");
  const untilWriterIdle = await watchTimers(assistant);
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setup, { [SWITCH]: true, "Tighten a stalemate": false });
  await fixInitiative(assistant, "prey");
  const id = await pressStart(gm);
  await play(player, "Scout", "Flee");
  await expectView(gm, id).toMatchObject({ turn: null, score: { prey: 1, hunters: 1 } });
  await fixInitiative(assistant, "hunters");
  await click(gm, "End round");
  await expectView(gm, id).toMatchObject({ round: 2, turn: "prey", score: { hunters: 1 } });
  await click(gm, "Undo");
  await click(gm, "More");
  await expect.poll(() => buttonOf(trackerOf(gm), SWITCH).getAttribute("aria-pressed")).toBe("false");
  await outwaitNpcs(id, untilWriterIdle);
  expect(await viewOf(gm, id)).toMatchObject({ turn: "hunters", score: { hunters: 0 } });
  await chooseFromMore(gm, SWITCH);
  await expectView(gm, id).toMatchObject({ turn: "prey", score: { hunters: 1 } });
  expect([...(await noticesOf(gm)), ...(await noticesOf(assistant))]).toEqual([]);
  await assistant.close();
});

test("an undo that is already on its way is not overtaken by an NPC's move", async () => {
  const { gm, table } = at;
  const id = await startClock(gm, { first: "hunters", hunters: [cast("Captain", { actions: 2 })] });
  await order(gm, id, { do: "run", by: "captain" });
  table.delay("Gamemaster", 400);
  onTestFinished(() => table.delay("Gamemaster", 0));
  await buttonOf(trackerOf(gm), "Play NPCs").evaluate(async (button, id) => {
    const undoing = game.modules.get("chase-tracker").api.get(id).send({ do: "undo" });
    await new Promise((done) => setTimeout(done, 50));
    button.click();
    await undoing;
  }, id);
  await outwaitNpcs(id);
  expect(await viewOf(gm, id)).toMatchObject({ turn: "hunters", score: { hunters: 0 } });
});

test("in a distance chase Play NPCs on one click, or by the switch", async () => {
  const { gm, player } = at;
  const id = await startDistance(gm, { hunters: [cast("Captain"), cast("Guard")], gap: 20, escape: 40 });
  await play(player, "Scout", firstWay("dash"));
  await click(gm, "Play NPCs");
  await expectView(gm, id).toMatchObject({ passed: 1 });
  await chooseFromMore(gm, SWITCH);
  await click(gm, "Next obstacle");
  await play(player, "Scout", firstWay("dash"));
  await expectView(gm, id).toMatchObject({ passed: 2, obstacle: null });
});

test("with typed dice the switch leaves the NPCs to the GM, and does not complain", async () => {
  const { gm } = at;
  const id = await startDistance(gm, { dice: "typed", autoplay: true });
  await order(gm, id, { do: "dash", by: "scout", total: 9, fatigue: 1 });
  await outwaitNpcs(id);
  expect(await noticesOf(gm)).toEqual([]);
  expect((await viewOf(gm, id)).passed).toBe(0);
});

test("NPCs who play themselves leave a player time to spend a fate point", async () => {
  const { gm, player } = at;
  const id = await startClock(gm, { autoplay: true });
  await gm.evaluate(() => {
    globalThis.changes = [];
    Hooks.on("chaseTracker.change", () => globalThis.changes.push(performance.now()));
  });
  await fixDice(player, [2]);
  await play(player, "Scout", "Block the way");
  await expectView(gm, id).toMatchObject({ turn: null });
  const [rolled, answered] = await gm.evaluate(() => globalThis.changes);
  expect(answered - rolled).toBeGreaterThan(4500);
});
