import { describe, expect, test } from "vitest";
import { chancesOf, deviationOf } from "../../src/dice/distribution";
import { isFormulaOf } from "../../src/dice/formula";
import { checkGame } from "../../src/dice/check-game";
import { GAMES } from "../../src/dice/games";
import { diceKindOf } from "../../src/dice/presets";
import { GAME_IDS } from "../../src/dice/profile";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import {
  clockChase,
  dash,
  distanceChase,
  END_ROUND,
  pointsChase,
  refusalOf,
  start,
  UNDO,
  WALL,
} from "./support/play.js";

const RUN = { do: "run", by: "fox" };
const ATTEMPT = { do: "attempt", by: "fox" };
const fox = (run, more) => [{ id: "fox", numbers: { run, attack: run, hide: run }, ...more }];
const racing = (dice, number, input) => clockChase({ dice, risky: true, prey: fox(number), ...input });
const atObstacle = (dice, number, difficulty = "standard", input) =>
  pointsChase({
    dice,
    prey: fox(number),
    rows: Array(4).fill({ points: 9, approaches: [{ label: "Go", check: "run", difficulty }] }),
    ...input,
  });
const wordsOf = (play, user = "gm") => play.story(user).find(({ rolls }) => rolls?.length).rolls[0].words;

// Each game again, from its own description and with none of the module's code.

/** Every way that dice of these sides can fall, each as likely as the next. */
const throwsOf = (...sides) =>
  sides.reduce(
    (all, die) => all.flatMap((fallen) => Array.from({ length: die }, (_, face) => [...fallen, face + 1])),
    [[]],
  );
const d6s = (count) => throwsOf(...Array(count).fill(6));
const evenly = (throws, degreeOf) => throws.map((fallen) => [degreeOf(fallen), 1 / throws.length]);
const exploding = (sides) =>
  Array.from({ length: 40 }, (_, tops) =>
    Array.from({ length: sides - 1 }, (_, face) => [tops * sides + face + 1, sides ** -(tops + 1)]),
  ).flat();
const graded = (fumbles, succeeds, excels) =>
  fumbles ? "criticalFailure" : !succeeds ? "failure" : excels ? "critical" : "success";

const ENUMERATED = {
  percentile: (skill, edge) =>
    evenly(throwsOf(10, 10, 10), ([units, tens, more]) => {
      const both = [tens, more].map((ten) => (ten - 1) * 10 + units - 1 || 100);
      const roll = edge === 0 ? both[0] : edge > 0 ? Math.min(...both) : Math.max(...both);
      return graded(roll === 100 || (roll >= 96 && skill < 50), roll <= skill, roll <= skill / 5);
    }),
  under: (score, edge) =>
    evenly(throwsOf(20, 20), (both) => {
      const roll = edge === 0 ? both[0] : edge > 0 ? Math.min(...both) : Math.max(...both);
      return graded(roll === 20, roll <= score, roll === 1);
    }),
  sixes: (pool, edge) =>
    evenly(d6s(Math.max(1, pool + 2 * edge)), (fallen) => {
      const sixes = fallen.filter((face) => face === 6).length;
      return graded(false, sixes > 0, sixes > 1);
    }),
  highest: (rating, edge) => {
    const pool = Math.max(0, rating + edge);
    return evenly(d6s(pool || 2), (fallen) =>
      graded(
        false,
        (pool ? Math.max(...fallen) : Math.min(...fallen)) >= 4,
        pool > 0 && fallen.filter((face) => face === 6).length > 1,
      ),
    );
  },
  step: (sides, edge) =>
    exploding(sides).flatMap(([own, p]) =>
      exploding(6).map(([wild, q]) => {
        const total = Math.max(own, wild) + 2 * edge;
        return [graded(own === 1 && wild === 1, total >= 4, total >= 8), p * q];
      }),
    ),
  "2d6": (bonus, edge) =>
    evenly(d6s(edge === 0 ? 2 : 3), (fallen) => {
      const [a, b] = fallen.toSorted((x, y) => (y - x) * edge);
      return graded(false, a + b + bonus >= 7, a + b + bonus >= 10);
    }),
};
const NUMBERS = {
  percentile: [25, 60, 99],
  under: [4, 13, 20],
  sixes: [1, 2, 4],
  highest: [0, 1, 3],
  step: [4, 8, 12],
  "2d6": [-1, 1, 3],
};

