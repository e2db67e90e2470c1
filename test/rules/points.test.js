import { describe, expect, test } from "vitest";
import { nextNpcMove } from "../../src/engine/deciding/npc";
import { positionsOnMap } from "../../src/engine/progress/map";
import { chartOf } from "../../src/engine/story/recap";
import { runnerOf, attempt, END_ROUND, END_TURN, pass, pointsChase, REDO, refusalOf, UNDO } from "./support/play.js";

// With typed dice the standard difficulty is 13.
const PARTY = ["a", "b", "c", "d"];
const course = (length, row = {}) => Array(length).fill(row);
const chase = (input, options) => pointsChase({ prey: PARTY, rows: course(6, { points: 3 }), ...input }, options);
const adjust = (fields) => ({ do: "adjust", ...fields });

describe("P1: the course", () => {
  test("the hunters start at 0, and the prey at their lead", () => {
    expect(chase().view()).toMatchObject({ round: 1, turn: "prey", place: { prey: 1, hunters: 0 }, length: 6 });
    expect(chase({ lead: 3 }).view()).toMatchObject({ place: { prey: 3 }, obstacle: { name: "Stop 3" } });
  });

  test("from a terrain it has 6, 8 or 10 obstacles, or as many as the GM says", () => {
    const lengths = ["short", "medium", "long", undefined, 3].map((length) => pointsChase({ length }).view().length);
    expect(lengths).toEqual([6, 8, 10, 8, 3]);
  });

  test("each is drawn when a side first reaches it, and the hunters meet the same one", () => {
    const play = pointsChase({ lead: 2 });
    expect(play.view().course.map(Boolean).slice(0, 4)).toEqual([true, false, true, false]);
    const { name } = play.view().obstacle;
    play.sendAll(attempt("fox", 13), attempt("hound", 13), END_ROUND, attempt("fox", 13), attempt("hound", 13));
    expect(play.asks).toEqual([]);
    expect(play.sendAll(END_ROUND, END_TURN).view()).toMatchObject({ facing: "hunters", obstacle: { name } });
  });

  test("it needs two obstacles, and one ahead of the prey", () => {
    expect(refusalOf(() => chase({ rows: course(1) }))).toBe("points.refusal.tooShort");
    expect(refusalOf(() => chase({ lead: 6 }))).toBe("points.refusal.badLead");
  });
});

describe("P2: the points that an obstacle takes", () => {
  const neededAt = (lead, prey) => chase({ rows: course(6), lead, prey }).view().needed.prey;

  test("are one fewer than the runners at even places, two fewer at odd, and at least 1", () => {
    expect([neededAt(2, PARTY), neededAt(1, PARTY), neededAt(1, ["a", "b"]), neededAt(2, ["a"])]).toEqual([3, 2, 1, 1]);
  });

  test("count a merged group as one runner", () => {
    expect(neededAt(2, ["a", "b", { id: "mob", size: 9 }])).toBe(2);
  });

  test("are fixed on arrival, and the next obstacle counts those who are then running", () => {
    const play = chase({ rows: course(6) }).send({ do: "out", runner: "d" });
    expect(play.view().needed.prey).toBe(2);
    expect(play.send(attempt("a", 23)).view()).toMatchObject({ place: { prey: 2 }, needed: { prey: 2 } });
    play.sendAll({ do: "back", runner: "d" }, { do: "add", runner: runnerOf("e", "prey") });
    expect(play.view().needed.prey).toBe(2);
    expect(play.send(attempt("e", 23)).view()).toMatchObject({ place: { prey: 3 }, needed: { prey: 3 } });
  });
});

