// Tabs and ports that earlier tables have finished with. A tab that comes back to the same address keeps its process,
// its files and its compiled code, and so joins for less than half the work.
import { isDeepStrictEqual } from "node:util";
import { startTable } from "../../practice-table/server/index.js";
import { isAltered, watchForAlterations } from "./alterations.js";
import { thriftyBrowser } from "./browser.js";

/** Contexts with one blank tab each, and the options that they were made with. */
const spareContexts = new Map();
const sparePorts = [];

async function newContext(options) {
  const context = await (await thriftyBrowser()).newContext(options);
  context.on("close", () => spareContexts.delete(context));
  return watchForAlterations(context);
}

function takeSpare(options) {
  const context = [...spareContexts.keys()].findLast((one) => isDeepStrictEqual(spareContexts.get(one), options));
  spareContexts.delete(context);
  return context;
}

/** Leaves the game, and keeps nothing of it. */
async function empty(page) {
  // Playwright itself listens for the end of a page.
  for (const event of page.eventNames().filter((name) => !["close", "crash"].includes(name)))
    for (const listener of page.listeners(event)) page.off(event, listener);
  // Nothing of the game runs after `pagehide`, so it cannot store anything again.
  await page.evaluate(() => addEventListener("pagehide", () => (localStorage.clear(), sessionStorage.clear())));
  await page.goto("about:blank");
}

/** Like a new browser context. Closing it keeps its tab for another table, unless a test has altered it. */
async function borrowContext(options) {
  const context = takeSpare(options) ?? (await newContext(options));
  const unused = context.pages();
  return {
    newPage: async () => unused.pop() ?? context.newPage(),
    pages: () => context.pages(),
    async close() {
      const [page, ...others] = context.pages();
      if (!page || others.length > 0 || isAltered(context)) return context.close();
      await empty(page).then(
        () => spareContexts.set(context, options),
        () => context.close(),
      );
    },
  };
}

async function startOnSparePort(options) {
  const start = (port) => startTable({ port, cacheable: true, ...options });
  // Another process may have taken the port in the meantime.
  const server = await start(sparePorts.pop()).catch((error) =>
    error.code === "EADDRINUSE" ? start(0) : Promise.reject(error),
  );
  return { ...server, close: () => server.close().then(() => void sparePorts.push(Number(new URL(server.url).port))) };
}

/** Supplies for `openTable`. */
export const SPARES = { newContext: borrowContext, startTable: startOnSparePort };
