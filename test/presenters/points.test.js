import { expect, test } from "vitest";
import {
  answer,
  barOf,
  buttonOf,
  buttonsOf,
  chooseFromMore,
  chooseRuling,
  click,
  fieldOf,
  fillIn,
  insist,
  isBlocked,
  play,
  press,
  ROLL,
  sitDown,
  wordsOf,
} from "./support/index.js";

const at = sitDown();
const wall = (name, more) => ({
  name,
  approaches: [{ label: `Scale the ${name}`, check: "run", difficulty: 13 }],
  points: 2,
  ...more,
});
const HEROES = [
  { id: "scout", name: "Scout", owners: ["Player1"] },
  { id: "mage", name: "Mage", owners: ["Player2"] },
];
const route = ["Hedge", "Moat", "Keep", "Spire", "Gate"].map((name) => wall(name));
const HUNT = {
  rules: "points",
  route,
  lead: 2,
  steady: "prey",
  pace: 0.25,
  prey: [{ name: "Thief" }],
  hunters: HEROES,
};
const stopsOf = (seat) => [...seat.tracker.querySelectorAll(".ct-post")].map((post) => post.getAttribute("aria-label"));

async function rolls(seat, runner, way, face) {
  seat.fixDice([face]);
  await play(seat, runner, way);
}

test("the board shows the course, the points so far, and only what this user may know", async () => {
  await at.start(HUNT);
  await rolls(at.player, "Scout", "Scale the Hedge", 11);
  expect(wordsOf(at.player.tracker)).toContain("1 of 2 points");
  expect(stopsOf(at.player).slice(0, 3)).toEqual([
    "Obstacle 1: Hedge",
    "Obstacle 2: not known yet",
    "Obstacle 3: not known yet",
  ]);
  expect(stopsOf(at.gm).slice(0, 3)).toEqual(["Obstacle 1: Hedge", "Obstacle 2: Moat", "Obstacle 3: Keep"]);
  expect(at.card("Scout")).toContain(
    "Scout: Scale the Hedge Hedge Athletics 11 +2 13 ✓ Success Needed 13 +1 point: 1 of 2.",
  );
});

test("everyone is warned of a steady side's next move, which is told as one", async () => {
  await at.start({ ...HUNT, lead: 1, pace: 1.5 });
  expect(wordsOf(at.player.tracker)).toContain("Will pass 2 obstacles next turn!");
  await insist(at.gm, "End round");
  expect(at.card("Round 2")).toContain("The prey pass 2 obstacles. The prey are 4 obstacles ahead.");
});

test("a card counts the points that were really won or lost", async () => {
  await at.start({ ...HUNT, route: [wall("Hedge", { points: 1 }), ...route.slice(1)] });
  await rolls(at.player, "Scout", "Scale the Hedge", 1);
  await rolls(at.other, "Mage", "Scale the Hedge", 20);
  expect(at.card("Scout:")).toContain("No points: 0 of 1.");
  expect(at.card("Mage:")).toContain("+2 points, which is enough.");
});

test("at a fork a player sees their own checks and chances", async () => {
  const fork = [wall("Sewer", { points: 1 }), wall("Roofs")];
  await at.start({
    rules: "points",
    route: [route[0], fork, route[2]],
    steady: "hunters",
    prey: HEROES,
    hunters: [{ name: "Flood" }],
  });
  expect(wordsOf(buttonOf(at.player.tracker, "Sewer"))).toBe(
    "Sewer It takes 1 point. Ways past: Scale the Sewer (Athletics, 50%).",
  );
});

test("a long course shows the stretches around both sides, and its end", async () => {
  await at.start({ ...HUNT, lead: 20, route: Array.from({ length: 60 }, (_, place) => wall(`Wall ${place + 1}`)) });
  expect(stopsOf(at.gm).flatMap((label) => /^Obstacle (\d+)/.exec(label)?.[1] ?? [])).toEqual([
    "1",
    "2",
    "3",
    "4",
    "20",
    "21",
    "22",
    "23",
    "24",
    "60",
  ]);
});

test("under the veil a player sees their own place, and not the lead", async () => {
  await at.start({ ...HUNT, veiled: true });
  const partiesOf = (seat) =>
    [...seat.tracker.querySelectorAll(".ct-racer")].map((racer) => racer.getAttribute("aria-label"));
  expect([partiesOf(at.gm), partiesOf(at.player)]).toEqual([
    ["Thief", "Scout", "Mage"],
    ["Scout", "Mage"],
  ]);
  expect(wordsOf(at.player.tracker)).not.toMatch(/ahead|next turn/);
});

