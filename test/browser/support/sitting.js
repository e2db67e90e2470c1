import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { cardsOf, startChase, trackerOf, viewOf } from "./chase.js";
import { fixDice, openTable, seedDice } from "./index.js";
import { mismatches } from "../../fixtures/scenario-matcher.js";

async function tidyWorld() {
  for (const chase of game.modules.get("chase-tracker").api.list())
    await chase.send({ do: "end", outcome: "interrupted" });
  await game.settings.set("chase-tracker", "lastSetup", {});
  canvas.tokens?.releaseAll();
}

const closeWindows = () =>
  Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => {});

/**
 * One table for a whole file, since joining is the slow part. Each test begins with seeded dice, no window, no running
 * chase and nothing remembered. The pages are `gm` and `players`; `metres` measures the scene in metres.
 */
export function sitDown({ players = 1, metres = false, ...options } = {}) {
  const sitting = {
    players: [],

    /** Starts a chase through the API, with the GM's first dice fixed, and waits for everyone's tracker. */
    async start(input, dice = []) {
      await fixDice(sitting.gm, dice);
      sitting.id = await startChase(sitting.gm, input);
      await Promise.all(pages().map((page) => trackerOf(page).waitFor()));
    },

    /** The view of the chase that `start` began, or else of the one that is running. */
    async view(page = sitting.gm) {
      sitting.id ??= await page.evaluate(() => game.modules.get("chase-tracker").api.list()[0]?.id);
      return sitting.id ? viewOf(page, sitting.id) : null;
    },

    /** Waits until the view has these fields, written as in a scenario. */
    reaches: (fields, page) => expect.poll(async () => mismatches(await sitting.view(page), fields)).toEqual([]),

    /** The newest card that holds these words, as the first player sees it. */
    card: (text) =>
      cardsOf(sitting.players[0] ?? sitting.gm)
        .filter({ hasText: text })
        .last(),
  };
  const pages = () => [sitting.gm, ...sitting.players];

  beforeAll(async () => {
    sitting.table = await openTable(options);
    const join = (user) => sitting.table.join(user, { reducedMotion: "reduce" });
    sitting.gm = await join("Gamemaster");
    for (let seat = 1; seat <= players; seat++) sitting.players.push(await join(`Player${seat}`));
    if (metres) await sitting.gm.evaluate(() => game.scenes.active.update({ "grid.units": "m" }).then(() => {}));
  });
  beforeEach(async () => {
    sitting.id = undefined;
    await sitting.gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
    await Promise.all(pages().map((page) => seedDice(page, 1)));
  });
  afterEach(async () => {
    await sitting.gm.evaluate(tidyWorld);
    await Promise.all(pages().map((page) => page.evaluate(closeWindows)));
  });
  afterAll(() => sitting.table.close());
  return sitting;
}

/** An element's words on one line, to poll. */
export const wordsOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " "));

/** The warnings and errors that a page has shown, to poll. */
export const warningsOf = (page) =>
  expect.poll(() => page.evaluate(() => globalThis.practiceTable.notifications.map(({ text }) => text).join("\n")));
