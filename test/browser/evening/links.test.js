import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  addTraveller,
  answer,
  buttonOf,
  cast,
  click,
  closeWindows,
  deleteToken,
  endChases,
  expectNotices,
  expectWords,
  fillIn,
  GENERATIONS,
  HEROES,
  logOf,
  openSetup,
  openSidebarTab,
  order,
  press,
  pressStart,
  runningChases,
  selectTokens,
  setSetting,
  setupOf,
  shows,
  sideOf,
  sitAlone,
  startClock,
  trackerOf,
  viewOf,
  windowOf,
} from "../support/index.js";
import { sidebarButton, sidesIn } from "./support.js";

import { readFileSync } from "node:fs";
import { editorOf, openEditor, paste, save } from "../routes/support.js";

const START = /^\W*Start$/;
const NOTES =
  "1. Canal: DC 12 Athletics. Failure: 1d6 damage\n2. Gate: DC 14 Stealth\nGM: the guard is bribed\n3. Roofs: DC 12 Acrobatics";
const ROUTE = {
  "Name of the table": "The duke did it",
  "Title that players see": "To the docks!",
  "Kind of chase": "Distance chase",
  "Hunted by": "The Hound",
};

const notesOf = (page) => windowOf(page, "Notes");
const savedIn = (gm) => gm.evaluate(() => game.settings.get("chase-tracker", "prepared"));

async function saveAs(gm, name, fields) {
  await press(setupOf(gm), "Save for later");
  await answer(gm, { Name: name, ...fields }, "Save");
}

async function openNotes(page) {
  await openSidebarTab(page, "journal");
  await sidebarButton(page, "Notes").click();
  await page.evaluate(() => void game.journal.getName("Notes").sheet.setPosition({ left: 1050, top: 500, width: 380 }));
}

/** Drags something into a new journal page, which every player may read. */
async function dragIntoNotes(gm, source) {
  await openSidebarTab(gm, "journal");
  await sidebarButton(gm, "Create Entry").click();
  await openNotes(gm);
  await buttonOf(notesOf(gm), "Edit Page").click();
  await source.dragTo(notesOf(gm).getByRole("textbox"));
  await buttonOf(notesOf(gm), "Save Entry").click();
  await buttonOf(notesOf(gm), "Edit Page").waitFor();
  await gm.evaluate(() =>
    game.journal
      .getName("Notes")
      .update({ ownership: { default: 2 } })
      .then(() => {}),
  );
  await closeWindows(gm);
  await selectTokens(gm, []);
  await openNotes(gm);
}