test("a veiled ending draws the lead for the GM alone", async () => {
  await at.start({ ...HUNT, veiled: true, pace: 1 });
  for (let round = 1; round <= 2; round++) await insist(at.gm, "End round");
  const chartsOf = (seat) => seat.tracker.querySelectorAll(".ct-chart").length;
  expect(wordsOf(at.player.tracker)).toContain("The prey got away");
  expect([chartsOf(at.gm), chartsOf(at.player)]).toEqual([1, 0]);
});

test("passing is among the choices, and loses a point", async () => {
  await at.start(HUNT);
  await rolls(at.player, "Scout", "Scale the Hedge", 11);
  await play(at.other, "Mage", "How to roll");
  await answer(at.other, { Tactic: "Pass (loses a point)" }, "Confirm");
  at.has({ points: { hunters: 0 }, turn: null });
});

test("the GM gives an idea a check and a difficulty, and its player rolls", async () => {
  await at.start(HUNT);
  await at.send(at.player, { do: "hand", by: "scout", text: "I ask the gardener." });
  await click(at.gm, "Rule on it");
  await answer(at.gm, { Check: "Persuasion (average)", Difficulty: "Easy" }, "Ask the player");
  expect(wordsOf(buttonOf(at.player.tracker, ROLL))).toContain("65%");
  at.player.fixDice([8]);
  await click(at.player, ROLL);
  expect(at.card("Scout: “I ask the gardener.”")).toMatch(/Persuasion 8 \+2 10 ✓ Success Needed 10 /);
});

test("a free action is an attempt beyond the runner's own", async () => {
  await at.start(HUNT);
  await rolls(at.player, "Scout", "Scale the Hedge", 11);
  await chooseRuling(at.gm, "Scout", "Free action");
  await answer(at.gm, { Total: 13 }, ROLL);
  at.has({ place: { hunters: 1 }, turn: "hunters" });
});

test("after three rounds at one obstacle the GM is offered a way round it", async () => {
  await at.start(HUNT);
  for (let round = 1; round <= 3; round++) {
    expect(buttonsOf(at.gm.tracker, "They find a way round")).toEqual([]);
    await insist(at.gm, "End round");
  }
  expect(buttonsOf(at.player.tracker, "They find a way round")).toEqual([]);
  await click(at.gm, "They find a way round");
  at.has({ place: { hunters: 1 }, questions: [] });
});

test("the GM sets places and points, and is asked before that ends the chase", async () => {
  await at.start(HUNT);
  await chooseFromMore(at.gm, "Places and points");
  await answer(at.gm, { "Hunters: obstacles passed": 1, "Hunters: points": 1 }, "Save");
  at.has({ place: { prey: 2, hunters: 1 }, points: { hunters: 1 } });
  await chooseFromMore(at.gm, "Places and points");
  fillIn(at.gm, { "Hunters: obstacles passed": 2 });
  await press(at.gm.prompt, "Save");
  expect(at.gm.prompt.problem).toContain("ends the chase");
  at.has({ status: "running" });
});

test("secret difficulties take the numbers and the chances off players' buttons and cards", async () => {
  await at.start({ ...HUNT, secretDifficulties: true });
  expect(barOf(at.player, "Scout").outerHTML).not.toMatch(/%|\b13\b/);
  expect(wordsOf(barOf(at.gm, "Scout"))).toContain("50%");
  await rolls(at.player, "Scout", "Scale the Hedge", 15);
  expect(at.card("Scout")).not.toContain("Needed");
});

test("the set-up makes the side with no players steady, and balances around a lead that the GM types", async () => {
  await at.setUp({ prey: [{ name: "Thief" }], hunters: [...HEROES, { name: "Bard", owners: ["Player1"] }] });
  fillIn(at.gm, { "Points chase": true });
  const catches = () => Number(/The hunters make the catch (\d+)%/.exec(wordsOf(at.gm.prompt))[1]);
  const pace = () => Number(fieldOf(at.gm, "Obstacles a round").getAttribute("value"));
  const paces = [2, 3].map((lead) => {
    fillIn(at.gm, { "Prey's lead": lead });
    expect(catches()).toSatisfy((share) => share >= 55 && share <= 75);
    return pace();
  });
  expect(paces[1]).toBeLessThan(paces[0]);

  fillIn(at.gm, { "Prey's lead": 8 });
  expect(isBlocked(at.gm.prompt, "Start the chase")).toBe(true);
  expect(wordsOf(at.gm.prompt)).toContain("The lead must be less than the 8 obstacles");
  fillIn(at.gm, { Long: true });
  await press(at.gm.prompt, "Start the chase");
  at.has({ length: 10, steady: "prey", place: { prey: 8 } });
});
