import { afterEach, expect, test } from "vitest";
import {
  closeWindows,
  fillIn,
  openSetup,
  pressStart,
  setupOf,
  shows,
  sitDown,
  tickOf,
  trackerOf,
} from "../support/index.js";
import { editorOf, forgetRoutes, openEditor, paste, save } from "./support.js";

const at = sitDown({ system: "dnd5e" });
afterEach(() => forgetRoutes(at.gm));

const NOTES = "1. Canal: DC 12 Athletics\n2. Gate: DC 12 Stealth\n3. Roofs: DC 12 Acrobatics";
const expectKind = (gm, kind) => expect.poll(() => tickOf(setupOf(gm), kind).isChecked()).toBe(true);

async function write(gm, notes, fields) {
  await closeWindows(gm);
  await openEditor(gm);
  await paste(gm, notes);
  await fillIn(editorOf(gm), fields);
  await save(gm);
}

test("a route brings its kind of chase and its title to a later set-up, and keeps its table's name to itself", async () => {
  const { gm, player } = at;
  await write(gm, NOTES, {
    "Name of the table": "The duke did it",
    "Title that players see": "To the docks!",
    "Kind of chase": "Distance chase",
  });
  await expectKind(gm, "Distance chase");
  await write(gm, NOTES.replace("Canal:", "Canal. Chase Points 2."), { "Name of the table": "With points" });
  await expectKind(gm, "Points chase");

  await closeWindows(gm);
  const setup = await openSetup(gm, ["Scout", "Mage", "Captain"]);
  await fillIn(setup, { Route: "With points" });
  await expectKind(gm, "Points chase");
  await fillIn(setup, { Route: "The duke did it" });
  await expectKind(gm, "Distance chase");
  await pressStart(gm);
  await shows(trackerOf(player), "To the docks!");
  expect(JSON.stringify(await at.view(player))).not.toContain("duke");
});

test("a kind of chase that the GM has picked stays when a route is chosen", async () => {
  const { gm } = at;
  await write(gm, NOTES, { "Name of the table": "Docks", "Kind of chase": "Distance chase" });
  await closeWindows(gm);
  const setup = await openSetup(gm, ["Scout", "Captain"]);
  await fillIn(setup, { "Points chase": true, Route: "Docks" });
  await shows(setup, "3 obstacles");
  await expectKind(gm, "Points chase");
});
