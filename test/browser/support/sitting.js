import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { mismatches } from "../../fixtures/scenario-matcher.js";
import { cardOf, endChases, runningChases, startChase, trackerOf, viewOf } from "./chase.js";
import { closeWindows, fixDice, seedDice } from "./page.js";
import { SPARES } from "./spares.js";
import { openTable as openPaintedTable } from "./table.js";
import { setSetting } from "./world.js";
import { joinAsWriter } from "./writer.js";

/** A fresh world, in the tabs of earlier tables. No test looks at pixels or at motion, unless it asks for them.
 * Every line in chat is opened, so that a test which looks for a secret reads all that a player can. */
export async function openTable(options) {
  const table = await openPaintedTable({ painted: false, supplies: SPARES, ...options });
  const { join } = table;
  return Object.assign(table, { join: (user, tab) => join(user, { reducedMotion: "reduce", unfolded: true, ...tab }) });
}

/**
 * One table for a whole file or `describe`, since joining is the slow part. Each test begins with seeded dice, an empty
 * chat log, no window, no running chase and no set-up remembered.
 *
 * The pages are `gm`, `players` (the first two are also `player` and `other`) and, if asked for, `assistant`. `tab` holds
 * options for `join`, `metres` measures the scene in metres, and the other options are those of `openTable`.
 */
export function sitDown({ players = 1, assistant = false, tab, metres = false, ...options } = {}) {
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
      sitting.id ??= (await runningChases(page))[0];
      return sitting.id ? viewOf(page, sitting.id) : null;
    },

    /** Waits until the view has these fields, written as in a scenario. */
    reaches: (fields, page) => expect.poll(async () => mismatches(await sitting.view(page), fields)).toEqual([]),

    /** The newest card that holds these words, as the first player sees it. */
    card: (text) => cardOf(sitting.player ?? sitting.gm, text),
  };
  const pages = () => [sitting.gm, ...(assistant ? [sitting.assistant] : []), ...sitting.players];

  beforeAll(async () => {
    const table = (sitting.table = await openTable(options));
    sitting.gm = await joinAsWriter(table, "Gamemaster", tab);
    if (assistant) sitting.assistant = await table.join("Assistant", tab);
    for (let seat = 1; seat <= players; seat++) sitting.players.push(await table.join(`Player${seat}`, tab));
    [sitting.player, sitting.other] = sitting.players;
    if (metres) await sitting.gm.evaluate(() => game.scenes.active.update({ "grid.units": "m" }).then(() => {}));
  });
  beforeEach(async () => {
    sitting.id = undefined;
    await sitting.gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
    await Promise.all(pages().map((page) => seedDice(page, 1)));
  });
  afterEach(async () => {
    await endChases(sitting.gm);
    await setSetting(sitting.gm, "lastSetup", {});
    await sitting.gm.evaluate(() => void canvas.tokens?.releaseAll());
    await Promise.all(pages().map(closeWindows));
  });
  afterAll(() => sitting.table.close());
  return sitting;
}

/**
 * A world of its own for one test, with the GM, Player1 and seeded dice, for tests that change its documents. With `players: 0` only
 * the GM joins. The other options are those of `openTable`.
 */
export async function sitAlone({ players = 1, ...options } = {}) {
  const table = await openTable(options);
  onTestFinished(table.close);
  const [gm, player] = await Promise.all([
    joinAsWriter(table, "Gamemaster"),
    players > 0 ? table.join("Player1") : undefined,
  ]);
  await Promise.all([gm, player].map((page) => page && seedDice(page, 1)));
  return { table, gm, player };
}
