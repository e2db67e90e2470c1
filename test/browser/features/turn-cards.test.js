// The cards of the NPCs' turn, where they need tabs, dice in the air or a second writer. The rest is in `test/presenters`.
import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  act,
  animationsOf,
  cardOf,
  cardsOf,
  cast,
  chatOf,
  click,
  entriesOn,
  expectCommands,
  expectView,
  expectWords,
  fixDice,
  holdCards,
  joinAsWriter,
  landDice,
  logOf,
  messagesOf,
  MODULE,
  noticesOf,
  order,
  play,
  publicCardsOf,
  reload,
  sendChat,
  setRollMode,
  sitAlone,
  sitDown,
  startChase,
  startClock,
  startDistance,
  trackerOf,
  untilCardHeld,
  windowOf,
  wordsOf,
} from "../support/index.js";

const NAMES = ["Ash", "Birch", "Cedar"];
const gang = (more) => NAMES.map((name) => ({ id: name.toLowerCase(), name, ...more }));
const run = (by, more) => ({ do: "run", by, ...more });
const [ASH, BIRCH, CEDAR] = gang().map(({ id }) => run(id));
const startGang = (gm, input) =>
  startClock(gm, { die: 12, risky: false, prey: gang(), hunters: [cast("Scout")], ...input });
const wall = (name, points) => ({
  name,
  points,
  approaches: [{ label: `Scale the ${name}`, check: "run", difficulty: 12 }],
});
const ROUTE = ["Hedge", "Moat", "Keep", "Gate"].map((name) => wall(name, 9));
/** With a player among the prey, everyone knows the gang's obstacle. */
const startPoints = (gm, input) =>
  startChase(gm, {
    rules: "points",
    route: ROUTE,
    lead: 1,
    steady: null,
    prey: [...gang(), cast("Scout")],
    hunters: [cast("Captain")],
    ...input,
  });

/** How many steps each card tells, after the one that starts the chase. */
const sizesOf = (table, id) =>
  publicCardsOf(table, id)
    .slice(1)
    .map((card) => entriesOn(card).length);
const lastCard = (page) => cardsOf(page).last();
const partsOf = (page) =>
  lastCard(page)
    .locator(".ct-part")
    .evaluateAll((parts) =>
      parts.map(
        (part) =>
          `${part.querySelector(".ct-mark")?.textContent.trim() ?? ""}|${/Ash|Birch|Cedar/.exec(part.textContent)}`,
      ),
    );
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

