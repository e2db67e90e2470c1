import { describe, expect, onTestFinished, test } from "vitest";
import {
  act,
  answer,
  answerRollDialog,
  askFor,
  buttonOf,
  cardOf,
  cardsOf,
  cast,
  caughtUp,
  chatOf,
  click,
  closeWindows,
  endChases,
  expectNotices,
  expectView,
  expectWords,
  fillIn,
  fixDice,
  hastily,
  heroes,
  menuOf,
  order,
  play,
  press,
  promptOf,
  rerollWithHeroPoint,
  rollFromSheet,
  rollInChat,
  setSetting,
  sitDown,
  startChase,
  startClock,
  startDistance,
  tacticOf,
  trackerOf,
  updateActor,
  viewOf,
  wordsOf,
} from "../support/index.js";

const RUN = { do: "run", by: "scout" };
const REPLACE = "Replace the last chase roll";
const offer = (page) => buttonOf(trackerOf(page), "Use my");

describe("a player's roll from chat", () => {
  const at = sitDown();
  const scoreIn = async (id) => (await viewOf(at.gm, id)).score.prey;

  test("cannot replace a roll by itself, and the GM sees even a self roll's formula and total", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { prey: heroes(1, { actions: 2 }) });
    await fixDice(player, [2]);
    await play(player, "Scout", "Block the way");
    const before = await viewOf(gm, id);
    await (await menuOf(player, await rollInChat(player, "/selfroll 1d1+98"))).getByText(REPLACE).click();
    await expectWords(trackerOf(gm)).toContain("Player1 would change a total of 5 (Scout) with 1d1 + 98 99");
    await expectWords(trackerOf(player)).toContain("Scout's roll is with the GM");
    expect(await viewOf(gm, id)).toEqual(before);
    await click(gm, "Decline");
    await expectNotices(player).toContain("The GM did not accept that");
    await expectWords(trackerOf(player)).not.toContain("with the GM");

    await (await menuOf(player, await rollInChat(player, "/selfroll 1d6+6", [5]))).getByText(REPLACE).click();
    await click(gm, "Accept");
    await expectWords(chatOf(gm)).toContain("1d6 + 6 rolled in chat 11");
    await expectWords(trackerOf(gm)).not.toContain("would change");
  });

  test("counts by itself only if it is the first of the check's own formula since the request", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { dice: "d20", prey: heroes(1, { actions: 3 }) });
    const early = await rollInChat(player, "/r 1d20 + 2", [20]);
    await askFor(gm, id, RUN, player);
    const [{ id: check }] = (await viewOf(gm, id)).checks;
    const use = async (message) =>
      (await act(player, id, { do: "answer", id: check, from: { total: message } })).reason;
    const other = await rollInChat(player, "/r 1d20 + 9", [20]);
    const first = await rollInChat(player, "/r d20+2", [9]);
    const second = await rollInChat(player, "/r 1d20 + 2", [20]);
    expect(await use(early)).toContain("before the check was asked for");
    expect(await use(other)).toContain("its dice or its bonus are not the check's");
    expect(await use(second)).toContain("an earlier roll already fitted");
    expect((await act(player, id, { ...RUN, from: { total: early } })).reason).toContain("before the check");
    expect(await scoreIn(id)).toBe(0);
    expect(await use(first)).toBeUndefined();
    await expectWords(cardOf(gm, "Scout runs on")).toContain("rolled in chat 11");

    await endChases(gm);
    const later = await startClock(gm, { dice: "d20" });
    expect((await act(player, later, { ...RUN, from: { total: first } })).ok).toBe(false);
    expect(await scoreIn(later)).toBe(0);
  });

  test("is refused if its total is beyond any chase, even from the GM", async () => {
    const { gm, player } = at;
    const id = await startDistance(gm);
    const huge = await rollInChat(player, "/r 1d1 * 99999 * 99999");
    for (const page of [player, gm])
      expect((await act(page, id, { do: "dash", by: "scout", from: { total: huge } })).reason).toContain(
        "far too large",
      );
  });

  test("a typed total is queried if the dice do not give it, and can be corrected under later moves", async () => {
    const { gm, player } = at;
    const id = await startChase(gm, { dice: "typed", risky: true, prey: heroes(2), hunters: [cast("Captain")] });
    await order(gm, id, { do: "initiative", prey: 6, hunters: 1 });
    await play(player, "Scout", "Flee");
    await fillIn(promptOf(player), { Scout: "44" });
    await hastily(player, async () => {
      for (let count = 0; count < 2; count++) await press(promptOf(player), "Confirm");
    });
    await expectWords(promptOf(player).getByRole("alert")).toContain("44 is not a total that 1d6 is likely to give");
    expect(await scoreIn(id)).toBe(0);
    await answer(player, {}, "Confirm");
    await order(gm, id, { do: "run", by: "mage", total: 9 }, { do: "run", by: "captain", total: 9 });
    await click(player, "Correct a total");
    await answer(player, { Total: "4" }, "Correct it");
    expect(await viewOf(gm, id)).toMatchObject({ score: { prey: 1, hunters: 1 }, turn: null });
    await expectWords(cardOf(player, "typed 44")).toContain("Replaced by a later card");
  });

  test("a fate point is not offered for a waived roll, and asks the GM once it would take an undo", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { prey: heroes(1, { actions: 2 }) });
    await order(gm, id, { do: "obstacle", by: "scout", waive: true });
    await expectWords(trackerOf(player)).toContain("Scout creates an obstacle");
    expect(await buttonOf(trackerOf(player), "Fate point").count()).toBe(0);
    await fixDice(player, [4]);
    await play(player, "Scout", "Block the way");
    await order(gm, id, { do: "evade", by: "captain", obstacle: (await viewOf(gm, id)).obstacles[1].id, total: 20 });
    await click(player, "Fate point: ask the GM");
    await fixDice(gm, [5]);
    await click(gm, "Undo them and accept");
    await expectView(gm, id).toMatchObject({ turn: "hunters", obstacles: [{ tn: 11 }, { tn: 12 }] });
    await expectWords(cardOf(player, "Captain evades")).toContain("Undone");
  });

  test("the tracker waits for the defender, and not for the attacker", async () => {
    const { gm, player } = at;
    await setSetting(gm, "askDefence", true);
    onTestFinished(() => setSetting(gm, "askDefence", false));
    await order(gm, await startClock(gm, { first: "hunters" }), { do: "attack", by: "captain" });
    await expectWords(trackerOf(gm)).toContain("Waiting for Scout.");
    await expectWords(trackerOf(player)).toContain("Your move.");
  });
});

