import { beforeAll, describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/dice/profile";
import { forecastDistance } from "../../src/procedures/distance/rules/forecast";
import { clockSetup, distanceSetup, playClock, playDistance, shareOverAtOnce } from "./support/close-chases.js";
import { typicalOf } from "./support/parties.js";
import { LOOKUPS, setupOf } from "./support/play.js";

/** `SWEEP=1 npx vitest run close-chases` plays every line-up, and prints the figures in docs/figures.md. */
const IS_SWEEP = !!process.env.SWEEP;
const LONG = IS_SWEEP ? 3_600_000 : 120_000;
const lineUpsOn = (presets) =>
  presets.flatMap((dice) =>
    [
      [1, 1],
      [1, 4],
      [4, 1],
      [4, 4],
    ].map((sides) => [dice, ...sides]),
  );
const EVERY_LINE_UP = lineUpsOn(["osr", "aether", "d20"]);
const SIDES = ["prey", "hunters"];
const show = (...figures) =>
  IS_SWEEP &&
  console.log(JSON.stringify(figures, (_, value) => (typeof value === "number" ? +value.toFixed(3) : value)));
const within = (low, high) => (value) => value >= low && value <= high;

/** Twice the standard error of the difference between the prey's shares in two runs. */
const luckOf = (...runs) => 2 * Math.sqrt(runs.reduce((sum, { away, count }) => sum + (away * (1 - away)) / count, 0));

/** How much more often a side wins in one run than in another. */
const gainOf = (side, run, other) => (run.away - other.away) * (side === "prey" ? 1 : -1);

/** A few hundred chases must show a gain beyond luck. The sweep's thousands are taken at their word. */
function expectToWinMore(side, run, other, what) {
  expect(gainOf(side, run, other), `${side}: ${what}`).toBeGreaterThan(IS_SWEEP ? 0 : luckOf(run, other));
}

/** For a side that gains next to nothing by choosing. Only the sweep plays enough chases to tell. */
const expectNoWorse = (side, run, other) => expect(gainOf(side, run, other)).toBeGreaterThan(-0.025);

/** A run for each plan of one side, of as many chases as it is given. */
const runsOf = (play, setup, side, counts) =>
  Object.fromEntries(Object.entries(counts).map(([plan, count]) => [plan, play(setup, { [side]: plan }, count)]));

const lossesOf = (side, chosen, runs) =>
  Object.fromEntries(Object.entries(runs).map(([plan, run]) => [plan, gainOf(side, chosen, run)]));

function expectCloseDistance({ away, median }) {
  expect(away).toSatisfy(within(0.4, 0.6));
  expect(median).toSatisfy(within(4, 7));
}

function expectCloseClock({ away, median, within15 }) {
  expect(away).toSatisfy(within(0.4, 0.6));
  expect(median).toSatisfy(within(3, 6));
  expect(within15).toBeGreaterThanOrEqual(0.99);
}

describe("D20: the set-up's distance chase", () => {
  describe.each(
    IS_SWEEP
      ? EVERY_LINE_UP
      : [
          ["osr", 1, 1],
          ["d20", 1, 4],
        ],
  )("on %s dice, %i against %i", (dice, prey, hunters) => {
    const [many, few] = IS_SWEEP ? [3000, 500] : [400, 60];
    const sizes = { prey, hunters };
    let setup, chosen;
    beforeAll(() => {
      setup = distanceSetup(dice, prey, hunters);
      chosen = playDistance(setup, {}, many);
      const { escape, outlast } = setup.options;
      show("distance", dice, prey, hunters, [setup.runners[0].position / 3, escape, outlast], chosen);
    }, LONG);

    test("is close, lasts 4 to 7 obstacles, and is over at once in at most 5% of chases", () => {
      expectCloseDistance(chosen);
      expect(chosen.atOnce).toBeLessThanOrEqual(0.05);
    });

    test("is within 5.5 points of its forecast", () => {
      const [{ data }] = forecastDistance(setup, LOOKUPS, typicalOf("urban"));
      expect(Math.abs(data.chance.chance - chosen.away)).toBeLessThan(0.055);
    });

    describe.each(IS_SWEEP ? SIDES : ["hunters"])("for the %s", (side) => {
      let run, gambits;
      beforeAll(() => {
        const counts = { run: many, sprint: many, hinder: few, ...(sizes[side] > 1 && { assist: few }) };
        ({ run, ...gambits } = runsOf(playDistance, setup, side, counts));
        show("distance", dice, prey, hunters, side, lossesOf(side, chosen, { run, ...gambits }));
      }, LONG);

      test("choosing beats always taking any one gambit, and running beats always sprinting", () => {
        for (const [plan, always] of Object.entries(gambits)) expectToWinMore(side, chosen, always, plan);
        expectToWinMore(side, run, gambits.sprint, "running against sprinting");
      });

      if (side === "prey" || hunters > 1)
        test("choosing beats only running", () => expectToWinMore(side, chosen, run, "run"));
      else if (IS_SWEEP)
        test("choosing is within 2.5 points of only running, or better", () => expectNoWorse(side, chosen, run));

      // OSR+ dice miss this aim, as docs/figures.md says.
      if (IS_SWEEP && side === "hunters" && prey === 1 && hunters > 1)
        test("choosing is worth 5 to 20 points", { fails: dice === "osr" }, () => {
          expect(gainOf(side, chosen, run)).toSatisfy(within(0.05, 0.2));
        });
    });
  });

  test.each(EVERY_LINE_UP)(
    "on %s dice, %i against %i, is forecast as close, with a finish against several hunters",
    (dice, prey, hunters) => {
      const setup = distanceSetup(dice, prey, hunters);
      const [chance, length] = forecastDistance(setup, LOOKUPS, typicalOf("urban"));
      expect(chance.data.chance.chance).toSatisfy(within(0.44, 0.57));
      expect(length.count).toSatisfy(within(4, 7));
      expect(setup.options.outlast !== null).toBe(hunters > 1);
      expect(setup.options.escape * 3).toBeGreaterThanOrEqual((hunters > 1 ? 2 : 1) * setup.runners[0].position);
      expect(setup.options.dragAt).toBeGreaterThan(setup.options.outlast ?? 0);
    },
  );

  test("counts what passengers do for their driver", () => {
    const prey = ["ann", { id: "bob", aboard: "ann" }, { id: "cy", aboard: "ann" }];
    const setup = distanceSetup("d20", 1, 2, { prey });
    expect(setup.runners[0].position).toBeLessThan(distanceSetup("d20", 1, 2).runners[0].position);
    const forecastOf = (runners) =>
      forecastDistance({ ...setup, runners }, LOOKUPS, typicalOf("urban"))[0].data.chance.chance;
    const { away } = playDistance(setup, {}, 200);
    expect(Math.abs(forecastOf(setup.runners) - away)).toBeLessThan(0.1);
    // The same margin must not let through a forecast that leaves the passengers out.
    expect(away - forecastOf(setup.runners.filter(({ aboard }) => !aboard))).toBeGreaterThan(0.1);
  });

  test("a macro that asks for no pacing gets an escape gap and no finish", () => {
    const { options } = setupOf({
      rules: "distance",
      dice: "d20",
      hunters: ["a", "b", "c", "d"],
      gap: undefined,
      escape: undefined,
    });
    expect([options.outlast, options.escape > 0]).toEqual([null, true]);
  });

  // Processor time, with room to spare, so that a busy machine does not fail it.
  test.each([
    [3, 5, 1500],
    [50, 50, 5000],
  ])("does not keep %i against %i waiting", (prey, hunters, most) => {
    const side = (prefix, count) => Array.from({ length: count }, (_, place) => prefix + place);
    const began = process.cpuUsage();
    distanceSetup("d20", 0, 0, { prey: side("p", prey), hunters: side("h", hunters) });
    expect(process.cpuUsage(began).user / 1000).toBeLessThan(most);
  });
});

describe("C23: the set-up's clock chase", () => {
  const many = IS_SWEEP ? 3000 : 250;

  describe.each(IS_SWEEP ? EVERY_LINE_UP : [["osr", 1, 1]])("on %s dice, %i against %i", (dice, prey, hunters) => {
    let setup, chosen;
    beforeAll(() => {
      setup = clockSetup(dice, prey, hunters);
      chosen = playClock(setup, {}, IS_SWEEP ? many : 500);
      show("clock", dice, prey, hunters, chosen);
    }, LONG);

    test("is close and short", () => expectCloseClock(chosen));

    test(
      "choosing beats always taking any one tactic other than running",
      () => {
        const counts = IS_SWEEP
          ? { attack: 1000, obstacle: 500, contest: 500 }
          : { attack: 100, obstacle: 100, contest: 300 };
        const runs = runsOf(playClock, setup, "prey", counts);
        show("clock", dice, prey, hunters, lossesOf("prey", chosen, runs));
        for (const [plan, always] of Object.entries(runs)) expectToWinMore("prey", chosen, always, plan);
      },
      LONG,
    );

    // On the other dice an average runner has the same chance at every check, so that alone it has nothing to choose.
    const hasChoice = dice === "osr" || prey + hunters > 2;
    test(
      hasChoice ? "choosing beats only running" : "choosing is within 2.5 points of only running, or better",
      () => {
        const run = playClock(setup, { prey: "run" }, chosen.count);
        show("clock", dice, prey, hunters, lossesOf("prey", chosen, { run }));
        if (hasChoice) expectToWinMore("prey", chosen, run, "run");
        else expectNoWorse("prey", chosen, run);
      },
      LONG,
    );
  });

  test.each(IS_SWEEP ? ["aether", "d20"] : ["d20"])(
    "on %s dice, a runner with talents besides running gains by choosing",
    (dice) => {
      const numbers = Object.fromEntries(
        ["persuasion", "knowledge", "survival", "stealth", "perception"].map((check) => [check, 5]),
      );
      const setup = clockSetup(dice, 1, 1, { numbers });
      const [chosen, run] = [{}, { prey: "run" }].map((plans) => playClock(setup, plans, many));
      show("talents", dice, gainOf("prey", chosen, run));
      expect(gainOf("prey", chosen, run)).toBeGreaterThan(Math.max(0.05, luckOf(chosen, run)));
    },
    LONG,
  );
});

describe("R12: the set-up's chases on the other presets", () => {
  const count = IS_SWEEP ? 1000 : 250;

  /** A thousand chases cannot tell on which side of 5% a share near it lies. */
  function atOnceOf(setup) {
    const share = shareOverAtOnce(setup, 1000);
    return share < 0.035 ? share : shareOverAtOnce(setup, 20_000);
  }

  test.each(IS_SWEEP ? lineUpsOn(GAME_IDS) : [["percentile", 1, 1]])(
    "on %s dice, %i against %i, are as close and as long",
    (dice, prey, hunters) => {
      const setup = distanceSetup(dice, prey, hunters);
      const distance = { ...playDistance(setup, {}, count), atOnce: atOnceOf(setup) };
      const clock = playClock(clockSetup(dice, prey, hunters), {}, count);
      show("preset", dice, prey, hunters, distance, clock);
      expectCloseDistance(distance);
      expect(distance.atOnce).toBeLessThanOrEqual(0.05);
      expectCloseClock(clock);
    },
    LONG,
  );
});
