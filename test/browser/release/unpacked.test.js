import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { GUIDES } from "../../../tools/packs/guides";
import { bundle } from "../../../tools/release/bundle.ts";
import { sitDown, testWholeChases } from "../support/index.js";

const folder = mkdtempSync(path.join(tmpdir(), "chase-tracker-release-"));
const moduleDir = path.join(folder, "chase-tracker");
const [zip] = bundle(path.resolve(import.meta.dirname, "../../.."), folder, {});
for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
  mkdirSync(path.dirname(path.join(moduleDir, file)), { recursive: true });
  writeFileSync(path.join(moduleDir, file), bytes);
}

afterAll(() => rmSync(folder, { recursive: true }));
const at = sitDown({ moduleDir, generation: 14, players: 2, prefix: "/my/vtt" });

describe("from the unpacked zip, under a route prefix", () => testWholeChases(at));

test("it holds every guide as a journal entry, with a page for each section", async () => {
  const guides = await at.players[0].evaluate(async () => {
    const entries = await game.packs.get("chase-tracker.guides").getDocuments();
    return entries.map(({ name, pages }) => [name, pages.map((page) => [page.name, page.text.content])]);
  });
  const shipped = Object.fromEntries(guides.map(([name, pages]) => [name, Object.fromEntries(pages)]));

  for (const file of Object.values(GUIDES)) {
    const markdown = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
    const headings = [...markdown.matchAll(/^##? (.*)$/gm)].map(([, heading]) => heading);
    expect(Object.keys(shipped[headings[0]])).toEqual(headings);
  }
  expect(shipped["Chases: run one now"].Secrets).toContain("<strong>Veil the lead</strong>");
  expect(JSON.stringify(shipped)).not.toMatch(/<img|\.md/);
});
