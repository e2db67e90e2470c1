import { describe, expect, test, vi } from "vitest";
import { editorOf, openEditor, paste, save } from "../routes/support.js";
import {
  buttonOf,
  click,
  expectBorne,
  expectNotices,
  mishapsOf,
  miss,
  sitAlone,
  startHazardous,
  updateActor,
} from "../support/index.js";

// What a GM's dropped connection does to actors, and to buttons that were waiting on the server.

const FALL = { damage: "1d6", condition: "prone" };
const APPLY = /^\W*Apply$/;
const expectIdle = (gm) => expect.poll(() => gm.locator(".chase-tracker [aria-busy=true]").count()).toBe(0);

describe.each(["generic", "pf2e"])("in %s", (system) => {
  const path = system === "generic" ? "system.health.value" : "system.attributes.hp.value";

  test("Apply takes its damage off the health that was set meanwhile", async () => {
    const { table, gm, player } = await sitAlone({ system });
    await miss(gm, await startHazardous(gm, FALL), "scout", [3]);
    table.disconnect("Gamemaster");
    await updateActor(player, "Scout", { [path]: 5 });
    table.reconnect("Gamemaster");
    await gm.waitForFunction(() => game.socket.connected);
    await click(gm, APPLY);
    await expectBorne(player, "Scout").toEqual([2, "prone"]);
  });

  test("a drop between the damage and the condition frees the button, and the mishap is finished", async () => {
    const { table, gm, player } = await sitAlone({ system });
    await miss(gm, await startHazardous(gm, FALL), "scout", [3]);
    table.delay("Gamemaster", 300);
    await buttonOf(mishapsOf(gm), APPLY).click();
    await vi.waitUntil(() => table.writes.some(({ type }) => type === "Actor"), { timeout: 15_000, interval: 5 });
    table.disconnect("Gamemaster");
    table.delay("Gamemaster", 0);
    await expectBorne(player, "Scout").toEqual([9]);
    table.reconnect("Gamemaster");
    await expectBorne(player, "Scout").toEqual([9, "prone"]);
    await expectIdle(gm);
    await click(gm, "Give back");
    await expectBorne(player, "Scout").toEqual([12]);
  });
});

test("a drop while a route is saved frees Save, keeps the text, and a second Save makes no second table", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const saved = () => table.world.tables.filter(({ name }) => name === "Dock run");
  await openEditor(gm);
  await paste(gm, "Dock run\n\n1. Canal\nDC 12 Athletics\n\n2. Crowd\nDC 10 Athletics");
  table.delay("Gamemaster", 300);
  await buttonOf(editorOf(gm), "Save").click();
  await vi.waitUntil(() => saved().length > 0, { timeout: 15_000, interval: 5 });
  table.disconnect("Gamemaster");
  table.delay("Gamemaster", 0);
  await expectIdle(gm);
  await expectNotices(gm).toContain("The connection to the server was lost");
  table.reconnect("Gamemaster");
  await gm.waitForFunction(() => game.tables.getName("Dock run"));
  await save(gm);
  expect(saved().map(({ results }) => results.length)).toEqual([2]);
});