describe("R12: the chances", () => {
  test.each([
    ["percentile", 60, 0, 0.6],
    ["percentile", 60, 1, 0.84],
    ["sixes", 5, 0, 1 - (5 / 6) ** 5],
    ["highest", 2, 0, 3 / 4],
    ["highest", 0, 0, 1 / 4],
    ["step", 8, 0, 13 / 16],
    ["step", 0, 0, 1 - (13 / 16) * (5 / 6)],
    ["2d6", 1, 0, 26 / 36],
  ])(
    "%s with %i and an edge of %i succeeds %f of the time, in a clock chase and for points",
    (dice, number, edge, chance) => {
      expect(racing(dice, number).odds({ ...RUN, edge })).toBeCloseTo(chance, 9);
      expect(atObstacle(dice, number).odds({ ...ATTEMPT, edge })).toBeCloseTo(chance, 9);
    },
  );

  test.each(GAME_IDS)("of every degree on %s agree with counting the throws", (dice) => {
    for (const number of NUMBERS[dice])
      for (const edge of [-1, 0, 1]) {
        const counted = { criticalFailure: 0, failure: 0, success: 0, critical: 0 };
        for (const [degree, chance] of ENUMERATED[dice](number, edge)) counted[degree] += chance;
        const { degrees } = atObstacle(dice, number).allOdds({ ...ATTEMPT, edge });
        for (const [degree, chance] of Object.entries(counted))
          expect(Math.abs(degrees[degree] - chance), `${number} ${edge} ${degree}`).toBeLessThan(1e-9);
      }
  });

  test.each(GAME_IDS)("on %s agree with seeded rolls, at a hard task and against another runner", (dice) => {
    const [, number] = NUMBERS[dice];
    const trials = [
      [atObstacle(dice, number, "hard"), { ...ATTEMPT, edge: 1 }, (play) => play.facts("attempted")[0].earned > 0],
      [racing(dice, number), { do: "attack", by: "fox", edge: -1 }, (play) => play.acted.success],
    ];
    for (const [play, command, works] of trials) {
      const chance = play.odds(command);
      const outcomes = Array.from({ length: 500 }, () => [works(play.send(command)), play.send(UNDO)][0]);
      expect(Math.abs(outcomes.filter(Boolean).length / 500 - chance)).toBeLessThan(0.06);
    }
  });

  test.each(GAME_IDS)("on %s the gap between average runners changes by about 2 m an obstacle", (dice) => {
    const kind = diceKindOf({ profile: dice });
    const metres = (Math.SQRT2 * deviationOf(chancesOf(kind.rollOf(kind.average, { edge: 0 })), kind.groundOf)) / 3;
    expect(metres).toSatisfy((change) => change > 1.75 && change < 2.1);
  });
});