async function writeRoute(gm) {
  await openEditor(gm);
  await paste(gm, NOTES);
  await fillIn(editorOf(gm), ROUTE);
  await save(gm);
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a prepared chase in a journal starts with one click, once, and tells players nothing", async () => {
    const { table, gm, player } = await sitAlone({ generation, system: "dnd5e" });
    await writeRoute(gm);
    await saveAs(gm, "Ambush <b>");
    await dragIntoNotes(gm, setupOf(gm).getByText("Ambush <b>"));
    expect(JSON.stringify(table.world.journal)).not.toMatch(/Ambush|duke/);
    expect(await accessibilityProblems(gm, ".chase-tracker-link")).toEqual([]);

    await openNotes(player);
    await notesOf(player).locator(".chase-tracker-link").waitFor({ state: "attached" });
    expect(await notesOf(player).locator(".chase-tracker-link").innerHTML()).toBe("");
    const [{ id }] = await savedIn(gm);
    await expect(player.evaluate((id) => game.modules.get("chase-tracker").api.startPrepared(id), id)).rejects.toThrow(
      /GM/,
    );

    await buttonOf(notesOf(gm), "Change Ambush").click();
    await expectWords(sideOf(setupOf(gm), "Prey")).toMatch(/Scout.*Mage/);
    expect(await runningChases(gm)).toEqual([]);
    await closeWindows(gm);

    await openNotes(gm);
    await buttonOf(notesOf(gm), "Ambush <b>").dblclick();
    await shows(trackerOf(player), "To the docks!");
    await closeWindows(gm);
    await openNotes(gm);
    await buttonOf(notesOf(gm), "Ambush <b>").click();
    await trackerOf(gm).waitFor();
    expect(await runningChases(gm)).toHaveLength(1);

    await endChases(gm);
    await gm.evaluate(() => game.settings.set("chase-tracker", "prepared", []).then(() => {}));
    await buttonOf(notesOf(gm), "Ambush <b>").click();
    await expectNotices(gm).toContain("That set-up has been deleted.");
    await closeWindows(gm);
    await openNotes(gm);
    await expectWords(notesOf(gm)).toContain("That set-up has been deleted.");
  });

  test("a route in a journal opens the set-up with its own kind, title and hunter, and the party", async () => {
    const { gm, player } = await sitAlone({ generation, system: "dnd5e" });
    await writeRoute(gm);
    await fillIn(setupOf(gm), { Route: "The duke did it" });
    await dragIntoNotes(gm, buttonOf(setupOf(gm), "Link to The duke did it"));
    await openNotes(player);
    await expectWords(notesOf(player)).toBe("Notes Tonight");

    await buttonOf(notesOf(gm), "Set up: The duke did it").click();
    const view = await viewOf(gm, await pressStart(gm));
    expect(view).toMatchObject({ rules: "distance", name: "To the docks!" });
    expect(sidesIn(view)).toEqual([HEROES, ["The Hound"]]);

    await gm.evaluate(() =>
      game.tables
        .getName("The duke did it")
        .delete()
        .then(() => {}),
    );
    await closeWindows(gm);
    await openNotes(gm);
    await expectWords(notesOf(gm)).toContain("That route has been deleted");
  });
});

test("a compendium's route is linked as Foundry links any table, or by a link that is copied", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const { name, uuid } = await gm.evaluate(() => game.packs.get("chase-tracker.routes").index.contents[0]);
  await fillIn(await openSetup(gm, []), { Route: name });
  await press(setupOf(gm), "Link to");
  const [link] = await gm.evaluate(() => globalThis.practiceTable.copied);
  await closeWindows(gm);
  const content = `<p>${link}{Secret} or @UUID[${uuid}]{the table}</p>`;
  await gm.evaluate(
    (content) => JournalEntry.create({ name: "Notes", pages: [{ name: "Tonight", text: { content } }] }).then(() => {}),
    content,
  );
  await openNotes(gm);
  await expectWords(notesOf(gm)).toContain(`Set up: ${name} or the table`);

  await selectTokens(gm, ["Captain"]);
  await notesOf(gm).getByText("the table").click();
  await buttonOf(windowOf(gm, name), "Set up:").click();
  expect((await viewOf(gm, await pressStart(gm))).name).toBe(name);
});

test("a route that Foundry exports arrives whole in a fresh world", async () => {
  const sent = await sitAlone({ players: 0, system: "dnd5e" });
  await writeRoute(sent.gm);
  // Rows that share a range are a fork.
  await sent.gm.evaluate(() =>
    game.tables
      .getName("The duke did it")
      .results.getName("Roofs")
      .update({ range: [2, 2] })
      .then(() => {}),
  );
  const [download] = await Promise.all([
    sent.gm.waitForEvent("download"),
    sent.gm.evaluate(() => game.tables.getName("The duke did it").exportToJSON()),
  ]);
  const fresh = await sitAlone({ players: 0, system: "dnd5e" });
  await fresh.gm.evaluate(
    async (json) => void (await (await RollTable.create({ name: "New" })).importFromJSON(json)),
    readFileSync(await download.path(), "utf8"),
  );

  async function played({ table, gm }) {
    await closeWindows(gm);
    await fillIn(await openSetup(gm, ["Scout"]), { Route: "The duke did it" });
    await expectWords(sideOf(setupOf(gm), "Hunters")).toContain("The Hound");
    const { rules, options, route } = logOf(table, await pressStart(gm))[0].setup;
    return { rules, options, route };
  }
  const arrived = await played(fresh);
  expect(arrived).toEqual(await played(sent));
  expect(arrived).toMatchObject({
    rules: "distance",
    options: { name: "To the docks!" },
    route: [{ length: 1 }, { length: 2 }],
  });
  expect(JSON.stringify(arrived.route)).toMatch(/1d6.*bribed/);
});

