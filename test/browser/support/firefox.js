// The practice table in a stock Firefox. Playwright only drives its own patched build, so these are Puppeteer's pages.
import puppeteer from "puppeteer-core";
import { startTable } from "../../practice-table/server/index.js";
import { findFirefox } from "./find-firefox.js";
import { until } from "./until.js";

/** Starts a fresh world and a Firefox of its own. `faults` gathers every page's errors. */
export async function openFirefoxTable({ viewport = { width: 1440, height: 900 }, ...options } = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: viewport,
  });
  const server = await startTable(options);
  const faults = [];

  return {
    faults,

    async join(user, { select = [] } = {}) {
      // A window each, since Firefox all but stops drawing a tab that is behind another.
      const page = await (await browser.createBrowserContext()).newPage({ type: "window" });
      const record = (text) => faults.push(`${user}: ${text}`);
      page.on("console", (message) => message.type() === "error" && record(message.text()));
      page.on("pageerror", (error) => record(error.stack || error.message));
      page.on("response", (response) => response.status() >= 400 && record(`${response.status()} ${response.url()}`));
      await page.goto(`${server.url}/game?${new URLSearchParams({ user, select: select.join(",") })}`);
      await until(page, () => globalThis.game?.ready).catch((cause) => {
        throw new Error(`The game did not get ready for ${user}.\n${faults.join("\n")}`, { cause });
      });
      return page;
    },

    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** Clicks the first button that matches, once it is enabled and still, and waits until it has done its work. */
export async function clickOn(page, selector) {
  // A button that has just come under the pointer takes no click at first, and Puppeteer does not wait for that.
  const takesClicks = (button) => getComputedStyle(button).pointerEvents !== "none";
  await page.locator(`${selector}:not([aria-disabled=true])`).filter(takesClicks).click();
  await until(page, () => !document.querySelector(".chase-tracker [aria-busy=true]"));
}
