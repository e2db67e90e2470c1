// One table for a whole test file, and ways to look at what happened on it.
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { buttonOf, promptOf, runningChases, send, setupOf, startChase, trackerOf, viewOf } from "./chase.js";
import { selectTokens } from "./page.js";
import { openTable } from "./table.js";

/**
 * Opens a table before the tests around it. `seats` maps a name to a user, or to a user and the options of `join`.
 * After each test its chases are ended, its windows closed and the chat log cleared.
 */
export function takeSeats(options, seats = { gm: "Gamemaster", player: "Player1" }) {
  const sitting = {};
  beforeAll(async () => {
    sitting.table = await openTable(options);
    for (const [name, seat] of Object.entries(seats)) sitting[name] = await sitting.table.join(...[seat].flat());
  });
  afterEach(async () => {
    const { gm } = sitting;
    for (const id of await runningChases(gm)) await send(gm, id, { do: "end", outcome: "interrupted" });
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
    await Promise.all(Object.keys(seats).map((name) => closeWindows(sitting[name])));
  });
  afterAll(() => sitting.table.close());
  return sitting;
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const { id } of document.querySelectorAll(".application.chase-tracker, .system-roll-dialog"))
      await foundry.applications.instances.get(id)?.close();
  });

/** A runner for `startChase`: the token of this name, with the name in lower case as its id. */
export const cast = (name, more) => ({ id: name.toLowerCase(), token: name, ...more });

/** Starts a clock chase of Scout against the Captain, in which the side `first` has won the initiative. */
export async function startClock(gm, { first = "prey", ...input } = {}) {
  await fixInitiative(gm, first);
  return startChase(gm, { rules: "clock", prey: [cast("Scout")], hunters: [cast("Captain")], ...input });
}

export const fixInitiative = (gm, first) =>
  gm.evaluate((faces) => globalThis.practiceTable.fixDice(faces), first === "prey" ? [6, 1] : [1, 6]);

/** Starts a distance chase of Scout against the Captain, at an obstacle that allows hiding. */
export async function startDistance(gm, input) {
  const sides = { prey: [cast("Scout")], hunters: [cast("Captain")] };
  const id = await startChase(gm, { rules: "distance", gap: 10, escape: 30, ...sides, ...input });
  await order(gm, id, { do: "draw", obstacle: { name: "A crowd", hide: true } });
  return id;
}

/** Sends commands that must be accepted. */
export async function order(page, id, ...commands) {
  for (const command of commands) expect(await send(page, id, command), command.do).toEqual({ ok: true });
}

export const press = (within, label) => buttonOf(within, label).click();

/** Picks an entry of the tracker's More menu. */
export async function pressMore(gm, label) {
  const entry = buttonOf(trackerOf(gm), label);
  if (!(await buttonOf(trackerOf(gm), "Past chases").isVisible())) await press(trackerOf(gm), "More");
  await entry.click();
}

/** Fills in fields by their labels: a select by its option's label, and a checkbox with true or false. */
export async function fillIn(within, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = within.getByLabel(label, { exact: typeof value !== "boolean" });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate((element) => element.matches("select"))) await field.selectOption({ label: value });
    else await field.fill(value);
  }
}

/** Fills in the open prompt, presses one of its buttons, and waits for it to close. */
export async function submit(page, fields, label) {
  await fillIn(promptOf(page), fields);
  await press(promptOf(page), label);
  await promptOf(page).waitFor({ state: "detached" });
}

/** What a locator reads, on one line and without the signs between a roll's parts. */
export const wordsOf = async (locator) =>
  (await locator.allInnerTexts())
    .join(" ")
    .replace(/[\s=·]+/g, " ")
    .trim();

export const expectWords = (locator) => expect.poll(() => wordsOf(locator));
export const expectView = (page, id) => expect.poll(() => viewOf(page, id));

/** The chat log as this user sees it. */
export const chatOf = (page) => page.locator("#chat .chat-message");

export const setSetting = (page, key, value) =>
  page.evaluate(([key, value]) => game.settings.set("chase-tracker", key, value).then(() => {}), [key, value]);

/** Changes the actor of a token, given by its name or id. */
export const updateActor = (page, token, changes) =>
  page.evaluate(
    async ([wanted, changes]) =>
      void (await game.scenes.active.tokens.find(({ id, name }) => [id, name].includes(wanted)).actor.update(changes)),
    [token, changes],
  );

/** Reads a path of the actors of all tokens with this name. */
export const readActors = (page, name, path) =>
  page.evaluate(
    ([name, path]) =>
      game.scenes.active.tokens
        .filter((token) => token.name === name)
        .map(({ actor }) => foundry.utils.getProperty(actor, path)),
    [name, path],
  );

/** The latest chase card in this user's chat log that holds this text. */
export const cardOf = (page, text) => page.locator("#chat .ct-card").filter({ hasText: text }).last();

/** Opens a check that waits for a roll, as the GM's "Ask the player to roll" does. */
export async function askFor(gm, id, action, roller = gm) {
  await order(gm, id, { do: "ask", action });
  await expectWords(trackerOf(roller)).toContain(" is to roll");
}

/** Resolves once everything that this page has sent so far has been decided, so that what has not happened will not. */
export async function settled(page, id) {
  const { runners } = await viewOf(page, id);
  const by = runners.find(({ mine }) => mine).id;
  await order(page, id, { do: "hand", by }, { do: "lower", by });
}

/** Selects tokens and opens the set-up with them. */
export async function openSetup(gm, names) {
  await selectTokens(gm, names);
  await gm.getByRole("button", { name: "Open the chase tracker" }).first().click();
  await setupOf(gm).waitFor();
  return setupOf(gm);
}

export const chooseOption = (setup, label) => setup.getByRole("radio", { name: new RegExp(`^${label}`) }).check();

/** Presses a button of the set-up that starts a chase, and gives the chase's id. */
export async function pressStart(gm, label = "Start the chase") {
  await press(setupOf(gm), label);
  await setupOf(gm).waitFor({ state: "detached" });
  return (await runningChases(gm)).at(-1);
}
