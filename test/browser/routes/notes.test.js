// Notes that reach the editor by the clipboard, a journal or the API, and putting right what was read.
import { afterEach, expect, test } from "vitest";
import {
  accessibilityProblems,
  cast,
  drop,
  expectNotices,
  fieldOf,
  fillIn,
  press,
  reload,
  openSetup,
  shows,
  sitDown,
} from "../support/index.js";
import { editorOf, forgetRoutes, openEditor, paste, rowsIn, save, savedRows } from "./support.js";

const at = sitDown({ system: "dnd5e" });
afterEach(() => forgetRoutes(at.gm));

const rowOf = (name) => editorOf(at.gm).getByRole("group", { name, exact: true });
const paragraph = (text) => editorOf(at.gm).locator(".ct-route-line, .ct-route-note").filter({ hasText: text });
/** Presses one of a paragraph's buttons, and waits for the list to change, since the next paragraph may then move. */
async function pressAt(text, label) {
  const sides = () => editorOf(at.gm).locator(".ct-route-head strong, .ct-route-line").allTextContents();
  const before = await sides();
  await press(paragraph(text), label);
  await expect.poll(sides).not.toEqual(before);
}
const warnings = () => editorOf(at.gm).locator(".ct-route-warning").count();

/** The hunters stand at the route's first obstacle, and the prey are slow. */
const hunt = (route) =>
  at.start({ rules: "points", route, steady: "prey", pace: 0.05, prey: [cast("Captain")], hunters: [cast("Scout")] });
const huntSaved = async (name) => hunt(await at.gm.evaluate((table) => game.tables.getName(table).uuid, name));

async function pasteCopy(html, text) {
  await press(editorOf(at.gm), "Paste a chase");
  await fieldOf(editorOf(at.gm), "Your text").evaluate(
    (box, copy) => {
      const clipboardData = new DataTransfer();
      for (const [type, data] of Object.entries(copy)) clipboardData.setData(type, data);
      const isUsual = box.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
      if (isUsual) document.execCommand("insertText", false, copy["text/plain"]);
    },
    { "text/html": html, "text/plain": text },
  );
  await press(editorOf(at.gm), "Read it");
}

