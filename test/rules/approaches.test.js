import { describe, expect, test } from "vitest";
import { chanceThat, resultsOf } from "./support/enumerate.js";
import { attempt, clockChase, dash, END_TURN, pointsChase, pursue, start, UNDO } from "./support/play.js";

const FOX = { prey: [{ id: "fox", owners: ["ann"] }] };
const GRADED = ["easy", "standard", "hard"].map((difficulty) => ({ difficulty }));
const MISHAP = { text: "Soaked.", damage: "1d4", condition: "prone" };
const CANAL = {
  name: "Canal",
  approaches: [
    { label: "Leap it", check: "run", difficulty: 15 },
    { label: "Hail a barge", check: "charm", difficulty: 12 },
    { label: "Wade", check: "swim", difficulty: 18 },
  ],
  mishap: MISHAP,
};
const CUSTOM = {
  ...{ id: "pool", name: "Pool", roll: "3d6", advantage: "4d6kh3", disadvantage: "4d6kl3" },
  bands: [10, 13, 15, 17, 19],
  checks: [{ id: "legs", label: "Legs", formula: "@legs", use: "run" }],
};
const pointsAt = (row, input) => pointsChase({ rows: [row, row, row], ...input });
const distanceAt = (obstacle, input) =>
  start({ rules: "distance", profile: "d20", gap: 6, ...FOX, ...input }).send({ do: "draw", obstacle });
const clockAt = (obstacle, input) =>
  clockChase({ profile: "d20", ...FOX, ...input }).send({ do: "hazard", side: "prey", obstacle });
const difficulties = ({ approaches }) => approaches.map(({ difficulty }) => difficulty);
const by = (command, approach) => ({ ...command, approach });
const evade = (total, approach) => ({ do: "evade", by: "fox", total, approach });

describe("O2 and O4: the check that an approach takes", () => {
  const checks = [
    { id: "persuasion", label: "Persuasion", uses: ["charm"], bonus: 3 },
    { id: "deception", label: "Deception", uses: ["charm"], bonus: 6 },
    { id: "nature", label: "Nature", uses: ["nature"], bonus: 1 },
    { id: "survival", label: "Survival", uses: ["nature"], bonus: 5 },
    { id: "dex", label: "Dexterity", uses: [], standsFor: ["thief"], bonus: 4 },
  ];

  test.each([
    ["the best that serves a purpose", "charm", { check: "deception", bonus: 6 }],
    ["one of the game's own, by name", "Persuasion", { check: "persuasion", bonus: 3 }],
    ["the purpose, where a word is both", "nature", { check: "survival", bonus: 5 }],
    ["the skill, where it says so", "skill:nature", { check: "nature", bonus: 1 }],
    ["the nearest to another game's", "diplomacy", { check: "persuasion", bonus: 3 }],
    ["the purpose of another game's, where none is near", "itm", { check: "deception", bonus: 6 }],
    ["the ability behind a tool that the runner lacks", "thief", { check: "dex", bonus: 4 }],
    ["the average, where the runner has none", "juggling", { bonus: 2 }],
  ])("is %s", (_, check, rolled) => {
    const play = pointsAt({ approaches: [{ check }] }, { dice: "d20", prey: [{ id: "fox", sheet: { checks } }] });
    expect(play.send(attempt("fox"), { faces: [10] }).facts("attempted")[0].rolls.total).toMatchObject(rolled);
  });

  test("an obstacle with none has the running check, standard", () => {
    expect(pointsAt({}).view().obstacle.approaches).toEqual([{ label: "", check: "run", difficulty: 13 }]);
  });

  test("a runner has a button for each, and no other can be named", () => {
    const play = pointsAt(CANAL);
    expect(play.moves("fox").map(({ label, command }) => [label.prose, command.approach])).toEqual(
      CANAL.approaches.map(({ label }, index) => [label, index]),
    );
    expect(play.refusal(by(attempt("fox", 9), 3))).toBe("refusal.noSuchApproach");
  });
});

