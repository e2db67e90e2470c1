import { expect, onTestFinished, test } from "vitest";
import {
  act,
  buttonOf,
  caughtUp,
  chooseFromMore,
  chooseRuling,
  fixDice,
  heroes,
  joinAsWriter,
  MODULE,
  openTable,
  publicCardsOf,
  reload,
  setRollMode,
  setSetting,
  startChase,
  startLongClock,
  storedOf,
  trackerOf,
  trackerTextOf,
  viewOf,
  windowOf,
} from "../support/index.js";

/** A number, with or without its thousands separator, that is not part of an id, a time or a style. */
const figure = (value) => new RegExp(`(?<![\\w.])${value.toLocaleString("en").replace(",", ",?")}(?!\\w)`);

const ALWAYS = {
  "the hidden token's name": /Cloaked/,
  "the hidden token's face": /portraits\/8/,
  "the hidden token's actor": /Morwen/,
  "the Captain's true name": /Vexley/,
  "the Captain's true face": /true-face/,
  "an NPC's skill": /Zymurgy/,
  "an NPC's health": figure(7919),
};
const HUNTERS = [
  { id: "captain", token: "Captain", skills: ["Zymurgy"], actions: 5 },
  { id: "figure", token: "Cloaked Figure", actions: 5 },
];

/** All that a player can meet without a console: the page, what the API tells them, and the documents they can read. */
function everythingShown(page, id) {
  return page.evaluate(
    ([module, id]) => {
      const readable = [...game.messages.filter(({ isContentVisible }) => isContentVisible), ...game.journal];
      const view = game.modules.get(module).api.get(id).view();
      const told = [view, readable, globalThis.practiceTable.notifications];
      return document.body.outerHTML + JSON.stringify(told);
    },
    [MODULE, id],
  );
}

async function sit(generation) {
  const table = await openTable({ generation });
  onTestFinished(table.close);
  const gm = await joinAsWriter(table, "Gamemaster");
  await gm.evaluate(() =>
    game.actors.getName("Captain").update({
      name: "Lord Vexley",
      img: "portraits/0.svg?true-face",
      "system.health": { value: 7919, max: 7919 },
    }),
  );
  const players = await Promise.all(["Player1", "Player2"].map((name) => table.join(name, { canvas: false })));
  const secrets = players.map(() => ({ ...ALWAYS }));
  let id;

  /** Searches once each player has every entry and has drawn every card. */
  async function search(after) {
    for (const [index, page] of players.entries()) {
      await caughtUp(page, id);
      const drawn = (card) => document.querySelector(`[data-message-id="${card}"]`);
      await page.waitForFunction(drawn, publicCardsOf(table, id).at(-1)._id, { polling: 20 });
      expect(await leaksOn(index), `Player${index + 1}, after ${after}`).toEqual([]);
    }
  }

  async function leaksOn(index) {
    const shown = await everythingShown(players[index], id);
    return Object.entries(secrets[index]).flatMap(([what, pattern]) => {
      const at = shown.search(pattern);
      return at < 0 ? [] : [`${what}: ${shown.slice(Math.max(0, at - 120), at + 60)}`];
    });
  }

  return {
    table,
    gm,
    players,
    search,
    async watch(chase) {
      id = chase;
      for (const page of players) {
        await buttonOf(trackerOf(page), "The story so far").click();
        await windowOf(page, "The story so far").getByText("The chase is on!").waitFor();
      }
      await search("the start");
    },
    async play(page, command, faces) {
      if (faces) await fixDice(page, faces);
      const result = await act(page, id, command);
      expect(result, JSON.stringify(command)).toEqual({ ok: true });
      await search(JSON.stringify(command));
    },
    /** The GM sees it, which shows that the pattern can be found. These players may not, once their pages have redrawn. */
    async plant(what, pattern, from = [0, 1]) {
      await expect.poll(() => everythingShown(gm, id), { message: what }).toMatch(pattern);
      for (const index of from) secrets[index][what] = pattern;
      for (const index of from) await expect.poll(() => leaksOn(index)).toEqual([]);
    },
    /** From now on no player may see it, even for a moment. */
    forbid(what, pattern, from = [0, 1]) {
      for (const index of from) secrets[index][what] = pattern;
    },
    async reveal(what) {
      const pattern = secrets[1][what];
      for (const own of secrets) delete own[what];
      for (const page of players)
        await expect.poll(() => everythingShown(page, id), { message: what }).toMatch(pattern);
    },
    async finish() {
      await this.play(gm, { do: "end", outcome: "escaped" });
      await buttonOf(trackerOf(gm), "Save to the journal").click();
      for (const page of players) await page.waitForFunction(() => game.journal.size === 1);
      expect(table.world.journal[0].pages[0].text.content).toContain("Someone unseen");
      await search("saving the journal");
      await reload(players[1]);
      await players[1].evaluate(([module, id]) => game.modules.get(module).api.open(id), [MODULE, id]);
      await search("a reload");
    },
  };
}

