import { startTable } from "../../practice-table/server/index.js";
import { sharedBrowser } from "./browser.js";
import { until } from "./until.js";

const VIEWPORT = { width: 1440, height: 900 };
const ACTION_TIMEOUT = 20_000;

const BRAND_NEW = { startTable, newContext: async (options) => (await sharedBrowser()).newContext(options) };

/** Tables that have not been closed. */
export const openTables = new Set();

function watch(page, who, faults) {
  const record = (text) => faults.push(`${who}: ${text}`);
  page.on(
    "console",
    (message) => message.type() === "error" && record(`${message.text()} (${message.location().url})`),
  );
  page.on("pageerror", (error) => record(error.stack || error.message));
  page.on("requestfailed", (request) => {
    // A picture that is replaced while it loads is aborted, and nothing is wrong.
    const { errorText } = request.failure();
    if (errorText !== "net::ERR_ABORTED") record(`${errorText} ${request.url()}`);
  });
}

const isReady = () => globalThis.game?.ready;

/** Waits until the game in a page or frame is ready, as after a reload. */
export const whenReady = (page) => page.waitForFunction(isReady, undefined, { polling: 50 });

export async function reload(page) {
  await page.reload();
  await until(page, isReady);
}

/**
 * Starts a fresh world. Its options and the server's controls are those of `startTable`, and `supplies` says where the
 * server and each user's browser context come from.
 */
export async function openTable({ supplies = BRAND_NEW, ...options } = {}) {
  const server = await supplies.startTable(options);
  const contexts = new Map();
  const faults = [];
  const expected = [];

  async function newPage(who, address, { viewport = VIEWPORT, ...contextOptions } = {}) {
    if (!contexts.has(who)) contexts.set(who, supplies.newContext({ viewport, ...contextOptions }));
    const page = await (await contexts.get(who)).newPage();
    page.setDefaultTimeout(ACTION_TIMEOUT);
    watch(page, who, faults);
    await page.goto(server.url + address);
    return page;
  }

  const table = {
    ...server,
    faults,

    /** Opens a tab as this user. Joining again gives the same user a second tab in the same browser profile. */
    async join(
      user,
      { theme = "dark", lang = "en", canvas = true, select = [], unfolded = false, ...contextOptions } = {},
    ) {
      server.userId(user);
      const query = new URLSearchParams({ user, theme, lang, canvas: canvas ? "on" : "off", select: select.join(",") });
      if (unfolded) query.set("unfolded", "on");
      const page = await newPage(user, `/game?${query}`, contextOptions);
      await until(page, isReady).catch((cause) => {
        throw new Error(`The game did not get ready for ${user}.\n${faults.join("\n")}`, { cause });
      });
      return page;
    },

    /** Opens the side-by-side page. `gm` and `player` are its frames. */
    async openFrontPage(contextOptions) {
      const page = await newPage("front page", "/", contextOptions);
      const [gm, player] = ["gm", "player"].map((name) => page.frame(name));
      await Promise.all([gm, player].map(whenReady));
      return { page, gm, player };
    },

    /** Declares a fault (part of its text, or a RegExp) that must happen, and excuses it. */
    expectFault: (pattern) => void expected.push(pattern),

    /** Closes everything, and throws if a fault was not expected or an expected one never came. */
    async close() {
      if (!openTables.delete(table)) return;
      const open = await Promise.all(contexts.values());
      // A round trip through each page lets its last errors arrive.
      const pages = open.flatMap((context) => context.pages());
      await Promise.allSettled(pages.map((page) => page.evaluate(() => new Promise((done) => setTimeout(done)))));
      const seen = [...faults];
      await Promise.all(open.map((context) => context.close()));
      await server.close();
      const fits = (pattern, text) => (pattern instanceof RegExp ? text.search(pattern) >= 0 : text.includes(pattern));
      const complaints = [
        ...seen.filter((text) => !expected.some((pattern) => fits(pattern, text))),
        ...expected
          .filter((pattern) => !seen.some((text) => fits(pattern, text)))
          .map((one) => `Expected, but never seen: ${one}`),
      ];
      if (complaints.length) throw new Error(`Faults at the practice table:\n${[...new Set(complaints)].join("\n")}`);
    },
  };
  openTables.add(table);
  return table;
}