describe("a roll", () => {
  test.each([
    [
      "percentile",
      60,
      0,
      [23],
      ["1d100"],
      { key: "dice.under.under", data: { shown: 23, under: 60, result: { key: "dice.percentile.hard" } } },
    ],
    [
      "percentile",
      60,
      1,
      [73, 10],
      ["1d100", "1d10"],
      { data: { shown: 3, result: { key: "dice.percentile.extreme" } } },
    ],
    ["percentile", 40, 0, [97], ["1d100"], { data: { result: { key: "dice.fumble" } } }],
    ["under", 12, -1, [1, 13], ["2d20kh"], { key: "dice.under.over" }],
    ["sixes", 3, 0, [6, 2, 6], ["3d6cs>=6"], { key: "dice.sixes.pair" }],
    ["highest", 0, 0, [6, 6], ["2d6kl"], { key: "dice.highest.full" }],
    ["highest", 2, 0, [6, 6], ["2d6kh"], { key: "dice.highest.pair" }],
    ["step", 8, 0, [8, 1, 2], ["{1d8x,1d6x}kh"], { key: "dice.step.raise" }],
    ["step", 8, 1, [1, 1], ["{1d8x,1d6x}kh + 2"], { key: "dice.step.fumble" }],
    ["2d6", 1, 0, [4, 5], ["2d6 + 1"], { key: "dice.sum.strong" }],
  ])(
    "on %s with %i, an edge of %i and the faces %j is told in its game's words",
    (dice, number, edge, faces, formulas, words) => {
      const play = racing(dice, number).send({ ...RUN, edge }, { faces });
      expect([play.formulas, wordsOf(play)]).toMatchObject([formulas, words]);
    },
  );

  test("does not tell players an NPC's number", () => {
    const play = racing("percentile", 63).send(RUN, { faces: [23] });
    expect(wordsOf(play, "ann")).toMatchObject({ key: "dice.percentile.hard" });
    expect(JSON.stringify([play.story("ann"), play.view("ann")])).not.toContain("63");
  });

  test.each([
    ["percentile", 60, 60, "success"],
    ["percentile", 60, 61, "failure"],
    ["percentile", 60, 12, "critical"],
    ["under", 12, 20, "criticalFailure"],
    ["sixes", 3, 2, "critical"],
    ["highest", 2, 6, "success"],
    ["highest", 2, 66, "critical"],
    ["step", 8, 1, "criticalFailure"],
  ])("of real %s dice, with %i, typed as %i, is a %s", (profile, number, total, degree) => {
    const play = atObstacle("typed", number, "standard", { profile }).send({ ...ATTEMPT, total });
    expect(play.facts("attempted")[0].degree).toBe(degree);
  });

  test.each([
    ["percentile", 0],
    ["percentile", 101],
    ["under", 7.5],
    ["highest", 9],
    ["sixes", -1],
  ])("of real %s dice cannot be %d", (profile, total) => {
    expect(atObstacle("typed", 3, "standard", { profile }).refusal({ ...ATTEMPT, total })).toBe("dice.impossible");
  });

  test("that is corrected is read against the number that it was made with", () => {
    const play = atObstacle("typed", 30, "standard", { profile: "percentile" }).send({
      ...ATTEMPT,
      total: 95,
      bonus: 70,
    });
    expect(play.send({ do: "reroll", by: "fox", total: 59 }).view().points.prey).toBe(1);
  });

  test.each([
    ["percentile", 60, 0, "d100", true],
    ["percentile", 60, 1, "1d100", false],
    ["percentile", 60, 1, "1d100 + 1d10", false],
    ["sixes", 5, 0, "5d6", true],
    ["sixes", 5, 0, "5d6cs6", true],
    ["sixes", 5, 0, "6d6", false],
    ["highest", 2, 0, "2d6", true],
    ["highest", 0, 0, "2d6kh", false],
    ["step", 8, 0, "{1d8x[Agility], 1d6x[Wild Die]}kh", true],
    ["step", 8, 0, "{1d10x,1d6x}kh", false],
  ])("in chat, for %s with %i and an edge of %i, can be %s: %s", (profile, bonus, edge, formula, fits) => {
    expect(isFormulaOf(diceKindOf({ profile }).rollOf({ bonus }, { edge }), formula)).toBe(fits);
  });

  test.each([
    ["sixes", 3, "3d6", [6, 1, 6], 13, 2],
    ["sixes", 3, "3d6cs>=6 + 1d8cs>=6", [2, 2, 3], 1, 1],
    ["highest", 0, "2d6", [6, 2], 8, 2],
    ["highest", 0, "2d6kh", [6, 2], 6, 6],
    ["highest", 1, "2d6kl", [6, 6], 6, 6],
    ["highest", 1, "3d6kh", [6, 2, 6], 6, 7],
  ])(
    "from chat, on %s with %i, counts %s falling %j as its roller meant",
    (dice, number, formula, values, total, rank) => {
      const given = { total: { total, formula, source: "chat", faces: values.map((value) => [6, value, 1]) } };
      expect(atObstacle(dice, number).send(ATTEMPT, { given }).facts("attempted")[0].rolls.total.total).toBe(rank);
    },
  );

  test("from chat with none of the pool's dice is refused", () => {
    const given = { total: { total: 14, formula: "1d20", source: "chat", faces: [[20, 14, 1]] } };
    expect(atObstacle("sixes", 3).refusal(ATTEMPT, { given })).toBe("dice.otherDie");
  });

  test("is not given a name that its difficulty belies", () => {
    const wordsAt = (dice, number, difficulty, faces) =>
      wordsOf(atObstacle(dice, number, difficulty).send(ATTEMPT, { faces }));
    expect([wordsAt("2d6", 0, "hard", [3, 4]), wordsAt("step", 6, "easy", [3, 2])]).toEqual([undefined, undefined]);
    expect(wordsAt("percentile", 60, "easy", [70]).data.result.key).toBe("dice.under.nearMiss");
  });
});

