import { describe, expect, test } from "vitest";
import {
  act,
  answer,
  buttonOf,
  cardsOf,
  cast,
  chooseFromMore,
  chooseRuling,
  click,
  expectCommands,
  expectNotices,
  expectView,
  expectWords,
  forgetNotices,
  joinAsWriter,
  noticesOf,
  openSetup,
  order,
  promptOf,
  publicCardsOf,
  readActors,
  reload,
  sitAlone,
  sitDown,
  startChase,
  startClock,
  startDistance,
  startLongClock,
  tacticOf,
  tokensNamed,
  trackerOf,
  untilDecided,
  updateActor,
  updateToken,
  viewOf,
} from "../support/index.js";

const RUN = { do: "run", by: "scout" };

describe("a click is for what its user saw", () => {
  const at = sitDown({ assistant: true });

  test("Undo names its step, and takes back no move that overtook it", async () => {
    const { table, gm, player } = at;
    const id = await startLongClock(gm);
    await chooseRuling(gm, "Hound", "Stall");
    const undo = buttonOf(trackerOf(gm), "Undo");
    await expect.poll(() => undo.getAttribute("data-tooltip-text")).toContain("Hound is stalled");
    table.disconnect("Gamemaster");
    await undo.click();
    await act(player, id, RUN);
    table.reconnect("Gamemaster");
    await expectNotices(gm).toContain("no longer the last step");
    expect(await viewOf(gm, id)).toMatchObject({ score: { prey: 1 }, runners: [{}, { stalled: true }] });
    await click(gm, "Undo");
    expect(await buttonOf(trackerOf(gm), "Redo").getAttribute("data-tooltip-text")).toContain("Scout runs on");
  });

  test("two GMs who undo one mistake undo one step", async () => {
    const { table, gm, assistant } = at;
    const id = await startLongClock(gm);
    await order(gm, id, RUN, { ...RUN, text: "A mistake" });
    await expectView(assistant, id).toMatchObject({ score: { prey: 2 } });
    await forgetNotices(gm);
    table.disconnect("Gamemaster");
    for (const page of [gm, assistant]) await buttonOf(trackerOf(page), "Undo").click();
    await expectView(assistant, id).toMatchObject({ score: { prey: 1 } });
    table.reconnect("Gamemaster");
    await expectNotices(gm).toContain("no longer the last step");
    expect((await viewOf(gm, id)).score.prey).toBe(1);
  });

  test("End round asks about a held action that could still Contest, and its player is told so", async () => {
    const { gm, player } = at;
    const id = await startChase(gm, { dice: "typed", prey: [cast("Scout")], hunters: [cast("Captain")] });
    await order(gm, id, { do: "initiative", prey: 6, hunters: 1 }, { do: "pass", by: "scout" }, { do: "endTurn" });
    await expectWords(trackerOf(player)).toContain("your held action can still be a Contest");
    await click(gm, "End round");
    await expectWords(promptOf(gm)).toContain("Not done yet: Scout");
    await answer(gm, {}, "End round anyway");
    expect((await viewOf(gm, id)).round).toBe(2);
  });

  test("a second Enter or a slow second click on Take off health does nothing more", async () => {
    const { gm } = at;
    const guards = await tokensNamed(gm, "Guard");
    const id = await startDistance(gm, { hunters: guards.map((token, place) => ({ id: `g${place}`, token })) });
    await order(gm, id, ...["scout", "g2", "g3"].map((runner) => ({ do: "place", runner, fatigue: 2 })));
    await order(gm, id, { do: "end", outcome: "escaped" });
    const [takes, done] = [buttonOf(trackerOf(gm), "Take 2 off"), buttonOf(trackerOf(gm), "2 taken")];
    await takes.nth(1).press("Enter");
    await done.waitFor();
    await gm.keyboard.press("Enter");
    const { x, y, width, height } = await takes.last().boundingBox();
    await takes.last().click();
    await done.nth(1).waitFor();
    for (const across of [2, width / 2, width - 2]) await gm.mouse.click(x + across, y + height / 2);
    await updateActor(gm, "Scout", { name: "Scout the Rested" });
    expect(await readActors(gm, "Guard", "system.health.value")).toEqual([9, 9, 7, 7]);
    expect(await readActors(gm, "Scout", "system.health.value")).toEqual([12]);
  });

  test("a second Enter on a button that has gone presses no other", async () => {
    const { gm } = at;
    const setup = await openSetup(gm, ["Scout", "Mage", "Captain"]);
    await buttonOf(setup, "Remove Mage").press("Enter");
    await buttonOf(setup, "Remove Mage").waitFor({ state: "detached" });
    expect(await gm.evaluate(() => document.activeElement.ariaLabel)).toBe("Prey");
  });

  test("a runner's id cannot make one button send another's command", async () => {
    const { gm } = at;
    const id = await startChase(gm, { dice: "typed", prey: [{ id: "1", name: "One" }], hunters: [cast("Captain")] });
    await order(gm, id, { do: "initiative", prey: 6, hunters: 1 }, { do: "hazard", side: "prey" });
    await click(gm, "Change the obstacle");
    await expectWords(promptOf(gm)).toContain("Faced by");
  });
});

