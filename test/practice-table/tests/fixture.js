import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { openTable } from "../../browser/support/index.js";

export const moduleDir = fileURLToPath(new URL("fixture", import.meta.url));

/** A table with the fixture module and a page for each user, closed when the test ends. */
export async function seat(options, ...users) {
  const table = await openTable({ moduleDir, ...options });
  onTestFinished(table.close);
  return [table, ...(await Promise.all(users.map((user) => table.join(user))))];
}

export const seen = (page, kind) => page.evaluate((key) => globalThis.seen[key], kind);