describe("in dnd5e", () => {
  const at = sitDown({ system: "dnd5e" });

  test("a request names its check and its disadvantage, opens a closed tracker, and takes no plain roll", async () => {
    const { gm, player } = at;
    const id = await startClock(gm);
    await trackerOf(player).waitFor();
    await closeWindows(player);
    await order(gm, id, { do: "ask", action: { ...RUN, check: "per", edge: -1 } });
    await expectNotices(player).toContain("waiting for your roll");
    await expectWords(trackerOf(player)).toContain("Roll Persuasion with disadvantage.");
    await fixDice(player, [19, 18, 12]);
    await rollFromSheet(player, "Scout", "Persuasion", "normal");
    await offer(player).click();
    await expectWords(trackerOf(gm)).toContain("the check has disadvantage, and this roll does not");
    await rollFromSheet(player, "Scout", "Persuasion", "disadvantage");
    await expectWords(cardOf(gm, "Scout runs on")).toContain("1d20dis");
    await expectWords(trackerOf(gm)).not.toContain("offers");
  });

  test.each(["Shortbow damage", "Initiative"])("a roll of %s goes to the GM", async (label) => {
    const { gm, player } = at;
    const id = await startClock(gm);
    await askFor(gm, id, RUN, player);
    await (await menuOf(player, await rollFromSheet(player, "Scout", label))).getByText("Use for the chase").click();
    await expectWords(trackerOf(gm)).toContain("it is not the check that was asked for");
    expect((await viewOf(gm, id)).checks).toHaveLength(1);
  });

  test("cancelling the second dialog keeps the first roll", async () => {
    const { gm } = at;
    await setSetting(gm, "systemRolls", true);
    onTestFinished(() => setSetting(gm, "systemRolls", false));
    const id = await startDistance(gm, { prey: heroes(2) });
    await order(gm, id, { do: "dash", by: "scout", total: 20 }, { do: "hide", by: "mage", total: 21 });
    await fixDice(gm, [5, 20, 1]);
    await tacticOf(gm, "Captain", "Pursue and search").click();
    await answerRollDialog(gm);
    await answerRollDialog(gm, "cancel");
    await expectNotices(gm).toContain("Your first roll stands");
    await tacticOf(gm, "Captain", "Pursue and search").click();
    await answerRollDialog(gm);
    await expectView(gm, id).toMatchObject({ passed: 1, runners: [{}, { state: "found" }, {}] });
  });
});

