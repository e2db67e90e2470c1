import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { commandsOf } from "../../../src/engine/commands";
import { PROCEDURES } from "../../rules/support/play.js";
import { openTable, trackerOf } from "../support/index.js";

const page = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");

test("the API page's examples give the results that it shows", async () => {
  const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("\n");
  const script = examples.replace(/^(.*); \/\/ → (.*)$/gm, "results.push([$1, $2]);");
  const table = await openTable();
  onTestFinished(table.close);
  const gm = await table.join("Gamemaster");

  const results = await gm.evaluate(`(async () => { const results = []; ${script}; return results; })()`);

  expect(results).toHaveLength(examples.match(/→/g).length);
  for (const [actual, shown] of results) expect(actual).toEqual(shown);
  expect(await trackerOf(gm).isVisible()).toBe(true);
});

test("the API page lists every command", () => {
  const listed = page
    .slice(page.indexOf("## Commands"), page.indexOf("## The view"))
    .match(/^\| `.*?\|/gm)
    .join();
  const commands = PROCEDURES.flatMap((procedure) => [...commandsOf(procedure).keys()]);
  expect(commands.filter((name) => !listed.includes(`\`${name}\``))).toEqual([]);
});