test("a click that gave up does not land when the GM's frozen tab wakes", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startLongClock(gm);
  const flee = tacticOf(player, "Scout", "Flee");
  await flee.waitFor();
  const session = await gm.context().newCDPSession(gm);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  await flee.click();
  await expect.poll(() => noticesOf(player), { timeout: 40_000 }).toEqual([expect.stringContaining("did not count")]);
  await tacticOf(player, "Scout", "Hold").click();
  await session.send("Debugger.resume");
  await expectCommands(table, id, 1);
  await untilDecided(player, id);
  expect(await viewOf(gm, id)).toMatchObject({ score: { prey: 0 }, runners: [{ held: 1 }, {}] });
});

test("if a click that gave up lands all the same, the next does not count as well", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startLongClock(gm);
  await gm.evaluate(() => {
    const { update } = Scene.prototype;
    const held = new Promise((resolve) => (globalThis.letThrough = resolve));
    Scene.prototype.update = function (...args) {
      globalThis.isWriting = true;
      return held.then(() => update.apply(this, args));
    };
  });
  await player.clock.install();
  await tacticOf(player, "Scout", "Flee").click();
  await gm.waitForFunction(() => globalThis.isWriting);
  await player.clock.fastForward(21_000);
  await expectNotices(player).toContain("did not answer in time");
  await tacticOf(player, "Scout", "Flee").click();
  await gm.evaluate(() => globalThis.letThrough());
  await expectNotices(player).toContain("Your earlier click arrived after all");
  await expectCommands(table, id, 1);
});

test("when a GM's second tab closes, the first takes over without waiting for a command", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startClock(gm, { first: "hunters" });
  await (await joinAsWriter(table, "Gamemaster")).close();
  await updateToken(gm, "Captain", { hidden: true });
  await chooseFromMore(gm, "NPCs play themselves");
  await expectView(player, id).toMatchObject({ turn: "prey" });
  await expectWords(cardsOf(player)).not.toContain("Captain");
});

test("a deleted card stays deleted, and one whose write failed is posted after all", async () => {
  const { table, gm, player } = await sitAlone();
  const id = await startLongClock(gm);
  const cards = () => publicCardsOf(table, id).map(({ content }) => /First|Second|Third|is on/.exec(content)[0]);
  await order(player, id, { ...RUN, text: "First" });
  await player.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  table.failNext("ChatMessage");
  await order(player, id, { ...RUN, text: "Second" });
  await expect.poll(cards).toEqual(["is on", "Second"]);
  table.failNext("ChatMessage");
  await order(player, id, { ...RUN, text: "Third" });
  await reload(gm);
  await expect.poll(cards).toEqual(["is on", "Second", "Third"]);
});

test("a card that never reached the chat is made up for, however many steps have come since", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const id = await startLongClock(gm);
  await order(gm, id, { ...RUN, text: "Lost" });
  // As if its writer had left between the step and the card.
  table.world.messages.pop();
  await order(gm, id, ...Array.from({ length: 25 }, (_, step) => ({ do: "adjust", clock: 4 + (step % 2) })));
  const told = () => publicCardsOf(table, id).filter(({ content }) => content.includes("Lost"));
  expect(told()).toHaveLength(0);
  await reload(gm);
  await expect.poll(told).toHaveLength(1);
});