test("a copied page keeps its table, runs nothing and loads nothing", async () => {
  const editor = await openEditor(at.gm);
  const requests = [];
  at.gm.on("request", (request) => request.url().includes("elsewhere") && requests.push(request.url()));
  const cells = (...all) => `<tr>${all.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  const rows = [
    cells("d4", "Complication"),
    cells(1, '<b>Canal &lt;i&gt;</b>: <img src="/elsewhere.png" onerror="window.ran = true">DC 15 Athletics'),
    cells(2, '<b>Gate</b> It is shut. <span class="secret">A mimic.</span> DC 12 Stealth'),
  ];
  await pasteCopy(
    `<meta charset="utf-8"><link rel="stylesheet" href="/elsewhere.css"><table>${rows.join("")}</table>`,
    "d4 Complication 1 Canal 2 Gate",
  );
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal <i>", "2 Gate"]);
  await save(at.gm);
  expect(await savedRows(at.gm, "A new route")).toMatchObject([
    { approaches: [{ difficulty: 15 }] },
    { description: "<p>It is shut.</p>", secret: "A mimic." },
  ]);
  expect([requests, await at.gm.evaluate(() => window.ran)]).toEqual([[], undefined]);
});

test("Markdown from an editor that copies its colours is read as Markdown", async () => {
  const editor = await openEditor(at.gm);
  const text = "|Obstacle|Check|\n|-|-|\n|Canal|DC 15 Athletics|\n|Gate|DC 12 Stealth|";
  await pasteCopy(`<div style="white-space: pre">${text.replace(/.+/g, "<div><span>$&</span></div>")}</div>`, text);
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal", "2 Gate"]);
});

test("a journal's page or entry is read, with its secrets as notes and its pictures", async () => {
  const { gm } = at;
  const editor = await openEditor(gm);
  const [entry, page] = await gm.evaluate(async () => {
    const canal = `<h2>Canal</h2><img src="icons/svg/book.svg"><p>@UUID[${game.actors.getName("Captain").uuid}] dives.</p>`;
    const content = `${canal}<section class="secret" id="secret-a"><p>Eels.</p></section><p>[[/skill ath 15]]</p><h2>Gate</h2><p>[[/skill ste 12]]</p>`;
    const pages = [
      { name: "Later", sort: 2, text: { format: 2, markdown: "## Bog\nDC 9 Con\n\n## Elk\nDC 9 Dex" } },
      { name: "Dock run", sort: 1, text: { content } },
    ];
    const made = await JournalEntry.create({ name: "Act two", pages });
    return [made.uuid, made.pages.getName("Dock run").uuid];
  });
  await drop(editor.locator(".ct-scroll"), "JournalEntryPage", page);
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal", "2 Gate"]);
  await drop(editor.locator(".ct-scroll"), "JournalEntry", entry);
  await expect.poll(async () => (await rowsIn(editor)).slice(2)).toEqual(["3 Canal", "4 Gate", "5 Bog", "6 Elk"]);
  await save(gm);
  expect((await savedRows(gm, "Dock run"))[0]).toMatchObject({
    img: "icons/svg/book.svg",
    description: "<p>Captain dives.</p>",
    secret: "Eels.",
    approaches: [{ check: "athletics", difficulty: 15 }],
  });
});

test("one click splits an obstacle at a paragraph, with the rules that follow it, and one joins it again", async () => {
  const editor = await openEditor(at.gm);
  await paste(
    at.gm,
    "1. Canal\nCold.\nDC 15 Athletics\nIron gate\nIt is shut.\nGM: a mimic\nDC 12 Stealth\nFailure: prone\n2. Bog\nDC 9 Con",
  );
  await pressAt("Iron gate", "Split");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal", "2 Iron gate", "3 Bog"]);
  await press(editor, "Join obstacle 3");
  await expect.poll(() => rowsIn(editor)).toEqual(["1 Canal", "2 Iron gate"]);
  expect(await accessibilityProblems(editor)).toEqual([]);
  await save(at.gm);
  const [canal, gate] = await savedRows(at.gm, "A new route");
  expect(canal).toMatchObject({ description: "<p>Cold.</p>", approaches: [{ check: "athletics" }], mishap: null });
  expect(canal.secret).toBeUndefined();
  expect(gate).toMatchObject({
    description: "<p>It is shut.</p>",
    secret: "A mimic",
    approaches: [{ check: "stealth" }, { label: "Bog", check: "con" }],
    mishap: { condition: "prone" },
  });
});

test("a split leaves the introduction where it is, shows nothing that was taken back, and can free an obstacle from it", async () => {
  const editor = await openEditor(at.gm);
  const text =
    "# Docks\nThe mayor lies.\n\n## Fog\nThick.\n\n## Canal\nCold.\nIron gate\nA spy waits.\nDC 15 Athletics\n\n## Bog\nDC 9 Con";
  await paste(at.gm, text);
  await shows(editor, "may be an obstacle of its own");
  await pressAt("A spy waits.", "Players read this");
  await pressAt("Iron gate", "Split");
  await pressAt("Fog", "Split");
  await save(at.gm);
  expect(await savedRows(at.gm, "Docks")).toMatchObject([
    { name: "Canal", description: "<p>Cold.</p>", secret: "The mayor lies." },
    { name: "Fog", description: "<p>Thick.</p>" },
    { name: "Iron gate", description: "", secret: "A spy waits.", approaches: [{ check: "athletics" }] },
    { name: "Bog" },
  ]);
});

test("lines that were read as obstacles are joined into ways past, and the warning goes", async () => {
  const editor = await openEditor(at.gm);
  await paste(at.gm, "Market\nShove: DC 12 Athletics\nSlip by: DC 14 Stealth");
  await shows(editor, "If they are ways past one obstacle, join them");
  await press(editor, "Join obstacle 2");
  await shows(editor, "Ways past: Shove (Athletics, 12), Slip by (Stealth, 14).");
  expect(await warnings()).toBe(0);
});

test("one click moves a paragraph between the line and the note", async () => {
  await openEditor(at.gm);
  await paste(
    at.gm,
    "Docks\n\n1. Canal\nCold.\nThe boy lies.\nDC 15 Athletics\nNote to self - gulls cry\n2. Bog\nDC 9 Con",
  );
  await pressAt("The boy lies.", "Players read this");
  await pressAt("gulls cry", "Only you read this");
  await expect
    .poll(() => rowOf("Canal").locator(".ct-route-line span").allTextContents())
    .toEqual(["Cold.", "Gulls cry"]);
  await save(at.gm);
  await huntSaved("Docks");
  await at.reaches({ obstacle: { text: "Cold. Gulls cry" } }, at.player);
  expect(JSON.stringify(await at.view(at.player))).not.toContain("lies");
});

test("a warning outlasts a reload, and goes when it is dealt with or dismissed", async () => {
  const { gm } = at;
  await openEditor(gm);
  await paste(gm, "1. Canal\nDC 13 Juggling\n2. Gate\nDC 9 Piloting\n3. Bog\n4. Elk\nDC 9 Dex");
  await expect.poll(warnings).toBe(3);
  await reload(gm);
  await press(await openSetup(gm, []), "Go on writing");
  const editor = editorOf(gm);
  await press(editor, "Dismiss the warning at obstacle 3");
  await expect.poll(warnings).toBe(2);
  await press(editor, "Edit obstacle 1");
  await fillIn(editor, { "Check 1": "Performance" });
  await expect.poll(warnings).toBe(1);
  await press(editor, "Edit obstacle 2");
  await fillIn(editor, { Note: "" });
  await press(editor, "Edit obstacle 2");
  await expect.poll(warnings).toBe(0);
});

test("a long introduction is saved whole, and the route starts", async () => {
  await openEditor(at.gm);
  await paste(at.gm, `# Docks\n${"The night is long. ".repeat(400)}\n\n1. Canal: DC 9 Str\n2. Gate: DC 9 Dex`);
  await save(at.gm);
  expect((await savedRows(at.gm, "Docks"))[0].secret.match(/night/g)).toHaveLength(400);
  await huntSaved("Docks");
  await at.reaches({ obstacle: { name: "Canal" } });
});