describe("O3: easy, standard and hard", () => {
  test.each([
    [{}, [10, 13, 16]],
    [{ shift: 2 }, [12, 15, 18]],
    [{ shift: 5, grading: { standard: 15, step: 2 } }, [18, 20, 22]],
  ])("in a d20 points chase with %j are %j", (input, numbers) => {
    expect(difficulties(pointsAt({ approaches: GRADED }, input).view().obstacle)).toEqual(numbers);
  });

  test("in the other chases standard is where Average begins", () => {
    expect(difficulties(distanceAt({ name: "Wall", approaches: GRADED }, { shift: 2 }).view().obstacle)).toEqual([
      9, 12, 15,
    ]);
    expect(difficulties(clockAt({ name: "Wall", approaches: GRADED }, { profile: "osr" }).view().obstacles[0])[1]).toBe(
      7,
    );
  });

  test.each([
    ["d20", 4],
    ["d20", 5],
    ["osr", 5],
    ["aether", 4],
  ])("with %s dice, +%i passes a points chase's standard about 60 times in 100", (profile, bonus) => {
    const numbers = difficulties(pointsAt({ approaches: GRADED }, { profile }).view().obstacle);
    const [easy, standard, hard] = numbers.map((number) =>
      chanceThat([resultsOf(profile, bonus)], ({ total, fumble }) => !fumble && total >= number),
    );
    expect(Math.abs(standard - 0.6)).toBeLessThan(0.07);
    for (const step of [easy - standard, standard - hard]) expect(Math.abs(step - 0.15)).toBeLessThan(0.05);
  });
});

describe("O4: the chance of each degree is what every fall of the dice comes to", () => {
  const DEGREES = ["criticalFailure", "failure", "success", "critical"];
  const die = (sides) => Array.from({ length: sides }, (_, face) => ({ total: face + 1, chance: 1 / sides }));
  const byMargin = (margin, far) => (margin <= -far ? 0 : margin < 0 ? 1 : margin < far ? 2 : 3);

  function expectDegrees({ dice, difficulty, edge, ...runner }, lists, degreeOf) {
    const play = pointsAt({ approaches: [{ difficulty }] }, { dice, prey: [{ id: "fox", ...runner }] });
    const { chance, degrees } = play.allOdds(attempt("fox", undefined, { edge }));
    const counted = DEGREES.map((_, degree) => chanceThat(lists, (...results) => degreeOf(...results) === degree));
    expect(DEGREES.map((degree) => degrees[degree])).toEqual(counted.map((each) => expect.closeTo(each, 6)));
    expect(chance).toBeCloseTo(counted[2] + counted[3], 6);
  }

  test.each([-1, 0, 1])("on a d20 with its naturals, a d4 more and an edge of %i", (edge) => {
    const sheet = { checks: [{ id: "athletics", uses: ["run"], bonus: 3, extra: "1d4" }] };
    for (const difficulty of [-6, 5, 15, 26, 36])
      expectDegrees({ dice: "d20", difficulty, edge, sheet }, [resultsOf("d20", 0, edge), die(4)], (face, extra) => {
        const shift = (face.total === 20) - (face.total === 1);
        return Math.max(0, Math.min(3, byMargin(face.total + extra.total + 3 - difficulty, 10) + shift));
      });
  });

  test.each([-2, 0, 1])("in OSR+, where only the die is critical, with an edge of %i", (edge) => {
    for (const difficulty of [2, 8, 14])
      expectDegrees({ dice: "osr", difficulty, edge }, [resultsOf("osr", 3, edge)], ({ total, fumble }) =>
        fumble ? 0 : total < difficulty ? 1 : total > 6 + 3 ? 3 : 2,
      );
  });

  test.each([-1, 0, 1])("in Iron & Aether, with an edge of %i", (edge) => {
    expectDegrees({ dice: "aether", difficulty: 14, edge }, [resultsOf("aether", 2, edge)], ({ total }) =>
      byMargin(total - 14, 7),
    );
  });

  test("with a custom profile, before and after its bands are edited", () => {
    for (const width of [5, 6]) {
      const dice = { ...CUSTOM, bands: [10, 10 + width, 17, 18, 19] };
      expectDegrees({ dice, difficulty: 8, numbers: { legs: 1 } }, [die(6), die(6), die(6)], (a, b, c) =>
        byMargin(a.total + b.total + c.total + 1 - 8, 2 * width),
      );
    }
  });
});

describe("O5: a mishap", () => {
  test.each([
    ["points", () => pointsAt(CANAL, FOX), (total) => attempt("fox", total)],
    ["distance", () => distanceAt(CANAL), (total) => by(dash("fox", total), 0)],
    ["clock", () => clockAt(CANAL), (total) => evade(total, 0)],
  ])(
    "in a %s chase follows a miss, has its damage rolled beside typed dice, and goes with a reroll",
    (_, make, command) => {
      const play = make().send(command(15), { faces: [] });
      expect(play.chase.mishaps).toEqual([]);
      play.send(UNDO).send(command(14), { faces: [3] });
      expect(play.chase.mishaps).toMatchObject([
        { runner: "fox", condition: "prone", rolls: { damage: { total: 3 } } },
      ]);
      expect(play.story(null).filter(({ style }) => style === "mishap")).toHaveLength(1);
      expect(play.send({ do: "reroll", by: "fox", total: 15 }).chase.mishaps).toEqual([]);
      expect(play.send({ do: "reroll", by: "fox", total: 2 }, { faces: [1] }).chase.mishaps).toHaveLength(1);
    },
  );

  test("of words alone is told, and leaves nothing for an actor", () => {
    const play = pointsAt({ mishap: { text: "Laughed at." } }).send(attempt("fox", 5), { faces: [] });
    expect([play.facts("mishap").length, play.chase.mishaps]).toEqual([1, []]);
  });
});

