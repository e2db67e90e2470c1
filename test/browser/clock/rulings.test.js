import { describe, expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  chooseFromMore,
  chooseRuling,
  click,
  drop,
  expectWords,
  fillIn,
  fixDice,
  HUNTERS_FIRST,
  play,
  press,
  PREY_FIRST,
  promptOf,
  ROLL,
  shows,
  sideOf,
  sitDown,
  trackerOf,
} from "../support/index.js";
import { CHASE } from "./cast.js";

const at = sitDown();
const side = (title, page = at.gm) => sideOf(trackerOf(page), title);

async function raiseHand(idea) {
  await play(at.players[0], "Scout", "Something else");
  await answer(at.players[0], idea ? { "Your idea": idea } : {}, "Raise my hand");
}

describe("a raised hand", () => {
  test("the GM picks its tactic, check and advantage, and the player rolls", async () => {
    const [player] = at.players;
    await at.start(CHASE, PREY_FIRST);
    await raiseHand("I topple the cart");
    await shows(trackerOf(at.gm), "I topple the cart");
    await click(at.gm, "Rule on it");
    await answer(at.gm, { Tactic: "Obstacle", Check: "Smart (average)", Advantage: "Advantage" }, "Ask the player");
    await fixDice(player, [2, 5]);
    await click(player, ROLL);
    await at.reaches({ obstacles: [{ tn: 8 }], checks: [], runners: { scout: { hand: null, left: 0 } } });
    await expectWords(at.card("creates an obstacle")).toMatch(/Smart.*I topple the cart|I topple the cart.*Smart/);
  });

  test("the Roll button stays under the pointer while it is pressed, 420 pixels wide", async ({ onTestFinished }) => {
    const narrow = await at.table.join("Player2", { viewport: { width: 420, height: 800 } });
    onTestFinished(() => narrow.close());
    await at.start(CHASE, PREY_FIRST);
    await play(at.gm, "Mage", "Choices");
    await answer(at.gm, { Tactic: "Attack" }, "Ask the player");
    const roll = buttonOf(trackerOf(narrow), ROLL);
    await roll.hover();
    const box = await roll.boundingBox();
    await narrow.mouse.down();
    expect(await roll.boundingBox()).toEqual(box);
    await narrow.mouse.up();
    await at.reaches({ checks: [], runners: { mage: { left: 0 } } });
  });

  test("the GM can waive the roll", async () => {
    await at.start({ ...CHASE, risky: true }, PREY_FIRST);
    await raiseHand();
    await click(at.gm, "Rule on it");
    await answer(at.gm, { Tactic: "Flee", "It works without a roll": true }, "Confirm");
    await at.reaches({ score: { prey: 1 }, runners: { scout: { hand: null, left: 0 } } });
  });

  test("the player can lower it and the GM dismiss it, at no cost", async () => {
    await at.start(CHASE, PREY_FIRST);
    await raiseHand();
    await play(at.players[0], "Scout", "Lower my hand");
    await at.reaches({ runners: { scout: { hand: null } } });
    await raiseHand();
    await click(at.gm, "Dismiss");
    await at.reaches({ runners: { scout: { hand: null, left: 1 } } });
  });

  test.each([
    ["End turn", { turn: "hunters", round: 1 }],
    ["End round", { round: 2 }],
  ])("%s asks first", async (button, outcome) => {
    await at.start(CHASE, PREY_FIRST);
    await raiseHand();
    await buttonOf(trackerOf(at.gm), "Rule on it").waitFor();
    await click(at.gm, button);
    await shows(promptOf(at.gm), "Scout");
    await answer(at.gm, {}, "Wait");
    await at.reaches({ round: 1, turn: "prey", runners: { scout: { hand: "" } } });
    await click(at.gm, button);
    await answer(at.gm, {}, `${button} anyway`);
    await at.reaches(outcome);
  });
});