test("a route whose row points to a table that was not sent says what to import, and plays once that has come", async () => {
  const { gm } = await sitAlone({ players: 0 });
  const row = { type: "document", name: "Alleys", documentUuid: "RollTable.FromAnotherWorld", range: [1, 1] };
  const create = (data) => gm.evaluate((data) => RollTable.create(data).then(() => {}), data);
  await create({ name: "Sent", results: [row], flags: { "chase-tracker": { route: true } } });
  await fillIn(await openSetup(gm, ["Scout", "Captain"]), { Route: "Sent" });
  await expectNotices(gm).toMatch(/"Alleys".*Import that table too/);
  await create({ name: "Alleys", formula: "1d1", results: [{ name: "A cat", range: [1, 1] }] });
  await fillIn(setupOf(gm), { Route: "Sent" });
  await pressStart(gm);
  await shows(trackerOf(gm), "A cat");
});

test("two GMs who click a link at once start one chase", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const assistant = await table.join("Assistant");
  await openSetup(gm, ["Scout", "Captain"]);
  await saveAs(gm, "Ambush");
  await dragIntoNotes(gm, setupOf(gm).getByText("Ambush"));
  await openNotes(assistant);
  const links = [gm, assistant].map((page) => buttonOf(notesOf(page), "Ambush"));
  for (const link of links) await link.waitFor();
  for (const user of ["Gamemaster", "Assistant"]) table.delay(user, 100);
  await Promise.all(links.map((link) => link.click()));
  for (const page of [gm, assistant]) await trackerOf(page).waitFor();
  // A second start would have landed after a few more round trips.
  for (const trip of ["a", "b", "c", "d", "e"]) await setSetting(assistant, "lastSetup", { trip });
  expect(await runningChases(gm)).toHaveLength(1);
});