describe("P3: turns", () => {
  test("the prey act once each in any order, then the hunters, and then the round waits for the GM", () => {
    const play = chase().sendAll(attempt("c", 5), attempt("a", 5));
    expect(play.refusal(attempt("a", 5))).toBe("refusal.noActions");
    expect(play.refusal(attempt("hound", 5))).toBe("refusal.notYourTurn");
    expect(play.sendAll(pass("d"), attempt("b", 5)).view().turn).toBe("hunters");
    expect(play.send(attempt("hound", 5)).view()).toMatchObject({ round: 1, turn: null });
    expect(play.send(END_ROUND).view()).toMatchObject({ round: 2, turn: "prey" });
  });

  test("a turn that the GM ends costs nothing", () => {
    const play = chase().sendAll(attempt("a", 13), END_TURN);
    expect(play.view()).toMatchObject({ turn: "hunters", points: { prey: 1 } });
  });

  test("the turn ends when the last who has yet to act is put out", () => {
    const play = chase({ prey: ["a", "b"] }).sendAll(attempt("a", 5), { do: "out", runner: "b" });
    expect(play.view().turn).toBe("hunters");
  });

  test("an NPC takes the way that suits it", () => {
    const approaches = [{ check: "run" }, { check: "charm" }];
    const play = chase({
      dice: "d20",
      prey: [{ id: "a", numbers: { persuasion: 7 } }],
      rows: course(3, { approaches }),
    });
    expect(nextNpcMove(play.situation)).toEqual({ do: "attempt", by: "a", approach: 1 });
  });
});

describe("P4 and P5: what an action earns", () => {
  const earnedBy = (command) => {
    const play = chase({ rows: course(3, { points: 9 }) }).send(adjust({ points: { prey: 4 } }));
    return play.send(command).view().points.prey - 4;
  };

  test("10 above or below the difficulty is critical", () => {
    expect([3, 4, 12, 13, 22, 23].map((total) => earnedBy(attempt("a", total)))).toEqual([-1, 0, 0, 1, 1, 2]);
  });

  test("a natural 20 is one degree better, a natural 1 one worse, and no other face counts", () => {
    const withFace = (natural) => [3, 12, 13, 23].map((total) => earnedBy(attempt("a", total, { natural })));
    expect([20, 1, 19].map(withFace)).toEqual([
      [0, 1, 2, 2],
      [-1, -1, 0, 1],
      [-1, 0, 1, 2],
    ]);
  });

  test("passing is -1, and an idea that works without a roll is 1 or 2", () => {
    const idea = (points) => attempt("a", undefined, { waive: true, points });
    expect([pass("a"), idea(), idea(2)].map(earnedBy)).toEqual([-1, 1, 2]);
    expect(chase().refusal(attempt("a", 13, { points: 2 }))).toBe("points.refusal.onlyWaived");
  });

  test("an idea that is rolled has the GM's difficulty", () => {
    expect([9, 10].map((total) => earnedBy(attempt("a", total, { difficulty: "easy" })))).toEqual([0, 1]);
  });

  test("points never go below 0", () => {
    expect(chase().sendAll(pass("a"), attempt("b", 1), attempt("c", 13)).view().points.prey).toBe(1);
  });

  test.each([{ waive: true }, { free: true }, { difficulty: 1 }])("%j is the GM's to say", (fields) => {
    const play = chase({ prey: [{ id: "a", owners: ["ann"] }] });
    expect(play.refusal(attempt("a", 5, fields), { as: "ann" })).toBe("refusal.gmOnly");
  });

  test("a natural 20 is only told with dice to which it matters", () => {
    const toldWith = (profile) =>
      JSON.stringify(
        chase({ profile })
          .send(attempt("a", 5, { natural: 20 }))
          .story(),
      );
    expect(toldWith("d20")).toContain("points.story.natural.20");
    expect(toldWith("aether")).not.toContain("points.story.natural");
  });
});

test("P6: a side moves on at once with no points, and those who have not acted meet the next obstacle", () => {
  const play = chase().sendAll(attempt("a", 23), attempt("b", 23));
  expect(play.view()).toMatchObject({ turn: "prey", place: { prey: 2 }, points: { prey: 0 } });
  expect(play.refusal(attempt("a", 13))).toBe("refusal.noActions");
  expect(play.send(attempt("c", 13)).view()).toMatchObject({ points: { prey: 1 }, obstacle: { name: "Stop 2" } });
});

