import { findBrowser } from "./find-browser.js";

/** Runs once before the workers start, so that two of them never install a browser at the same time. */
export default function setup() {
  findBrowser();
}
