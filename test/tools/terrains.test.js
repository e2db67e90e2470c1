import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll, describe, expect, test } from "vitest";
import terrains from "../fixtures/terrains.json";
import { REPOSITORY } from "./project.js";

const DESCRIPTION = /^<p>([^<]+)<\/p><p class="chase-tracker-hide-note"><em>([^<]+)<\/em><\/p>$/;

const tables = [];

beforeAll(async () => {
  // Opening a LevelDB locks and rewrites it, and other tests are reading the same pack.
  const copy = mkdtempSync(path.join(tmpdir(), "chase-tracker-"));
  cpSync(path.join(REPOSITORY, "packs/terrains"), path.join(copy, "pack"), { recursive: true });
  await extractPack(path.join(copy, "pack"), path.join(copy, "extracted"), {
    transformEntry: (table) => tables.push(table),
  });
  rmSync(copy, { recursive: true });
});

test("the built pack holds the twelve terrains and nothing else", () => {
  expect(tables.map((table) => table.flags["chase-tracker"].terrain).sort()).toEqual(terrains.map(({ id }) => id));
});

test("each of the 163 rows has a line of its own", () => {
  const lines = tables.flatMap((table) => table.results.map((row) => row.description.match(DESCRIPTION)[1]));
  expect(new Set(lines).size).toBe(163);
});

test("the tables are stamped with the oldest Foundry that the manifest allows", () => {
  const { compatibility } = JSON.parse(readFileSync(path.join(REPOSITORY, "module.json"), "utf8"));
  const stamps = tables.flatMap((table) => [table, ...table.results]).map(({ _stats }) => _stats.coreVersion);
  expect(new Set(stamps)).toEqual(new Set([compatibility.minimum]));
});

describe.each(terrains)("$name", ({ id, name, die, rows }) => {
  const table = () => tables.find(({ _id }) => _id === `chase${id}`.padEnd(16, "0"));

  test("matches the published table row for row", () => {
    const img = `modules/chase-tracker/assets/terrains/${id}.svg`;
    expect(table()).toMatchObject({
      name,
      img,
      formula: `1d${die}`,
      replacement: true,
      description: expect.stringContaining("Iron &amp; Aether"),
      flags: { "chase-tracker": { terrain: id } },
      results: rows.map(({ name, range, hide }) => ({ name, range, img, flags: { "chase-tracker": { hide } } })),
    });
  });

  test("says in words where one can hide", () => {
    const notes = table().results.map((row) => row.description.match(DESCRIPTION)[2]);
    expect(notes).toEqual(rows.map(({ hide }) => (hide ? "You can hide here." : "There is nowhere to hide.")));
  });

  test("has exactly one row for each face of its die", () => {
    const faces = table().results.flatMap(({ range: [low, high] }) =>
      Array.from({ length: high - low + 1 }, (_, step) => low + step),
    );
    expect(faces).toEqual(Array.from({ length: die }, (_, index) => index + 1));
  });
});
