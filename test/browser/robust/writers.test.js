import { expect, test } from "vitest";
import {
  act,
  buttonOf,
  click,
  caughtUp,
  CHANNEL,
  expectCommands,
  expectNotices,
  expectWords,
  forgetNotices,
  joinAsWriter,
  logOf,
  messagesOf,
  noticesOf,
  publicCardsOf,
  promptOf,
  reload,
  requestsBy,
  sitAlone,
  startLongClock,
  tacticOf,
  trackerOf,
  trackerTextOf,
  viewOf,
} from "../support/index.js";

const RUN = { do: "run", by: "scout" };
const OK = { ok: true };
const prey = [{ id: "scout", token: "Scout", actions: 20 }];

async function sit(options) {
  const { table, gm, player } = await sitAlone(options);
  return { table, gm, player, id: await startLongClock(gm, { prey }) };
}

/** Sends a run, and resolves once the server has stored it but the writer, who is slow to hear, does not know. */
async function runUntilWritten({ table, id }, sender, writerName) {
  const before = logOf(table, id).length;
  table.delay(writerName, 700);
  const result = act(sender, id, RUN).catch(() => "The tab has gone.");
  await expect.poll(() => logOf(table, id).length, { interval: 10 }).toBe(before + 1);
  table.delay(writerName, 0);
  return { result };
}

test.for([13, 14])(
  "with GMs who join late, one of them in two tabs, each command counts once (v%i)",
  async (generation) => {
    const { table, gm, player, id } = await sit({ generation });
    await act(player, id, RUN);
    const assistant = await joinAsWriter(table, "Assistant");
    await expect.poll(() => trackerTextOf(assistant)).toContain("Scout runs on");
    const secondTab = await joinAsWriter(table, "Gamemaster");
    const everyone = [gm, secondTab, assistant, player];
    expect(await Promise.all(everyone.map((page) => act(page, id, RUN)))).toEqual([OK, OK, OK, OK]);
    await expectCommands(table, id, 5);
    expect(table.writes.filter(({ type }) => type === "Scene")).toHaveLength(6);

    await caughtUp(assistant, id);
    table.disconnect("Assistant");
    for (const page of [assistant, gm]) {
      await click(page, "End round");
      await buttonOf(promptOf(page), "End round anyway").click();
    }
    await expectCommands(table, id, 6);
    table.reconnect("Assistant");
    await expectWords(promptOf(assistant)).toMatch(/moved on/);
    await expectCommands(table, id, 6);
    for (const page of everyone) {
      await expect.poll(async () => (await viewOf(page, id)).round).toBe(2);
      expect(await noticesOf(page)).toEqual([]);
    }
  },
);

test("a command outlives a writer who closes a tab, before its write or after it", async () => {
  const sitting = await sit();
  const { table, player, id } = sitting;

  const secondTab = await joinAsWriter(table, "Gamemaster");
  table.delay("Gamemaster", 700);
  const unwritten = act(player, id, RUN);
  await expect.poll(() => requestsBy(table, "Player1").length, { interval: 10 }).toBeGreaterThan(0);
  await secondTab.close();
  table.delay("Gamemaster", 0);
  expect(await unwritten).toEqual(OK);
  await expectCommands(table, id, 1);

  const assistant = await joinAsWriter(table, "Assistant");
  const { result } = await runUntilWritten(sitting, player, "Assistant");
  await assistant.close();
  expect(await result).toEqual(OK);
  await expectCommands(table, id, 2);
  expect(await noticesOf(sitting.gm)).toEqual([]);
});

test("a command outlives the only GM's reload, and gets its card even when later ones have theirs", async () => {
  const sitting = await sit();
  const { table, gm, player, id } = sitting;
  const { result } = await runUntilWritten(sitting, player, "Gamemaster");
  await reload(gm);
  expect(await result).toEqual(OK);
  await expectCommands(table, id, 1);

  await runUntilWritten(sitting, gm, "Gamemaster");
  await reload(gm);
  expect(await act(gm, id, RUN)).toEqual(OK);
  await expectCommands(table, id, 3);
});

