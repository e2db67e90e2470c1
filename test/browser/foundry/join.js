import { sharedBrowser } from "../support/browser.js";

/** Foundry warns below 1366 by 768. */
const VIEWPORT = { width: 1600, height: 1000 };
const PATIENCE = 60_000;
const LOGIN_PATIENCE = 15_000;

/** Something that whoever runs the tests can put right. */
export class Unready extends Error {}

const fail = (text) => (cause) => Promise.reject(new Unready(text, { cause }));

async function whenReady(page) {
  await page.waitForFunction(() => globalThis.game?.ready, undefined, { polling: 100 });
  // A player without a character is greeted by their settings, which would cover the tracker.
  await page.evaluate(async () => {
    for (const [id, app] of foundry.applications.instances) if (id.startsWith("UserConfig")) await app.close();
  });
}

/** Joins through Foundry's join page, in a browser profile of the user's own. The module's errors go into `faults`.
 * `prepare` is given the page before it loads anything. */
export async function join(url, { name, password = "" }, faults, prepare) {
  const page = await (await (await sharedBrowser()).newContext({ viewport: VIEWPORT })).newPage();
  page.setDefaultTimeout(PATIENCE);
  // Core, the game system and other modules have errors of their own.
  const record = (text) => text.includes("modules/chase-tracker/") && faults.push(`${name}: ${text}`);
  page.on("pageerror", (error) => record(error.stack ?? error.message));
  page.on("console", (line) => line.type() === "error" && record(`${line.text()} (${line.location().url})`));

  await prepare?.(page);
  const address = `${url.replace(/\/(join|game)?\/?$/, "")}/join`;
  await page.goto(address).catch(fail(`Nothing answers at ${address}.`));
  const list = page.locator('select[name="userid"]');
  const box = page.locator('input[name="username"]');
  await list
    .or(box)
    .waitFor({ timeout: LOGIN_PATIENCE })
    .catch(fail(`${address} is no join page. Launch a world first.`));
  if (await box.count()) await box.fill(name);
  else {
    const free = (await list.locator("option:enabled").allTextContents()).map((text) => text.trim());
    if (!free.includes(name)) throw new Unready(`"${name}" is not a user of this world, or is already logged in.`);
    await list.selectOption({ label: name });
  }
  await page.locator('input[name="password"]').fill(password);
  await page.locator('button[name="join"]').click();
  await page
    .waitForURL(({ pathname }) => pathname.endsWith("/game"), { timeout: LOGIN_PATIENCE, waitUntil: "commit" })
    .catch(fail(`"${name}" could not join. Check the name and the password.`));
  await whenReady(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}
