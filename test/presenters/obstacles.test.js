import { expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  buttonsOf,
  chooseFromMore,
  click,
  insist,
  isBlocked,
  play,
  PREY_FIRST,
  ROLL,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const CANAL = {
  name: "Canal",
  text: "Black water.",
  approaches: [
    { label: "Leap it", check: "run", difficulty: 15 },
    { label: "Hail a barge", check: "charm", difficulty: 12 },
  ],
  mishap: { text: "Soaked.", damage: "1d4", condition: "prone" },
};
const FORKED = [CANAL, [{ name: "Roofs" }, { name: "Sewer" }], { name: "Wall" }];
const SIDES = {
  dice: "d20",
  prey: [{ id: "scout", name: "Scout", owners: ["Player1"] }],
  hunters: [{ id: "guard", name: "Guard" }],
};
const DISTANCE = { ...SIDES, rules: "distance", gap: 20, route: FORKED };
const tooltipOf = (button) => button.dataset.tooltipText;

test("with a gap, a way shows everyone the chance of reaching its number, and the risk of its mishap", async () => {
  await at.start(DISTANCE);
  await click(at.gm, "Next obstacle");
  const [gms, players] = [at.gm, at.player].map((seat) => buttonOf(barOf(seat, "Scout"), "Hail a barge"));
  for (const button of [gms, players]) expect(wordsOf(button)).toMatch(/Hail a barge Persuasion 55% .*Needs 12\./);
  for (const button of [gms, players]) expect(tooltipOf(button)).toContain("The risk of a mishap is 45%.");
});

test("the card says which way was taken, how it went, and what it added", async () => {
  await at.start(DISTANCE);
  await click(at.gm, "Next obstacle");
  at.player.fixDice([5, 1]);
  at.gm.fixDice([4]);
  await play(at.player, "Scout", "Hail a barge");
  expect(at.card("Scout runs")).toMatch(
    /Hail a barge Persuasion 5 \+2 7 .*Gets past the hard way\. Needed 12 Moves 3\.3 m \(roll 7, easier way \+3\)\. A mishap for Scout\. Soaked\. \(Prone\) Damage 4 4/,
  );
});

test("the GM chooses at a route's fork, and players hear of it only once it is shown", async () => {
  await at.start(DISTANCE);
  await click(at.gm, "Next obstacle");
  await insist(at.gm, "Roll for everyone");
  expect(isBlocked(at.gm.tracker, "Next obstacle")).toBe(true);
  expect(at.player.tracker.outerHTML).not.toMatch(/Roofs|Sewer/);
  await click(at.gm, "Show the players");
  expect(wordsOf(at.player.tracker)).toContain("Next on the route: Roofs or Sewer");
  await click(at.gm, "Sewer");
  at.has({ obstacle: { name: "Sewer" }, route: { left: 1 } });
});

test("as printed, the book's own buttons come back", async () => {
  await at.start(DISTANCE);
  await click(at.gm, "Next obstacle");
  await chooseFromMore(at.gm, "Terrain and options");
  await answer(at.gm, { "As printed": true }, "Save");
  expect(buttonsOf(barOf(at.player, "Scout"), /^(Run|Leap|Hail)/).map(wordsOf)).toEqual([
    expect.stringMatching(/^Run/),
  ]);
});

test("with a clock, a round waits at a fork, and its obstacle's ways stand in for Flee", async () => {
  await at.start({ ...SIDES, route: FORKED, everyRound: true, die: 12 }, PREY_FIRST);
  expect(buttonsOf(barOf(at.player, "Scout"), /^(Flee|Leap|Hail)/)).toHaveLength(2);
  await insist(at.gm, "End round");
  expect(wordsOf(at.player.tracker)).toContain("The way forks. Waiting for the GM.");
  at.gm.fixDice(PREY_FIRST);
  await click(at.gm, "Roofs");
  at.has({ round: 2, turn: "prey", obstacle: { name: "Roofs" } });
});

test("without an obstacle every round, Add obstacle deals the route out, and each one's ways can be chosen", async () => {
  await at.start({ ...SIDES, route: [{ name: "Cart" }, CANAL] }, PREY_FIRST);
  for (let placed = 0; placed < 2; placed++) await chooseFromMore(at.gm, "Add an obstacle for the prey");
  at.has({ obstacles: [{ name: "Cart" }, { name: "Canal" }] });
  await play(at.player, "Scout", "How to roll");
  at.player.fixDice([10]);
  await answer(at.player, { Tactic: "Hail a barge Persuasion" }, ROLL);
  expect(at.card("Scout evades: Canal")).toContain("Average (12 or more)");
});