test("with no GM a player is told at once, and goes on when one returns", async () => {
  const { table, gm, player, id } = await sit();
  await gm.close();
  await expect.poll(() => trackerTextOf(player)).toContain("No GM is connected");
  await tacticOf(player, "Scout", "Flee").click({ force: true });
  await expectNotices(player).toMatch(/No GM is connected/);
  expect(await act(player, id, RUN)).toEqual({ ok: false, reason: expect.stringContaining("No GM") });
  expect(requestsBy(table, "Player1")).toEqual([]);

  // Foundry never tells this player of the GM's return.
  table.disconnect("Player1");
  await joinAsWriter(table, "Assistant");
  table.reconnect("Player1");
  await expect.poll(() => trackerTextOf(player)).not.toContain("No GM is connected");
  await tacticOf(player, "Scout", "Flee").click();
  await expectCommands(table, id, 1);
});

test("a failed write, a vetoed write and a failed card are reported, and leave the chase whole", async () => {
  const { table, gm, player, id } = await sit();
  const before = await viewOf(player, id);
  table.failNext("Scene");
  await tacticOf(player, "Scout", "Flee").click();
  await expectNotices(player).toMatch(/could not be saved, so nothing has changed/);
  await gm.evaluate(() => void Hooks.once("preUpdateScene", () => false));
  expect(await act(player, id, RUN)).toEqual({ ok: false, reason: expect.stringContaining("could not be saved") });
  expect(await viewOf(player, id)).toEqual(before);
  await expectCommands(table, id, 0);

  table.failNext("ChatMessage");
  expect(await act(player, id, RUN)).toEqual(OK);
  await expectNotices(gm).toMatch(/chat card could not be posted/);
  expect(await act(player, id, RUN)).toEqual(OK);
  expect((await viewOf(player, id)).score.prey).toBe(2);

  await forgetNotices(gm);
  table.failNext("ChatMessage", "update");
  await buttonOf(trackerOf(gm), "Undo").click();
  await expectNotices(gm).toMatch(/chat card could not be posted or changed/);
  expect((await viewOf(gm, id)).score.prey).toBe(1);
  await act(player, id, RUN);
  await expect.poll(() => messagesOf(table, id).filter(({ content }) => content.includes("Undone"))).toHaveLength(1);
});

test("tabs whose connections drop catch up, and a writer among them loses nothing", async () => {
  const sitting = await sit();
  const { table, gm, player, id } = sitting;
  const { result } = await runUntilWritten(sitting, gm, "Gamemaster");
  table.disconnect("Gamemaster");
  table.reconnect("Gamemaster");
  expect(await result).toEqual(OK);
  await expectCommands(table, id, 1);

  table.disconnect("Gamemaster");
  table.disconnect("Player1");
  const assistant = await joinAsWriter(table, "Assistant");
  await act(assistant, id, RUN);
  // A newer entry now reaches the GM ahead of the one that was missed.
  table.delay("Gamemaster", 700);
  table.reconnect("Gamemaster");
  await gm.waitForFunction(() => game.socket.connected);
  await act(assistant, id, { ...RUN, text: "Over the wall" });
  table.reconnect("Player1");
  table.delay("Gamemaster", 0);
  await assistant.close();
  await expect.poll(async () => (await viewOf(player, id)).score.prey).toBe(3);
  expect(await act(gm, id, RUN)).toEqual(OK);
  await expectCommands(table, id, 4);

  await act(gm, id, { do: "edit", runner: "scout", masked: true });
  await expect.poll(() => publicCardsOf(table, id).filter(({ content }) => content.includes("Scout"))).toEqual([]);
  expect(await noticesOf(gm)).toEqual([]);
});

test("a request that nobody answers times out, and does not land afterwards", async () => {
  const { table, gm, player, id } = await sit();
  await player.clock.install();
  table.disconnect("Player1");
  await tacticOf(player, "Scout", "Flee").click();
  await player.clock.fastForward(21_000);
  await expectNotices(player).toMatch(/not connected to the server/);
  table.reconnect("Player1");
  expect(await act(player, id, { do: "pass", by: "scout" })).toEqual(OK);

  // A repeat that reaches the writer just before its sender gives up.
  const pass = requestsBy(table, "Player1").at(-1);
  const late = { ...pass, id: "tooLateToCount00", waited: 19_000, body: { ...pass.body, command: RUN } };
  await player.evaluate((sent) => void game.socket.emit(...sent), [CHANNEL, late]);
  expect(await act(player, id, { do: "pass", by: "scout" })).toEqual(OK);
  await expectCommands(table, id, 2);
  expect((await viewOf(gm, id)).score.prey).toBe(0);

  // A writer whose tab has frozen.
  await gm.evaluate((channel) => void game.socket.off(channel), CHANNEL);
  await tacticOf(player, "Scout", "Flee").click();
  await player.clock.fastForward(21_000);
  await expectNotices(player).toMatch(/did not answer in time/);
});
