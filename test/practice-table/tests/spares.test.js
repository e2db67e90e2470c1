import { expect, test } from "vitest";
import { openTable } from "../../browser/support/index.js";

/** Lets the GM do something at one table, and gives the tab with the one that the GM has at the next. */
async function acrossTables(onTestFinished, work) {
  const earlier = await openTable();
  const before = await earlier.join("Gamemaster");
  await work(before);
  await earlier.close();
  const table = await openTable();
  onTestFinished(table.close);
  return { table, before, gm: await table.join("Gamemaster") };
}

test("a tab comes to the next table with nothing of the last", async ({ onTestFinished }) => {
  const heard = [];
  const { before, gm } = await acrossTables(onTestFinished, async (page) => {
    page.on("console", (message) => heard.push(message.text()));
    await page.evaluate(() => void (globalThis.left = localStorage.left = sessionStorage.left = "behind"));
  });
  expect(gm).toBe(before);
  const left = await gm.evaluate(
    () => (console.info("Later"), [globalThis.left, localStorage.left, sessionStorage.left]),
  );
  expect(left).toEqual([undefined, undefined, undefined]);
  expect(heard).not.toContain("Later");
});

test("its faults still fail the table that it is at", async ({ onTestFinished }) => {
  const { table, gm } = await acrossTables(onTestFinished, () => {});
  await gm.evaluate(() => console.error("Oops"));
  await expect(table.close()).rejects.toThrow("Gamemaster: Oops");
});

test.for([
  ["a script", (page) => page.addInitScript(() => {})],
  ["a clock", (page) => page.clock.install()],
  ["a key held down", (page) => page.keyboard.down("Shift")],
  ["no network", (page) => page.context().setOffline(true)],
])("a tab with %s is closed instead", async ([, alter]) => {
  const table = await openTable();
  const page = await table.join("Gamemaster");
  await alter(page);
  await table.close();
  expect(page.isClosed()).toBe(true);
});
