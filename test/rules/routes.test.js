import { describe, expect, test } from "vitest";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { readRoute } from "../../src/engine/obstacles/inputs";
import {
  attempt,
  clockChase,
  dash,
  END_ROUND,
  END_TURN,
  pointsChase,
  PREY_FIRST,
  pursue,
  refusalOf,
  run,
  start,
  UNDO,
  WALL,
} from "./support/play.js";

const row = (name, fields) => ({
  name,
  approaches: [{ difficulty: 12 }, { check: "charm", difficulty: 8 }],
  mishap: { damage: "2" },
  secret: "Note",
  ...fields,
});
const ROUTE = [row("Gate"), [row("Roof", { points: 3 }), row("Sewer")], row("Dock")];
const PLAYERS = { prey: [{ id: "fox", owners: ["ann"] }], hunters: [{ id: "hound", owners: ["bob"] }] };
const TWO_EACH = { prey: ["fox", "owl"], hunters: ["hound", "dog"] };
const DRAW = { do: "draw" };
const choose = (branch, by) => ({ do: "choose", branch, by });
const nameIn = (play) => play.view().obstacle?.name;

describe("a route that is given", () => {
  const refusalFor = (route) => refusalOf(() => readRoute(route));

  test("has from 1 to 200 obstacles, with each branch counted", () => {
    const rows = Array(200).fill({ name: "Gate" });
    expect([[], [[]], rows, [rows, rows[0]]].map(refusalFor)).toEqual([
      "route.empty",
      "route.empty",
      null,
      "route.tooLong",
    ]);
  });

  test.each(
    [
      null,
      "Gate",
      [],
      [[{ name: "Gate" }]],
      { name: "" },
      { name: "Gate", points: 0 },
      { name: "Gate", points: 1.5 },
      { name: "Gate", aproaches: [] },
      { name: "Gate", approaches: Array(5).fill({}) },
      { name: "Gate", approaches: [{ difficulty: "tricky" }] },
      { name: "Gate", approaches: [{ difficulty: Infinity }] },
      ...["", "1d", "1d0", "1d6x", "101d6", "1d1001", "@level", "1d4 +"].map((damage) => ({
        name: "Gate",
        mishap: { damage },
      })),
    ].map((place) => [place]),
  )("cannot hold %j", (place) => {
    expect(refusalFor([{ name: "Dock" }, place])).toMatch(/^invalid\./);
  });

  test.each(["d6", "2D6", "3", "1d4 + 2", "1d4-9"])("can have %s of damage, which a miss then rolls", (damage) => {
    const play = pointsChase({ rows: [{}, { mishap: { damage } }] }).send(attempt("fox", 5));
    expect(play.chase.mishaps[0].rolls.damage.total).toBeTypeOf("number");
  });
});

describe("O10: a fork in a points chase", () => {
  const atFork = (input) => pointsChase({ route: ROUTE, ...PLAYERS, ...input });

  test("holds the prey until one of their players chooses", () => {
    const play = atFork();
    expect(play.view("ann")).toMatchObject({
      obstacle: null,
      fork: [
        { name: "Roof", needed: 3 },
        { name: "Sewer", needed: 1 },
      ],
    });
    expect(play.refusal(attempt("fox", 12))).toBe("refusal.chooseFirst");
    expect(play.refusal(choose(1, "hound"), { as: "bob" })).toBe("refusal.preyOnly");
    expect(play.refusal(choose(1), { as: "bob" })).toBe("refusal.gmOnly");
    expect(play.refusal(choose(2))).toBe("refusal.noSuchBranch");
    expect(nameIn(play.send(choose(1, "fox"), { as: "ann" }))).toBe("Sewer");
    expect(play.refusal(choose(0))).toBe("refusal.noFork");
    expect(nameIn(play.sendAll(UNDO, choose(0)))).toBe("Roof");
  });

  test("the hunters follow the prey's branch", () => {
    const play = atFork().sendAll(choose(1), attempt("fox", 12), attempt("hound", 12));
    expect(play.view("bob").obstacle.name).toBe("Sewer");
  });

  test("steady prey take the first", () => {
    expect(atFork({ steady: "prey" }).send(attempt("hound", 12)).view("bob").obstacle.name).toBe("Roof");
  });

  test("NPCs take the shortcut, and leave the choice to a player beside them", () => {
    expect(nextNpcMove(atFork({ dice: "d20", prey: ["fox"] }).situation)).toEqual({ do: "choose", branch: 1 });
    expect(nextNpcMove(atFork({ dice: "d20", prey: [...PLAYERS.prey, "owl"] }).situation)).toBeNull();
  });

  test("prey who begin at one are told what lies behind them, and what they choose between", () => {
    const told = atFork()
      .story("ann")
      .map(({ text }) => text.key);
    expect(told).toEqual(expect.arrayContaining(["points.story.behind", "points.story.fork"]));
  });
});

