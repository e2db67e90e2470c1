import { expect, test } from "vitest";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import { act, endChases, MODULE, readActors, runningChases, viewOf } from "../support/index.js";
import { reopen, savedWorld } from "./saved-world.js";

// A dnd5e world as version 0.3.0 left it, with a spell, a stop, typed damage and a flood. Never edit it.
const NAME = "0.3.0-dnd5e";
const { ids, views } = savedWorld(NAME);

test("its chases open as they were seen, its spell is given back on Undo, and its prepared chase starts", async () => {
  const { table, gm } = await reopen(NAME, { system: "dnd5e" });
  const pages = { Gamemaster: gm, Player2: await table.join("Player2") };
  for (const [kind, id] of Object.entries(ids))
    for (const [user, page] of Object.entries(pages))
      expect(mismatches(await viewOf(page, id), views[kind][user]), `${kind} for ${user}`).toEqual([]);

  const slots = () => readActors(gm, "Mage", "system.spells.spell2.value");
  expect(await slots()).toEqual([1]);
  expect(await act(gm, ids.clock, { do: "undo" })).toEqual({ ok: true });
  await expect.poll(slots).toEqual([2]);

  await endChases(gm);
  const [{ id }] = await gm.evaluate((module) => game.settings.get(module, "prepared"), MODULE);

  await gm.evaluate(([module, id]) => game.modules.get(module).api.startPrepared(id).then(Boolean), [MODULE, id]);
  const { runners } = await viewOf(gm, (await runningChases(gm))[0]);
  expect(runners.map(({ name }) => name)).toEqual(["Scout", "Mage", "Captain"]);
});
