import { expect, test } from "vitest";
import { answer, fieldOf, fillIn, isBlocked, play, press, PREY_FIRST, sitDown, wordsOf } from "./support/index.js";

const at = sitDown();
const START = "Start the chase";
const ROUND_OBSTACLE = 1;
const PAIR = { prey: [{ name: "Scout", owners: ["Player1"] }], hunters: [{ name: "Captain" }] };

test("it cannot start while a side is empty, and says so", async () => {
  await at.setUp({ prey: PAIR.prey });
  expect(isBlocked(at.gm.prompt, START)).toBe(true);
  expect(wordsOf(at.gm.prompt)).toContain("need at least one runner");
});

test("each kind of chase brings its own fields, and starts with what they hold", async () => {
  await at.setUp(PAIR);
  expect(wordsOf(at.gm.prompt)).not.toContain("Starting gap");
  fillIn(at.gm, { "Distance chase": true, "Starting gap": "3,5", "Escape gap": 9 });
  expect(wordsOf(at.gm.prompt)).not.toContain("Risky running");
  await press(at.gm.prompt, START);
  at.has({ rules: "distance", escape: 9 });
  expect(at.view().runners.map(({ gap }) => gap)).toEqual([3.5, 0]);
});

test("running is by the book with OSR+ or typed dice, and risky with others", async () => {
  await at.setUp(PAIR);
  const isRisky = () => fieldOf(at.gm, "Risky running").hasAttribute("checked");
  expect(isRisky()).toBe(false);
  fillIn(at.gm, { Dice: "d20" });
  expect(isRisky()).toBe(true);
  fillIn(at.gm, { "We roll real dice": true });
  expect(isRisky()).toBe(false);
});

test("an uneven die shows how many round wins each side needs", async () => {
  await at.setUp(PAIR);
  fillIn(at.gm, { Clock: "d8" });
  expect(wordsOf(at.gm.prompt)).toMatch(/prey must win 3 rounds.*hunters must win 2 rounds/);
});

test.each([
  ["short", "prey", 4, 3],
  ["short", "hunters", 4, 2],
  ["medium", "prey", 6, 3],
  ["long", "hunters", 10, 5],
])(
  "a %s clock chase of players as %s is the same from the set-up as from `pacing`",
  async (pacing, side, die, clock) => {
    const sides = {
      prey: [{ name: "Thief" }],
      hunters: [{ name: "Watch" }],
      [side]: [{ name: "Scout", owners: ["Player1"] }],
    };
    await at.setUp(sides);
    fillIn(at.gm, { [pacing[0].toUpperCase() + pacing.slice(1)]: true });
    await press(at.gm.prompt, START);
    at.has({ die, clock });
    await at.start({ rules: "clock", pacing, ...sides });
    at.has({ die, clock });
  },
);

test("a side that pools its skills rolls with the best numbers, which are typed in and default to average", async () => {
  await at.setUp({ prey: [{ name: "Ox" }, { name: "Wren" }], hunters: [{ name: "Watch" }] });
  await press(at.gm.prompt, "Edit Ox");
  for (const label of ["Mighty", "Deft", "Smart", "Defense"])
    expect(fieldOf(at.gm, label).getAttribute("placeholder")).toBe("3");
  await answer(at.gm, { Mighty: 6, Deft: 6, Smart: 6 }, "Save");
  fillIn(at.gm, { "Even the sides": "Act as one, pooling skills" });
  at.gm.fixDice([...PREY_FIRST, ROUND_OBSTACLE, 5]);
  await press(at.gm.prompt, START);
  await play(at.gm, "Wren", "Block the way");
  at.has({ turn: "hunters", obstacles: [{ tn: 11 }] });
});
