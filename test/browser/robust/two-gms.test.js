import { describe, expect, test, vi } from "vitest";
import { editorOf, openEditor, paste, save, savedRows } from "../routes/support.js";
import {
  answer,
  buttonOf,
  closeWindows,
  fieldOf,
  fillIn,
  openSetup,
  press,
  promptOf,
  reload,
  setSetting,
  setupOf,
  sitAlone,
} from "../support/index.js";

// Two GMs at work on the same things, and a Save that is cut short.

const ROUTE = "Dock run\n\n1. Canal\nDC 12 Athletics to leap it\n\n2. Crowd\nDC 10 Athletics";
const profilesOf = (gm) => gm.locator("#chase-tracker-profiles");

async function sitTogether(options) {
  const { table, gm } = await sitAlone({ players: 0, ...options });
  const gms = [gm, await table.join("Assistant")];
  return { table, gms, each: (work) => Promise.all(gms.map(work)) };
}

/** The server has both clicks before either GM hears of the other's. */
async function saveTogether({ table, each }, windowOf) {
  const buttons = await each((gm) => buttonOf(windowOf(gm), /^\W*Save$/).elementHandle());
  for (const user of ["Gamemaster", "Assistant"]) table.delay(user, 250);
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
}

/** The names in one of our lists, for each copy of it that the server has. */
const namesIn = (table, list) =>
  table.world.settings
    .filter(({ key }) => key === `chase-tracker.${list}`)
    .map(({ value }) => JSON.parse(value).map(({ name }) => name))
    .map((names) => names.sort());

async function beginPreparing(gm, name) {
  await press(await openSetup(gm, ["Scout", "Captain"]), "Save for later");
  await fillIn(promptOf(gm), { Name: name });
}

test("two profiles that are saved together are both kept", async () => {
  const at = await sitTogether();
  await at.each(async (gm, seat) => {
    await press(await openSetup(gm, ["Scout", "Captain"]), "Dice profiles");
    await fillIn(profilesOf(gm), { Name: `House ${seat}` });
  });
  await saveTogether(at, profilesOf);
  await expect.poll(() => namesIn(at.table, "profiles")).toEqual([["House 0", "House 1"]]);
});

test("two GMs who edit one profile keep each other's changes", async () => {
  const at = await sitTogether();
  const [gm, assistant] = at.gms;
  await press(await openSetup(gm, ["Scout", "Captain"]), "Dice profiles");
  await fillIn(profilesOf(gm), { Name: "House" });
  await press(profilesOf(gm), "Save");
  await press(await openSetup(assistant, ["Scout", "Captain"]), "Dice profiles");
  await fillIn(profilesOf(assistant), { "A failure is called": "Botch" });
  await fillIn(profilesOf(gm), { Name: "Manor" });
  await press(profilesOf(gm), "Save");
  await expect.poll(() => fieldOf(profilesOf(assistant), "Name").inputValue()).toBe("Manor");
  await press(profilesOf(assistant), "Save");
  expect(at.table.world.settings.find(({ key }) => key.endsWith(".profiles")).value).toMatch(/Manor.*Botch/);
});

test("two prepared chases that are saved together are both kept", async () => {
  const at = await sitTogether();
  await at.each((gm, seat) => beginPreparing(gm, `Ambush ${seat}`));
  await saveTogether(at, promptOf);
  await expect.poll(() => namesIn(at.table, "prepared")).toEqual([["Ambush 0", "Ambush 1"]]);
});

test("a GM who leaves in the middle of a save holds up nobody for long", async () => {
  const { table, gms } = await sitTogether();
  const [gm, writer] = gms;
  await beginPreparing(gm, "Lost");
  await beginPreparing(writer, "Kept");
  table.delay("Gamemaster", 500);
  await buttonOf(promptOf(gm), "Save").click();
  const isDealt = () => table.relayed.some(({ user, payload }) => user === "Assistant" && payload.type === "reply");
  await vi.waitUntil(isDealt, { timeout: 15_000, interval: 5 });
  table.disconnect("Gamemaster");
  await answer(writer, {}, "Save");
  expect(namesIn(table, "prepared")).toEqual([["Kept"]]);
});

