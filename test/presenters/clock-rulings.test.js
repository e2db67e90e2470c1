import { describe, expect, test } from "vitest";
import { CHASE } from "../browser/clock/cast.js";
import {
  answer,
  buttonsOf,
  chooseFromMore,
  chooseRuling,
  click,
  fillIn,
  HUNTERS_FIRST,
  insist,
  play,
  press,
  PREY_FIRST,
  ROLL,
  sideOf,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const side = (title, seat = at.gm) => sideOf(seat, title);

async function raiseHand(idea) {
  await play(at.player, "Scout", "My own idea");
  await answer(at.player, idea ? { "Your idea": idea } : {}, "Raise my hand");
}

describe("a raised hand", () => {
  test("the GM picks its tactic, check and advantage, and the player rolls", async () => {
    const { player } = at;
    await at.start(CHASE, PREY_FIRST);
    await raiseHand("I topple the cart");
    expect(wordsOf(at.gm.tracker)).toContain("I topple the cart");
    await click(at.gm, "Rule on it");
    await answer(
      at.gm,
      { Tactic: "Block the way", Check: "Smart (average)", Advantage: "Advantage" },
      "Ask the player",
    );
    player.fixDice([2, 5]);
    await click(player, ROLL);
    at.has({ obstacles: [{ tn: 8 }], checks: [], runners: { scout: { hand: null, left: 0 } } });
    expect(at.card("creates an obstacle")).toMatch(/Smart.*I topple the cart|I topple the cart.*Smart/);
  });

  test("the GM can waive the roll", async () => {
    await at.start({ ...CHASE, risky: true }, PREY_FIRST);
    await raiseHand();
    await click(at.gm, "Rule on it");
    await answer(at.gm, { Tactic: "Flee", "It works without a roll": true }, "Confirm");
    at.has({ score: { prey: 1 }, runners: { scout: { hand: null, left: 0 } } });
  });

  test("the player can lower it and the GM dismiss it, at no cost", async () => {
    await at.start(CHASE, PREY_FIRST);
    await raiseHand();
    await play(at.player, "Scout", "Lower my hand");
    at.has({ runners: { scout: { hand: null } } });
    await raiseHand();
    await click(at.gm, "Dismiss");
    at.has({ runners: { scout: { hand: null, left: 1 } } });
  });

  test.each([
    ["End turn", { turn: "hunters", round: 1 }],
    ["End round", { round: 2 }],
  ])("%s asks first", async (button, outcome) => {
    await at.start(CHASE, PREY_FIRST);
    await raiseHand();
    expect(buttonsOf(at.gm.tracker, "Rule on it")).toHaveLength(1);
    await click(at.gm, button);
    expect(wordsOf(at.gm.prompt)).toContain("Scout");
    await answer(at.gm, {}, "Wait");
    at.has({ round: 1, turn: "prey", runners: { scout: { hand: "" } } });
    await click(at.gm, button);
    await answer(at.gm, {}, `${button} anyway`);
    at.has(outcome);
  });
});

describe("the GM", () => {
  test("makes one Flee a check", async () => {
    await at.start(CHASE, [...PREY_FIRST, 2]);
    await play(at.gm, "Mage", "How to roll");
    await answer(at.gm, { "Make it a check": true }, ROLL);
    at.has({ score: { prey: 0 }, runners: { mage: { left: 0 } } });
  });

  test("stalls a runner, who loses one action of the next turn only", async () => {
    await at.start(CHASE, [...PREY_FIRST, ...HUNTERS_FIRST]);
    await chooseRuling(at.gm, "Guard", "Stall");
    expect(wordsOf(side("Hunters", at.player))).toContain("stalled");
    await insist(at.gm, "End turn");
    at.has({ runners: { guard: { left: 0 }, captain: { left: 1 } } });
    await click(at.gm, "End round");
    at.has({ clock: 5, runners: { guard: { left: 1 } } });
  });

  test("puts runners out and brings them back; what they did stands, and an empty side loses", async () => {
    await at.start(CHASE, HUNTERS_FIRST);
    await play(at.gm, "Guard", "Overtake");
    await chooseRuling(at.gm, "Guard", "Put out");
    at.has({ score: { hunters: 1 }, deeds: [{ by: "guard" }], runners: { guard: { state: "out" } } });
    await chooseRuling(at.gm, "Guard", "Bring back");
    await chooseRuling(at.gm, "Captain", "Put out");
    at.has({ status: "running", turn: "prey" });
    await chooseRuling(at.gm, "Guard", "Put out");
    expect(wordsOf(at.player.tracker)).toContain("The prey got away");
  });

  test.each([
    ["I narrate", "the GM narrates"],
    ["The player narrates", "the player narrates"],
  ])("sets a band's result aside: %s", async (narrator, words) => {
    await at.start(CHASE, PREY_FIRST);
    at.player.fixDice([5]);
    await play(at.player, "Scout", "Block the way");
    at.has({ obstacles: [{ tn: 8 }] });
    await chooseFromMore(at.gm, "Set the result aside");
    await answer(at.gm, { "The benefit": "A friend opens a door" }, narrator);
    at.has({ obstacles: [], runners: { scout: { left: 0 } } });
    expect(at.card("A friend opens a door")).toContain(words);
  });

  test("grants a free action out of turn, against an obstacle that is not yet due", async () => {
    await at.start(CHASE, [...PREY_FIRST, 5, 4]);
    at.player.fixDice([6, 4]);
    await play(at.player, "Scout", "Block the way");
    at.has({ obstacles: [{ tn: 13, edge: -1, due: false }] });
    await chooseRuling(at.gm, "Guard", "Free action");
    await answer(at.gm, { Tactic: "Evade" }, ROLL);
    at.has({ turn: "prey", score: { prey: 1 }, obstacles: [], runners: { guard: { left: 1 } } });
  });

  test("changes the clock, a count and a carry, which is logged and can be undone", async () => {
    await at.start(CHASE, PREY_FIRST);
    const before = at.view();
    await chooseFromMore(at.gm, "Clock and counts");
    fillIn(at.gm, { Clock: "five", "Hunters: successes": -1, "Prey: carry": "+2" });
    await press(at.gm.prompt, "Save");
    expect(at.gm.prompt.problem).toContain('"five" is not a number');
    await answer(at.gm, { Clock: 5 }, "Save");
    at.has({ clock: 5, score: { prey: 0, hunters: -1 }, carry: { prey: 2 } }, at.player);
    expect(at.cards.map(wordsOf)).toContainEqual(expect.stringContaining("sets the clock to 5"));
    await click(at.gm, "Undo");
    expect(at.view()).toEqual(before);
  });

  test("changes an obstacle, and takes it away", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "Add an obstacle for the hunters");
    await click(at.gm, "Change the obstacle");
    const changes = { "Faced by": "Prey", "Number to evade": 9, Advantage: "Disadvantage", "Due now": true };
    await answer(at.gm, changes, "Save");
    at.has({ obstacles: [{ side: "prey", tn: 9, edge: -1, due: true }] });
    await click(at.gm, "Change the obstacle");
    await answer(at.gm, {}, "Remove");
    at.has({ obstacles: [], score: { prey: 0, hunters: 0 } });
  });

  test.each([
    ["The prey get away", "escaped", "The prey got away"],
    ["The prey are caught", "caught", "The prey are caught"],
    ["Neither side wins", "interrupted", "broken off"],
  ])("ends the chase, and can take that back: %s", async (button, status, title) => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "End the chase");
    await answer(at.gm, { "A last word": "The bridge gives way" }, button);
    at.has({ status });
    expect(wordsOf(at.player.tracker)).toMatch(new RegExp(`${title}.*The bridge gives way`));
    expect(at.card(title)).toContain("The bridge gives way");
    await click(at.gm, "Undo");
    await play(at.player, "Scout", "Flee");
    at.has({ status: "running", score: { prey: 1 } });
  });
});
