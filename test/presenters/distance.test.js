import { expect, test } from "vitest";
import { CHASE, CROWD, FENCE } from "../browser/distance/cast.js";
import {
  answer,
  chooseFromMore,
  chooseRuling,
  click,
  fillIn,
  insist,
  isBlocked,
  play,
  press,
  ROLL,
  sitDown,
  wordsOf,
} from "./support/index.js";
import { bareUrban } from "./support/tables.js";

const at = sitDown();
const HUNT = { ...CHASE, prey: [{ id: "thief", name: "Thief" }], hunters: CHASE.prey };

async function gmClicks(button, dice) {
  at.gm.fixDice(dice);
  await click(at.gm, button);
}

async function answers(seat, runner, tactic, dice) {
  seat.fixDice(dice);
  await play(seat, runner, tactic);
}

const scout = (tactic, dice) => answers(at.player, "Scout", tactic, dice);

test("travellers of every kind mix, each with their own fatigue, and the terrain changes on the way", async () => {
  const prey = ["foot", "swim", "aquatic", "boat", "flying", "riding"].map((mode) => ({
    id: mode,
    name: mode,
    mode,
  }));
  await at.start({ ...CHASE, escape: null, prey });
  await gmClicks("Next obstacle", [FENCE]);
  await gmClicks(
    "Play NPCs",
    [
      [5, 5, 3],
      [5, 5, 6],
      [5, 5, 3],
      [5, 5],
      [5, 5, 3],
      [5, 5, 3],
      [5, 5, 3],
    ].flat(),
  );
  const level = { gap: 4, fatigue: 3 };
  const runners = { foot: level, aquatic: level, flying: level, riding: level };
  at.has({ runners: { ...runners, swim: { gap: 4, fatigue: 6 }, boat: { gap: 20, fatigue: 0 } } });
  await chooseFromMore(at.gm, "Terrain and options");
  await answer(at.gm, { Terrain: "Air" }, "Save");
  expect(at.cards.map(wordsOf)).toContainEqual(expect.stringContaining("The terrain changes to Air"));
  await gmClicks("Next obstacle", [2]);
  at.has({ obstacle: { name: "Flock of birds" }, runners: { guard: { mode: "flying" } } }, at.player);
});

test("a player picks another check", async () => {
  await at.start(CHASE);
  await chooseRuling(at.gm, "Scout", "Edit");
  await answer(at.gm, { Swim: "3d10+3.5" }, "Save");
  await gmClicks("Next obstacle", [FENCE]);
  await scout("How to roll", [4, 4, 4, 1]);
  await answer(at.player, { Check: "Swim" }, ROLL);
  await gmClicks("Play NPCs", [6, 6, 1]);
  at.has({ runners: { scout: { gap: 4.5 } } });
});

test("a hunter's idea earns advantage, or a check of the GM's choosing", async () => {
  const { player } = at;
  await at.start(HUNT);
  await gmClicks("Next obstacle", [FENCE]);
  await gmClicks("Play NPCs", [5, 5, 1]);
  for (const [ruling, button] of [
    [{ "It earns": "Advantage for Scout" }, "Confirm"],
    [{ Check: "Perception (average)" }, "Ask the player"],
  ]) {
    await play(player, "Scout", "My own idea");
    await answer(player, { "Your idea": "I know a short cut" }, "Raise my hand");
    await click(at.gm, "Rule on it");
    await answer(at.gm, ruling, button);
  }
  await click(player, ROLL);
  at.has({ passed: 1, runners: { scout: { hand: null, edge: 0 } } });
  expect(at.card("Fatigue")).toMatch(/Perception.*advantage/);
});

test("typed dice ask each side for its total and its fatigue", async () => {
  await at.start({ ...CHASE, dice: "typed", terrain: await bareUrban() });
  await gmClicks("Next obstacle", [FENCE]);
  await play(at.player, "Scout", "Run");
  await answer(at.player, { "Scout: Running": 13, "Scout: Fatigue": 2 }, "Confirm");
  await click(at.gm, "Play NPCs");
  await answer(at.gm, { "Guard: Running": 9, "Guard: Fatigue": 1 }, "Confirm");
  at.has({ runners: { scout: { gap: 16 / 3, fatigue: 2 }, guard: { fatigue: 1 } } });
});

test("found: the chase resumes, resumes closer, or the prey is caught", async () => {
  await at.start(CHASE);
  await gmClicks("Next obstacle", [CROWD]);
  await scout("Hide", [3, 3]);
  await gmClicks("Play NPCs", [3, 3, 1]);
  expect(wordsOf(at.gm.tracker)).toContain("Scout has been found");
  expect(wordsOf(at.player.tracker)).toContain("Waiting for the GM");
  expect(isBlocked(at.gm.tracker, "Next obstacle")).toBe(true);
  await click(at.gm, "The chase resumes");
  at.has({ runners: { scout: { state: "running", gap: 4, fatigue: 0 } } });
  await click(at.gm, "Undo");
  await click(at.gm, "Resume closer");
  fillIn(at.gm, { Lead: 6 });
  await press(at.gm.prompt, "The chase resumes");
  expect(at.gm.prompt.problem).toContain("can only shorten");
  await answer(at.gm, { Lead: 2 }, "The chase resumes");
  at.has({ runners: { scout: { state: "running", gap: 2 } } });
  await click(at.gm, "Undo");
  await click(at.gm, "Caught");
  at.has({ status: "caught" });
});

test("dragging: asked from the sixth obstacle", async () => {
  await at.start(CHASE);
  for (let passed = 0; passed < 5; passed++) {
    await gmClicks("Next obstacle", [FENCE]);
    at.gm.fixDice([5, 5, 1, 5, 5, 1]);
    await insist(at.gm, "Roll for everyone");
  }
  at.has({ passed: 5, questions: [] });
  await gmClicks("Next obstacle", [FENCE]);
  expect(wordsOf(at.gm.tracker)).toContain("This chase is dragging");
  await click(at.gm, "Carry on");
  at.has({ status: "running", questions: [] });
  await click(at.gm, "Undo");
  await click(at.gm, "Interrupt it");
  expect(wordsOf(at.player.tracker)).toContain("broken off");
});
