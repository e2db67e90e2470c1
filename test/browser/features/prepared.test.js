import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openEditor, paste, save } from "../routes/support.js";
import {
  answer,
  closeWindows,
  endChases,
  expectNotices,
  expectWords,
  fillIn,
  fixInitiative,
  logOf,
  noticesOf,
  oddsOf,
  openSetup,
  press,
  pressStart,
  setSetting,
  setupOf,
  sitAlone,
  updateActor,
  viewOf,
} from "../support/index.js";

// A prepared chase, when the world has changed since it was saved.

const START = /^\W*Start$/;
const CAST = ["Scout", "Mage", "Captain"];
const ROUTE = `Dock run\n\n${[1, 2, 3, 4, 5, 6].map((place) => `${place}. Wall ${place}\nDC 20 Athletics`).join("\n\n")}`;

async function prepare(gm, fields) {
  await fillIn(await openSetup(gm, CAST), fields);
  await press(setupOf(gm), "Save for later");
  await answer(gm, { Name: "Ambush" }, "Save");
  await closeWindows(gm);
}

async function sitWithRoute() {
  const at = await sitAlone({ players: 0, system: "dnd5e" });
  await openEditor(at.gm, CAST);
  await paste(at.gm, ROUTE);
  await save(at.gm);
  await closeWindows(at.gm);
  return at;
}

const easeRoute = (gm) =>
  gm.evaluate(async () => {
    const table = game.tables.getName("Dock run");
    const flags = { "chase-tracker": { approaches: [{ label: "Stroll", check: "ath", difficulty: 5 }] } };
    await table.updateEmbeddedDocuments(
      "TableResult",
      table.results.map(({ id }) => ({ _id: id, flags })),
    );
  });

const savedOn = async (gm) => (await gm.evaluate(() => game.settings.get("chase-tracker", "prepared")))[0];

/** Presses a button that starts a chase, and gives the numbers that it began with. */
async function numbersOf({ table, gm }, label, fields = {}) {
  await fillIn(await openSetup(gm, CAST), fields);
  const [{ setup }] = logOf(table, await pressStart(gm, label));
  await endChases(gm);
  await closeWindows(gm);
  const { pace, escape, outlast } = setup.options;
  const lead = setup.sides && setup.sides.prey.place - setup.sides.hunters.place;
  return { pace, escape, outlast, length: setup.length, lead, gap: setup.runners[0].position };
}

test.each([
  ["the lead and the pace", {}, {}],
  ["the pace, around a lead that was typed", { "Prey's lead": "3" }, { lead: 3 }],
])("after its route is edited, a points chase works out %s", async (_, typed, kept) => {
  const at = await sitWithRoute();
  const fields = { "Points chase": true, Route: "Dock run", ...typed };
  await prepare(at.gm, fields);
  await easeRoute(at.gm);
  const started = await numbersOf(at, START);
  expect(started).toMatchObject(kept);
  expect(started.pace).toBeGreaterThan((await savedOn(at.gm)).input.pace);
  expect(started).toEqual(await numbersOf(at, "Start the chase", fields));
  expect(await noticesOf(at.gm)).toEqual([]);
});

test("one from before the hunters could start behind keeps its start with its numbers, and one of distance gains the struggle", async () => {
  const { table, gm } = await sitAlone({ players: 0, system: "dnd5e" });
  async function startOld(kind, ...labels) {
    await prepare(gm, { [kind]: true });
    const { id, name, input, format } = await savedOn(gm);
    await setSetting(gm, "prepared", [
      { id, name, format, input: { ...input, behind: undefined, together: undefined } },
    ]);
    const setup = await openSetup(gm, []);
    for (const label of labels.slice(0, -1)) await press(setup, label);
    const [start] = logOf(table, await pressStart(gm, labels.at(-1)));
    await endChases(gm);
    await closeWindows(gm);
    return start.setup;
  }
  expect((await startOld("Points chase", START)).sides.hunters.place).toBe(0);
  expect((await startOld("Points chase", "Change Ambush", "Start the chase")).sides.hunters.place).toBe(0);
  expect((await startOld("Distance chase", START)).options.together).toBe(true);
});

