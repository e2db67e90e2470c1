import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/dice/profile";
import { forecastDistance } from "../../src/procedures/distance/rules/forecast";
import { firstGainsOf, simulationOf } from "../../src/procedures/distance/rules/simulation";
import { distanceSetup, playDistance, sharesOverAtOnce, TYPICAL } from "./support/close-chases.js";
import { partyChase, readyRoute } from "./support/parties.js";
import { LOOKUPS, setupOf } from "./support/play.js";

/** `SEED=7 RUNS=20 npx vitest run default-courses` looks further. */
const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true };
const FINISHES = { short: 3, medium: 6, long: 10 };
const PLAYED = { owners: ["ann"] };

const heroes = (size, side = "prey") => partyChase({ system: "dnd5e", level: 3, size, side })[side];
const moving = (speed) => ({ sheet: { speed: { land: speed, water: speed, air: speed } } });
const CAPTAIN = { id: "captain", name: "Captain", numbers: { athletics: 6 }, ...moving(2) };

const gapOf = ({ runners }) => runners.find(({ side }) => side === "prey").position / 3;
const courseOf = (setup) => [gapOf(setup), setup.options.escape, setup.options.outlast];
const sentencesOf = (setup) => forecastDistance(setup, LOOKUPS, TYPICAL[setup.options.terrain.kind]);
const chanceOf = (setup) => sentencesOf(setup)[0].data.chance.chance;

const carried = (id, traits, carrier) => [
  { id: `${id}-carrier`, ...carrier },
  { id, ...traits, aboard: `${id}-carrier` },
];
const KINDS = {
  plain: (id, traits) => [{ id, ...traits }],
  fast: (id, traits) => [{ id, ...traits, ...moving(4) }],
  slow: (id, traits) => [{ id, ...traits, ...moving(-3) }],
  keen: (id, traits) => [{ id, ...traits, temper: "fights" }],
  mounted: (id, traits) => carried(id, traits, { conveyance: "mount", ...moving(6) }),
  sailing: (id, traits) => carried(id, traits, { conveyance: "vehicle", mode: "boat" }),
  crewed: (id, traits) => [
    ...carried(id, traits, { conveyance: "vehicle" }),
    { id: `${id}-mate`, ...traits, aboard: id },
  ],
};
const kinds = fc.array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 1, maxLength: 3 });
const lineUps = fc.record({
  prey: kinds,
  hunters: kinds,
  players: fc.constantFrom("prey", "prey", "hunters", "nobody"),
  pacing: fc.constantFrom("short", "medium", "long"),
  terrain: fc.constantFrom("urban", "sea", "air"),
  gambits: fc.constantFrom(true, true, false),
});

function setupFor(dice, { players, ...lineUp }) {
  const side = (name) => lineUp[name].flatMap((kind, at) => KINDS[kind](name + at, players === name ? PLAYED : {}));
  return distanceSetup(dice, 0, 0, { ...lineUp, prey: side("prey"), hunters: side("hunters") });
}

const boundOf = ({ pacing, players }) => (pacing === "short" || players === "hunters" ? 0.1 : 0.05);
/** For each prey that moves itself, how often the simulation has it caught or gone at this course's first obstacle. */
function simulatedShares(setup) {
  const { options, runners } = setup;
  const [gap, escape, outlast] = courseOf(setup);
  const simulation = simulationOf({
    ...options,
    runners,
    route: [],
    typical: TYPICAL[options.terrain.kind],
    lookups: LOOKUPS,
  });
  const isOver = (gain) => gap + gain / 3 <= 1e-9 || gap + gain / 3 >= escape - 1e-9;
  return firstGainsOf(simulation, { gap, escape, outlast }).map((gains) => gains.filter(isOver).length / gains.length);
}

const errorOf = (share, count) => Math.sqrt((share * (1 - share)) / count);

