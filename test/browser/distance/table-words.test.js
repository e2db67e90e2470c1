// The reading of rows that needs a browser's parser, Foundry's links or a game system. The rest is in `test/presenters`.
import { describe, expect, test } from "vitest";
import {
  chooseFromMore,
  click,
  expectWords,
  fieldOf,
  fixDice,
  promptOf,
  send,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";
import { createTable } from "./tables.js";

const SHIPPED = "Compendium.chase-tracker.terrains.RollTable.chaseair00000000";

/** Draws the only row of a table, and gives the obstacle's words as the GM has them. */
async function drawRow(at, row) {
  const terrain = await createTable(at.gm, "Road", [{ description: row }]);
  await at.start({ ...CHASE, terrain }, [1]);
  expect(await send(at.gm, at.id, { do: "draw" })).toEqual({ ok: true });
  const { hide, img, approaches, mishap, ...words } = (await at.view()).obstacle;
  return words;
}

async function pickList(at, descriptions) {
  const rows = descriptions.map((description) => ({ description }));
  await at.start({ ...CHASE, terrain: await createTable(at.gm, "Road", rows) });
  await click(at.gm, "Pick or type");
  const list = fieldOf(promptOf(at.gm), "Road");
  await list.waitFor();
  return (await list.locator("option").allTextContents()).slice(1).map((label) => label.trim());
}

describe("in any system", () => {
  const at = sitDown({ players: 0 });

  test.each([
    ["Up in the @Compendium[chase-tracker.terrains.chaseair00000000]", { name: "Up in the Air" }],
    ["You meet @UUID[Actor.0123456789abcdef]", { name: "You meet something" }],
    ["[[/check athletics dc=13]] or fall &Reference[prone]", { name: "DC 13 Athletics or fall prone" }],
    ["<table><tr><td><p>1</p></td><td><p>2 guards</p></td></tr></table>", { name: "1: 2 guards" }],
    ['<img src="icons/svg/d20-black.svg" alt="A fallen oak">', { name: "A fallen oak" }],
    ['It sways. <span style="display: none">It is sawn.</span>', { name: "It sways.", secret: "It is sawn." }],
  ])("%s", async (row, words) => {
    expect(await drawRow(at, row)).toEqual({ text: "", ...words });
  });

  test("the pick list has words, and rolls nothing", async () => {
    const rows = [`@UUID[${SHIPPED}]`, "[[/r 1d4*10]] bees", "@Check[type:reflex|dc:20]", "&Reference[prone]"];
    expect(await pickList(at, rows)).toEqual(["Air", "1d4*10 bees", "DC 20 Reflex", "prone"]);
  });
});

describe("secrets, in any system", () => {
  const at = sitDown();

  test.each([
    ["distance", { do: "draw" }],
    ["clock", { do: "hazard", side: "prey" }],
  ])("in a %s chase they reach no player's window, no card and no journal", async (rules, command) => {
    const description = 'It sways. <span data-visibility="gm">A plank is sawn.</span>';
    await at.start({ ...CHASE, rules, terrain: await createTable(at.gm, "Bridge", [{ description }]) });
    await send(at.gm, at.id, command);
    await expectWords(trackerOf(at.gm)).toContain("A plank is sawn.");
    await expectWords(trackerOf(at.player)).toContain("It sways.");
    await at.card("It sways.").waitFor();
    expect((await at.player.content()) + JSON.stringify(await at.view(at.player))).not.toContain("sawn");

    await send(at.gm, at.id, { do: "end", outcome: "interrupted" });
    await click(at.gm, "Save to the journal");
    const { world } = at.table;
    await expect.poll(() => JSON.stringify(world.journal)).toContain("It sways.");
    expect(JSON.stringify([world.journal, world.messages])).not.toContain("sawn");
  });

  test("a preview shows them too, and they are kept when it is revealed", async () => {
    const terrain = await createTable(at.gm, "Bridge", [{ description: "It sways. [[/gmr 1d20]]" }]);
    await at.start({ ...CHASE, rules: "clock", preview: true, terrain });
    await fixDice(at.gm, [1, 17]);
    await chooseFromMore(at.gm, "Add an obstacle for the prey");
    await expectWords(trackerOf(at.gm)).toContain("17 (1d20)");
    await click(at.gm, "Reveal");
    await at.reaches({ obstacles: [{ name: "It sways.", secret: "17 (1d20)" }] });
  });
});

describe("in dnd5e", () => {
  const at = sitDown({ system: "dnd5e", players: 0 });

  test.each([
    ["[[/check acr 13]] or fall &Reference[prone]", "DC 13 Dexterity (Acrobatics) or fall Prone"],
    ["[[/save ability=con dc=15 format=long]]", "DC 15 Constitution saving throw"],
    ["[[/damage 2d6 fire average]] each round", "7 (2d6) fire each round"],
    ["[[/heal 2d4]] straight away", "2d4 straight away"],
    ["&Reference[unheard of] ground", "unheard of ground"],
  ])("%s", async (row, name) => {
    expect(await drawRow(at, row)).toEqual({ name, text: "" });
  });

  test("the pick list spells out the system's abbreviations", async () => {
    const rows = ["[[/check acr 13]]", "[[/save ability=str/dex dc=20 format=long]]", "[[/damage 2d6 type=fire]]"];
    expect(await pickList(at, rows)).toEqual(["DC 13 Acrobatics", "DC 20 Strength/Dexterity", "2d6 fire"]);
  });
});

describe("in pf2e", () => {
  const at = sitDown({ system: "pf2e", players: 0 });

  test.each([
    ["@Check[reflex|dc:20|basic] or fall", { name: "Basic Reflex or fall", secret: "DC 20 Basic Reflex or fall" }],
    ["@Check[athletics|dc:15|showDC:all]", { name: "DC 15 Athletics" }],
    ["[[/act balance dc=18]] on the beam", { name: "Balance on the beam", secret: "DC 18 Balance on the beam" }],
    ["@Damage[2d6[fire]] in a @Template[burst|distance:10]", { name: "2d6 fire in a 10-foot Burst" }],
    ['It sways. <span data-visibility="gm">It is sawn.</span>', { name: "It sways.", secret: "It is sawn." }],
  ])("%s", async (row, words) => {
    expect(await drawRow(at, row)).toEqual({ text: "", ...words });
  });
});
