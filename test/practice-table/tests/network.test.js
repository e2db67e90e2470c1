import { expect, test } from "vitest";
import { seat, seen } from "./fixture.js";

const emit = (page, text) => page.evaluate((payload) => void game.socket.emit("module.fixture", payload), text);
const write = (page, value) =>
  page.evaluate((n) => game.scenes.active.setFlag("fixture", "n", n).then(() => {}), value);
const read = (page) => page.evaluate(() => game.scenes.active.getFlag("fixture", "n"));
const activeGM = (page) => page.evaluate(() => game.users.activeGM?.name);

test("a socket message names its sender and reaches every tab but the sending one", async () => {
  const [table, first, second, player] = await seat({}, "Gamemaster", "Gamemaster", "Player1");
  table.loseNextEmit("Gamemaster");
  await emit(first, "lost");
  await emit(first, "hello");
  const heard = [["hello", table.userId("Gamemaster")]];
  for (const page of [second, player]) await expect.poll(() => seen(page, "socket")).toEqual(heard);
  await write(first, 1);
  expect(await seen(first, "socket")).toEqual([]);

  await first.close();
  await write(second, 2);
  await expect.poll(() => read(player)).toBe(2);
  expect(await activeGM(player)).toBe("Gamemaster");
  await second.close();
  await expect.poll(() => activeGM(player)).toBeUndefined();
});

test("a test can delay a user, cut them off and fail a write", async () => {
  const [table, gm, player] = await seat({}, "Gamemaster", "Player1");
  table.delay("Gamemaster", 200);
  const started = performance.now();
  await write(gm, 1);
  expect(performance.now() - started).toBeGreaterThan(390);
  table.delay("Gamemaster", 0);

  table.failNext("Scene");
  await expect(write(gm, 2)).rejects.toThrow("could not update");
  expect(await read(gm)).toBe(1);

  table.disconnect("Player1");
  await expect.poll(() => gm.evaluate(() => game.users.getName("Player1").active)).toBe(false);
  await emit(gm, "missed");
  await write(gm, 3);
  expect(await read(player)).toBe(1);
  await player.evaluate(() => void game.socket.on("connect", () => (globalThis.seen.back = true)));
  table.reconnect("Player1");
  await expect.poll(() => seen(player, "back")).toBe(true);
  const fetched = await player.evaluate(async () => {
    const [scene] = await Scene.database.get(Scene.implementation, { query: {} });
    return scene.getFlag("fixture", "n");
  });
  expect([fetched, await read(player)]).toEqual([3, 1]);
  expect(await seen(player, "socket")).toEqual([]);
});

test("a ping reaches everyone who views the scene", async () => {
  const [, gm, player] = await seat({}, "Gamemaster", "Player1");
  await gm.evaluate(() => canvas.ping({ x: 500, y: 600 }));
  const pings = (page) => page.evaluate(() => globalThis.practiceTable.pings);
  for (const page of [gm, player])
    await expect.poll(() => pings(page)).toEqual([{ user: "Gamemaster", x: 500, y: 600 }]);
});

test("adding a key to a large flag sends only that key", async () => {
  const [table, gm] = await seat({}, "Gamemaster");
  const fill = (length) =>
    game.scenes.active.setFlag(
      "fixture",
      "log",
      Object.fromEntries(Array.from({ length }, (_, n) => [`e${n}`, { n }])),
    );
  await gm.evaluate(fill, 2000);
  const before = table.bytesWritten("Scene");
  await gm.evaluate(fill, 2001);
  expect(before).toBeGreaterThan(30_000);
  expect(table.bytesWritten("Scene") - before).toBeLessThan(100);
});