describe.each(["osr", "aether", "d20", ...GAME_IDS].map((dice, at) => [dice, { ...RUNS, seed: RUNS.seed + 100 * at }]))(
  "D20: on %s dice, any line-up",
  (dice, runs) => {
    test("can start, with its finish and twice its start, and is seldom over for anyone at the first obstacle", () => {
      const count = 400;
      const holds = fc.property(lineUps, (lineUp) => {
        const setup = setupFor(dice, lineUp);
        const [gap, escape, outlast] = courseOf(setup);
        expect([outlast, escape >= 2 * gap]).toEqual([FINISHES[lineUp.pacing], true]);
        const shares = simulatedShares(setup);
        expect(Math.max(...shares)).toBeLessThanOrEqual(boundOf(lineUp));
        // So few chases through the rules cannot show the bound itself, but do show a simulation that is wrong.
        for (const [prey, share] of sharesOverAtOnce(setup, count).entries())
          expect(Math.abs(share - shares[prey])).toBeLessThan(3.5 * errorOf(boundOf(lineUp), count));
        // A longer start can always be had, unless NPCs with no gambits hide whatever their lead.
        if (lineUp.gambits) expect(chanceOf(setup)).toBeGreaterThan(lineUp.players === "prey" ? 0.6 : 0.43);
        expect(gap).toBeLessThan(FINISHES[lineUp.pacing] * 60);
      });
      fc.assert(holds, runs);
    }, 600_000);
  },
);

describe("D20: played through the rules", () => {
  const sailing = (id, traits) => KINDS.sailing(id, traits);
  test.each([
    ["three heroes flee a group of guards", { prey: heroes(3), hunters: ["guards"] }, 2 / 3],
    ["three heroes flee a fast captain", { prey: heroes(3), hunters: [CAPTAIN], pacing: "short" }, 2 / 3],
    ["three heroes hunt a thief", { prey: ["thief"], hunters: heroes(3, "hunters") }, 1 / 2],
    [
      "a crew flees two riders",
      { prey: KINDS.crewed("cab", PLAYED), hunters: ["a", "b"].flatMap((id) => KINDS.mounted(id)) },
      2 / 3,
    ],
    [
      "a barge and a swimmer flee a boat",
      { prey: [...sailing("a", PLAYED), { id: "b", ...PLAYED }], hunters: sailing("c"), terrain: "sea" },
      2 / 3,
    ],
    ["two heroes flee as printed", { prey: heroes(2), hunters: [CAPTAIN], asPrinted: true, gambits: false }, 2 / 3],
  ])(
    "%s: the forecast meets its aim, and is within 4 points and an obstacle of 1,000 chases",
    (_, input, aim) => {
      const setup = distanceSetup("d20", 0, 0, input);
      const { away, median } = playDistance(setup, {}, 1000);
      expect(Math.abs(chanceOf(setup) - aim)).toBeLessThan(0.035);
      expect(Math.abs(chanceOf(setup) - away)).toBeLessThan(0.04);
      expect(Math.abs(sentencesOf(setup).find(({ count }) => count).count - median)).toBeLessThanOrEqual(1);
    },
    120_000,
  );

  // The set-up aims every forecast at the same chance, so those alone would not show one that ignored the chase.
  test.each([
    [{ gap: 3, escape: 20, outlast: 6 }, 0, 0.45],
    [{ gap: 9, escape: 10, outlast: null }, 0.6, 1],
    [
      { gap: 4, escape: 8, outlast: null, hunters: [..."abcd"], prey: [{ id: "hero", ...PLAYED }], gambits: false },
      0,
      0.3,
    ],
    [{ gap: 6, escape: 12, outlast: 6, gambits: false }, 0, 0.45],
  ])("and so is that of a course that the GM gave, case %#", (course, least, most) => {
    const setup = distanceSetup("aether", 1, 2, course);
    const { away } = playDistance(setup, {}, 1000);
    expect(away).toSatisfy((share) => share > least && share < most);
    expect(Math.abs(chanceOf(setup) - away)).toBeLessThan(0.04);
  });

  test.each([
    ["two cars", { prey: KINDS.crewed("a", PLAYED), hunters: KINDS.crewed("b") }, 0.05],
    ["a barge among swimmers", { prey: KINDS.sailing("a", PLAYED), hunters: ["b"], terrain: "sea" }, 0.05],
    ["a hero who hunts alone", { prey: ["a"], hunters: [{ id: "b", ...PLAYED }] }, 0.1],
  ])("%s: the bound holds in 4,000 first obstacles, and is not far off", (_, input, bound) => {
    const share = Math.max(...sharesOverAtOnce(distanceSetup("d20", 0, 0, input), 4000));
    expect(share).toSatisfy((it) => it <= bound && it > bound / 3);
  });
});