describe("O11: a route in a distance chase", () => {
  const chase = (input) => start({ rules: "distance", route: ROUTE, ...input });
  const level = (play) => play.sendAll(dash("fox", 12), pursue("hound", 12));

  test("is played in order, the GM chooses at its forks, and prey who outlast it get away", () => {
    const play = chase(PLAYERS).send(DRAW);
    expect(nameIn(play)).toBe("Gate");
    expect(level(play).refusal(DRAW)).toBe("refusal.chooseFirst");
    expect(play.refusal(choose(1), { as: "ann" })).toBe("refusal.gmOnly");
    expect(nameIn(play.send(choose(1)))).toBe("Sewer");
    expect(level(play).send(DRAW).view()).toMatchObject({ status: "running", obstacle: { name: "Dock" } });
    expect(level(play).view().status).toBe("escaped");
  });

  test("an obstacle that the GM puts in uses up none of it", () => {
    const play = level(chase().send(WALL));
    expect(play.send(DRAW).view()).toMatchObject({ outlast: 4, obstacle: { name: "Gate" } });
  });

  test("a command that names no approach takes the first", () => {
    const play = chase().sendAll(DRAW, dash("fox", 11));
    expect([play.acted.way.approach, play.chase.mishaps.length]).toEqual([0, 1]);
  });

  test("players see nothing of what is next until the GM shows it, and then no note or mishap", () => {
    const play = chase(PLAYERS);
    expect(JSON.stringify([play.view("ann"), play.story("ann")])).not.toContain("Gate");
    expect(play.send({ do: "show" }).view("ann").route.next).toMatchObject([{ name: "Gate", mishap: null }]);
    expect(play.view().route.next).toMatchObject([{ name: "Gate", mishap: { damage: "2" } }]);
    expect(JSON.stringify([play.view("ann"), play.story(null)])).not.toMatch(/Note|Roof/);
    expect(play.send(DRAW).view("ann").route.next).toEqual([]);
  });

  test("a split goes on from the same place, and chooses for itself", () => {
    const play = chase(TWO_EACH).send(DRAW);
    const offshoot = play.split("fox", "hound");
    expect(offshoot.view()).toMatchObject({ outlast: 3, obstacle: { name: "Gate" } });
    expect(nameIn(level(offshoot).send(choose(1)))).toBe("Sewer");
    expect(play.view().route.next).toHaveLength(2);
  });
});

describe("O11: an obstacle every round in a clock chase", () => {
  const chase = (input) =>
    clockChase({ profile: "d20", route: ROUTE, everyRound: true, risky: true, die: 20, clock: 10, ...input });
  const running = (by, total, approach) => ({ ...run(by), total, approach });
  const tie = (play) => play.sendAll(running("fox", 12), running("hound", 12), END_ROUND);

  test("its approaches are both sides' ways to run, a miss brings its mishap, and it is not evaded", () => {
    const play = chase();
    expect(play.refusal({ do: "evade", by: "fox", total: 20 })).toBe("refusal.nothingToEvade");
    play.sendAll(running("fox", 8, 1), running("hound", 11, 0));
    expect([play.view().score, play.chase.mishaps]).toMatchObject([{ prey: 1, hunters: 0 }, [{ runner: "hound" }]]);
  });

  test("a run by default takes the runner's best way", () => {
    expect(chase().send({ ...END_TURN, totals: [8] }).acted).toMatchObject({ success: true, way: { approach: 1 } });
  });

  test("a round waits at a fork for the GM, and after the last row there is none", () => {
    const play = tie(chase());
    expect(play.refusal(PREY_FIRST)).toBe("refusal.chooseFirst");
    expect(nameIn(play.sendAll(choose(1), PREY_FIRST))).toBe("Sewer");
    expect(nameIn(tie(play).send(PREY_FIRST))).toBe("Dock");
    expect(tie(play).send(PREY_FIRST).view()).toMatchObject({ status: "running", obstacle: null });
  });

  test("where running takes no roll it is only scenery", () => {
    const play = chase({ risky: false }).send(run("fox"));
    expect([nameIn(play), play.view().score.prey, play.chase.mishaps]).toEqual(["Gate", 1, []]);
  });

  test("without a route each is drawn from the terrain, and a changed roll keeps it", () => {
    const play = chase({ route: undefined });
    const [first, second] = [nameIn(play), nameIn(tie(play))];
    expect(second).not.toBe(first);
    expect(play.send({ do: "reroll", by: "fox", total: 1 }).view()).toMatchObject({
      clock: 8,
      obstacle: { name: second },
    });
  });

  test("a split runs through the same one, and uses up no row", () => {
    expect(chase(TWO_EACH).split("owl", "dog").view()).toMatchObject({
      obstacle: { name: "Gate" },
      route: { left: 2 },
    });
  });

  test("without the option, the route's rows are the obstacles that the GM places", () => {
    const play = chase({ everyRound: false }).send({ do: "hazard", side: "prey" });
    expect(play.view()).toMatchObject({ obstacle: null, obstacles: [{ name: "Gate" }], route: { left: 2 } });
  });
});