describe("in a chase", () => {
  test.each([
    ["hard", 0.3],
    ["easy", 0.75],
    [3, 0.12],
    [4, 0.12],
    [10, 0.75],
    [13, 0.6],
    [18, 0.3],
  ])("a difficulty of %s is passed %f of the time by a skill of 60", (difficulty, chance) => {
    expect(atObstacle("percentile", 60, difficulty).odds(ATTEMPT)).toBeCloseTo(chance, 9);
  });

  test("96 is a fumble at a hard task that needs less than 50", () => {
    const degreeAt = (difficulty) =>
      atObstacle("percentile", 60, difficulty)
        .send(ATTEMPT, { faces: [96] })
        .facts("attempted")[0].degree;
    expect(["standard", "hard"].map(degreeAt)).toEqual(["failure", "criticalFailure"]);
  });

  test("a failed attack does not hit a defender who failed as well", () => {
    const hits = ([total, against]) =>
      racing("typed", 3, { profile: "sixes" }).send({ do: "attack", by: "fox", total, against }).acted.success;
    expect(
      [
        [0, 0],
        [1, 1],
        [1, 2],
      ].map(hits),
    ).toEqual([false, true, false]);
  });

  test("an easier way adds nothing to the move, and a better degree does", () => {
    const approaches = ["standard", "easy"].map((difficulty) => ({ label: "Go", check: "run", difficulty }));
    const gapAfter = (total, approach) =>
      start({ rules: "distance", profile: "percentile", gap: 10, prey: fox(60) })
        .sendAll(
          { do: "draw", obstacle: { name: "Gate", approaches } },
          { ...dash("fox", total), approach },
          { do: "pursue", by: "hound", total: 40, fatigue: 1 },
        )
        .runner("fox").gap;
    expect([gapAfter(55, 0), gapAfter(55, 1)]).toEqual([10, 10]);
    expect(gapAfter(25, 0)).toBeGreaterThan(10.5);
  });

  test("speed counts for the number that is rolled under, and the view gives the die", () => {
    const play = distanceChase({
      dice: "percentile",
      speed: true,
      tiring: false,
      prey: fox(60, { sheet: { speed: { land: 10 } } }),
    });
    expect(play.send({ do: "dash", by: "fox" }, { faces: [68] }).rolled).toMatchObject({ under: 70, total: 1 });
    expect(play.runner("fox").total).toBe(68);
  });

  test.each([
    ["percentile", 60, 0.6],
    ["sixes", 1, 1 / 6],
  ])("a shift leaves %s as it is", (dice, number, chance) => {
    for (const shift of [-1, 3]) {
      expect(atObstacle(dice, number, "standard", { shift }).odds(ATTEMPT)).toBeCloseTo(chance, 9);
      expect(racing(dice, number, { shift }).odds(RUN)).toBeCloseTo(chance, 9);
    }
  });

  test("a hider who fails is found, however badly the search goes, and the odds say so", () => {
    const play = distanceChase({ profile: "percentile", prey: fox(5) });
    expect(play.odds({ do: "hide", by: "fox" })).toBeLessThan(0.05);
    play.sendAll({ do: "hide", by: "fox", total: 50 }, { do: "pursue", by: "hound", search: 90, fatigue: 1 });
    expect(play.runner("fox").state).toBe("found");
  });

  test("the dice cannot change under a roll that still stands", () => {
    const change = { do: "options", dice: { profile: "percentile", typed: true, shift: 0 } };
    const [clock, distance] = [racing("d20", 2), distanceChase()];
    expect([clock, distance].map((play) => play.refusal(change))).toEqual([null, null]);
    clock.sendAll(UNDO, { do: "obstacle", by: "fox", total: 18 });
    distance.sendAll(UNDO, dash("fox", 15));
    expect([clock, distance].map((play) => play.refusal(change))).toEqual(Array(2).fill("refusal.standingRolls"));
  });

  test("a waived roll shows no total, and a player need not defend against a failure", () => {
    expect(
      distanceChase({ profile: "percentile" }).send({ do: "dash", by: "fox", waive: true, fatigue: 1 }).runner("fox")
        .total,
    ).toBeNull();
    const play = racing("percentile", 60, { hunters: [{ id: "hound", owners: ["ann"] }] });
    expect(play.send({ do: "attack", by: "fox", total: 80 }, { askDefence: true }).view().checks).toEqual([]);
  });

  test("a carry is advantage or disadvantage", () => {
    const play = racing("sixes", 3).sendAll({ do: "adjust", carry: { prey: 2 } }, { do: "hazard", side: "prey" });
    expect(play.send({ do: "evade", by: "fox" }).formulas[0]).toBe("5d6cs>=6");
  });

  test.each(GAME_IDS.flatMap((dice) => ["clock", "distance", "points"].map((rules) => [rules, dice])))(
    "NPCs play a %s chase on %s to its end",
    (rules, dice) => {
      const options = {
        gambits: true,
        stalemate: true,
        everyRound: true,
        risky: true,
        outlast: 6,
        length: 6,
        escape: null,
      };
      const play = start({
        rules,
        dice,
        ...options,
        prey: ["fox", { id: "hare", temper: "traps" }],
        hunters: [{ id: "hound", temper: "fights" }, "dog"],
      });
      for (let sent = 0; play.chase.status === "running" && sent < 500; sent++) {
        const found = play.view().questions.find(({ about }) => about === "found");
        const flow = found
          ? { do: "found", runner: found.runner, then: "caught" }
          : rules === "distance"
            ? WALL
            : END_ROUND;
        play.send(nextNpcMove(play.situation) ?? flow).story(null);
      }
      expect(play.chase.status).not.toBe("running");
    },
  );
});

