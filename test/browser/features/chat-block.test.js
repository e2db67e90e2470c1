// A phase in chat, as it is drawn: with every line folded.
import { describe, expect, test } from "vitest";
import {
  accessibilityProblems,
  animationsOf,
  cardOf,
  cardsOf,
  cast,
  chatOf,
  click,
  expectWords,
  fixDice,
  heroes,
  landDice,
  messagesOf,
  order,
  play,
  PREY_FIRST,
  sendChat,
  setRollMode,
  sitDown,
  startClock,
  startDistance,
  windowOf,
  wordsOf,
} from "../support/index.js";

const GANG = ["Ash", "Birch", "Cedar"].map((name) => ({ id: name.toLowerCase(), name }));
const [ASH, BIRCH, CEDAR] = GANG.map(({ id }) => ({ do: "run", by: id }));
const startGang = (gm) => startClock(gm, { die: 12, risky: true, prey: GANG, hunters: [cast("Scout")] });
const headersOn = (page) => chatOf(page).locator(".message-header:visible").count();

describe("a phase with six against five", () => {
  const at = sitDown({ system: "dnd5e", tab: { unfolded: false, viewport: { width: 1366, height: 768 } } });
  const prey = heroes(6);
  const hunters = [
    cast("Captain"),
    ...[1, 2, 3, 4].map((number) => ({ id: `guard${number}`, name: `Guard ${number}` })),
  ];
  const obstacle = (name) => ({
    name,
    text: "Black water, five strides wide, and a barge that is just pulling away from the far bank. ".repeat(4),
    points: 3,
    approaches: [{ label: "Swing across on the rope of a crane", check: "run", difficulty: 12 }],
    mishap: { text: "You go in up to the neck, and come out wearing the canal's green skin.", damage: "1d6" },
  });
  const route = ["The first canal", "The second canal", "The third canal", "The fourth canal", "The last canal"].map(
    obstacle,
  );
  const all = (deed, runners) =>
    runners.map(({ id: by }, place) => ({ do: deed, by, approach: 0, total: place % 2 ? 6 : 14 }));
  const PHASES = {
    distance: [{ gap: 40, gambits: true }, [{ do: "draw" }, ...all("dash", prey), { do: "answerFor", who: "npcs" }]],
    clock: [{ risky: true, everyRound: true, die: 20 }, [...all("run", [...prey, ...hunters]), { do: "endRound" }]],
    points: [{ steady: null, lead: 2 }, [{ do: "endRound" }, ...all("attempt", [...prey, ...hunters])]],
  };

  test.for(Object.keys(PHASES))("of a %s chase is one block of at most 600 px, with a line for each", async (rules) => {
    const { gm, player } = at;
    const [options, commands] = PHASES[rules];
    await at.start({ rules, prey, hunters, route, ...options }, rules === "clock" ? PREY_FIRST : []);
    await order(gm, at.id, ...commands);
    await expect.poll(() => cardsOf(player).count()).toBe(commands.length + 1);
    const block = await player.locator("#chat .chat-log").evaluate((log) => {
      const phases = [...log.querySelectorAll(".ct-phase")].map((one) => one.getBoundingClientRect().top);
      const lines = [...log.querySelectorAll(".ct-is-action")].map((one) => one.getBoundingClientRect().top);
      const [top, bottom] = [phases.findLast((y) => y < lines.at(-1)), phases.find((y) => y > lines.at(-1))];
      const messages = [...log.children].map((one) => one.getBoundingClientRect()).filter((box) => box.bottom > top);
      return {
        height: (bottom ?? messages.at(-1).bottom) - top,
        lines: lines.filter((y) => y > top).length,
        gaps: messages.slice(1).filter((box, place) => box.top > messages[place].bottom + 0.5).length,
      };
    });
    // That leaves 40 px for the message's own header.
    expect(block).toEqual({ height: expect.toSatisfy((height) => height <= 560), lines: 11, gaps: 0 });
    expect(await accessibilityProblems(player, ".ct-card")).toEqual([]);
  });

  test("of strikes is no longer, and a line opens to show the damage", async () => {
    const { gm, player } = at;
    await at.start({ rules: "distance", prey, hunters, route, gap: 5, tiring: false });
    await order(gm, at.id, { do: "draw" });
    const powersOf = (by) =>
      gm.evaluate(([id, by]) => game.modules.get("chase-tracker").api.get(id).powers(by), [at.id, by]);
    for (const { id: by } of prey) {
      const strike = (await powersOf(by)).find(({ kind, blocked }) => kind === "strike" && !blocked);
      await order(gm, at.id, strike ? { do: "power", by, power: strike.id, total: 22 } : { do: "dash", by, total: 14 });
    }
    await order(gm, at.id, ...hunters.map(({ id: by }) => ({ do: "pursue", by, total: 3 })));
    const boxOf = (text) => chatOf(player).filter({ hasText: text }).last().boundingBox();
    const last = await boxOf('After "The first canal"');
    expect(last.y + last.height - (await boxOf("Obstacle 1")).y).toBeLessThanOrEqual(600);
    const hurt = chatOf(player).getByText("is hurt");
    expect([await hurt.count(), await hurt.filter({ visible: true }).count()]).toEqual([3, 0]);
    await cardOf(player, "Scout uses Shortbow").locator("summary").click();
    await hurt.first().waitFor();
  });

  test("a line opens to show its dice, and someone's message parts the block", async () => {
    const { gm, player } = at;
    const id = await startDistance(gm);
    await fixDice(player, [12]);
    await play(player, "Scout", "Run");
    const line = cardOf(gm, "Scout runs").locator(".ct-is-action");
    await expectWords(line).toBe("Scout runs. 17 ≈19 ft");
    await line.locator("summary").click();
    await expectWords(line).toContain("Acrobatics 12 +5 17");
    expect(await headersOn(gm)).toBe(2);
    await sendChat(player, "Stop, thief!");
    await chatOf(gm).getByText("Stop, thief!").waitFor();
    await order(gm, id, { do: "pursue", by: "captain" });
    await expect.poll(() => headersOn(gm)).toBe(4);
  });

  test("the lines of two chases are not joined", async () => {
    const { gm } = at;
    const [one, other] = [await startGang(gm), await startGang(gm)];
    await order(gm, one, ASH, BIRCH);
    await order(gm, other, ASH);
    await expect.poll(() => cardsOf(gm).count()).toBe(5);
    expect(await headersOn(gm)).toBe(4);
  });

  test("without the module's styles a line still reads, and opens", async () => {
    const { gm, table } = at;
    const id = await startGang(gm);
    await order(gm, id, { ...ASH, total: 14 });
    const bare = await gm.context().newPage();
    await bare.setContent(
      messagesOf(table, id)
        .at(-1)
        .content.replace(/ src="[^"]*"/g, ""),
    );
    expect(await wordsOf(bare.locator("body"))).toBe("Ash runs on. 14 +1");
    await bare.locator("summary").click();
    expect(await wordsOf(bare.locator("body"))).toContain("Success Needed 10 Prey: +1");
    await bare.close();
  });

  test.for(["gm", "blind", "self"])("%s rolls reach no player's line", async (mode) => {
    const { gm, player } = at;
    const id = await startGang(gm);
    await setRollMode(gm, mode);
    await fixDice(gm, [17]);
    await order(gm, id, ASH);
    await setRollMode(gm, "public");
    await expectWords(cardOf(player, "Ash runs on")).toBe("Ash runs on. +1");
    await expectWords(cardsOf(gm).last()).toMatch(/^Ash runs on\. \d+ \+1$/);
    expect(await chatOf(gm).getByText("Ash runs on").filter({ visible: true }).count()).toBe(1);
    await cardsOf(gm)
      .last()
      .getByRole("img", { name: /secret/ })
      .waitFor();
    expect([await headersOn(gm), await headersOn(player)]).toEqual([1, 1]);
    await expectWords(chatOf(player)).not.toContain("privately");
  });

  test("the story window has its lines open, and the journal tells every deed", async () => {
    const { gm, player, table } = at;
    const id = await startGang(gm);
    await order(gm, id, ...[ASH, BIRCH, CEDAR].map((run) => ({ ...run, total: 15 })));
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
  const at = sitDown({ diceSoNice: "stuck", tab: { unfolded: false } });

  test("each line waits for its own dice, which have their roller's colours", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { risky: true, prey: [GANG[0], cast("Scout")] });
    await cardOf(player, "The chase is on").waitFor({ state: "attached" });
    await landDice(player);
    const from = (await animationsOf(player)).length;
    await order(gm, id, ASH);
    await expect.poll(async () => (await animationsOf(player)).length).toBe(from + 1);
    await landDice(player);
    await cardOf(player, "Ash").waitFor();
    await order(player, id, { do: "run", by: "scout" });
    const rollers = async () => (await animationsOf(player)).slice(from).map(({ user }) => user);
    await expect.poll(rollers).toEqual(["Gamemaster", "Player1"]);
    expect(await cardsOf(player).last().isVisible()).toBe(false);
    await landDice(player);
    await cardsOf(player).last().waitFor();
  });
});