describe("the NPCs' turn is one card", () => {
  const at = sitDown();
  const WAYS = {
    "their buttons": async ({ gm }) => {
      await startGang(gm);
      for (const name of NAMES) await play(gm, name, "Flee");
    },
    "Play NPCs": async ({ gm }) => {
      await startGang(gm);
      await click(gm, "Play NPCs");
    },
    "playing themselves": ({ gm }) => startGang(gm, { autoplay: true }),
  };

  test.for(Object.keys(WAYS))("in a clock chase, by %s", async (way) => {
    await WAYS[way](at);
    await expectWords(lastCard(at.player)).toMatch(
      /^Ash, Birch, and Cedar run on\. Prey: \+3\. Successes this round: 3\. It is the hunters' turn\.$/,
    );
    expect(await cardsOf(at.player).count()).toBe(2);
  });

  test("in a points chase, with each total and one tally", async () => {
    const { gm, player, table } = at;
    const id = await startPoints(gm);
    await fixDice(gm, [15, 8, 16]);
    await click(gm, "Play NPCs");
    await expect.poll(() => sizesOf(table, id)).toEqual([3]);
    await expectWords(lastCard(player)).toMatch(
      /^Ash, Birch, and Cedar.* Ash: Moat 17 ✓.* Birch: Moat 10 ✗.* Cedar: Moat 18 ✓.* \+2 points: 2 of 9\.$/,
    );
    expect(count(await wordsOf(lastCard(player)), /of 9/g)).toBe(1);
    expect(publicCardsOf(table, id)[1].rolls).toHaveLength(3);
    expect(await accessibilityProblems(player, ".ct-card")).toEqual([]);
  });

  test("in a distance chase whose NPCs play themselves", async () => {
    const { gm, table } = at;
    const id = await startDistance(gm, { hunters: gang(), autoplay: true });
    await order(gm, id, { do: "dash", by: "scout" });
    const answers = () =>
      publicCardsOf(table, id)
        .slice(3)
        .map(({ content }) => NAMES.filter((name) => content.includes(name)));
    await expect.poll(answers).toEqual([NAMES]);
  });

  test.for(["gm", "blind", "self"])("%s rolls share one whisper, and reach no player", async (mode) => {
    const { gm, player, table } = at;
    const id = await startGang(gm, { risky: true });
    await order(gm, id, run("ash", { total: 77 }));
    await setRollMode(gm, mode);
    await fixDice(gm, [5, 4]);
    await order(gm, id, BIRCH, CEDAR, { do: "undo" }, { do: "redo" });
    await setRollMode(gm, "public");
    const [, card, whisper, ...more] = messagesOf(table, id);
    expect([card.rolls.length, whisper.rolls.length, more]).toEqual([0, 2, []]);
    expect(card.content).not.toContain("ct-die");
    await expectWords(lastCard(gm)).toMatch(/^Birch.* 5 .*Cedar.* 4 /);
    await expectWords(lastCard(player)).toMatch(/77.*Birch.*Cedar/);
    expect(await chatOf(player).locator(".dice-roll").count()).toBe(1);
  });

  test("a whisper that the GM has revealed takes no more secret dice", async () => {
    const { gm, table } = at;
    const id = await startGang(gm, { risky: true });
    await setRollMode(gm, "gm");
    await order(gm, id, ASH);
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).update({ whisper: [], blind: false })));
    await order(gm, id, BIRCH);
    await setRollMode(gm, "public");
    expect(
      publicCardsOf(table, id)
        .slice(1)
        .flatMap(({ rolls }) => rolls),
    ).toHaveLength(1);
  });

  test("the story window and the journal tell every deed", async () => {
    const { gm, player, table } = at;
    const id = await startGang(gm);
    await order(gm, id, ASH, BIRCH, CEDAR);
    await click(player, "The story so far");
    await expectWords(windowOf(player, "The story so far")).toMatch(/Ash.*round: 1.*Birch.*round: 2.*Cedar.*round: 3/);
    await order(gm, id, { do: "end", outcome: "escaped" });
    await click(gm, "Save to the journal");
    await expect
      .poll(() => table.world.journal[0]?.pages[0].text.content)
      .toMatch(/<p>\s*Ash [^]*<p>\s*Birch [^]*<p>\s*Cedar /);
  });
});

