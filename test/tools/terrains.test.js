import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { TERRAIN_IDS } from "../../src/engine/obstacles/terrain";
import ownTerrains from "../fixtures/own-terrains.json";
import bookTerrains from "../fixtures/terrains.json";
import { REPOSITORY } from "./project.js";
import { expectWellWritten, readPack, rulesOf, wordsOf } from "./shipped.js";

const SECOND_PURPOSES = ["force", "charm", "lore", "nature", "hide", "search", "obstacle"];

const terrains = [...bookTerrains, ...ownTerrains];
const tables = await readPack("terrains");
const allRows = tables.flatMap((table) => table.results);
const tableOf = (id) => tables.find(({ _id }) => _id === `chase${id}`.padEnd(16, "0"));

test("the built pack holds the fourteen terrains and nothing else", () => {
  expect(tables.map((table) => rulesOf(table).terrain).sort()).toEqual(TERRAIN_IDS);
  expect(terrains.map(({ id }) => id).sort()).toEqual(TERRAIN_IDS);
});

test("each of the 187 rows has a line of its own", () => {
  const lines = allRows.map((row) => wordsOf(row).line);
  expect(new Set(lines).size).toBe(187);
});

test("no label and no mishap is used twice", () => {
  const words = allRows
    .map(rulesOf)
    .flatMap(({ approaches, mishap }) => [...approaches.map(({ label }) => label), mishap.text]);
  expect(words.filter((one, index) => words.indexOf(one) !== index)).toEqual([]);
});

test("about a third of the mishaps bring a condition, mostly prone", () => {
  const conditions = allRows.flatMap((row) => rulesOf(row).mishap.condition ?? []);
  expect(conditions.length / allRows.length).toBeCloseTo(1 / 3, 1);
  expect(conditions.filter((one) => one === "prone").length).toBeGreaterThan(conditions.length / 2);
});

test.each(["air", "roads", "sea"])("no mishap of the %s leaves anybody prone or restrained", (id) => {
  const { results } = tables.find((table) => rulesOf(table).terrain === id);
  expect(results.filter((row) => ["prone", "restrained"].includes(rulesOf(row).mishap.condition))).toEqual([]);
});

test("the tables are stamped with the oldest Foundry that the manifest allows", () => {
  const { compatibility } = JSON.parse(readFileSync(path.join(REPOSITORY, "module.json"), "utf8"));
  const stamps = tables.flatMap((table) => [table, ...table.results]).map(({ _stats }) => _stats.coreVersion);
  expect(new Set(stamps)).toEqual(new Set([compatibility.minimum]));
});

test("City roads has nothing that the 1920s lacked", () => {
  const words = tableOf("roads").results.map(({ name, description }) => name + description);
  expect(words.join()).not.toMatch(/car wash|car park|sensor|tag reader|plastic|cone|beep|scooter|commuter/i);
});

test.each(bookTerrains)("$name credits the book", ({ id }) => {
  expect(tableOf(id).description).toContain("Iron &amp; Aether");
});

describe.each(ownTerrains)("$name, which is ours,", ({ id }) => {
  test("says so, and does not credit the book", () => {
    expect(tableOf(id).description).toContain("Chase Tracker's own");
    expect(tableOf(id).description).not.toContain("Aether");
  });

  test("takes no row's name from the book", () => {
    const printed = bookTerrains.flatMap(({ rows }) => rows.map(({ name }) => name));
    expect(tableOf(id).results.filter(({ name }) => printed.includes(name))).toEqual([]);
  });

  test("has somewhere to hide in about a third of its rows", () => {
    const { results } = tableOf(id);
    expect(results.filter((row) => rulesOf(row).hide).length / results.length).toBeCloseTo(1 / 3, 1);
  });
});

describe.each(terrains)("$name", ({ id, name, die, rows }) => {
  const table = () => tableOf(id);

  test("matches its fixture row for row", () => {
    const img = expect.stringMatching(/^modules\/chase-tracker\/assets\/obstacles\/[a-z-]+\.svg$/);
    expect(table()).toMatchObject({
      name,
      img: `modules/chase-tracker/assets/terrains/${id}.svg`,
      formula: `1d${die}`,
      replacement: true,
      flags: { "chase-tracker": { terrain: id } },
      results: rows.map(({ name, range, hide }) => ({ name, range, img, flags: { "chase-tracker": { hide } } })),
    });
  });

  test("says in words where one can hide", () => {
    const notes = table().results.map((row) => wordsOf(row).hiding);
    expect(notes).toEqual(rows.map(({ hide }) => (hide ? "You can hide here." : "There is nowhere to hide.")));
  });

  test("gives each row two standard ways past, and a mishap without damage", () => {
    for (const row of table().results) {
      expectWellWritten(row);
      expect(rulesOf(row).approaches, row.name).toMatchObject([
        { check: expect.toBeOneOf(["run", ...SECOND_PURPOSES]), difficulty: "standard" },
        { check: expect.toBeOneOf(SECOND_PURPOSES), difficulty: "standard" },
      ]);
      expect(rulesOf(row).mishap, row.name).not.toHaveProperty("damage");
    }
  });

  test("O7: has neither running nor force in a third of its rows, or a little more", () => {
    const checksOf = (row) => rulesOf(row).approaches.map(({ check }) => check);
    const { results } = table();
    const clever = results.filter((row) => !checksOf(row).some((check) => check === "run" || check === "force"));
    const faces = clever.reduce((sum, { weight }) => sum + weight, 0);
    for (const share of [clever.length / results.length, faces / die])
      expect(share).toSatisfy((it) => it >= 1 / 3 && it < 0.42);
    for (const row of results) expect(new Set(checksOf(row)).size, row.name).toBe(2);
  });

  test("gives every kind of character a moment", () => {
    const purposes = table().results.flatMap((row) => Array(row.weight).fill(rulesOf(row).approaches[1].check));
    expect(new Set(purposes)).toEqual(new Set(SECOND_PURPOSES));
    for (const purpose of SECOND_PURPOSES)
      expect(purposes.filter((one) => one === purpose).length, purpose).toBeLessThanOrEqual(die / 3);
  });

  test("has exactly one row for each face of its die", () => {
    const faces = table().results.flatMap(({ range: [low, high] }) =>
      Array.from({ length: high - low + 1 }, (_, step) => low + step),
    );
    expect(faces).toEqual(Array.from({ length: die }, (_, index) => index + 1));
  });
});
