import { findBrowser, preferHeadlessShell } from "./find-browser.js";
import { findFirefox } from "./find-firefox.js";

const LEFT_OUT =
  "One test was left out: the chase in Firefox. To run it, install Firefox or set FIREFOX_PATH to its program.";

/** Runs once before the workers start, so that two of them never install a browser at the same time. */
export default function setup({ vitest }) {
  preferHeadlessShell();
  findBrowser();
  const firefox = findFirefox();
  // Said last, where it is seen.
  return () => {
    const wasWanted = vitest.state.getFilepaths().some((file) => file.endsWith("firefox.test.js"));
    if (wasWanted && !firefox) console.warn(LEFT_OUT);
  };
}
