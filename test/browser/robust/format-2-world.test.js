import { expect, test } from "vitest";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import {
  act,
  entriesOn,
  messagesOf,
  MODULE,
  runningChases,
  setupOf,
  startChase,
  storedOf,
  trackerOf,
  viewOf,
} from "../support/index.js";
import { reopen, savedWorld } from "./saved-world.js";

// All that version 0.2.0 stored in the sample world, with a chase of each kind running. Never edit it.
const NAME = "format-2";
const { ids, views, chases, actors, messages, journal, tables } = savedWorld(NAME);
const RUNNING = ["clock", "distance", "points", "split"];

const show = (page, id) => page.evaluate(([module, id]) => game.modules.get(module).api.open(id), [MODULE, id]);
const controlOf = (window, key) => window.locator(`[data-control^="${key}"]`).first();

/** A command that moves any chase on. */
function nextIn({ rules, obstacle, obstacles, runners, turn }) {
  if (rules === "distance") return obstacle ? { do: "answerFor", who: "everyone" } : { do: "draw" };
  const runner = runners.find(({ side, left, acted }) => side === turn && (left > 0 || acted === false));
  if (!runner) return { do: "endRound" };
  const isBlocked = obstacles?.some(({ side, due }) => side === turn && due);
  const total = runner.side === "prey" ? 20 : 3;
  return { do: rules === "points" ? "attempt" : isBlocked ? "evade" : "run", by: runner.id, total };
}

test("every chase opens as the GM and a player saw it, keeps its secrets, and plays on to an ending", async () => {
  const { table, gm } = await reopen(NAME);
  const pages = { Gamemaster: gm, Player1: await table.join("Player1") };
  expect((await runningChases(gm)).sort()).toEqual(RUNNING.map((kind) => ids[kind]).sort());
  for (const [kind, id] of Object.entries(ids)) {
    for (const [user, page] of Object.entries(pages)) {
      expect(mismatches(await viewOf(page, id), views[kind][user]), `${kind} for ${user}`).toEqual([]);
      await show(page, id);
    }
    expect(await pages.Player1.locator("body").innerHTML()).not.toMatch(/Cloaked Figure|A rope hangs|is a trap/);
  }

  expect(await act(gm, ids.split, { do: "choose", branch: 1 })).toEqual({ ok: true });
  for (const kind of RUNNING) {
    const id = ids[kind];
    let view = await viewOf(gm, id);
    for (let step = 0; view.status === "running" && step < 60; step++) {
      expect(await act(gm, id, nextIn(view)), kind).toEqual({ ok: true });
      view = await viewOf(gm, id);
    }
    expect(view.status, kind).not.toBe("running");
    expect(storedOf(table, id).log).toMatchObject(chases[id].log);
  }
});

test("what was undone can be redone, and a card that several steps share follows a new mask", async () => {
  const { table, gm } = await reopen(NAME);
  expect(await act(gm, ids.distance, { do: "redo" })).toEqual({ ok: true });
  expect((await viewOf(gm, ids.distance)).runners.find(({ id }) => id === "driver").answer).toBe("dash");

  const shared = messages.find((card) => card.flags[MODULE]?.chase === ids.points && entriesOn(card).length > 1);
  const stored = () => messagesOf(table, ids.points).find(({ _id }) => _id === shared._id);
  expect(stored().content).toContain("Cedar");
  expect(await act(gm, ids.points, { do: "edit", runner: "cedar", masked: true })).toEqual({ ok: true });
  await expect.poll(() => JSON.stringify(stored())).not.toContain("Cedar");
  expect(entriesOn(stored())).toEqual(entriesOn(shared));
});

test("an actor is given back the mishap and the fatigue that it bears", async () => {
  const { gm } = await reopen(NAME);
  const scout = () =>
    gm.evaluate(() => {
      const { system, statuses } = game.actors.getName("Scout");
      return { health: system.health.value, isProne: statuses.has("prone") };
    });
  const borne = actors.find(({ name }) => name === "Scout").flags[MODULE];
  const [damage, fatigue] = [borne.mishaps[0].value, borne.fatigue[0].value];
  expect(await scout()).toEqual({ health: 12 - damage - fatigue, isProne: true });

  await show(gm, ids.distance);
  await controlOf(trackerOf(gm), "unharm-").click();
  await expect.poll(scout).toEqual({ health: 12 - fatigue, isProne: false });
  await controlOf(trackerOf(gm), "menu-scout").click();
  await controlOf(trackerOf(gm), "mend-scout").click();
  await expect.poll(scout).toEqual({ health: 12, isProne: false });
});

test("its settings, prepared chases, profile, route and journal entry are all there", async () => {
  const { table, gm } = await reopen(NAME);
  const setting = (key) => gm.evaluate(([module, key]) => game.settings.get(module, key), [MODULE, key]);
  expect(await Promise.all(["askDefence", "playersType"].map(setting))).toEqual([true, true]);
  const end = (id) => act(gm, id, { do: "end", outcome: "interrupted" });
  for (const kind of RUNNING) await end(ids[kind]);

  const started = [];
  for (const prepared of await setting("prepared")) {
    await gm.evaluate(() =>
      foundry.applications.instances
        .get("chase-tracker")
        ?.close()
        .then(() => {}),
    );
    await show(gm);
    await controlOf(setupOf(gm), `start-${prepared.id}`).click();
    await expect.poll(() => runningChases(gm)).toHaveLength(1);
    const [id] = await runningChases(gm);
    const { rules, runners } = await viewOf(gm, id);
    const { setup } = JSON.parse(Object.values(storedOf(table, id).log)[0]);
    started.push([rules, setup.options.dice.profile.name, ...runners.map(({ name }) => name)].join());
    await end(id);
  }
  expect(started.sort()).toEqual(["clock", "distance", "points"].map((rules) => `${rules},House dice,Mage,Captain`));

  const sides = { prey: [{ name: "Fox" }], hunters: [{ name: "Hound" }], steady: "prey" };
  const id = await startChase(gm, { rules: "points", dice: "d20", route: `RollTable.${tables[0]._id}`, ...sides });
  expect(await viewOf(gm, id)).toMatchObject({
    length: 3,
    needed: { hunters: 3 },
    obstacle: {
      name: "Quay",
      secret: "One net is a trap.",
      approaches: [{ label: "Jump", difficulty: 12 }],
      mishap: { damage: "1d4", condition: "prone" },
    },
  });

  // Its page is known for ours and for unedited, so a new ending replaces it and adds none.
  await act(gm, ids.ended, { do: "undo" });
  await act(gm, ids.ended, { do: "end", outcome: "caught", text: "Seized on the quay." });
  await show(gm, ids.ended);
  await trackerOf(gm).locator("button:has(.fa-book)").click();
  const pages = () => table.world.journal.flatMap((entry) => entry.pages.map(({ _id, text }) => [_id, text.content]));
  await expect.poll(pages).toEqual([[journal[0].pages[0]._id, expect.stringContaining("Seized on the quay.")]]);
});
