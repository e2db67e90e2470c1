// Things to do with the imitated game systems and Dice So Nice, on one user's page.
import { travellersOf } from "../../practice-table/systems/travellers.js";
import { fixDice, sendChat } from "./page.js";

/** `choice` is "confirm" (as the dialog was preset), "advantage", "normal", "disadvantage" or "cancel". */
export async function answerRollDialog(page, choice = "confirm") {
  const dialog = await page.waitForSelector(".system-roll-dialog");
  const target = { confirm: "[autofocus]", cancel: '[data-action="close"]' }[choice] ?? `[data-action="${choice}"]`;
  await (await dialog.$(target)).click();
  await page.waitForFunction((element) => !element.isConnected, dialog);
}

/**
 * Opens the sheet of a token (by its name or id) and clicks a roll, such as "Athletics" or "Club damage". If that asks
 * how to roll, `choice` answers. Gives the message's id, or null if the roll was cancelled.
 */
export async function rollFromSheet(page, token, label, choice = "confirm") {
  const sheet = await page.evaluateHandle(async (wanted) => {
    const { actor } = game.scenes.active.tokens.find(({ id, name }) => [id, name].includes(wanted));
    return await actor.sheet.render({ force: true });
  }, token);
  const roller = await page.evaluateHandle(() => {
    const made = { id: null };
    const note = (message) => message.isAuthor && message.isRoll && (made.id ??= message.id);
    return Object.assign(made, { hook: Hooks.on("createChatMessage", note) });
  });
  const windowId = await sheet.evaluate(({ element }) => element.id);
  await page.locator(`[id="${windowId}"]`).getByRole("button", { name: label, exact: true }).click();
  await sheet.evaluate((app) => app.close().then(() => {}));
  await page.waitForFunction((made) => made.id || document.querySelector(".system-roll-dialog"), roller);
  const asks = await roller.evaluate(({ id }) => !id);
  if (asks) await answerRollDialog(page, choice);
  if (choice !== "cancel") await page.waitForFunction((made) => made.id, roller);
  return roller.evaluate(({ id, hook }) => (Hooks.off("createChatMessage", hook), id));
}

/** Spends a pf2e hero point from a message's context menu, and gives the id of the message that replaces it. */
export async function rerollWithHeroPoint(page, messageId) {
  await menuOf(page, messageId);
  const before = await page.evaluate(() => game.messages.map(({ id }) => id));
  await page.locator("#context-menu").getByText("Reroll using a Hero Point").click();
  const found = await page.waitForFunction(
    (known) => game.messages.find(({ id, flags }) => !known.includes(id) && flags.pf2e?.context.isReroll)?.id,
    before,
  );
  return found.jsonValue();
}

/**
 * On the GM's page, makes a "Dwarf", a "Monk", a "Horse" or a "Wagon", with a linked token on the active scene. `owner` is
 * a player's name. Gives the UUIDs, as `{ actor, token }`.
 */
export async function addTraveller(page, kind, { name = kind, owner } = {}) {
  const system = await page.evaluate(() => ({ id: game.system.id, version: game.system.version }));
  const data = travellersOf(system)[kind];
  if (!data) throw new Error(`${system.id} has no ${kind}.`);
  return page.evaluate(
    async ([source, player]) => {
      const ownership = { default: 0, ...(player && { [game.users.getName(player).id]: 3 }) };
      const prototypeToken = { actorLink: true, disposition: player ? 1 : -1, displayName: 30 };
      const actor = await Actor.create({ ...source, ownership, prototypeToken });
      const scene = game.scenes.active;
      // Along the scene's bottom row, which the cast leaves free.
      const placed = await actor.getTokenDocument({ x: 400 + 100 * (scene.tokens.size % 14), y: 1200 });
      const [token] = await scene.createEmbeddedDocuments("Token", [placed.toObject()]);
      return { actor: actor.uuid, token: token.uuid };
    },
    [{ ...data, name }, owner],
  );
}

/** Every throw of 3D dice on this page so far, as `{ messageId, user, colour, faces, landed }`. */
export const animationsOf = (page) => page.evaluate(() => globalThis.practiceTable.animations);

/** Lands the 3D dice that are in the air on this page: all of them, or one message's. */
export const landDice = (page, messageId) => page.evaluate((id) => globalThis.practiceTable.landDice(id), messageId);

/** Rolls in chat, and gives the message's id. */
export async function rollInChat(page, text, faces = []) {
  const before = await page.evaluate(() => game.messages.map(({ id }) => id));
  await fixDice(page, faces);
  await sendChat(page, text);
  const found = (known) => game.messages.find(({ id, flags }) => !known.includes(id) && !flags["chase-tracker"])?.id;
  return (await page.waitForFunction(found, before)).jsonValue();
}

/** Opens a chat message's context menu. */
export async function menuOf(page, message) {
  await page.evaluate(() => document.getElementById("context-menu")?.remove());
  await page.locator(`#chat [data-message-id="${message}"]`).click({ button: "right" });
  return page.locator("#context-menu");
}
