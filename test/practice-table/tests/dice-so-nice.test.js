import { expect, test } from "vitest";
import { animationsOf, fixDice, landDice, sendChat } from "../../browser/support/index.js";
import { seat } from "./fixture.js";
import { buildProbe } from "./probe.js";

const moduleDir = await buildProbe();
const CARD = "entry00000000000";
const WHISPER = "entry000000000w1";
const THROWN = { total: 3, faces: [[6, 3, 1]] };

/** Starts to wait for a step with this outcome, and tells whether there is anything to wait for. */
const startWaiting = (page, total) =>
  page.evaluate(
    ([id, rolls]) => {
      const entry = { id, facts: [{ is: "acted", rolls }] };
      const started = performance.now();
      globalThis.waited = null;
      const landing = globalThis.probe.diceLanding({
        rules: { notesOn: (fact) => fact },
        entry,
        before: { checks: [] },
      });
      landing?.then(() => (globalThis.waited = performance.now() - started));
      return landing !== null;
    },
    [CARD, { total }],
  );

/** How long the wait took, or null while it goes on. */
const waited = (page) => page.evaluate(() => globalThis.waited);

const postCards = (page, ...ids) =>
  page.evaluate(
    async ([entry, list]) => {
      const cards = list.map(async (_id) => ({
        _id,
        rolls: [JSON.stringify(await new Roll("1d6").evaluate())],
        whisper: _id === entry ? [] : [game.userId],
        flags: { "chase-tracker": { entry } },
      }));
      await ChatMessage.createDocuments(await Promise.all(cards), { keepId: true });
    },
    [CARD, ids],
  );

test("the imitation throws in the author's colours, only for those who may see, and hides the card till they land", async () => {
  const [, gm, roller, other] = await seat({ diceSoNice: "stuck" }, "Gamemaster", "Player1", "Player2");
  await fixDice(roller, [1, 2, 3]);
  for (const command of ["/gmr", "/br", "/r"]) await sendChat(roller, `${command} 1d6`);
  const faces = async (page) => (await animationsOf(page)).flatMap((animation) => animation.faces);
  await expect.poll(() => Promise.all([gm, roller, other].map(faces))).toEqual([[1, 2, 3], [1, 3], [3]]);
  const [{ messageId, ...animation }] = await animationsOf(other);
  expect(animation).toEqual({ user: "Player1", colour: "#2f8f5b", faces: [3], sides: [6], landed: false });
  const card = other.locator(`[data-message-id="${messageId}"]`);
  await card.waitFor({ state: "attached" });
  expect(await card.isVisible()).toBe(false);
  await landDice(other);
  expect(await card.isVisible()).toBe(true);
});

test("waits for a card and for its whisper", async () => {
  const [, gm] = await seat({ moduleDir, diceSoNice: "stuck" }, "Gamemaster");
  await postCards(gm, CARD, WHISPER);
  expect(await startWaiting(gm, THROWN)).toBe(true);
  await landDice(gm, CARD);
  expect(await waited(gm)).toBeNull();
  await landDice(gm, WHISPER);
  expect(await waited(gm)).toEqual(expect.any(Number));
  expect(await startWaiting(gm, THROWN), "dice that have already landed").toBe(false);
});

test("waits for a roll taken from chat, until it lands by itself", async () => {
  const [, gm] = await seat({ moduleDir, diceSoNice: "on" }, "Gamemaster");
  const message = await gm.evaluate(async () => (await new Roll("1d20").toMessage()).id);
  expect(await startWaiting(gm, { total: 9, source: "chat", message })).toBe(true);
  await expect.poll(() => waited(gm)).toEqual(expect.any(Number));
  expect(await waited(gm)).toBeLessThan(3900);
  expect(await animationsOf(gm)).toMatchObject([{ landed: true }]);
});

test("gives up on dice that never land, and leaves no hook behind", async () => {
  const [, gm] = await seat({ moduleDir, diceSoNice: "stuck" }, "Gamemaster");
  const hooks = () => gm.evaluate(() => Object.values(Hooks.events).flat().length);
  const before = await hooks();
  await postCards(gm, CARD);
  await startWaiting(gm, THROWN);
  await expect.poll(() => waited(gm)).toBeGreaterThan(3900);
  expect(await waited(gm)).toBeLessThan(5000);
  expect(await hooks()).toBe(before);
});

test("does not wait for dice that will not be shown", async () => {
  const [table, gm] = await seat({ moduleDir, diceSoNice: "stuck" }, "Gamemaster");
  expect(await startWaiting(gm, { total: 9, source: "typed" })).toBe(false);
  expect(await startWaiting(gm, { ...THROWN, seenBy: [table.userId("Player1")] })).toBe(false);
  expect(await startWaiting(gm, THROWN), "an old step with no card").toBe(false);

  await gm.evaluate(() => Hooks.on("diceSoNiceMessagePreProcess", (id, plan) => (plan.willTrigger3DRoll = false)));
  await postCards(gm, CARD);
  expect(await startWaiting(gm, THROWN)).toBe(false);
});

test.each(["off", undefined])("does not wait when Dice So Nice is %s", async (diceSoNice) => {
  const [, gm] = await seat({ moduleDir, diceSoNice }, "Gamemaster");
  await postCards(gm, CARD);
  expect(await startWaiting(gm, THROWN)).toBe(false);
});
