import { describe, expect, test } from "vitest";
import { distancesFor, forecastRace, LENGTHS, stridesOf } from "../../src/procedures/distance/rules/pacing";
import { resultsOf } from "./support/enumerate.js";
import { LOOKUPS, setupOf, start, WALL } from "./support/play.js";

const side = (prefix, count, traits) =>
  Array.from({ length: count }, (_, index) => ({ id: prefix + index, ...traits }));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function racersFor(input) {
  const { runners, options } = setupOf({ rules: "distance", ...input });
  return stridesOf({ ...options, runners }, LOOKUPS);
}

describe("the forecast", () => {
  function played(input, chases) {
    const ended = Array.from({ length: chases }, (_, seed) => {
      const play = start({ rules: "distance", ...input }, { seed });
      while (play.chase.status === "running") play.sendAll(WALL, { do: "answerFor", who: "npcs" });
      return play.chase;
    });
    const prey = ended.flatMap(({ runners }) => runners.filter(({ side }) => side === "prey"));
    return {
      chance: prey.filter(({ state }) => state === "escaped").length / prey.length,
      obstacles: median(ended.map(({ passed }) => passed)),
    };
  }

  test("4 m and 8 m on 2d10 is an even chase of 5 obstacles, and so are 20 m and 40 m in boats", () => {
    const even = { chance: expect.closeTo(0.5, 9), obstacles: 5, exact: true };
    const boats = racersFor({ prey: side("p", 1, { mode: "boat" }), hunters: side("h", 1, { mode: "boat" }) });
    expect(forecastRace(racersFor({}), { gap: 4, escape: 8 })).toEqual(even);
    expect(forecastRace(boats, { gap: 20, escape: 40 })).toEqual(even);
    expect([distancesFor(racersFor({}), "medium"), distancesFor(boats, "medium")]).toEqual([
      { gap: 4, escape: 8 },
      { gap: 20, escape: 40 },
    ]);
  });

  test("four d20 hunters catch an equal thief about 84% of the time at 4 m", () => {
    const { chance, exact } = forecastRace(racersFor({ dice: "d20", hunters: side("h", 4) }), { gap: 4, escape: 8 });
    expect(Math.abs(1 - chance - 0.84)).toBeLessThan(0.025);
    expect(exact).toBe(false);
  });

  test("one obstacle to outlast is the chance of not being caught at it", () => {
    // A d20 hunter gains 12 or more in 8 + 7 + … + 1 of the 400 throws.
    const once = forecastRace(racersFor({ dice: "d20" }), { gap: 4, escape: null, outlast: 1 });
    expect(once).toEqual({ chance: expect.closeTo(1 - 36 / 400, 9), obstacles: 1, exact: true });
  });

  test.each([
    [{ dice: "osr", prey: [{ id: "fox", numbers: { deft: 4 } }] }, { gap: 2, escape: 5 }, true],
    [
      { dice: "aether", hunters: [{ id: "hound", numbers: { agility: 3.5 } }] },
      { gap: 4, escape: 9, outlast: 4 },
      true,
    ],
    [{ dice: "d20", prey: side("p", 2), hunters: side("h", 2) }, { gap: 5, escape: 8 }, false],
  ])("agrees with 500 chases played by the rules, case %#", (input, course, exact) => {
    const [foreseen, seen] = [forecastRace(racersFor(input), course), played({ ...input, ...course }, 500)];
    expect(foreseen.exact).toBe(exact);
    expect(Math.abs(foreseen.chance - seen.chance)).toBeLessThan(0.06);
    expect(Math.abs(foreseen.obstacles - seen.obstacles)).toBeLessThanOrEqual(1);
  });

  test("a chase too long to follow has no usual length, and is still even", () => {
    const field = racersFor({ prey: side("p", 2) });
    expect(forecastRace(field, { gap: 20, escape: 40 })).toMatchObject({
      chance: expect.closeTo(0.5, 1),
      obstacles: null,
    });
    expect(forecastRace(field, { gap: 900, escape: null, outlast: 80 })).toMatchObject({ chance: 1, obstacles: null });
    expect(forecastRace(field, { gap: 4, escape: null }).chance).toBe(0);
  });
});