describe("O8: in a distance chase", () => {
  test.each([
    [0, 6],
    [1, 7],
    [2, 5],
  ])("approach %i moves a runner by its total, and by how much easier it is than the first", (approach, gap) => {
    const play = distanceAt(CANAL).sendAll(by(dash("fox", 18), approach), by(pursue("hound", 18), 0));
    expect(play.runner("fox").gap).toBe(gap);
  });

  test("the chance is of keeping the gap, and the risk of a miss is beside it", () => {
    const { chance, miss } = distanceAt(CANAL, { dice: "d20" }).allOdds({ do: "dash", by: "fox", approach: 1 });
    const roll = resultsOf("d20", 2);
    expect(chance).toBeCloseTo(chanceThat([roll, roll], (fox, hound) => fox.total + 3 >= hound.total));
    expect(miss).toBeCloseTo(9 / 20);
  });

  test("a secret first difficulty cannot be worked out from how much easier another way is", () => {
    const [first, second] = CANAL.approaches;
    const play = distanceAt({ ...CANAL, approaches: [{ ...first, isSecret: true }, second] });
    expect(play.send(by(dash("fox", 18), 1)).runner("fox", "ann").total).toBe(18);
    expect(JSON.stringify(play.story("ann"))).not.toContain("move.easier");
    expect(JSON.stringify(play.story())).toContain("move.easier");
  });

  test("nor the prey's secret difficulty from a hunter's chance of keeping up", () => {
    const [first, second] = CANAL.approaches;
    const obstacle = { ...CANAL, approaches: [first, { ...second, isSecret: true }] };
    const play = distanceAt(obstacle, { hunters: [{ id: "hound", owners: ["bob"] }] }).send(by(dash("fox", 18), 1));
    const chasing = { do: "pursue", by: "hound", approach: 0 };
    expect([play.odds(chasing, "bob"), play.odds(chasing)]).toEqual([null, expect.closeTo(0.1)]);
  });
});

describe("O9: in a clock chase", () => {
  test("Average begins at the difficulty, and the other bands move with it", () => {
    const bands = [11, 12, 16, 17, 22].map((total) => clockAt(CANAL).send(evade(total, 1)).acted.band);
    expect(bands).toEqual(["poor", "average", "average", "good", "exceptional"]);
    expect(clockAt(CANAL).odds(evade(undefined, 1))).toBeCloseTo(11 / 20);
  });

  test("an obstacle that nobody tries brings no mishap", () => {
    expect(clockAt(CANAL).send(END_TURN).chase.mishaps).toEqual([]);
  });
});

describe("the books' own rolls", () => {
  test("outside a route, a command that names no approach has no difficulty and no mishap", () => {
    const [running, evading] = [distanceAt(CANAL).send(dash("fox", 3)), clockAt(CANAL).send(evade(10))];
    expect([running.acted.way, running.chase.mishaps]).toEqual([undefined, []]);
    expect([evading.acted.way, evading.acted.band]).toEqual([undefined, "average"]);
  });

  test("as printed, an obstacle has no ways of its own and no mishap, even on a route", () => {
    const play = distanceAt(undefined, { asPrinted: true, route: [CANAL, CANAL] });
    expect(play.moves("fox").map(({ way }) => way)).toEqual([undefined, undefined]);
    expect(play.refusal(by(dash("fox", 3), 1))).toBe("refusal.noSuchApproach");
    expect([play.send(dash("fox", 3)).acted.way, play.chase.mishaps]).toEqual([undefined, []]);
  });
});

describe.each([
  ["distance", distanceAt, "dash"],
  ["clock", clockAt, "evade"],
])("when the GM swaps the obstacle of a %s chase, an open check", (_, at, action) => {
  const leftOpen = (approach) =>
    at(CANAL)
      .sendAll(
        { do: "ask", action: { do: action, by: "fox", approach } },
        { do: "redraw", obstacle: { name: "Wall", approaches: GRADED } },
      )
      .view().checks;

  test("is dropped if it names an approach, and stays if it is the book's roll", () => {
    expect([leftOpen(1).length, leftOpen().length]).toEqual([0, 1]);
  });
});