describe("the forecast", () => {
  const causeOf = (input) =>
    sentencesOf(distanceSetup("d20", 0, 0, input)).find(({ key }) => key === "pacing.faster")?.data.name;

  test("names the faster runner where the aim cannot be had, and only there", () => {
    const hero = [{ id: "hero", ...PLAYED }];
    expect(causeOf({ prey: [CAPTAIN], hunters: hero })).toBe("Captain");
    expect(causeOf({ prey: hero, hunters: [CAPTAIN], gap: 5 })).toBe("Captain");
    expect(causeOf({ prey: KINDS.sailing("barge", PLAYED), hunters: ["b"], terrain: "sea" })).toBe("barge-carrier");
    expect(causeOf({ prey: hero, hunters: [CAPTAIN] })).toBeUndefined();
    expect(causeOf({ prey: ["a"], hunters: ["b"] })).toBeUndefined();
  });

  test("does not call a runner faster who only has the better check", () => {
    const setup = distanceSetup("d20", 0, 0, {
      prey: [{ id: "ace", numbers: { athletics: 9 } }],
      hunters: [{ id: "monk", ...PLAYED, ...moving(3) }],
    });
    expect(sentencesOf(setup)[1]).toMatchObject({ key: "pacing.abler", data: { name: "ace" } });
  });

  test.each([
    [{ prey: heroes(2), hunters: ["a"] }, "fleeing"],
    [{ prey: ["a", "b"], hunters: heroes(2, "hunters") }, "hunting"],
    [{ prey: ["a", "b"], hunters: ["c"] }, "even"],
    [{ prey: heroes(1), hunters: ["a"] }, "lone"],
  ])("says whose chance it gives, case %#", (input, whose) => {
    expect(sentencesOf(distanceSetup("d20", 0, 0, input))[0].key).toBe(`pacing.chance.${whose}`);
  });

  test("follows a long course to its finish, and gives no chance for chases that never end", () => {
    const keysOf = (course) => sentencesOf(distanceSetup("d20", 1, 1, { gambits: false, prey: heroes(1), ...course }));
    expect(keysOf({ gap: 900, escape: null, outlast: 80 }).find(({ count }) => count).count).toBe(80);
    expect(keysOf({ gap: 900, escape: 1800, outlast: null })[0].key).toBe("pacing.endless");
  });
});

describe("a course", () => {
  test("on a route runs to the route's end", () => {
    const setup = distanceSetup("d20", 0, 1, { prey: heroes(3), route: readyRoute("city") });
    expect(courseOf(setup).slice(1)).toEqual([null, null]);
    expect(chanceOf(setup)).toBeCloseTo(2 / 3, 1);
  });

  test("stays short where NPCs are found from any start", () => {
    const setup = distanceSetup("d20", 1, 0, { hunters: heroes(4, "hunters"), terrain: "sea", gambits: false });
    expect([chanceOf(setup) < 0.4, gapOf(setup) < 15]).toEqual([true, true]);
  });

  test("starts vehicles a length apart, even with drivers who nearly always fail", () => {
    const car = (id, traits) => carried(id, { ...traits, numbers: { drive: 5 } }, { conveyance: "vehicle" });
    expect(gapOf(distanceSetup("percentile", 0, 0, { prey: car("a", PLAYED), hunters: car("b") }))).toBe(5);
  });

  test("is chosen around whatever is given", () => {
    const around = (given) => courseOf(distanceSetup("d20", 0, 1, { prey: heroes(3), ...given }));
    expect(around({ gap: 40 })).toEqual([40, 80, 6]);
    expect(around({ escape: 4 })).toEqual([2, 4, 6]);
    expect(around({ outlast: 20 })[0]).toBeGreaterThan(around({})[0]);
  });

  test("of a macro that asks for no pacing has no finish, and for ordinary adults the book's 4 m and 8 m", () => {
    const plain = (input) => courseOf(setupOf({ rules: "distance", gap: undefined, escape: undefined, ...input }));
    expect(plain({})).toEqual([4, 8, null]);
    expect(plain({ gap: 7 })).toEqual([7, 14, null]);
    expect(plain({ outlast: 4 }).slice(1)).toEqual([null, 4]);
  });

  test.each([
    ["cannot be worked out", "2d6r1"],
    ["never vary", "9"],
    ["move nobody", "-1"],
  ])("can be started with dice that %s", (_, roll) => {
    const own = { id: "own", name: "Own", roll, advantage: roll, disadvantage: roll, bands: [1, 2, 3, 4, 5] };
    const dice = { ...own, checks: [{ id: "go", label: "Go", formula: "1", use: "run" }] };
    const [prey, hunters] = ["p", "h"].map((id) => [{ id, numbers: { go: 1 } }]);
    const [gap, escape, outlast] = courseOf(distanceSetup(dice, 0, 0, { prey, hunters }));
    expect([gap > 0, escape >= 2 * gap, outlast]).toEqual([true, true, 6]);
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