describe("the course for a length", () => {
  /** Plays a course with its own dice and its own generator. A runner is a bonus and a pace. */
  function tryOut(dice, field, { gap, escape }, chases) {
    let state = 7;
    const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    const results = resultsOf(dice, 0);
    const stride = ({ bonus, pace }) => {
      let [at, left] = [0, next()];
      while (at < results.length - 1 && (left -= results[at].chance) >= 0) at++;
      return results[at].fumble ? 0 : (results[at].total + bonus) * pace;
    };
    let away = 0;
    const lengths = Array.from({ length: chases }, () => {
      let prey = field.prey.map((runner) => ({ runner, at: gap * 3 }));
      const hunters = field.hunters.map((runner) => ({ runner, at: 0 }));
      let passed = 0;
      for (; prey.length > 0; passed++) {
        for (const each of [...prey, ...hunters]) each.at += stride(each.runner);
        const front = Math.max(...hunters.map(({ at }) => at));
        away += prey.filter(({ at }) => at - front >= escape * 3).length;
        prey = prey.filter(({ at }) => at > front && at - front < escape * 3);
      }
      return passed;
    });
    return { chance: away / chases / field.prey.length, obstacles: median(lengths) };
  }

  const many = (count, bonus = 3, pace = 1) => Array(count).fill({ bonus, pace });
  const entered = (prefix, list) =>
    list.map(({ bonus, pace }, index) => ({
      id: prefix + index,
      mode: pace > 1 ? "boat" : "swim",
      numbers: Object.fromEntries(["mighty", "deft", "swim", "athletics", "vehicle"].map((check) => [check, bonus])),
    }));
  const fieldWith = (dice, { prey, hunters }) =>
    racersFor({ dice, prey: entered("p", prey), hunters: entered("h", hunters) });
  const FIELDS = [
    ["one against one", many(1), many(1), true],
    ["one against four", many(1), many(4)],
    ["four against one", many(4), many(1), true],
    ["four against four", many(4), many(4)],
    ["a faster prey", many(1, 6), many(1)],
    ["a faster hunter", many(1), many(1, 6)],
    ["a mixed party", [...many(1, 0), ...many(1), ...many(1, 6)], many(2)],
    ["boats", many(1, 3, 5), many(1, 3, 5), true],
    ["a boat fleeing a swimmer", many(1, 3, 5), many(1)],
    ["a swimmer fleeing a boat", many(1), many(1, 3, 5)],
  ].map(([name, prey, hunters, fair = false]) => ({ name, prey, hunters, fair }));

  describe.each(["osr", "aether", "d20"])("with %s dice", (dice) => {
    test.each(FIELDS)("$name has its median in range, and no course nearby is clearly more even", (runners) => {
      const field = fieldWith(dice, runners);
      for (const [length, [fewest, most]] of Object.entries(LENGTHS)) {
        const { gap, escape } = distancesFor(field, length);
        const { chance, obstacles } = tryOut(dice, runners, { gap, escape }, 600);
        expect(obstacles, length).toBeGreaterThanOrEqual(fewest);
        expect(obstacles, length).toBeLessThanOrEqual(most);
        if (runners.fair) expect(Math.abs(chance - 0.5), length).toBeLessThan(0.13);
        if (length !== "medium") continue;
        const step = Math.ceil(escape / 8);
        for (const [nearer, further] of [
          [-1, -1],
          [-1, 0],
          [0, -1],
          [0, 1],
          [1, 0],
          [1, 1],
        ]) {
          const course = { gap: gap + nearer * step, escape: escape + further * step };
          if (course.gap < 1 || course.escape <= course.gap) continue;
          const rival = tryOut(dice, runners, course, 600);
          if (rival.obstacles > fewest && rival.obstacles < most)
            expect(Math.abs(rival.chance - 0.5), JSON.stringify(course)).toBeGreaterThan(Math.abs(chance - 0.5) - 0.08);
        }
      }
    });
  });

  test("dice that cannot be worked out get the usual gaps", () => {
    const own = { id: "own", name: "Own", roll: "2d6r1", advantage: "1", disadvantage: "1", bands: [1, 2, 3, 4, 5] };
    const dice = { ...own, checks: [{ id: "go", label: "Go", formula: "1", use: "run" }] };
    const numbers = { go: 1 };
    expect(racersFor({ dice, prey: side("p", 1, { numbers }), hunters: side("h", 1, { numbers }) })).toBeNull();
    expect(distancesFor(null, "medium")).toEqual({ gap: 4, escape: 8 });
  });

  test("dice that never vary still get a course that can be started", () => {
    const steady = [{ thirds: 9, chance: 1 }];
    const { gap, escape } = distancesFor({ prey: [steady], hunters: [steady] }, "medium");
    expect(gap > 0 && escape > gap).toBe(true);
  });
});
