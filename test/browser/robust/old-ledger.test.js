import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import {
  chooseRuling,
  endChases,
  joinAsWriter,
  MODULE,
  openTable,
  order,
  runningChases,
  setupOf,
  startChase,
  trackerOf,
  viewOf,
} from "../support/index.js";

// A pf2e world as version 0.2.0 left it. Never edit it. Scout (in the clock chase) and Brawler (distance) have each spent
// a hero point and bear a mishap, and Brawler bears fatigue. In the points chase, Mage still bears a mishap that was
// undone, and Driver's hero point has just been undone.
const SAVED = readFileSync(new URL("../../fixtures/stored-worlds/0.2.0-pf2e.json", import.meta.url), "utf8");
const { ids, views } = JSON.parse(SAVED);

async function reopen() {
  const saved = JSON.parse(SAVED);
  const table = await openTable({ system: "pf2e" });
  onTestFinished(table.close);
  const { world } = table;
  const [scene] = world.scenes;
  const replace = (list, documents) =>
    documents.forEach((one) =>
      Object.assign(
        list.find(({ _id }) => _id === one._id),
        one,
      ),
    );
  scene.flags[MODULE] = { chases: saved.chases };
  for (const kind of ["settings", "tables", "messages"]) world[kind].push(...saved[kind]);
  replace(world.actors, saved.actors);
  replace(scene.tokens, saved.tokens);
  return { table, gm: await joinAsWriter(table, "Gamemaster") };
}

const show = (page, id) => page.evaluate(([module, id]) => game.modules.get(module).api.open(id), [MODULE, id]);
const expectSheet = (gm, name) =>
  expect.poll(() =>
    gm.evaluate((wanted) => {
      const { actor } = game.scenes.active.tokens.getName(wanted);
      const { value: health, temp } = actor.system.attributes.hp;
      return {
        health,
        temp,
        points: actor.system.resources?.heroPoints.value,
        afraid: actor.hasCondition("frightened"),
      };
    }, name),
  );

test("its chases open as they were seen, and neither that nor playing on changes an actor", async () => {
  const { table, gm } = await reopen();
  const pages = { Gamemaster: gm, Player1: await table.join("Player1") };
  for (const [kind, id] of Object.entries(ids)) {
    for (const [user, page] of Object.entries(pages))
      expect(mismatches(await viewOf(page, id), views[kind][user]), `${kind} for ${user}`).toEqual([]);
    await order(gm, id, { do: "options", name: "Played on" }, { do: "end", outcome: "escaped" }, { do: "undo" });
  }
  expect(table.writes.filter(({ type }) => ["Actor", "Item", "Token"].includes(type))).toEqual([]);
});

test("Give back still works, for a mishap that was undone, an unlinked token and fatigue", async () => {
  const { gm } = await reopen();
  await show(gm, ids.points);
  await trackerOf(gm).locator('[data-control^="unharm-"]').click();
  await expectSheet(gm, "Mage").toMatchObject({ health: 8, afraid: false });
  await show(gm, ids.distance);
  await chooseRuling(gm, "Brawler", "Give 2 back");
  await expectSheet(gm, "Brawler").toMatchObject({ health: 18, temp: 1, afraid: true });
  await trackerOf(gm).locator('[data-control^="unharm-"][data-control*="guard"]').click();
  await expectSheet(gm, "Guard").toMatchObject({ health: 9, afraid: false });
});

test("an old hero point comes back on Undo, and is paid on Redo", async () => {
  const { gm } = await reopen();
  await order(gm, ids.clock, { do: "undo" });
  await expectSheet(gm, "Scout").toMatchObject({ points: 3 });
  await order(gm, ids.clock, { do: "redo" });
  await expectSheet(gm, "Scout").toMatchObject({ points: 2 });
  await order(gm, ids.points, { do: "redo" });
  await expectSheet(gm, "Driver").toMatchObject({ points: 0 });
});

test("its prepared chases start on their route, and its profile is there", async () => {
  const { gm } = await reopen();
  const setting = (key) => gm.evaluate(([module, key]) => game.settings.get(module, key), [MODULE, key]);
  const started = [];
  for (const { id } of await setting("prepared")) {
    await endChases(gm);
    await gm.evaluate(async () => void (await foundry.applications.instances.get("chase-tracker")?.close()));
    await show(gm);
    await setupOf(gm).locator(`[data-control="start-${id}"]`).click();
    await expect.poll(() => runningChases(gm)).toHaveLength(1);
    const view = await viewOf(gm, (await runningChases(gm))[0]);
    expect(JSON.stringify(view)).toContain("Bone pit");
    started.push(view.rules);
  }
  expect(started.sort()).toEqual(["clock", "distance", "points"]);
  const id = await startChase(gm, { dice: "Tomb dice", prey: [{ name: "Fox" }], hunters: [{ name: "Hound" }] });
  expect((await viewOf(gm, id)).dice.profile).toBe((await setting("profiles"))[0].id);
});
