import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser.js";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launching;

/** One browser serves every table of a process, and ends with it. */
export const sharedBrowser = () => (launching ??= chromium.launch({ executablePath: findBrowser(), args: QUIET }));

export async function closeBrowser() {
  const browser = launching;
  launching = undefined;
  await (await browser)?.close();
}