describe("P7: a steady side", () => {
  test.each([5, 35, 70, 115])("at %i hundredths of a place a round has come round × pace, rounded down", (pace) => {
    const play = chase({ rows: course(30), lead: 29, steady: "hunters", pace: pace / 100 });
    for (let round = 1; round <= 20; round++)
      expect(play.send(END_ROUND).view().place.hunters).toBe(Math.floor((round * pace) / 100));
  });

  test("moves when its turn comes, and takes no actions", () => {
    const play = chase({ steady: "prey", pace: 2 });
    expect(play.view()).toMatchObject({ turn: "hunters", place: { prey: 3 }, needed: { prey: null } });
    expect(play.refusal(attempt("a", 13, { free: true }))).toBe("points.refusal.steady");
  });

  test("stops at the prey, and never runs past them", () => {
    const play = chase({ steady: "hunters", pace: 3 }).send(END_TURN);
    expect(play.view()).toMatchObject({ status: "caught", place: { prey: 1, hunters: 1 } });
  });

  test("is given an obstacle's points when the GM has it roll again", () => {
    const play = chase({ steady: "hunters" }).send({ do: "options", steady: null });
    expect(play.send(END_TURN).view()).toMatchObject({ turn: "hunters", needed: { hunters: 3 } });
  });
});

describe("P8: endings", () => {
  const quick = (input) => pointsChase({ rows: course(4), ...input });

  test("the prey are caught the moment that the hunters reach their place", () => {
    const play = quick({ hunters: ["hound", "dog"] }).sendAll(END_TURN, attempt("hound", 13));
    expect(play.view()).toMatchObject({ status: "caught", turn: null, obstacle: null });
    expect(play.send(UNDO).view()).toMatchObject({ status: "running", turn: "hunters", place: { hunters: 0 } });
    expect(play.send(REDO).view().status).toBe("caught");
  });

  test("they get away the moment that they pass the last obstacle", () => {
    expect(quick({ lead: 3 }).send(attempt("fox", 13)).view().status).toBe("escaped");
  });

  test("an escape lead only counts as a round ends", () => {
    const ahead = () => quick({ escape: 2 }).send(attempt("fox", 13));
    expect(ahead().view().status).toBe("running");
    expect(ahead().send(END_ROUND).view().status).toBe("escaped");
    expect(ahead().sendAll(attempt("hound", 13), END_ROUND).view().status).toBe("running");
  });

  test("a side with nobody left has lost", () => {
    const endings = ["fox", "hound"].map((runner) => quick().send({ do: "out", runner }).view().status);
    expect(endings).toEqual(["caught", "escaped"]);
  });

  test("the chart has the lead after each round and at the end, and the map keeps the sides' order", () => {
    const play = quick().sendAll(attempt("fox", 13), END_ROUND);
    const [fox, hound] = positionsOnMap(play.procedure, play.chase).positions.map(({ at }) => at);
    expect(fox).toBeGreaterThan(hound);
    play.sendAll(END_TURN, attempt("hound", 13), END_ROUND, END_TURN, attempt("hound", 13));
    expect(chartOf(play.procedure, play.timeline, play.perspective()).series[0].values).toEqual([1, 2, 1, 0]);
  });
});

describe("P9: rulings", () => {
  const stuck = () => chase({ steady: "hunters", pace: 0.05 }).sendAll(END_ROUND, END_ROUND);

  test("after three rounds at one obstacle the GM alone is offered a way round", () => {
    expect(stuck().view().questions).toEqual([]);
    const play = stuck().send(END_ROUND);
    expect([play.view().questions, play.view("ann").questions]).toEqual([[{ about: "stuck", side: "prey" }], []]);
    expect(play.send({ do: "wayRound", side: "prey" }).view()).toMatchObject({ place: { prey: 2 }, questions: [] });
    play.sendAll(UNDO, { do: "wayRound", side: "prey", found: false });
    expect(play.view()).toMatchObject({ place: { prey: 1 }, questions: [] });
  });

  test("points that the GM sets count at the place that the side is put", () => {
    const play = chase().send(adjust({ place: { prey: 4, hunters: 2 }, points: { prey: 2 } }));
    expect(play.view()).toMatchObject({ place: { prey: 4, hunters: 2 }, points: { prey: 2, hunters: 0 } });
    expect(play.send(adjust({ needed: { prey: 2 } })).view().place.prey).toBe(5);
    expect(play.send(adjust({ place: { prey: 99 } })).view()).toMatchObject({ status: "escaped", place: { prey: 6 } });
  });
});
