import { describe, expect, test } from "vitest";
import { merge } from "../../src/engine/runners/groups";
import { balanceSides, optionsFor } from "../../src/procedures/clock/rules/balance";
import { isRiskyByDefault } from "../../src/procedures/clock/rules/setup";
import { clockChase, END_ROUND, END_TURN, LOOKUPS, pass, PREY_FIRST, run, runnerOf } from "./support/play.js";

const players = (count) => Array.from({ length: count }, (_, index) => ({ id: `pc${index}`, owners: ["ann"] }));
const sides = (prey, hunters) => [
  ...prey.map((runner) => runnerOf(runner, "prey")),
  ...hunters.map((runner) => runnerOf(runner, "hunters")),
];

/** Each runner as "name ×size: actions". */
function evened(prey, hunters, fixed = []) {
  const runners = balanceSides(sides(prey, hunters), "npcs", fixed, LOOKUPS);
  return runners.map(({ name, size = 1, actions }) => `${name} ×${size}: ${actions}`);
}

describe("C17: evening the sides out at set-up", () => {
  test("NPCs are merged, like with like, into groups of about one size", () => {
    const hunters = ["Guard 1", "Wolf", "Guard (2)", "Guard #3", "Guard 4"];
    expect(evened(players(3), hunters).slice(3)).toEqual(["Guard ×2: 1", "Wolf ×1: 1", "Guard ×2: 1"]);
    expect(evened(players(1), hunters)).toEqual(["pc0 ×1: 1", "Guard ×5: 1"]);
  });

  test("too few NPCs get more actions", () => {
    expect(evened(players(4), ["Ogre"]).at(-1)).toBe("Ogre ×1: 4");
    expect(evened(["Thief", "Lookout"], players(5)).slice(0, 2)).toEqual(["Thief ×1: 3", "Lookout ×1: 2"]);
    expect(evened(players(30), ["Ogre"]).at(-1)).toBe("Ogre ×1: 20");
  });

  test("players' runners, followers and actions that the GM has set are left alone", () => {
    expect(evened(players(2), [{ id: "Rival", owners: ["bob"] }])).toEqual(["pc0 ×1: 1", "pc1 ×1: 1", "Rival ×1: 1"]);
    expect(evened(players(2), [{ id: "Mule", actions: 0 }, "Ogre"]).slice(2)).toEqual(["Mule ×1: 0", "Ogre ×1: 2"]);
    expect(evened(players(2), ["Ogre"], ["Ogre"]).at(-1)).toBe("Ogre ×1: 1");
  });

  test("a hidden runner is never merged with one in plain sight", () => {
    expect(evened(players(1), ["Guard 1", { id: "Guard 2", hidden: true }, "Guard 3"])).toEqual([
      "pc0 ×1: 1",
      "Guard ×2: 1",
      "Guard 2 ×1: 1",
    ]);
  });

  test("a group keeps every member's token", () => {
    const [a, b, c] = sides(
      [],
      ["a", "b", "c"].map((id) => ({ id, token: `T.${id}` })),
    );
    expect(merge(a, merge(b, c))).toMatchObject({
      id: "a",
      token: "T.a",
      members: ["T.b", "T.c"],
      size: 3,
      actions: 1,
    });
  });

  test.each([
    ["group", { asOne: { prey: "group", hunters: null }, fill: false }],
    ["scene", { asOne: { prey: "scene", hunters: null }, fill: false }],
    ["fill", { asOne: { prey: null, hunters: null }, fill: true }],
    ["none", { asOne: { prey: null, hunters: null }, fill: false }],
  ])("the way %s changes no runner", (way, options) => {
    const runners = sides(players(3), ["Ogre"]);
    expect(balanceSides(runners, way, [], LOOKUPS)).toEqual(runners);
    expect(optionsFor(runners, way)).toEqual(options);
  });
});

describe("C17: balance in play", () => {
  test("both sums are shown, and nothing is enforced", () => {
    const play = clockChase({ prey: ["fox", { id: "bear", actions: 2 }] });
    expect(play.view().actions).toEqual({ prey: 3, hunters: 1 });
  });

  describe("a side that acts as one", () => {
    const prey = [
      { id: "fox", owners: ["ann"] },
      { id: "owl", owners: ["bob"], actions: 2 },
    ];
    const asOne = () => clockChase({ prey, asOne: { prey: "group", hunters: null } });

    test("has one action, which any of its players may take", () => {
      expect(asOne().view().actions.prey).toBe(1);
      const play = asOne().send(run("owl"), { as: "bob" });
      expect(play.refusal(run("fox"), { as: "ann" })).toBe("refusal.notYourTurn");
      expect(asOne().send(END_TURN).view().score.prey).toBe(1);
    });

    test("holds it for any of them", () => {
      const play = asOne().sendAll(pass("fox"), run("hound"), { do: "contest", by: "owl", total: 1, against: 9 });
      expect(play.refusal({ do: "contest", by: "fox", total: 9 })).toBe("refusal.roundOver");
    });
  });

  test("the environment gives the larger side one obstacle per missing action, as its turn begins", () => {
    const play = clockChase({ first: "hunters", prey: ["fox", "owl", "cat"], fill: true });
    expect(play.view().obstacles).toEqual([]);
    expect(play.send(run("hound")).view().obstacles).toMatchObject(
      Array(2).fill({ side: "prey", tn: null, due: true }),
    );
    expect(play.send(END_TURN).view().score).toEqual({ prey: 3, hunters: 3 });
  });
});

describe("C18: styles and stalemates", () => {
  const tied = () => clockChase().sendAll(END_ROUND, PREY_FIRST, END_ROUND);

  test.each([
    ["osr", false, false],
    ["osr", true, false],
    ["d20", true, false],
    ["d20", false, true],
    ["aether", false, true],
  ])("with %s dice (typed: %s) risky running is %s by default", (profile, typed, risky) => {
    expect(isRiskyByDefault({ profile, typed, shift: 0 })).toBe(risky);
  });

  test("two tied rounds in a row put a question to the GM alone", () => {
    expect(clockChase().send(END_ROUND).view().questions).toEqual([]);
    expect(tied().view().questions).toEqual([{ about: "ties" }]);
    expect(tied().view("ann").questions).toEqual([]);
    const broken = clockChase().sendAll(END_ROUND, PREY_FIRST, pass("fox"), END_ROUND, PREY_FIRST, END_ROUND);
    expect(broken.view().questions).toEqual([]);
  });

  test.each([
    [
      { do: "shakeUp", how: "risky" },
      { risky: true, obstacles: [] },
    ],
    [
      { do: "shakeUp", how: "obstacles" },
      { risky: false, obstacles: [{ side: "prey" }, { side: "hunters" }] },
    ],
    [
      { do: "shakeUp", how: "nothing" },
      { risky: false, obstacles: [] },
    ],
    [{ do: "end", outcome: "interrupted" }, { status: "interrupted" }],
  ])("%j answers it", (command, view) => {
    expect(tied().send(command).view()).toMatchObject({ ...view, questions: [] });
  });
});
