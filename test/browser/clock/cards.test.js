import { describe, expect, test } from "vitest";
import {
  answer,
  buttonOf,
  cardsOf,
  click,
  expectWords,
  fixDice,
  play,
  press,
  PREY_FIRST,
  promptOf,
  send,
  shows,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";

const at = sitDown();

/** The author and the Rolls of the message that holds a card. */
const messageOf = (card) =>
  card.evaluate((element) => {
    const { author, rolls } = game.messages.get(element.closest("[data-message-id]").dataset.messageId);
    return { author: author.name, totals: rolls.map((roll) => roll instanceof Roll && roll.total) };
  });

describe("cards", () => {
  test("each says who did what, the dice, the band or the number to beat, and what changed", async () => {
    const [player] = at.players;
    await at.start({ ...CHASE, clock: 5 }, PREY_FIRST);
    expect(await messageOf(at.card("The chase is on"))).toMatchObject({ totals: PREY_FIRST });

    await fixDice(player, [6, 2]);
    await play(player, "Scout", "Block the way");
    await expectWords(at.card("Scout creates")).toMatch(/6 2 \+3.*11.*Good.*hunters/);
    expect(await messageOf(at.card("Scout creates"))).toEqual({ author: "Player1", totals: [11] });

    await fixDice(at.gm, [5, 2, 4]);
    await play(at.gm, "Mage", "Attack");
    await expectWords(at.card("Mage hits Guard")).toMatch(/8.*5.*Hunters: −1/);
    expect(await messageOf(at.card("Mage hits Guard"))).toEqual({ author: "Gamemaster", totals: [8, 5] });

    await play(at.gm, "Guard", "Evade");
    await expectWords(at.card("Guard fails to evade")).toMatch(/7.*Needed 11.*Prey: \+1/);
    await play(at.gm, "Captain", "Overtake");
    await expectWords(at.card("Captain closes in")).toContain("Hunters: +1");

    await click(at.gm, "End round");
    await expectWords(at.card("Round 1 goes to the prey")).toMatch(/1 to 0.*from 5 to/);
    await at.card("The prey got away").waitFor();
    expect(await cardsOf(player).count()).toBe(6);
  });

  test("undo and redo go all the way, and an undone step's card says so", async () => {
    const [player] = at.players;
    await at.start(CHASE, PREY_FIRST);
    const views = [await at.view()];
    for (const step of [
      () => play(at.gm, "Scout", "Flee"),
      () => play(at.gm, "Mage", "Block the way"),
      () => play(at.gm, "Guard", "Attack"),
      () => click(at.gm, "End round"),
    ]) {
      await step();
      views.push(await at.view());
    }
    const undone = () => expect.poll(() => cardsOf(player).filter({ hasText: "Undone" }).count());
    for (const view of views.toReversed().slice(1)) {
      await click(at.gm, "Undo");
      expect(await at.view()).toEqual(view);
    }
    await undone().toBe(4);
    expect(await buttonOf(trackerOf(at.gm), "Undo").isDisabled()).toBe(true);
    for (const view of views.slice(1)) {
      await click(at.gm, "Redo");
      expect(await at.view()).toEqual(view);
    }
    await undone().toBe(0);
    expect(await cardsOf(player).count()).toBe(5);

    await click(at.gm, "Undo");
    await play(at.gm, "Captain", "Overtake");
    expect(await buttonOf(trackerOf(at.gm), "Redo").isDisabled()).toBe(true);
    await undone().toBe(1);
  });
});

describe("typed dice", () => {
  test("the window asks for every total, and the module rolls nothing", async () => {
    const [player] = at.players;
    await at.start({ ...CHASE, dice: "typed" });
    await shows(trackerOf(player), "Waiting for the GM to enter initiative");
    await click(at.gm, "Enter initiative");
    await answer(at.gm, { Prey: 5, Hunters: 2 }, "Confirm");

    await play(player, "Scout", "Block the way");
    await press(promptOf(player), "Confirm");
    await shows(promptOf(player), "is empty");
    await answer(player, { Scout: 13 }, "Confirm");
    await at.reaches({ obstacles: [{ tn: 13, edge: -1 }] });

    await play(at.gm, "Mage", "Attack");
    await answer(at.gm, { Mage: 9, Guard: 9 }, "Confirm");
    await play(at.gm, "Guard", "Evade");
    await shows(promptOf(at.gm), "disadvantage");
    await answer(at.gm, { Guard: 12 }, "Confirm");
    await at.reaches({ score: { prey: 1, hunters: -1 } });
    await click(at.gm, "End round");
    await at.reaches({ round: 2, clock: 5, turn: null });

    await at.card("Round 1 goes to").waitFor();
    expect(at.table.world.messages.flatMap(({ rolls }) => rolls)).toEqual([]);
  });

  test("a command that lacks its total is refused", async () => {
    await at.start({ ...CHASE, dice: "typed" });
    await send(at.gm, at.id, { do: "initiative", prey: 5, hunters: 2 });
    const result = await send(at.gm, at.id, { do: "obstacle", by: "scout" });
    expect(result).toEqual({ ok: false, reason: expect.stringContaining("typed number") });
  });
});
