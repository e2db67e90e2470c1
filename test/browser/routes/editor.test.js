import { afterEach, expect, test } from "vitest";
import {
  accessibilityProblems,
  answer,
  barOf,
  click,
  drop,
  endChases,
  expectNotices,
  fieldOf,
  fillIn,
  fixDice,
  noticesOf,
  openSetup,
  play,
  press,
  PREY_FIRST,
  pressStart,
  reload,
  setupOf,
  shows,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { editorOf, forgetRoutes, openEditor, paste, rowsIn, save, savedRows, waysOf } from "./support.js";

const at = sitDown({ system: "dnd5e" });
afterEach(() => forgetRoutes(at.gm));

const MARKET = {
  Obstacle: "Market <b>day</b>",
  "Read aloud": "Stalls, wall to wall.",
  ...{ "Way past 1": "Vault the stalls", "Check 1": "Acrobatics", "Difficulty 1": "DC 12" },
  ...{ "Way past 2": "Bellow for room", "Check 2": "Intimidation", "Difficulty 2": "14" },
  ...{ Mishap: "Cabbages.", Damage: "1d4", Condition: "Prone", Note: "The thief knows the grocer." },
};
const THREE =
  "1. Market: DC 12 Acrobatics to vault\n2. Canal: DC 15 Athletics to leap\n3. Gate: DC 10 Stealth to slip by";

test("on a long route, the box for a paste and a new obstacle come into view", async () => {
  const { gm } = at;
  const editor = await openEditor(gm);
  await paste(gm, Array.from({ length: 20 }, (_, place) => `${place + 1}. Canal: DC 15 Athletics to leap`).join("\n"));
  const isInView = () =>
    gm.evaluate(() => {
      const field = document.activeElement;
      const { x, y } = field.getBoundingClientRect();
      return field.matches("input, textarea") && document.elementFromPoint(x + 9, y + 9) === field;
    });
  for (const button of ["Add an obstacle", "Paste a chase"]) {
    await editor.locator(".ct-scroll").evaluate((list) => list.scrollTo(0, 0));
    await press(editor, button);
    await expect.poll(isInView, { message: button }).toBe(true);
  }
});

test("a route is written by clicking, and played in each kind of chase", async () => {
  const { gm, player } = at;
  const editor = await openEditor(gm);
  await fillIn(editor, { "Name of the table": "Dockside", ...MARKET });
  await press(editor, "Browse for a picture");
  await gm.getByRole("button", { name: "book.svg" }).click();
  for (const Obstacle of ["Canal", "Gate", "Roofs"]) {
    await press(editor, "Add an obstacle");
    await fillIn(editor, { Obstacle });
  }
  await save(gm);
  await expect.poll(() => fieldOf(setupOf(gm), "Route").inputValue()).toMatch(/^RollTable\./);

  for (const kind of ["Clock chase", "Distance chase", "Points chase"]) {
    const setup = kind === "Clock chase" ? setupOf(gm) : await openSetup(gm, ["Scout", "Mage", "Captain"]);
    await fillIn(setup, { [kind]: true, Route: "Dockside" });
    // The hunters begin at a points chase's first obstacle.
    if (kind === "Points chase") await press(setup, "Swap sides");
    if (kind === "Clock chase") await fixDice(gm, PREY_FIRST);
    await pressStart(gm);
    if (kind === "Distance chase") await click(gm, "Next obstacle");

    const scene = trackerOf(player).locator(".ct-standing");
    await shows(scene, "Market <b>day</b>");
    await shows(scene, "Stalls, wall to wall.");
    expect(await scene.locator("img").getAttribute("src")).toBe("icons/svg/book.svg");
    expect(await waysOf(barOf(player, "Scout")), kind).toEqual([
      "Vault the stalls · Acrobatics 70%",
      "Bellow for room · Intimidation 30%",
    ]);
    await fixDice(player, [2]);
    await play(player, "Scout", "Bellow for room");
    await shows(at.card("Bellow for room"), "A mishap for Scout. Cabbages. (Prone)");
    await shows(trackerOf(gm), "The thief knows the grocer.");
    expect(await player.content()).not.toMatch(/grocer|Roofs/);
    await endChases(gm);
    await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  }
});

test("a pasted chase is shown for correction, and only then saved", async () => {
  const { gm } = at;
  const editor = await openEditor(gm);
  await paste(
    gm,
    "THE LONG RUN\r\n\r\n1. Canal\r\nChase Points 3\r\nDC 15 Athletics to leap it, DC 13 Juggling to distract\r\nFailure: soaked, and 1d4 damage\r\n\r\n2a. Gate: DC 13 Stealth\r\n2b. Roofs: DC 12 Acrobatics",
  );

  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal", "2a Gate", "2b Roofs"]);
  expect(await editor.locator(".ct-unread span").allTextContents()).toEqual(["DC 13 Juggling to distract"]);
  await press(editor, "Edit obstacle 1");
  await shows(editor, /could not be read.*DC 13 Juggling/);
  expect(await gm.evaluate(() => game.tables.size)).toBe(0);
  expect(await accessibilityProblems(gm, "#chase-tracker-route .window-content")).toEqual([]);

  await fillIn(editor, {
    "Name of the table": "Run",
    "Way past 2": "Distract them",
    "Check 2": "Performance",
    "Difficulty 2": "Easy",
  });
  await save(gm);
  expect(await savedRows(gm, "Run")).toMatchObject([
    {
      range: [1, 1],
      points: 3,
      approaches: [
        { label: "Leap it", check: "athletics", difficulty: 15 },
        { label: "Distract them", check: "prf", difficulty: "easy" },
      ],
      mishap: { damage: "1d4" },
      secret: expect.stringContaining("Juggling"),
    },
    { name: "Gate", range: [2, 2] },
    { name: "Roofs", range: [2, 2] },
  ]);
});

test("obstacles are drawn, dropped, reordered, forked, removed and put back", async () => {
  const { gm } = at;
  const editor = await openEditor(gm);
  await paste(gm, THREE);
  await press(editor, "Move obstacle 3 up");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Market", "2 Gate", "3 Canal"]);
  await press(editor, "Fork at obstacle 3");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Market", "2a Gate", "2b Canal"]);
  await press(editor, "Move obstacle 2b up");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Market", "2a Canal", "2b Gate"]);
  await press(editor, "Move obstacle 1 down");
  await expect.poll(() => rowsIn(editor)).toEqual(["1a Canal", "1b Gate", "2 Market"]);
  await press(editor, "Remove obstacle 1a");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Gate", "2 Market"]);
  await press(editor, "Remove obstacle 2");
  for (let removed = 2; removed > 0; removed--) await press(editor, "Put it back");
  await fixDice(gm, [7]);
  await press(editor, "Draw from the terrain");

  const [table, row] = await gm.evaluate(async () => {
    const results = ["Cart: DC 14 Athletics", "Dog"].map((name, place) => ({ name, range: [place + 1, place + 1] }));
    const made = await RollTable.create({ name: "Mine", formula: "1d2", results });
    return [made.uuid, made.results.contents[1].uuid];
  });
  await drop(editor.locator(".ct-scroll"), "RollTable", table);
  await shows(editor, "Ways past: Athletics (14).");
  await drop(editor.locator(".ct-scroll"), "TableResult", row);
  await expect
    .poll(() => rowsIn(editor))
    .toEqual(["1a Canal", "1b Gate", "2 Market", "3 Fence", "4 Cart: DC 14 Athletics", "5 Dog", "6 Dog"]);
});

test("the forecast follows the writing, and names a hero with nothing to be good at", async () => {
  const editor = await openEditor(at.gm);
  await fillIn(editor, { "Kind of chase": "Points chase" });
  await paste(at.gm, THREE);
  await shows(editor, /The prey get away \d+% of the time/);
  await shows(editor, /Mage has nothing to be good at: try Arcana/);
  const before = await editor.locator(".ct-pacing").first().innerText();

  await press(editor, "Edit obstacle 2");
  await fillIn(editor, { "Check 2": "Arcana", "Difficulty 2": 8 });
  await editor.getByText("nothing to be good at").waitFor({ state: "detached" });
  expect(await editor.locator(".ct-pacing").first().innerText()).not.toBe(before);
});

test("half-written work outlasts a reload, and what cannot be saved is named", async () => {
  const { gm } = at;
  await fillIn(await openEditor(gm), { "Name of the table": "Half", Obstacle: "Canal", "Difficulty 1": "tough" });
  await fieldOf(editorOf(gm), "Damage").pressSequentially("2d");
  await press(editorOf(gm), "Paste a chase");
  await fieldOf(editorOf(gm), "Your text").pressSequentially("Ga");
  await reload(gm);

  await press(await openSetup(gm, []), "Go on writing");
  const editor = editorOf(gm);
  expect(await fieldOf(editor, "Damage").inputValue()).toBe("2d");
  expect(await fieldOf(editor, "Your text").inputValue()).toBe("Ga");
  await press(editor, "Cancel");
  await press(editor, "Save");
  expect((await noticesOf(gm)).at(-1)).toMatch(/Obstacle 1 cannot be saved.*"tough" is neither a number/);
  await fillIn(editor, { "Difficulty 1": "Medium" });
  await shows(editor, '"2d" is not plain dice');
  await fillIn(editor, { Damage: "8 (2D6 + 1) fire damage" });
  await save(gm);
  expect(await savedRows(gm, "Half")).toMatchObject([
    { mishap: { damage: "2d6 + 1", damageParts: [{ dice: "2d6 + 1", type: "fire" }] } },
  ]);
  expect(await setupOf(gm).getByText("Unsaved work").count()).toBe(0);
});

test("the editor and Foundry's sheet each keep what the other wrote", async () => {
  const { gm } = at;
  const editor = await openEditor(gm);
  await fillIn(editor, { "Name of the table": "Shared", ...MARKET });
  await paste(gm, THREE);
  await save(gm);
  const before = await savedRows(gm, "Shared");

  await press(setupOf(gm), "Edit this route");
  await press(editor, "Edit obstacle 1");
  await fillIn(editor, { "Read aloud": "Stalls & awnings.", Damage: "" });
  await gm.evaluate(() =>
    game.tables
      .getName("Shared")
      .results.getName("Market <b>day</b>")
      .sheet.render(true)
      .then(() => {}),
  );
  const sheet = gm.locator(".table-result-config");
  await fillIn(sheet, {
    "Result Name": "Bazaar",
    Description: '<p>Stalls.</p><section class="secret"><p>A purse.</p></section>',
  });
  await sheet.getByRole("button", { name: "Update Table Result" }).click();
  await sheet.waitFor({ state: "detached" });
  await gm.evaluate(() =>
    game.tables
      .getName("Shared")
      .sheet.close()
      .then(() => {}),
  );
  await save(gm);

  const [first, ...others] = await savedRows(gm, "Shared");
  expect(others).toEqual(before.slice(1));
  expect(first).toEqual({
    ...before[0],
    name: "Bazaar",
    description: '<p>Stalls &amp; awnings.</p><section class="secret"><p>A purse.</p></section>',
    mishap: { text: "Cabbages.", damage: null, damageParts: null, condition: "prone", level: null },
  });
});

test("a ready route is saved as a copy, whose words follow its rules unless the GM has rewritten them", async () => {
  const { gm } = at;
  const setup = await openSetup(gm, ["Scout"]);
  await fillIn(setup, { Route: "The Last Hour of the Sunken Orrery" });
  await fillIn(setup, { Route: "The Night of a Thousand Lanterns" });
  await expect.poll(() => fieldOf(setup, "Route").inputValue()).toMatch(/routecity/);
  await press(setup, "Edit this route");
  await fillIn(editorOf(gm), { "Name of the table": "Mine" });
  await save(gm);
  expect(await setup.getByText("The Falling Sky").count()).toBe(0);

  await press(setup, "Edit this route");
  await press(editorOf(gm), "Edit obstacle 1");
  await fillIn(editorOf(gm), { "Way past 1": "Barge through", "Difficulty 1": 19, Mishap: "Ouch." });
  await press(editorOf(gm), "Add an obstacle");
  await fillIn(editorOf(gm), { Obstacle: "Last" });
  const moved = await gm.evaluate(async () => {
    const [first, second] = [1, 2].map((place) =>
      game.tables.getName("Mine").results.find(({ range }) => range[0] === place),
    );
    await first.update({ description: first.description.replace("Mishap:", "My own mishap:") });
    await second.update({ range: [9, 9] });
    return second.name;
  });
  at.table.failNext("TableResult");
  at.table.expectFault("could not update the TableResult");
  await press(editorOf(gm), "Save");
  await save(gm);

  const rows = await savedRows(gm, "Mine");
  expect(rows[0].description).toMatch(/Ways past: Barge through \(\w+, 19\).*My own mishap:/);
  expect(rows.slice(-2)).toMatchObject([
    { name: moved, range: [8, 8] },
    { name: "Last", range: [9, 9] },
  ]);
  expect(await gm.evaluate(() => game.tables.getName("Mine").formula)).toBe("1d9");
});

test("more than 200 obstacles, or 100 kB of text, are refused with the text still there", async () => {
  const { gm } = at;
  await openEditor(gm);
  await paste(gm, Array.from({ length: 201 }, (_, place) => `${place + 1}. Wall: DC 12 Athletics`).join("\n"));
  await expectNotices(gm).toContain("cannot be more than 200");
  await fillIn(editorOf(gm), { "Your text": "Wall ".repeat(20_001) });
  await press(editorOf(gm), "Read it");
  await expectNotices(gm).toContain("The pasted text is too long");
  expect(await fieldOf(editorOf(gm), "Your text").inputValue()).toHaveLength(100_005);
});

test("a prepared chase keeps its route, and can be copied and changed", async () => {
  const { gm } = at;
  const setup = await openSetup(gm, ["Scout", "Mage"]);
  await fillIn(setup, { Route: "The Last Hour of the Sunken Orrery" });
  await shows(setup, "The Falling Sky");
  await fillIn(setup, { "Obstacles a round": "0,5" });
  await press(setup, "Save for later");
  await answer(gm, { Name: "Finale" }, "Save");
  await press(setup, "Copy Finale");
  await fillIn(setup, { Route: "None" });
  await press(setup, "Change Finale (2)");
  await fillIn(setup, { "Prey's lead": 3 });
  await pressStart(gm);

  await at.reaches({
    rules: "points",
    steady: "hunters",
    pace: 0.5,
    place: { prey: 0, hunters: -3 },
    obstacle: { name: "The Empty Socket" },
  });
  expect(await gm.evaluate(() => game.settings.get("chase-tracker", "prepared").map(({ name }) => name))).toEqual([
    "Finale",
    "Finale (2)",
  ]);
  await gm.evaluate(() => game.settings.set("chase-tracker", "prepared", []).then(() => {}));
});