describe("with Dice So Nice", () => {
  const at = sitDown({ diceSoNice: "stuck" });
  const facesOn = async (page, from) => (await animationsOf(page)).slice(from).map(({ faces }) => faces);

  test.for(["public", "gm"])("each %s die flies once, and the card stays as it was until it lands", async (mode) => {
    const { gm, player } = at;
    const page = mode === "public" ? player : gm;
    const id = await startGang(gm, { risky: true });
    await cardOf(page, "The chase is on").waitFor({ state: "attached" });
    await landDice(page);
    const from = (await animationsOf(page)).length;
    const readable = async () => (await chatOf(page).locator(".ct-card:visible").allInnerTexts()).slice(1).join();
    await setRollMode(gm, mode);
    await fixDice(gm, [5, 4, 3]);
    const thrown = [5, 4, 3].map((face) => [page === gm ? face : "?"]);
    await order(gm, id, ASH);
    await expect.poll(() => facesOn(page, from)).toEqual(thrown.slice(0, 1));
    expect(await readable()).toBe("");
    await landDice(page);
    await expect.poll(readable).toContain("Ash");

    await order(gm, id, BIRCH, CEDAR);
    await expect.poll(() => facesOn(page, from)).toEqual(thrown);
    expect(await readable()).toContain("Ash");
    expect(await readable()).not.toMatch(/Birch|Cedar/);
    expect(await wordsOf(trackerOf(page))).not.toMatch(/hunters' turn|Your move/i);
    await landDice(page);
    await expect.poll(readable).toMatch(/Birch[^]*Cedar/);

    await order(gm, id, { do: "undo" });
    await expect.poll(readable).toContain("Undone");
    expect(await facesOn(page, from)).toHaveLength(3);
    await setRollMode(gm, "public");
  });

  test("a card that grows before its first dice have landed shows nothing", async () => {
    const { gm, player } = at;
    const id = await startGang(gm, { risky: true });
    await order(gm, id, ASH, BIRCH);
    await player.waitForFunction((module) => game.messages.contents.at(-1).flags[module].joined, MODULE);
    expect(await lastCard(player).isVisible()).toBe(false);
    await landDice(player);
    await cardOf(player, "Birch").waitFor();
  });
});

describe("each step is told once", () => {
  test("when a write is lost, and when its writer leaves", async () => {
    const { table, gm } = await sitAlone({ players: 0 });
    const id = await startGang(gm);
    await order(gm, id, ASH);
    table.failNext("ChatMessage");
    await order(gm, id, BIRCH);
    await expectCommands(table, id, 2);
    table.failNext("ChatMessage");
    await order(gm, id, CEDAR);
    await reload(gm);
    await expectCommands(table, id, 3);
    expect(sizesOf(table, id)).toEqual([3]);
    await expectWords(lastCard(gm)).toContain("Ash, Birch, and Cedar run on.");
  });

  test.for([false, true])("when two writers add it (someone speaks between: %s)", async (speaks) => {
    const { table, gm, player } = await sitAlone();
    const id = await startGang(gm);
    await order(gm, id, ASH);
    const release = await holdCards(gm, "updateDocuments");
    const sent = act(gm, id, BIRCH);
    await untilCardHeld(gm);
    if (speaks) await sendChat(player, "Stop, thief!");
    const assistant = await joinAsWriter(table, "Assistant");
    await expectCommands(table, id, 2);
    await order(assistant, id, CEDAR);
    await release();
    await sent;
    await expectCommands(table, id, 3);
    const told = async () =>
      (await cardsOf(player).allInnerTexts())
        .slice(1)
        .join()
        .match(/Ash|Birch|Cedar/g);
    await expect.poll(told).toEqual(NAMES);
    expect(sizesOf(table, id)).toEqual(speaks ? [1, 2] : [3]);
  });

  test("when a late twin takes the place of a card that has grown", async () => {
    const { table, gm } = await sitAlone({ players: 0, unknowns: { takenId: "replaces" } });
    const id = await startGang(gm);
    const release = await holdCards(gm, "createDocuments");
    const sent = act(gm, id, ASH);
    await untilCardHeld(gm);
    const assistant = await joinAsWriter(table, "Assistant");
    await expectCommands(table, id, 1);
    await order(assistant, id, BIRCH);
    await release();
    await sent;
    await expectCommands(table, id, 2);
  });

  test("cards of 0.1.0, one for each step, stay as they are and can still be marked", async () => {
    const { table, gm } = await sitAlone({ players: 0 });
    const id = await startGang(gm);
    await order(gm, id, ASH);
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "Between" })));
    await order(gm, id, BIRCH);
    await gm.evaluate(async () => void (await game.messages.contents.at(-2).delete()));
    for (const { flags } of publicCardsOf(table, id))
      expect(Object.keys(flags[MODULE]).sort()).toEqual(["chase", "entry", "mark", "secrets"]);
    await reload(gm);
    await order(gm, id, { do: "undo" }, CEDAR);
    await expect.poll(() => partsOf(gm)).toEqual(["Undone|Birch", "|Cedar"]);
    expect(sizesOf(table, id)).toEqual([1, 2]);
  });

  test("a deleted card stays deleted, even if that happens as it grows", async () => {
    const { table, gm } = await sitAlone({ players: 0 });
    const id = await startGang(gm);
    await order(gm, id, ASH, BIRCH);
    const release = await holdCards(gm, "updateDocuments");
    const sent = act(gm, id, CEDAR);
    await untilCardHeld(gm);
    await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await release();
    await sent;
    expect((await noticesOf(gm)).join()).not.toContain("could not be posted");
    await order(gm, id, run("scout"));
    // The lost card's return shows that the new writer has looked for all that are missing.
    table.world.messages.pop();
    await reload(gm);
    await expectView(gm, id).toMatchObject({ score: { prey: 3 } });
    const later = logOf(table, id)
      .slice(3)
      .map((entry) => [entry.id]);
    await expect.poll(() => publicCardsOf(table, id).slice(1).map(entriesOn)).toEqual(later);
  });
});