test("a distance chase keeps its length, and works out its gaps for the runners as they now are", async () => {
  const at = await sitAlone({ players: 0, system: "dnd5e" });
  const fields = { "Distance chase": true, Long: true };
  await prepare(at.gm, fields);
  const before = await numbersOf(at, START);
  await updateActor(at.gm, "Captain", { "system.abilities.str.value": 24, "system.abilities.dex.value": 24 });
  const started = await numbersOf(at, START);
  expect(started.gap).toBeGreaterThan(before.gap);
  expect(started).toEqual(await numbersOf(at, "Start the chase", fields));
});

test("one that does not say what was typed keeps its numbers, warns when they are lopsided, and can be evened", async () => {
  const at = await sitWithRoute();
  const { gm } = at;
  await prepare(gm, { "Points chase": true, Route: "Dock run" });
  const { id, name, input, format } = await savedOn(gm);
  await setSetting(gm, "prepared", [{ id, name, input, format }]);
  const kept = { lead: input.lead, pace: input.pace };
  expect(await numbersOf(at, START)).toMatchObject(kept);
  expect(await noticesOf(gm)).toEqual([]);
  await easeRoute(gm);
  expect(await numbersOf(at, START)).toMatchObject(kept);
  await expectNotices(gm).toMatch(/"Ambush" is lopsided\..*99%/);
  const setup = await openSetup(gm, []);
  await press(setup, "Change Ambush");
  await press(setup, "Work the numbers out again");
  await expectWords(setup).not.toContain("lopsided");
  await press(setup, "Save for later");
  await answer(gm, {}, "Save");
  await closeWindows(gm);
  expect((await numbersOf(at, START)).pace).toBeGreaterThan(input.pace);
});

test.each([
  ["its own file", {}],
  ["a file from another world", { id: "AnotherWorldsId0" }],
  ["its own file, under another name", { name: "Home" }],
])("a profile that is deleted and imported from %s has its prepared chases and typed numbers", async (_, changes) => {
  const { gm } = await sitAlone({ players: 0 });
  const dice = { roll: "2d6", advantage: "3d6kh2", disadvantage: "3d6kl2", bands: [3, 5, 7, 9, 11] };
  const checks = [{ id: "sprint", label: "Sprint", formula: "0", use: "run" }];
  const id = "HouseDice0000000";
  await setSetting(gm, "profiles", [{ id, name: "House", ...dice, checks }]);
  await updateActor(gm, "Scout", { "flags.chase-tracker.numbers": [{ profile: id, id: "sprint", bonus: 5 }] });
  await prepare(gm, { Dice: "House", "Risky running": true });
  await press(await openSetup(gm, []), "Dice profiles");
  const editor = gm.locator("#chase-tracker-profiles");
  const [download] = await Promise.all([gm.waitForEvent("download"), press(editor, "Export")]);
  const file = JSON.parse(readFileSync(await download.path(), "utf8"));
  await press(editor, "Delete");
  await answer(gm, {}, "Delete");
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), press(editor, "Import")]);
  const buffer = Buffer.from(JSON.stringify({ ...file, profile: { ...file.profile, ...changes } }));
  await chooser.setFiles({ name: "house.json", mimeType: "application/json", buffer });
  await expectWords(editor).toContain(`"${changes.name ?? "House"}" is saved.`);
  await closeWindows(gm);
  await openSetup(gm, []);
  await fixInitiative(gm, "prey");
  const chase = await pressStart(gm, START);
  expect((await viewOf(gm, chase)).dice.profile).toBe(id);
  // Only with the +5 that was typed are two ones enough.
  expect(await oddsOf(gm, chase, { do: "run", by: (await viewOf(gm, chase)).runners[0].id })).toBeCloseTo(1);
  expect(await noticesOf(gm)).toEqual([]);
});