describe("a pf2e hero point", () => {
  const at = sitDown({ system: "pf2e" });

  async function rollFor(id, action, label, ...faces) {
    await askFor(at.gm, id, action, at.player);
    await fixDice(at.player, faces);
    const message = await rollFromSheet(at.player, "Scout", label);
    await expectView(at.gm, id).toMatchObject({ checks: [] });
    return message;
  }

  async function reroll(message, face) {
    await updateActor(at.player, "Scout", { "system.resources.heroPoints.value": 1 });
    await fixDice(at.player, [face]);
    return rerollWithHeroPoint(at.player, message);
  }

  test("reaches its roll after a teammate has ended the turn and the NPCs have moved", async () => {
    const { gm } = at;
    const id = await startClock(gm, { prey: [cast("Scout"), cast("Brawler")] });
    const failed = await rollFor(id, RUN, "Acrobatics", 1);
    await order(gm, id, { do: "run", by: "brawler", total: 25 }, { do: "run", by: "captain", total: 25 });
    const message = await reroll(failed, 17);
    await expectView(gm, id).toMatchObject({ turn: null, score: { prey: 2, hunters: 1 } });
    await expectWords(cardsOf(gm).last()).toMatch(/Scout runs on.*Successes this round: 2/);
    expect(await wordsOf(await menuOf(gm, message))).not.toContain(REPLACE);
  });

  test("reaches a roll that ended the chase", async () => {
    const { gm } = at;
    const id = await startDistance(gm, { gap: 1 });
    const failed = await rollFor(id, { do: "dash", by: "scout" }, "Acrobatics", 1);
    await order(gm, id, { do: "pursue", by: "captain", total: 25 });
    expect((await viewOf(gm, id)).status).toBe("caught");
    await reroll(failed, 20);
    await expectView(gm, id).toMatchObject({ status: "running", runners: [{ gap: 2 }, {}] });
  });

  test("reaches a Search", async () => {
    const { gm } = at;
    const id = await startDistance(gm, { prey: [cast("Captain"), cast("Guard")], hunters: [cast("Scout")] });
    await order(gm, id, { do: "hide", by: "captain", total: 20 }, { do: "hide", by: "guard", total: 1 });
    await reroll(await rollFor(id, { do: "pursue", by: "scout" }, "Perception", 1), 20);
    await expectView(gm, id).toMatchObject({ runners: [{ state: "found" }, { state: "found" }, {}] });
  });

  test("that needs an undo is warned of first, and then goes to the GM, for that roll and no other", async () => {
    const { gm, player } = at;
    const id = await startClock(gm, { prey: [cast("Scout"), cast("Brawler")] });
    const made = await rollFor(id, { do: "obstacle", by: "scout" }, "Athletics", 14);
    await order(gm, id, { do: "run", by: "brawler", total: 25 }, { do: "evade", by: "captain", total: 30 });
    await caughtUp(player, id);
    expect(await wordsOf(await menuOf(player, made))).toContain("a reroll now needs the GM to undo");
    const message = await reroll(made, 20);
    await expectNotices(player).toContain("The GM has been asked to decide");
    await (await menuOf(gm, message)).getByText(REPLACE).click();
    await expectNotices(gm).toContain("The tracker offers to undo them");
    expect((await viewOf(gm, id)).score.prey).toBe(1);
    await buttonOf(trackerOf(gm), "Undo them and accept").first().click();
    await expectView(gm, id).toMatchObject({ turn: "prey", score: { prey: 0 }, obstacles: [{ side: "hunters" }] });
    await expectWords(trackerOf(gm)).not.toContain("would change");
  });
});
