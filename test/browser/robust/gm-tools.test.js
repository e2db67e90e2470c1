import { expect, test } from "vitest";
import {
  click,
  expectNotices,
  forgetNotices,
  joinAsWriter,
  MODULE,
  openSetup,
  play,
  pressStart,
  promptOf,
  selectTokens,
  setupOf,
  shows,
  sitAlone,
  startChase,
  trackerOf,
} from "../support/index.js";

const TOOLS = /gm-tools\.js/;
const FAILED = "could not load its tools for the GM";

const hasTools = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("gm-tools.js")));
const open = (page) => page.evaluate((id) => game.modules.get(id).api.open(), MODULE);

/** Has the server fail to give the file, and gives the way back. */
async function withhold(table, page) {
  table.expectFault("gm-tools.js");
  await page.route(TOOLS, (route) => route.fulfill({ status: 503 }));
  return () => page.unroute(TOOLS);
}

test("a GM's tab loads them when the set-up is first opened, and a player's never", async () => {
  const { gm, player } = await sitAlone();
  expect(await hasTools(gm)).toBe(false);
  await openSetup(gm, ["Scout", "Guard"]);
  expect(await hasTools(gm)).toBe(true);
  await pressStart(gm);
  await shows(trackerOf(player), "Scout");
  const refusal = await player.evaluate((id) => game.modules.get(id).api.start({}).catch(String), MODULE);
  expect(refusal).toContain("Only the GM can do that.");
  expect(await hasTools(player)).toBe(false);
});

test("a load that fails says so, as often as it fails, and the next try works", async () => {
  const { table, gm } = await sitAlone({ players: 0 });
  const mend = await withhold(table, gm);
  await selectTokens(gm, ["Scout", "Guard"]);
  await open(gm);
  await expectNotices(gm).toContain(FAILED);
  await expect(startChase(gm, { prey: [{ name: "Fox" }], hunters: [{ name: "Hound" }] })).rejects.toThrow(FAILED);
  await mend();
  await open(gm);
  await pressStart(gm);
  await shows(trackerOf(gm), "Scout");
  expect(await setupOf(gm).count()).toBe(0);
});

test("a running chase goes on without them", async () => {
  const { table, gm: first, player } = await sitAlone();
  await startChase(first, { rules: "distance", gap: 10, prey: [{ token: "Scout" }], hunters: [{ name: "Hound" }] });
  await first.close();
  const gm = await joinAsWriter(table, "Gamemaster");
  await withhold(table, gm);
  await forgetNotices(gm);
  await click(gm, "Next obstacle");
  await shows(promptOf(gm), FAILED);
  await promptOf(gm).getByRole("textbox").first().fill("Fish stall");
  await gm.keyboard.press("Enter");
  await shows(trackerOf(player), "Fish stall");
  await play(player, "Scout", "Run");
  await shows(trackerOf(player), "Waiting for Hound");
});
