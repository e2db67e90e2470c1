import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import { act, buttonOf, joinAsWriter, MODULE, openTable, trackerOf, viewOf, windowOf } from "../support/index.js";

// Each sample is a chase as a released version stored it, with the views that its first so many entries gave.
// Never edit one: a new format adds its own.
const FOLDER = path.join(import.meta.dirname, "../../fixtures/stored");

test.for(readdirSync(FOLDER))("%s opens as it was saved, and plays on", async (file) => {
  const { chase, views } = JSON.parse(readFileSync(path.join(FOLDER, file), "utf8"));
  const table = await openTable();
  onTestFinished(table.close);
  const cutAt = (count) => ({ ...chase, log: Object.fromEntries(Object.entries(chase.log).slice(0, count)) });
  const chases = Object.fromEntries(views.map(({ entries }) => [`first${entries}`, cutAt(entries)]));
  table.world.scenes[0].flags[MODULE] = { chases: { ...chases, whole: chase } };
  const pages = { Gamemaster: await joinAsWriter(table, "Gamemaster"), Player1: await table.join("Player1") };

  for (const { entries, user, view } of views)
    expect(mismatches(await viewOf(pages[user], `first${entries}`), view), `after ${entries} entries`).toEqual([]);

  const gm = pages.Gamemaster;
  await gm.evaluate((module) => game.modules.get(module).api.open("whole"), MODULE);
  await buttonOf(trackerOf(gm), "The story so far").click();
  await windowOf(gm, "The story so far").getByText("The chase is on!").waitFor();
  expect(await act(gm, "whole", { do: "undo" })).toEqual({ ok: true });
  expect((await viewOf(gm, "whole")).status).toBe("running");
});
