// What the server holds, read without the module's help, and the few things that these tests do to every chase.
import { expect, vi } from "vitest";
import { decode, WITHDRAWN } from "../../../src/rules/log";
import { barOf, buttonOf, fixDice, notificationsOf, send, startChase, trackerOf, whenReady } from "../support/index.js";
import { openTables } from "../support/table.js";

export const MODULE = "chase-tracker";
export const CHANNEL = `module.${MODULE}`;
export const HEROES = ["Scout", "Mage", "Brawler", "Driver", "Healer", "Minstrel"];
export const PLAYERS = HEROES.map((_, index) => `Player${index + 1}`);

export const chasesOn = (scene) => scene.flags[MODULE]?.chases ?? {};
export const storedOf = (table, id) => table.world.scenes.map((scene) => chasesOn(scene)[id]).find(Boolean);

/** The entries that form the chain from the start, in order. */
export function logOf(table, id) {
  const after = new Map();
  for (const [key, text] of Object.entries(storedOf(table, id).log)) {
    const entry = text === WITHDRAWN ? null : { ...decode(text), id: key };
    if (entry && !after.has(entry.prev)) after.set(entry.prev, entry);
  }
  const chain = [];
  for (let entry = after.get(null); entry; entry = after.get(entry.id)) chain.push(entry);
  return chain;
}

export const messagesOf = (table, id) => table.world.messages.filter(({ flags }) => flags[MODULE]?.chase === id);
export const publicCardsOf = (table, id) => messagesOf(table, id).filter(({ whisper }) => whisper.length === 0);

/** Waits until a tab has every entry that the server has now. */
export function caughtUp(page, id) {
  const table = [...openTables].find((one) => storedOf(one, id));
  const has = (entry) => game.scenes.some(({ flags }) => JSON.stringify(flags).includes(entry));
  return page.waitForFunction(has, logOf(table, id).at(-1).id, { polling: 20 });
}

/** Sends as a user would, who has seen what went before. */
export async function act(page, id, command) {
  await caughtUp(page, id);
  return send(page, id, command);
}

/** The chase holds this many commands after its start, and each but an undo or a redo has one card. */
export async function expectCommands(table, id, count) {
  await expect.poll(() => logOf(table, id).length - 1).toBe(count);
  const entries = logOf(table, id).flatMap((entry) => (entry.facts ? entry.id : []));
  await expect
    .poll(() =>
      publicCardsOf(table, id)
        .map(({ flags }) => flags[MODULE].entry)
        .sort(),
    )
    .toEqual(entries.sort());
}

/** The first heroes as prey, by their tokens, each with its name in lower case for an id. */
export const heroes = (count, traits) =>
  HEROES.slice(0, count).map((name) => ({ id: name.toLowerCase(), token: name, ...traits }));

/** Starts a clock chase in which the prey go first. `writer` is the tab that rolls the initiative. */
export async function startClock(gm, input, writer = gm) {
  await fixDice(writer, [5, 2]);
  const hunters = [{ id: "hound", name: "Hound" }];
  return startChase(gm, { rules: "clock", die: 12, risky: false, prey: heroes(1, { actions: 5 }), hunters, ...input });
}

/** Ends every running chase, so that the next one takes the window. */
export const endChases = (gm) =>
  gm.evaluate(async (module) => {
    for (const chase of game.modules.get(module).api.list()) await chase.send({ do: "end", outcome: "interrupted" });
  }, MODULE);

export const tacticOf = (page, runner, label) => buttonOf(barOf(page, runner), label);
export const windowOf = (page, title) =>
  page.locator(".application").filter({ has: page.locator(".window-title", { hasText: title }) });
export const textOf = (page) => trackerOf(page).locator(".window-content").innerText();
export const noticesOf = async (page) => (await notificationsOf(page)).map(({ text }) => text);
export const forgetNotices = (page) => page.evaluate(() => void globalThis.practiceTable.notifications.splice(0));
export const told = (page, words) => expect.poll(async () => (await noticesOf(page)).join("\n")).toMatch(words);

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}

/** Joins as a GM, and waits until the server has this tab's claim to be the writer. */
export async function joinAsWriter(table, user, options) {
  const claims = () => table.writes.filter((write) => write.type === "User" && write.user === user).length;
  const before = claims();
  const page = await table.join(user, options);
  await vi.waitUntil(() => claims() > before, { timeout: 15_000 });
  return page;
}

export const requestsBy = (table, user) =>
  table.relayed.filter((one) => one.user === user && one.payload?.type === "request").map(({ payload }) => payload);

/** Puts a request on the module's channel, as a macro could, and gives the verdict. */
export function askDirectly(page, request) {
  return page.evaluate(
    ([channel, request]) =>
      new Promise((resolve) => {
        const id = request.id ?? foundry.utils.randomID();
        const listen = (message) => {
          if (message?.type !== "answer" || message.id !== id) return;
          game.socket.off(channel, listen);
          resolve(message.verdict);
        };
        game.socket.on(channel, listen);
        game.socket.emit(channel, { ...request, id });
      }),
    [CHANNEL, request],
  );
}

export async function chooseFromMore(gm, label) {
  const more = buttonOf(trackerOf(gm), "More");
  if ((await more.getAttribute("aria-pressed")) !== "true") await more.click();
  await buttonOf(trackerOf(gm), label).first().click();
}
