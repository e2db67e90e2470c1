// What Vitest files import. Scripts outside Vitest import table.js and browser.js instead.
import { afterAll } from "vitest";
import { closeBrowser } from "./browser.js";
import { openTables } from "./table.js";

export * from "./page.js";
export * from "./systems.js";
export { openTable, whenReady } from "./table.js";

export const GENERATIONS = [13, 14];

// A table that a test forgot to close still reports its faults.
afterAll(async () => {
  try {
    await Promise.all([...openTables].map((table) => table.close()));
  } finally {
    await closeBrowser();
  }
});
export * from "./chase.js";