describe("the GM", () => {
  test("makes one Flee a check", async () => {
    await at.start(CHASE, [...PREY_FIRST, 2]);
    await play(at.gm, "Mage", "Choices");
    await answer(at.gm, { "Make it a check": true }, ROLL);
    await at.reaches({ score: { prey: 0 }, runners: { mage: { left: 0 } } });
  });

  test("stalls a runner, who loses one action of the next turn only", async () => {
    await at.start(CHASE, [...PREY_FIRST, ...HUNTERS_FIRST]);
    await chooseRuling(at.gm, "Guard", "Stall");
    await expectWords(side("Hunters", at.players[0])).toContain("stalled");
    await click(at.gm, "End turn");
    await at.reaches({ runners: { guard: { left: 0 }, captain: { left: 1 } } });
    await click(at.gm, "End round");
    await at.reaches({ clock: 5, runners: { guard: { left: 1 } } });
  });

  test("puts runners out and brings them back; what they did stands, and an empty side loses", async () => {
    await at.start(CHASE, HUNTERS_FIRST);
    await play(at.gm, "Guard", "Overtake");
    await chooseRuling(at.gm, "Guard", "Put out");
    await at.reaches({ score: { hunters: 1 }, deeds: [{ by: "guard" }], runners: { guard: { state: "out" } } });
    await chooseRuling(at.gm, "Guard", "Bring back");
    await chooseRuling(at.gm, "Captain", "Put out");
    await at.reaches({ status: "running", turn: "prey" });
    await chooseRuling(at.gm, "Guard", "Put out");
    await shows(trackerOf(at.players[0]), "The prey got away");
  });

  test.each([
    ["I narrate", "the GM narrates"],
    ["The player narrates", "the player narrates"],
  ])("sets a band's result aside: %s", async (narrator, words) => {
    await at.start(CHASE, PREY_FIRST);
    await fixDice(at.players[0], [5]);
    await play(at.players[0], "Scout", "Obstacle");
    await at.reaches({ obstacles: [{ tn: 8 }] });
    await chooseFromMore(at.gm, "Set the result aside");
    await answer(at.gm, { "The benefit": "A friend opens a door" }, narrator);
    await at.reaches({ obstacles: [], runners: { scout: { left: 0 } } });
    await expectWords(at.card("A friend opens a door")).toContain(words);
  });

  test("grants a free action out of turn, against an obstacle that is not yet due", async () => {
    await at.start(CHASE, [...PREY_FIRST, 5, 4]);
    await fixDice(at.players[0], [6, 4]);
    await play(at.players[0], "Scout", "Obstacle");
    await at.reaches({ obstacles: [{ tn: 13, edge: -1, due: false }] });
    await chooseRuling(at.gm, "Guard", "Free action");
    await answer(at.gm, { Tactic: "Evade" }, ROLL);
    await at.reaches({ turn: "prey", score: { prey: 1 }, obstacles: [], runners: { guard: { left: 1 } } });
  });

  test("changes the clock, a count and a carry, which is logged and can be undone", async () => {
    await at.start(CHASE, PREY_FIRST);
    const before = await at.view();
    await chooseFromMore(at.gm, "Clock and counts");
    await fillIn(promptOf(at.gm), { Clock: "five", "Hunters: successes": -1, "Prey: carry": "+2" });
    await press(promptOf(at.gm), "Save");
    await shows(promptOf(at.gm), '"five" is not a number');
    await answer(at.gm, { Clock: 5 }, "Save");
    await at.reaches({ clock: 5, score: { prey: 0, hunters: -1 }, carry: { prey: 2 } }, at.players[0]);
    await at.card("sets the clock to 5").waitFor();
    await click(at.gm, "Undo");
    expect(await at.view()).toEqual(before);
  });

  test("draws, redraws, picks and types obstacles", async () => {
    await at.start(CHASE, [...PREY_FIRST, 11, 7]);
    await press(side("Prey"), "Add obstacle");
    await expectWords(at.card("manhole")).toMatch(/\w+ \w+ \w+ \w+\.$/);
    await press(side("Prey"), "Redraw");
    await press(side("Hunters"), "Pick or type");
    await answer(at.gm, { Urban: "Street fight" }, "Use it");
    await press(side("Hunters"), "Pick or type");
    await answer(at.gm, { Obstacle: "Loose geese" }, "Use it");
    const obstacles = [
      { side: "prey", name: "Fence", due: true },
      { side: "hunters", name: "Street fight", due: false },
      { side: "hunters", name: "Loose geese", tn: null },
    ];
    await at.reaches({ obstacles }, at.players[0]);
  });

  test("changes an obstacle, and takes it away", async () => {
    await at.start(CHASE, PREY_FIRST);
    await press(side("Hunters"), "Add obstacle");
    await click(at.gm, "Change the obstacle");
    const changes = { "Faced by": "Prey", "Number to evade": 9, Advantage: "Disadvantage", "Due now": true };
    await answer(at.gm, changes, "Save");
    await at.reaches({ obstacles: [{ side: "prey", tn: 9, edge: -1, due: true }] });
    await click(at.gm, "Change the obstacle");
    await answer(at.gm, {}, "Remove");
    await at.reaches({ obstacles: [], score: { prey: 0, hunters: 0 } });
  });

  test("adds runners by name and by dropping, changes one, and removes one", async () => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "Add a runner");
    await answer(at.gm, { Name: "Hound" }, "Add to the hunters");
    await drop(side("Prey"), "Actor", await at.gm.evaluate(() => game.actors.getName("Brawler").uuid));
    await chooseRuling(at.gm, "Brawler", "Edit");
    await answer(at.gm, { Name: "Bruiser", "Played by": "Player1", "Actions a round": 2 }, "Save");
    await barOf(at.players[0], "Bruiser").waitFor();
    await chooseRuling(at.gm, "Captain", "Remove");
    const { runners, actions } = await at.view();
    expect(runners.map(({ name }) => name).toSorted()).toEqual(["Bruiser", "Guard", "Hound", "Mage", "Scout"]);
    expect(actions).toEqual({ prey: 4, hunters: 2 });
  });

  test.each([
    ["The prey get away", "escaped", "The prey got away"],
    ["The prey are caught", "caught", "The prey are caught"],
    ["Neither side wins", "interrupted", "broken off"],
  ])("ends the chase, and can take that back: %s", async (button, status, title) => {
    await at.start(CHASE, PREY_FIRST);
    await chooseFromMore(at.gm, "End the chase");
    await answer(at.gm, { "A last word": "The bridge gives way" }, button);
    await at.reaches({ status });
    await expectWords(trackerOf(at.players[0])).toMatch(new RegExp(`${title}.*The bridge gives way`));
    await expectWords(at.card(title)).toContain("The bridge gives way");
    await click(at.gm, "Undo");
    await play(at.players[0], "Scout", "Flee");
    await at.reaches({ status: "running", score: { prey: 1 } });
  });
});
