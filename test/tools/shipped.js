import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { expect } from "vitest";
import { PURPOSES } from "../../src/dice/profile";
import { ObstacleInput } from "../../src/engine/obstacles/inputs";
import { REPOSITORY } from "./project.js";

const NOTE = '<p class="chase-tracker-hide-note"><em>([^<]+)</em></p>';
const DESCRIPTION = new RegExp(`^<p>([^<]+)</p>${NOTE.repeat(3)}$`);
const CONDITIONS = ["prone", "blinded", "deafened", "frightened", "restrained", "poisoned"];

/** The documents of a built pack. */
export async function readPack(name, root = REPOSITORY) {
  const documents = [];
  // Opening a LevelDB locks and rewrites it, and other tests are reading the same pack.
  const copy = mkdtempSync(path.join(tmpdir(), "chase-tracker-"));
  cpSync(path.join(root, "packs", name), path.join(copy, "pack"), { recursive: true });
  await extractPack(path.join(copy, "pack"), path.join(copy, "extracted"), {
    transformEntry: (document) => documents.push(document),
  });
  rmSync(copy, { recursive: true });
  return documents;
}

export const rulesOf = (document) => document.flags["chase-tracker"];

export function wordsOf({ description }) {
  const [, line, ways, mishap, hiding] = description.match(DESCRIPTION);
  return { line, ways, mishap, hiding };
}

/** What holds for every shipped row, of a terrain or of a route. */
export function expectWellWritten(row) {
  const hazard = { name: row.name, ...rulesOf(row) };
  expect(v.parse(ObstacleInput, hazard)).toEqual(hazard);
  const { approaches, mishap, hide } = hazard;
  const words = wordsOf(row);

  for (const { label, check } of approaches) {
    expect(label).toMatch(/^[A-Z][^\s.]*( [^\s.]+){1,4}$/);
    expect(label.length, label).toBeLessThanOrEqual(28);
    expect(PURPOSES).toContain(check);
    if (check === "hide") expect(hide, `"${label}" needs somewhere to hide`).toBe(true);
    expect(words.ways).toContain(`${label} (`);
  }
  expect(mishap.text).toMatch(/^[A-Z][^.]+\.$/);
  expect(mishap.text.length, mishap.text).toBeLessThanOrEqual(90);
  expect([undefined, ...CONDITIONS]).toContain(mishap.condition);
  expect(words.mishap).toContain(`Mishap: ${mishap.text}`);
}
