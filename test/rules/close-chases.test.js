import { beforeAll, describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/dice/profile";
import { forecastDistance } from "../../src/procedures/distance/rules/forecast";
import { clockSetup, distanceSetup, playClock, playDistance, TYPICAL } from "./support/close-chases.js";
import { LOOKUPS } from "./support/play.js";

/** `SWEEP=1 npx vitest run close-chases -t win` plays every kind of dice, and prints the figures in docs/figures.md. */
const IS_SWEEP = !!process.env.SWEEP;
const ALL_DICE = ["osr", "aether", "d20", ...GAME_IDS];
const LONG = 600_000;
const show = (...figures) => IS_SWEEP && console.log(figures.join(" "));
const within = (low, high) => (value) => value >= low && value <= high;
const played = (count) => Array.from({ length: count }, (_, place) => ({ id: `hero${place}`, owners: ["ann"] }));

describe("who wins the set-up's chase, and how long it takes", () => {
  // The bound on the first obstacle keeps a lone hunter from half, and one NPC from an even chase against another.
  const LINE_UPS = [
    ["four flee one", { prey: played(4), hunters: ["a"] }, 0.6, 0.74],
    ["one flees one", { prey: played(1), hunters: ["a"] }, 0.6, 0.78],
    ["four hunt one", { prey: ["a"], hunters: played(4) }, 0.42, 0.57],
    ["one hunts one", { prey: ["a"], hunters: played(1) }, 0.5, 0.7],
    ["NPCs, one against one", { prey: ["a"], hunters: ["b"] }, 0.6, 0.78],
  ];
  const distances = IS_SWEEP
    ? ALL_DICE.flatMap((dice) => LINE_UPS.map((one) => [dice, ...one]))
    : [
        ["percentile", ...LINE_UPS[1]],
        ["osr", ...LINE_UPS[3]],
      ];

  test.each(distances)(
    "D20: by distance on %s dice, %s",
    (dice, name, sides, least, most) => {
      const setup = distanceSetup(dice, 0, 0, sides);
      const { away, median } = playDistance(setup, {}, 1000);
      const forecast = forecastDistance(setup, LOOKUPS, TYPICAL.urban)[0].data.chance.chance;
      show("distance", dice, name, away, median, forecast);
      expect(away).toSatisfy(within(least, most));
      expect(median).toSatisfy(within(3, 6));
      expect(Math.abs(forecast - away)).toBeLessThan(0.05);
    },
    LONG,
  );

  const clocks = IS_SWEEP
    ? ALL_DICE.flatMap((dice) => [
        [dice, 1, 1],
        [dice, 4, 1],
        [dice, 1, 4],
      ])
    : [
        ["osr", 1, 1],
        ["percentile", 1, 1],
      ];

  test.each(clocks)(
    "C23: by the clock on %s dice, %i against %i",
    (dice, prey, hunters) => {
      const { away, median, within15 } = playClock(clockSetup(dice, prey, hunters), {}, IS_SWEEP ? 500 : 250);
      show("clock", dice, prey, hunters, away, median);
      expect(away).toSatisfy(within(0.4, 0.6));
      expect(median).toSatisfy(within(3, 6));
      expect(within15).toBeGreaterThanOrEqual(0.99);
    },
    LONG,
  );
});

/** Twice the standard error of the difference between the prey's shares in two runs. */
const luckOf = (...runs) => 2 * Math.sqrt(runs.reduce((sum, { away, count }) => sum + (away * (1 - away)) / count, 0));

/** How much more often a side wins in one run than in another. */
const gainOf = (side, run, other) => (run.away - other.away) * (side === "prey" ? 1 : -1);

function expectToWinMore(side, run, other, what) {
  expect(gainOf(side, run, other), `${side}: ${what}`).toBeGreaterThan(luckOf(run, other));
}

/** A run for each plan of one side, of as many chases as it is given. */
const runsOf = (play, setup, side, counts) =>
  Object.fromEntries(Object.entries(counts).map(([plan, count]) => [plan, play(setup, { [side]: plan }, count)]));

describe.each([
  ["osr", 1],
  ["d20", 4],
])("in a distance chase on %s dice, for %i hunters", (dice, hunters) => {
  let chosen, run, gambits;
  beforeAll(() => {
    const setup = distanceSetup(dice, 1, hunters);
    const counts = { choose: 400, run: 400, sprint: 400, hinder: 60, ...(hunters > 1 && { assist: 60 }) };
    ({ choose: chosen, run, ...gambits } = runsOf(playDistance, setup, "hunters", counts));
  }, LONG);

  test("choosing beats always taking any one gambit, and running beats always sprinting", () => {
    for (const [plan, always] of Object.entries(gambits)) expectToWinMore("hunters", chosen, always, plan);
    expectToWinMore("hunters", run, gambits.sprint, "running against sprinting");
  });

  // A lone hunter has nobody to assist, and little to do but sprint at the end.
  if (hunters > 1) test("choosing beats only running", () => expectToWinMore("hunters", chosen, run, "run"));
});

describe("in a clock chase", () => {
  test(
    "on OSR+ dice, choosing beats always taking any one tactic",
    () => {
      const counts = { choose: 500, run: 500, attack: 100, obstacle: 100, contest: 300 };
      const { choose, ...others } = runsOf(playClock, clockSetup("osr", 1, 1), "prey", counts);
      for (const [plan, always] of Object.entries(others)) expectToWinMore("prey", choose, always, plan);
    },
    LONG,
  );

  // An average runner has the same chance at every check, and so has nothing to choose.
  test(
    "on a d20, a runner with talents besides running gains by choosing",
    () => {
      const numbers = Object.fromEntries(
        ["persuasion", "knowledge", "survival", "stealth", "perception"].map((check) => [check, 5]),
      );
      const { choose, run } = runsOf(playClock, clockSetup("d20", 1, 1, { numbers }), "prey", {
        choose: 600,
        run: 600,
      });
      expect(gainOf("prey", choose, run)).toBeGreaterThan(Math.max(0.05, luckOf(choose, run)));
    },
    LONG,
  );
});