const setHidden = (gm, name, hidden) =>
  gm.evaluate(
    async ([name, hidden]) => void (await game.scenes.active.tokens.getName(name).update({ hidden })),
    [name, hidden],
  );

test("a clock chase shows no player a secret, at any step", async () => {
  const sitting = await sit(14);
  const {
    table,
    gm,
    players: [scout, mage],
    play,
    plant,
    forbid,
    reveal,
  } = sitting;
  const prey = heroes(2, { actions: 6, numbers: { mighty: 8200, deft: 8200, smart: 8200 } });
  const id = await startLongClock(gm, { prey, hunters: HUNTERS, clock: 7, die: 20 });
  await sitting.watch(id);
  await plant("the hidden token's name", /Cloaked/);
  await plant("the hidden token's face", /portraits\/8/);
  await play(scout, { do: "attack", by: "scout", target: "figure" }, [2]);

  await setRollMode(scout, "blind");
  forbid("a blind total", figure(8204));
  await play(scout, { do: "obstacle", by: "scout" }, [4]);
  await plant("a blind total", figure(8204));
  // A 1 takes a second roll, to confirm it.
  forbid("a blind 1", figure(8201));
  await play(scout, { do: "attack", by: "scout", target: "captain" }, [1, 3, 3]);
  const masked = scout.locator(".chat-message.blind");
  await expect.poll(() => masked.count()).toBe(2);
  expect(await masked.last().textContent()).toMatch(/^[^?]*\?\?\?\s*\?\s*$/);

  await setRollMode(mage, "gm");
  forbid("a private total", figure(8205), [0]);
  await play(mage, { do: "attack", by: "mage", target: "captain" }, [5]);
  await plant("a private total", figure(8205), [0]);
  expect(await everythingShown(mage, id)).toMatch(figure(8205));
  expect(await act(scout, id, { do: "run", by: "figure" })).toEqual({
    ok: false,
    reason: "Someone unseen is not yours to play.",
  });
  await play(gm, { do: "endTurn" });

  await play(gm, { do: "run", by: "figure" });
  await play(gm, { do: "obstacle", by: "captain", skill: "Zymurgy" }, [3]);
  await setRollMode(gm, "gm");
  forbid("the GM's private total", figure(6103));
  await play(gm, { do: "obstacle", by: "figure", bonus: 6100 }, [3]);
  await plant("the GM's private total", figure(6103));
  await play(gm, { do: "contest", by: "captain", target: "mage", what: "run" }, [2, 2]);
  await play(gm, { do: "undo" });
  await setRollMode(gm, "public");

  await chooseRuling(gm, "Captain", "Mask Captain");
  await plant("the Captain's token", /Captain|portraits\/7/);
  await play(gm, { do: "run", by: "captain" });
  await chooseRuling(gm, "Captain", "Mask Captain");
  await reveal("the Captain's token");

  await fixDice(gm, [5, 2]);
  await play(gm, { do: "endRound" });
  const clock = /clock stands at|clock moves from|clock stays on|ct-marker|"clock":\d|need \d+ round/;
  await plant("the clock", clock, []);
  await chooseFromMore(gm, "Veil the lead");
  await plant("the clock", clock);
  await play(gm, { do: "adjust", clock: 17 });
  await play(gm, { do: "endRound" });
  await expect.poll(() => trackerTextOf(scout)).toContain("veiled");
  expect(publicCardsOf(table, id).at(-1).content).toMatch(/goes to the|is a tie/);

  await play(gm, { do: "remove", runner: "figure" });
  await sitting.finish();
});

