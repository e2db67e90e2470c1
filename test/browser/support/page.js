// Things to do to one user's page (or frame).
import axe from "axe-core";

/** The next dice rolled on this page show these faces, in order. */
export const fixDice = (page, faces) => page.evaluate((list) => globalThis.practiceTable.fixDice(list), faces);

/** All later dice on this page follow from the seed. */
export const seedDice = (page, seed) => page.evaluate((value) => globalThis.practiceTable.seedDice(value), seed);

/** Rolls that may prompt for real dice wait, until the returned function is called. */
export async function holdDice(page) {
  await page.evaluate(() => globalThis.practiceTable.holdDice());
  return () => page.evaluate(() => globalThis.practiceTable.releaseDice());
}

/** The text of every notification shown so far. */
export const noticesOf = (page) => page.evaluate(() => globalThis.practiceTable.notifications.map(({ text }) => text));
export const forgetNotices = (page) => page.evaluate(() => void globalThis.practiceTable.notifications.splice(0));

export const closeWindows = (page) =>
  page.evaluate(
    async () => void (await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()))),
  );

/** Selects all tokens with these names, and only those. */
export function selectTokens(page, names) {
  return page.evaluate((wanted) => {
    const { tokens } = globalThis.canvas;
    tokens.releaseAll();
    for (const name of wanted) {
      const named = tokens.placeables.filter((token) => token.name === name);
      if (!named.length) throw new Error(`There is no token called "${name}".`);
      for (const token of named) token.control({ releaseOthers: false });
    }
  }, names);
}

export const openSidebarTab = (page, tab) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

/** Types a line into the chat box, such as "/r 1d20". */
export async function sendChat(page, text) {
  await openSidebarTab(page, "chat");
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

/** `kind` is "public", "gm", "blind" or "self", on either generation. */
export function setRollMode(page, kind) {
  return page.evaluate(async (mode) => {
    const { settings, release } = globalThis.game;
    await (release.generation >= 14
      ? settings.set("core", "messageMode", mode)
      : settings.set("core", "rollMode", `${mode}roll`));
  }, kind);
}

/** Runs axe-core on the elements that match, in the dark theme and the light, and gives one line for each violation. */
export async function accessibilityProblems(page, selector) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (within) => {
    const find = async (options) =>
      (await globalThis.axe.run(within, { resultTypes: ["violations"], ...options })).violations;
    const swapThemes = () => ["theme-dark", "theme-light"].forEach((name) => document.body.classList.toggle(name));
    // Contrast can only be judged on a page that is painted.
    document.documentElement.style.opacity = 1;
    const found = await find();
    swapThemes();
    const inOtherTheme = await find({ runOnly: ["color-contrast", "link-in-text-block"] });
    swapThemes();
    document.documentElement.style.opacity = "";
    return [...found, ...inOtherTheme];
  }, selector);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/**
 * Follows the timers that the module sets on this page from now on. The function that it gives resolves once none is
 * left, so that whatever the module has not begun by then, it will not.
 */
export async function watchTimers(page) {
  await page.evaluate(() => {
    if (globalThis.moduleTimers) return;
    const pending = (globalThis.moduleTimers = new Set());
    const { setTimeout: set, clearTimeout: clear } = globalThis;
    globalThis.setTimeout = (work, delay) => {
      const id = set(() => (pending.delete(id), work()), delay);
      if (new Error().stack.includes("/modules/")) pending.add(id);
      return id;
    };
    globalThis.clearTimeout = (id) => (pending.delete(id), clear(id));
  });
  return () => page.waitForFunction(() => globalThis.moduleTimers.size === 0, undefined, { polling: 50 });
}
