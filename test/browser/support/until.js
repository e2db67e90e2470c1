import { setTimeout as sleep } from "node:timers/promises";

const [INTERVAL, PATIENCE] = [20, 30_000];

/**
 * Waits until a function gives true in a page that is not navigating. Playwright's `waitForFunction` would first send
 * every new page a script as large as the module.
 */
export async function until(page, holds, argument) {
  const deadline = Date.now() + PATIENCE;
  while (!(await page.evaluate(holds, argument))) {
    if (Date.now() > deadline) throw new Error(`This did not come true in ${PATIENCE} ms: ${holds}`);
    await sleep(INTERVAL);
  }
}