test("a distance chase shows no player a secret, at any step", async () => {
  const sitting = await sit(13);
  const {
    table,
    gm,
    players: [scout, mage],
    play,
    plant,
    forbid,
    reveal,
    search,
  } = sitting;
  const terrain = await gm.evaluate(async () => {
    const results = [{ name: "Quicksilver geese", description: "<p>They honk balefully.</p>", range: [1, 1] }];
    return (await RollTable.create({ name: "Alleys", formula: "1d1", results })).uuid;
  });
  const hunters = [...HUNTERS, { id: "guard", token: "Guard" }];
  const id = await startChase(gm, {
    rules: "distance",
    dice: "d20",
    gap: 4321,
    escape: 9876,
    terrain,
    prey: heroes(2),
    hunters,
    preview: true,
  });
  await sitting.watch(id);
  await plant("the hidden token's name", /Cloaked/);

  const preview = /Quicksilver|balefully/;
  forbid("the preview", preview);
  await buttonOf(trackerOf(gm), "Next obstacle").click();
  await plant("the preview", preview);
  await search("the preview");
  expect(JSON.stringify([storedOf(table, id), table.relayed, table.world.messages])).not.toMatch(preview);
  expect(table.world.tables.at(-1).results[0].drawn).toBe(false);
  await buttonOf(trackerOf(gm), "Reveal").click();
  await reveal("the preview");

  await setSetting(gm, "playersType", true);
  await play(gm, { do: "allowHiding", hide: true });
  await setRollMode(scout, "blind");
  await setRollMode(mage, "self");
  forbid("a blind total", figure(3117));
  forbid("a total for oneself", figure(513), [0]);
  await play(scout, { do: "dash", by: "scout", bonus: 3100 }, [17]);
  await plant("a blind total", figure(3117));
  await play(mage, { do: "hide", by: "mage", bonus: 500 }, [13]);
  expect(await everythingShown(mage, id)).toMatch(figure(513));
  await setRollMode(gm, "blind");
  forbid("the GM's blind total", figure(2019));
  await play(gm, { do: "pursue", by: "figure", bonus: 2000, search: 1 }, [19]);
  await plant("the GM's blind total", figure(2019));
  await play(gm, { do: "answerFor", who: "npcs" });
  await setRollMode(gm, "public");

  await play(gm, { do: "remove", runner: "guard" });
  await plant("a token hidden after it left", /Guard/, []);
  await setHidden(gm, "Guard", true);
  await expect
    .poll(() => JSON.stringify(publicCardsOf(table, id).map(({ content }) => content)))
    .not.toContain("Guard");
  await setHidden(gm, "Captain", true);
  await plant("a token hidden later", /Captain|portraits\/7/);
  await setHidden(gm, "Captain", false);
  await reveal("a token hidden later");

  const gaps = /\d\s(m|ft)\b|"gap":-?\d|"escape":\d/;
  await chooseFromMore(gm, "Veil the lead");
  await plant("the gaps", gaps);
  await play(gm, { do: "draw", obstacle: { name: "A wall", hide: false } });
  await play(gm, { do: "answerFor", who: "everyone" });
  expect(publicCardsOf(table, id).at(-1).content).toMatch(/gains ground|loses ground|same lead/);
  await play(gm, { do: "place", runner: "scout", gap: 77 });
  expect((await viewOf(gm, id)).runners[0].gap).toBe(77);
  await sitting.finish();
});
