import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../module.json";
import { REPOSITORY } from "./project.js";
import { expectWellWritten, readPack, rulesOf, wordsOf } from "./shipped.js";

const PURPOSES = ["run", "swim", "force", "charm", "lore", "nature", "hide", "search", "obstacle"];
const STEPS = { easy: -1, standard: 0, hard: 1 };
const ROUTES = [
  { id: "city", flags: { route: true, terrain: "urban" } },
  { id: "ruin", flags: { route: true, terrain: "ruins", hunter: "The Falling Sky", rules: "points" } },
  { id: "wild", flags: { route: true, terrain: "forest" } },
];

const tables = await readPack("routes");
const allRows = tables.flatMap((table) => table.results);
const hardness = (approaches) => approaches.reduce((total, { difficulty }) => total + STEPS[difficulty], 0);

test("the built pack holds the three routes, and players cannot open it", () => {
  expect(tables.map(({ _id }) => _id).sort()).toEqual(ROUTES.map(({ id }) => `route${id}0000000`));
  expect(manifest.packs.find(({ name }) => name === "routes")).toMatchObject({
    type: "RollTable",
    path: "packs/routes",
    ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" },
  });
});

test("no name, label or mishap is used twice", () => {
  const words = allRows.flatMap((row) => [
    row.name,
    rulesOf(row).mishap.text,
    ...rulesOf(row).approaches.map(({ label }) => label),
  ]);
  expect(words.filter((one, index) => words.indexOf(one) !== index)).toEqual([]);
});

test("every picture in the folder is used", () => {
  expect(readdirSync(path.join(REPOSITORY, "assets/routes")).sort()).toEqual(
    allRows.map(({ img }) => path.basename(img)).sort(),
  );
});

describe.each(ROUTES)("the $id route", ({ id, flags }) => {
  const table = tables.find(({ _id }) => _id === `route${id}0000000`);
  const rows = table.results;
  const places = [1, 2, 3, 4, 5, 6, 7, 8].map((place) => rows.filter(({ range }) => range[0] === place).map(rulesOf));
  const approaches = rows.flatMap((row) => rulesOf(row).approaches);

  test("says what it is", () => {
    expect(table).toMatchObject({ formula: "1d8", replacement: true });
    expect(table.description).toMatch(/^<p>([^.]+\.){2,3}<\/p>$/);
    expect(rulesOf(table)).toEqual(flags);
  });

  test("has eight places, with forks at the third and the sixth", () => {
    expect(places.map((place) => place.length)).toEqual([1, 1, 2, 1, 1, 2, 1, 1]);
  });

  test("sets a short, hard and painful way against an easier one at each fork", () => {
    for (const [short, long] of places.filter((place) => place.length > 1)) {
      expect(short).toMatchObject({ points: 1, mishap: { damage: expect.any(String) } });
      expect(long.points).not.toBe(1);
      expect(long.mishap).not.toHaveProperty("damage");
      expect(hardness(short.approaches)).toBeGreaterThan(0);
      expect(hardness(long.approaches)).toBeLessThan(0);
    }
  });

  test("gives each row two or three ways past, a mishap and a word on hiding", () => {
    for (const row of rows) {
      expectWellWritten(row);
      expect(new Set(rulesOf(row).approaches.map(({ check }) => check)).size, row.name).toBeOneOf([2, 3]);
      expect(wordsOf(row).hiding).toBe(rulesOf(row).hide ? "You can hide here." : "There is nowhere to hide.");
    }
  });

  test("is standard on average, and uses every purpose at least twice", () => {
    expect(hardness(approaches)).toBe(0);
    for (const purpose of PURPOSES)
      expect(approaches.filter(({ check }) => check === purpose).length, purpose).toBeGreaterThanOrEqual(2);
  });

  test("leaves most rows' points to the size of the party", () => {
    const points = rows.flatMap((row) => rulesOf(row).points ?? []);
    expect(points.length).toBeLessThan(rows.length / 2);
    expect(Math.max(...points)).toBeLessThanOrEqual(3);
  });

  test("has notes for the GM, and none of them is in a description", () => {
    const secrets = rows.flatMap((row) => rulesOf(row).secret ?? []);
    expect(secrets.length).toBeGreaterThanOrEqual(3);
    const shown = [table, ...rows].map(({ description }) => description).join();
    for (const sentence of secrets.flatMap((secret) => secret.split(". "))) expect(shown).not.toContain(sentence);
  });

  test("gives each row a small picture of its own", () => {
    rows.forEach(({ img }, index) => {
      const file = `assets/routes/${id}-${index + 1}.svg`;
      expect(img).toBe(`modules/chase-tracker/${file}`);
      // A row whose picture is the table's counts as having none.
      expect(img).not.toBe(table.img);
      const svg = readFileSync(path.join(REPOSITORY, file), "utf8");
      expect(svg).toContain('viewBox="0 0 96 96"');
      expect(svg.length, file).toBeLessThan(1200);
    });
  });
});