test("a condition in the Damage field is understood, unless another is chosen", async () => {
  const editor = await openEditor(at.gm);
  const typed = ["1d6 dmg", "1d4 and prone", "2d6 fire, poisoned", "1d4 poison", "1d4 prone"];
  for (const Damage of typed) {
    await press(editor, "Add an obstacle");
    await fillIn(editor, { Obstacle: "Pit", Damage });
  }
  await fillIn(editor, { Condition: "Blinded" });
  await shows(editor, '"1d4 prone" names a condition, but another is chosen');
  await fillIn(editor, { Condition: "None" });
  await save(at.gm);
  const harms = (await savedRows(at.gm, "A new route")).map(({ mishap }) =>
    [mishap.damage, mishap.damageParts?.[0].type, mishap.condition].join(" ").trim(),
  );
  expect(harms).toEqual(["1d6", "1d4  prone", "2d6 fire poisoned", "1d4 poison", "1d4  prone"]);
});

test("other JSON is refused, with the text still there", async () => {
  await openEditor(at.gm);
  await paste(at.gm, '{"name": "Orc"}');
  await expectNotices(at.gm).toContain("This is JSON");
  expect(await fieldOf(editorOf(at.gm), "Your text").inputValue()).toBe('{"name": "Orc"}');
});

const readRoute = (page, text) =>
  page.evaluate(
    (given) =>
      game.modules
        .get("chase-tracker")
        .api.readRoute(given)
        .catch(({ message }) => message),
    text,
  );

test("the API reads what `start` takes, for a GM alone", async () => {
  const html = `<h1>Docks</h1><p>${"Night. ".repeat(900)}</p><ol><li>DC 9 Str or DC 9 Dex</li><li>Gate: DC 9 Juggling</li><li>Bog: DC 9 Con</li></ol>`;
  const { title, route, warnings: told } = await readRoute(at.gm, html);
  expect([title, told]).toEqual([
    "Docks",
    [
      "Something in the way: Its line or its note was cut to 2,000 characters.",
      "Gate: This could not be read, and is kept in your note: DC 9 Juggling",
    ],
  ]);
  await hunt(route);
  await at.reaches({
    obstacle: { name: "Something in the way", approaches: [{ label: "Strength" }, { label: "Dexterity" }] },
  });
  expect(await readRoute(at.player, html)).toMatch(/GM/);
  expect(await readRoute(at.gm, " ")).toBe("No obstacle was found in that text.");
  expect(await readRoute(at.gm, 3)).toMatch(/text/i);
});

test("ways that have no words go by their checks, said once", async () => {
  const approaches = ["Athletics", "Stealth"].map((check) => ({ check, difficulty: 12 }));
  await hunt([{ name: "Canal", approaches }, { name: "Gate" }, { name: "Bog" }]);
  const buttons = at.player.locator("#chase-tracker .ct-button:has(.ct-odds) > :is(.ct-label, .ct-check)");
  await expect.poll(() => buttons.allTextContents()).toEqual(["Athletics", "Stealth"]);
});