test.each([
  [13, "new", []],
  [14, "changed", [{ name: "Old" }]],
])("on v%i, a GM who was away catches up on a list that is %s", async (generation, _, before) => {
  const { table, gms } = await sitTogether({ generation });
  const [gm, other] = gms;
  if (before.length > 0) await setSetting(gm, "prepared", before);
  table.disconnect("Gamemaster");
  await beginPreparing(other, "Theirs");
  await answer(other, {}, "Save");
  await setSetting(other, "askDefence", true);
  table.reconnect("Gamemaster");
  await gm.waitForFunction(() => game.settings.get("chase-tracker", "askDefence"));
  await beginPreparing(gm, "Mine");
  await answer(gm, {}, "Save");
  expect(namesIn(table, "prepared")).toEqual([["Mine", ...before.map(({ name }) => name), "Theirs"]]);
});

describe("one route", () => {
  async function editTogether() {
    const at = await sitTogether();
    await openEditor(at.gms[0]);
    await paste(at.gms[0], ROUTE);
    await save(at.gms[0]);
    await closeWindows(at.gms[0]);
    await at.each(async (gm) => {
      await fillIn(await openSetup(gm, ["Scout", "Captain"]), { Route: "Dock run" });
      await press(setupOf(gm), "Edit this route");
    });
    return at;
  }

  async function savedBy(at) {
    await saveTogether(at, editorOf);
    await at.each((gm) => editorOf(gm).waitFor({ state: "detached" }));
    await expect.poll(() => savedRows(at.gms[0], "Dock run")).toEqual(await savedRows(at.gms[1], "Dock run"));
    return savedRows(at.gms[0], "Dock run");
  }

  test("each GM's new obstacle gets a place of its own", async () => {
    const at = await editTogether();
    await at.each((gm, seat) => paste(gm, `1. Wall ${seat}\nDC 12 Athletics`));
    const rows = await savedBy(at);
    expect(rows.map(({ range }) => range[0])).toEqual([1, 2, 3, 4]);
    expect(rows.map(({ name }) => name).sort()).toEqual(["Canal", "Crowd", "Wall 0", "Wall 1"]);
  });

  test("each GM's new way past the same obstacle is kept", async () => {
    const at = await editTogether();
    await at.each(async (gm, seat) => {
      await press(editorOf(gm).getByRole("group", { name: "Canal", exact: true }), "Edit obstacle");
      const label = editorOf(gm).locator('.ct-unfolded input[name$="-way-1"]');
      await label.fill(["Swim", "Row"][seat]);
      await label.blur();
    });
    const [{ approaches }] = await savedBy(at);
    expect(approaches.map(({ label }) => label).sort()).toEqual(["Leap it", "Row", "Swim"]);
  });

  test("ways past that come to too many are all shown, for the GM to choose from", async () => {
    const at = await editTogether();
    const labelsOf = (gm) => editorOf(gm).locator('.ct-unfolded input[name*="-way-"]:not([name$=difficulty])');
    await at.each(async (gm, seat) => {
      await press(editorOf(gm).getByRole("group", { name: "Canal", exact: true }), "Edit obstacle");
      for (const way of [1, 2]) {
        await labelsOf(gm).nth(way).fill(`Way ${seat}${way}`);
        await labelsOf(gm).nth(way).blur();
      }
    });
    const [gm, assistant] = at.gms;
    await save(gm);
    await press(editorOf(assistant), "Save");
    const shown = () => labelsOf(assistant).evaluateAll((fields) => fields.map(({ value }) => value));
    await expect.poll(shown).toEqual(["Leap it", "Way 01", "Way 02", "Way 11", "Way 12"]);
  });
});

test("a reload while a new route is saved keeps the text, and a second Save makes no second table", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const saved = () => table.world.tables.filter(({ name }) => name === "Dock run");
  await openEditor(gm);
  await paste(gm, ROUTE);
  table.delay("Gamemaster", 1000);
  await buttonOf(editorOf(gm), "Save").click();
  await vi.waitUntil(() => saved().length > 0, { timeout: 15_000, interval: 5 });
  table.disconnect("Gamemaster");
  table.delay("Gamemaster", 0);
  table.reconnect("Gamemaster");
  await reload(gm);
  await press(await openSetup(gm, ["Scout", "Captain"]), { control: "unsaved" });
  await save(gm);
  expect(saved().map(({ results }) => results.length)).toEqual([2]);
  expect((await savedRows(gm, "Dock run")).map(({ approaches }) => approaches.length)).toEqual([1, 1]);
});