describe("the party", () => {
  const deleteHeroes = async (gm, kept = 0) => {
    for (const name of HEROES.slice(kept)) await deleteToken(gm, name);
  };
  const startSaved = async (gm) => {
    const [{ id }] = await savedIn(gm);
    return gm.evaluate(async (id) => (await game.modules.get("chase-tracker").api.startPrepared(id)).id, id);
  };
  const numbersOf = ({ setup: { options, runners, ...rest } }) => ({
    ...rest,
    options,
    runners: runners.map(({ name, side, actions, position }) => [name, side, actions, position]).sort(),
  });

  test.each(["Clock chase", "Distance chase", "Points chase"])(
    "of a %s is whoever is there, with the numbers that suit them",
    async (kind) => {
      const { table, gm } = await sitAlone({ players: 0, system: "dnd5e" });
      const tokens = table.world.scenes[0].tokens.slice(1, 4);
      await deleteHeroes(gm);
      const setup = await openSetup(gm, ["Guard", "Captain"]);
      await fillIn(setup, { [kind]: true });
      await press(setup, "Add the party");
      await press(setup, "Swap sides");
      await saveAs(gm, "Ambush");
      await press(setup, START);
      await expectNotices(gm).toContain("no player has a token on this scene");
      await closeWindows(gm);

      await gm.evaluate((tokens) => canvas.scene.createEmbeddedDocuments("Token", tokens).then(() => {}), tokens);
      const [started] = logOf(table, await startSaved(gm));
      await endChases(gm);
      await closeWindows(gm);
      await fillIn(await openSetup(gm, ["Mage", "Brawler", "Driver", "Guard", "Captain"]), { [kind]: true });
      await press(setupOf(gm), "Swap sides");
      expect(numbersOf(started)).toEqual(numbersOf(logOf(table, await pressStart(gm))[0]));
    },
  );

  test("takes the place of today's heroes, and their seats in a vehicle", async () => {
    const { gm } = await sitAlone({ players: 0, system: "dnd5e" });
    await addTraveller(gm, "Wagon");
    const setup = await openSetup(gm, ["Minstrel", "Captain", "Wagon"]);
    await setup
      .locator("[data-runner]", { hasText: "Minstrel" })
      .dragTo(setup.locator("[data-runner]", { hasText: "Wagon" }));
    await shows(sideOf(setup, "Prey"), "Wagon");
    await saveAs(gm, "Ambush", { "For whoever is there": true });
    await deleteHeroes(gm, 2);
    const view = await viewOf(gm, await startSaved(gm));
    const prey = view.runners.filter(({ side }) => side === "prey");
    expect(prey.map(({ name, aboard }) => [name, !!aboard]).sort()).toEqual([
      ["Mage", true],
      ["Scout", false],
      ["Wagon", true],
    ]);
  });

  test("keeps each hero's own seat, and gives way to the list once a hero is removed", async () => {
    const { gm } = await sitAlone({ players: 0, system: "dnd5e" });
    await addTraveller(gm, "Wagon");
    const setup = await openSetup(gm, ["Captain", "Wagon"]);
    await press(setup, "Add the party");
    await setup
      .locator("[data-runner]", { hasText: "Mage" })
      .dragTo(setup.locator("[data-runner]", { hasText: "Wagon" }));
    await shows(sideOf(setup, "Prey"), "Wagon");
    await saveAs(gm, "Ambush");
    const { runners } = await viewOf(gm, await startSaved(gm));
    const nameOf = (id) => runners.find((one) => one.id === id).name;
    expect(runners.filter(({ aboard }) => aboard).map(({ name, aboard }) => [name, nameOf(aboard)])).toEqual([
      ["Wagon", "Mage"],
    ]);

    await endChases(gm);
    await gm.evaluate(() => foundry.applications.instances.get("chase-tracker").close());
    await press(setup, "Remove Minstrel");
    await saveAs(gm, "Ambush");
    expect(sidesIn(await viewOf(gm, await startSaved(gm)))[0]).not.toContain("Minstrel");
  });

  test("can be typed as a name", async () => {
    const { gm } = await sitAlone({ players: 0 });
    const setup = await openSetup(gm, ["Captain"]);
    await fillIn(setup, { "Add to the prey": "the Party" });
    await press(setup, "Add to the prey");
    await saveAs(gm, "Ambush");
    await deleteHeroes(gm, 1);
    expect(sidesIn(await viewOf(gm, await startSaved(gm)))).toEqual([["Scout"], ["Captain"]]);
  });
});

test("past chases and their journal entries say who ran and when, and the entries name nobody who is masked", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  for (const hunter of ["Captain", "Captain", "Cloaked Figure"]) {
    await order(gm, await startClock(gm, { hunters: [cast(hunter)] }), { do: "end", outcome: "escaped" });
    await click(gm, "Save to the journal");
    await closeWindows(gm);
  }
  const names = table.world.journal.map(({ name }) => name);
  expect(names[0]).toMatch(/^Chase: Urban, Captain after Scout \(.*\d:\d\d.*\)$/);
  expect(new Set(names).size).toBe(3);
  expect(names[2]).not.toContain("Cloaked");
  await press(await openSetup(gm, []), "Past chases");
  await expectWords(windowOf(gm, "Past chases")).toMatch(
    /Urban: Captain after Scout.*Urban: Cloaked Figure after Scout/,
  );
});