describe("a profile of one's own", () => {
  const game = {
    throw: { family: "count", sides: 10, successOn: 8, edgeDice: 1 },
    failure: "a flop",
    successes: [
      { name: "a hit", from: 1 },
      { name: "a triumph", from: 3 },
    ],
    average: 5,
  };
  const SUM = GAMES["2d6"].throw;
  const own = (changes) => ({ id: "own", name: "Own", checks: [], game: { ...game, ...changes } });

  test("has its own die, its own success and its own words", () => {
    const play = racing(own(), 3);
    expect(play.odds(RUN)).toBeCloseTo(1 - 0.7 ** 3, 9);
    expect(wordsOf(play.send(RUN, { faces: [8, 9, 10] }))).toEqual({ prose: "a triumph" });
  });

  test("gets new odds when it is edited", () => {
    const easier = own({ throw: { ...game.throw, successOn: 6 } });
    expect([own(), easier].map((profile) => racing(profile, 1).odds(RUN))).toEqual([
      expect.closeTo(0.3, 9),
      expect.closeTo(0.5, 9),
    ]);
  });

  test("with one success has nothing critical", () => {
    const { degrees } = atObstacle(own({ successes: game.successes.slice(0, 1) }), 3).allOdds(ATTEMPT);
    expect(degrees.critical).toBe(0);
  });

  test.each([
    [{ throw: { ...SUM, roll: "1d100cs<=60" } }, "formula.rollUnder"],
    [{ throw: SUM, successes: [{ name: "a hit", from: 20 }] }, "dice.refusal.hopeless"],
    [{ throw: { ...SUM, roll: "2d10" } }, "dice.refusal.advantage"],
    [{ successes: game.successes.toReversed() }, "dice.refusal.order"],
    [{ throw: { ...game.throw, successOn: 11 } }, "dice.refusal.noSuchFace"],
    [{ throw: { family: "highest", sides: 6 }, successes: [{ name: "a hit", from: 8 }] }, "dice.refusal.outOfReach"],
    [{ throw: { family: "under", sides: 20 } }, "dice.refusal.sharesOrder"],
  ])("is refused with %j", (changes, refusal) => {
    expect(refusalOf(() => checkGame({ ...game, ...changes }))).toBe(refusal);
  });

  test("can be any preset as it stands", () => {
    expect(Object.values(GAMES).map((preset) => refusalOf(() => checkGame(preset)))).toEqual(GAME_IDS.map(() => null));
  });
});

describe("a profile with bands", () => {
  const profile = {
    id: "own",
    name: "Own",
    roll: "0",
    advantage: "0",
    disadvantage: "0",
    bands: [1, 2, 3, 4, 5],
    checks: [],
  };
  const withChecks = (...extras) => {
    const checks = extras.map((extra, place) => ({
      id: `check${place}`,
      label: extra,
      uses: ["run"],
      bonus: 0,
      extra,
    }));
    return clockChase({ dice: profile, risky: true, prey: [{ id: "fox", sheet: { checks } }] });
  };

  test("takes the better of two pools, and shows its odds", () => {
    const play = withChecks("2d6cs>=5", "5d6cs>=5");
    expect(play.odds(RUN)).toBeCloseTo(1 - (2 / 3) ** 5, 9);
    expect(play.send(RUN).rolled.label).toBe("5d6cs>=5");
  });

  test.each([
    ["1d12+(-3)", 9 / 12],
    ["1d12-(-1)-6", 7 / 12],
    ["(1d12-3)+1", 10 / 12],
    ["1d6cs6", 1 / 6],
    ["1d6cs<3", 2 / 6],
  ])("has odds for %s", (extra, chance) => {
    expect(withChecks(extra).odds(RUN)).toBeCloseTo(chance, 9);
  });
});
