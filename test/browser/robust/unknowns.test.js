// The module under each answer to the questions of `foundry/probes/unknowns.js`.
import { expect, test } from "vitest";
import { encode, unpack } from "../../../src/engine/log/entry";
import {
  act,
  buttonOf,
  chooseFromMore,
  expectCommands,
  expectNotices,
  holdCards,
  joinAsWriter,
  logOf,
  noticesOf,
  order,
  reload,
  runningChases,
  sitAlone,
  startClock,
  startLongClock,
  storedOf,
  viewOf,
} from "../support/index.js";
import { expectLead, followLine, placesOn } from "../support/map.js";

const RUN = { do: "run", by: "scout" };
const scoreOn = async (page, id) => (await viewOf(page, id)).score.prey;

test.for(["kept", "reversed"])("with the order of flags %s, a reload changes no winner or tab", async (flagOrder) => {
  const { table, gm, player } = await sitAlone({ unknowns: { flagOrder } });
  const ids = [await startLongClock(gm), await startLongClock(gm)];
  const [id] = ids;
  await order(gm, id, RUN);
  const { log, latest } = storedOf(table, id);
  expect(latest).toBe(logOf(table, id).at(-1).id);
  // A second writer lost the race, and left before it could withdraw its entry.
  const facts = [{ is: "scored", side: "prey", change: 3 }];
  const loser = encode({ ...unpack(log[latest]), request: "lost" }, { kind: "step", facts });
  await gm.evaluate(
    async ([id, chase]) => void (await game.scenes.active.setFlag("chase-tracker", `chases.${id}`, chase)),
    [id, { log: { loser }, latest: "loser" }],
  );
  await reload(player);
  expect(await scoreOn(player, id)).toBe(1);
  expect(await runningChases(player)).toEqual(ids);
  expect(await act(player, id, RUN)).toEqual({ ok: true });
  await reload(gm);
  expect(await scoreOn(gm, id)).toBe(2);
});

async function missACommand(readsAfterReconnection) {
  const { table, gm, player } = await sitAlone({ unknowns: { readsAfterReconnection } });
  const id = await startLongClock(gm);
  await player.clock.install();
  table.disconnect("Player1");
  await order(gm, id, RUN);
  table.reconnect("Player1");
  await expect.poll(() => player.evaluate(() => game.socket.connected)).toBe(true);
  return { player, id };
}

test.for(["answered", "lostAtFirst"])("a tab catches up when reads after a reconnection are %s", async (fate) => {
  const { player, id } = await missACommand(fate);
  await expect.poll(() => scoreOn(player, id)).toBe(1);
  expect(await act(player, id, RUN)).toEqual({ ok: true });
  expect(await noticesOf(player)).toEqual([]);
});

test.for(["refused", "empty"])("a tab asks for a reload when reads after a reconnection are %s", async (fate) => {
  const { player, id } = await missACommand(fate);
  await player.clock.runFor(14_000);
  await expectNotices(player).toMatch(/^Chase Tracker could not catch up.*Reload the page[^\n]*$/);
  expect(await buttonOf(player.locator("#notifications"), "Copy details").count()).toBe(1);
  await reload(player);
  expect(await scoreOn(player, id)).toBe(1);
});

test.for(["refused", "replaces"])("a card that two writers post shows once (a taken id: %s)", async (takenId) => {
  const { table, gm, player } = await sitAlone({ unknowns: { takenId } });
  const id = await startLongClock(gm);
  const release = await holdCards(gm, "createDocuments");
  const sent = act(gm, id, RUN);
  await expect.poll(() => logOf(table, id)).toHaveLength(2);
  await joinAsWriter(table, "Assistant");
  await expectCommands(table, id, 1);
  await release();
  expect(await sent).toEqual({ ok: true });
  await order(gm, id, RUN);
  await expectCommands(table, id, 2);
  const [, twice, next] = logOf(table, id).map((entry) => player.locator(`#chat [data-message-id="${entry.id}"]`));
  await next.waitFor({ state: "attached" });
  await expect.poll(() => twice.count()).toBe(1);
  expect((await noticesOf(gm)).join()).not.toContain("could not be posted");
});

async function viewAnotherScene(unviewedMoves) {
  const { gm } = await sitAlone({ unknowns: { unviewedMoves }, players: 0 });
  const homes = await placesOn(gm);
  const id = await startClock(gm, { die: 8, clock: 3 });
  await followLine(gm);
  await expectLead(gm, 300);
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  await order(gm, id, { do: "adjust", clock: 4 }, { do: "adjust", clock: 5 });
  return { gm, homes };
}

test("tokens move on a scene that nobody views, if Foundry lets them", async () => {
  const { gm, homes } = await viewAnotherScene("made");
  await expectLead(gm, 500);
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual(homes);
  expect(await noticesOf(gm)).toEqual([]);
});

test("if it does not, the GM is told once, and they catch up when their scene is viewed", async () => {
  const { gm, homes } = await viewAnotherScene("refused");
  const view = (name) => gm.evaluate(async (name) => void (await game.scenes.getName(name).view()), name);
  await expectNotices(gm).toContain("They will catch up when you view that scene.");
  await view("Market Street");
  await expectLead(gm, 500);
  expect(await noticesOf(gm)).toHaveLength(1);
  await view("Elsewhere");
  await chooseFromMore(gm, "Return the tokens");
  await expectNotices(gm).toContain('View the scene "Market Street", and try again.');
  await view("Market Street");
  await chooseFromMore(gm, "Return the tokens");
  await expect.poll(() => placesOn(gm)).toEqual(homes);
});
