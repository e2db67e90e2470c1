import { describe, expect, test } from "vitest";
import { attempt, END_ROUND, END_TURN, pointsChase, REDO, UNDO } from "./support/play.js";

// Where a points chase meets changed rolls, open checks and splits.

const MISHAP = { text: "Soaked.", damage: "1d4", condition: "prone" };
const rowsOf = (points) => Array(5).fill({ points, mishap: MISHAP });
const heroic = (id) => ({ id, owners: ["ann"], sheet: { heroPoints: 1 } });
const chase = (input, options) =>
  pointsChase({ prey: ["a", "b", "c"].map(heroic), rows: rowsOf(1), ...input }, options);
const reroll = (by, total, fields) => ({ do: "reroll", by, total, ...fields });
const damages = (play) => play.chase.mishaps.map(({ runner, rolls }) => [runner, rolls.damage.total]);

describe("a changed roll", () => {
  test("that turns a miss into a success takes the mishap back and moves the side on, until it is undone", () => {
    const play = chase().send(attempt("a", 8), { faces: [3] });
    play.send(reroll("a", 15), { faces: [] });
    expect([play.view().place.prey, damages(play)]).toEqual([2, []]);
    expect([play.send(UNDO).view().place.prey, damages(play)]).toEqual([1, [["a", 3]]]);
    expect([play.send(REDO).view().place.prey, damages(play)]).toEqual([2, []]);
  });

  test("that turns a success into a miss brings the side back, and rolls the damage", () => {
    const play = chase().send(attempt("a", 15));
    play.send(reroll("a", 8), { faces: [4] });
    expect([play.view("ann").course.filter(Boolean).length, damages(play)]).toEqual([2, [["a", 4]]]);
  });

  test("that still misses keeps the damage that was rolled", () => {
    const play = chase().send(attempt("a", 8), { faces: [3] });
    const { mishaps } = play.chase;
    expect(play.send(reroll("a", 9), { faces: [] }).chase.mishaps).toEqual(mishaps);
  });

  test("has its own natural, and not that of the roll it replaces", () => {
    const play = chase({ rows: rowsOf(5) }).send(attempt("a", 13, { natural: 20 }));
    expect(play.send(reroll("a", 13)).view().points.prey).toBe(1);
    expect(play.send(reroll("a", 13, { natural: 1 })).view().points.prey).toBe(0);
  });

  test("draws the next obstacle if it has to, and keeps one that was drawn", () => {
    const play = chase({ rows: undefined }).sendAll(attempt("a", 8), reroll("a", 15));
    const { obstacle } = play.view();
    expect(play.asks).toMatchObject([{ kind: "draw" }]);
    expect([play.send(reroll("a", 25)).asks, play.view().obstacle]).toEqual([[], obstacle]);
  });

  test("adds up again with a teammate's later attempt at the same obstacle", () => {
    const play = chase({ rows: rowsOf(2) }).sendAll(attempt("a", 8), attempt("b", 13), reroll("a", 13));
    expect(play.view()).toMatchObject({ place: { prey: 2 }, points: { prey: 0 } });
  });

  test("needs an undo if that attempt would then be at another obstacle", () => {
    const play = chase().sendAll(attempt("a", 8), attempt("b", 8));
    expect(play.refusal(reroll("a", 13))).toBe("refusal.builtOn");
    play.send(reroll("a", 13, { undo: true }));
    expect([play.view().place.prey, play.runner("b").acted, damages(play)]).toEqual([2, false, []]);
  });

  test("can save prey whom steady hunters have just caught", () => {
    const play = chase({ prey: [heroic("a")], steady: "hunters", dice: "d20" }).send(attempt("a"), { faces: [5, 2] });
    expect(play.view().status).toBe("caught");
    play.send({ do: "heroPoint", by: "a" }, { faces: [15], as: "ann" });
    expect(play.view()).toMatchObject({ status: "running", place: { prey: 2, hunters: 1 } });
  });

  test("by a fate die that explodes is critical", () => {
    const play = chase({ dice: "osr", rows: rowsOf(5) }).send(attempt("a"), { faces: [2, 4] });
    play.send({ do: "fate", by: "a" }, { faces: [6, 1] });
    expect([play.view().points.prey, damages(play)]).toEqual([2, []]);
  });
});

describe("a point that might not count is refused before its die is rolled", () => {
  const refusedUnrolled = (play, point) => [play.refusal({ do: point, by: "a" }), play.asks];

  test("when a worse roll would bring the side back from where a teammate has acted", () => {
    const play = chase({ dice: "d20" })
      .send(attempt("a"), { faces: [15] })
      .send(attempt("b"), { faces: [15] });
    expect(refusedUnrolled(play, "heroPoint")).toEqual(["refusal.builtOn", []]);
  });

  test.each([
    ["d20", "heroPoint", [1, 1], [5, 1]],
    ["osr", "fate", [2, 1], [2, 1]],
  ])("when with %s dice only a critical success would move the side on", (dice, point, first, second) => {
    const play = chase({ dice, rows: rowsOf(2) })
      .send(attempt("a"), { faces: first })
      .send(attempt("b"), { faces: second });
    expect(refusedUnrolled(play, point)).toEqual(["refusal.builtOn", []]);
  });
});

describe("an open check", () => {
  const rows = ["charm", "lore", "force"].map((check) => ({ points: 2, approaches: [{ check: "run" }, { check }] }));
  const asked = () => chase({ rows }).send({ do: "ask", action: { do: "attempt", by: "a", approach: 1 } });

  test("waits while teammates act, and is answered with a total and its natural", () => {
    const play = asked().send(attempt("b", 8));
    play.send({ do: "answer", id: play.view().checks[0].id, total: 13, natural: 20 }, { as: "ann" });
    expect(play.facts("attempted")).toMatchObject([{ way: { approach: 1 }, degree: "critical" }]);
  });

  test.each([
    ["a teammate gets the side past", attempt("b", 23)],
    ["the GM swaps the obstacle", { do: "redraw", obstacle: { name: "Gate", approaches: rows[2].approaches } }],
  ])("is dropped when %s, and its runner chooses again", (_, command) => {
    const play = asked().send(command);
    expect([play.view().checks, play.runner("a").acted]).toEqual([[], false]);
  });
});

describe("a split", () => {
  const SIDES = { prey: ["a", "b", "c"], hunters: ["hound", "dog"] };

  test("takes along the round, the places, the points and who has acted", () => {
    const play = chase({ ...SIDES, rows: rowsOf(3) }).sendAll(END_ROUND, attempt("a", 13));
    const offshoot = play.split("a", "b", "dog");
    const standing = { round: 2, turn: "prey", place: { prey: 1, hunters: 0 }, points: { prey: 1 } };
    expect(offshoot.view()).toMatchObject({ ...standing, runners: [{ acted: true }, { acted: false }, {}] });
    expect(play.view()).toMatchObject(standing);
  });

  test("keeps the fraction of a place that a steady side has come", () => {
    const play = chase({ ...SIDES, lead: 3, steady: "hunters", pace: 0.5 }).send(END_ROUND);
    expect(play.split("a", "dog").send(END_TURN).view().place.hunters).toBe(1);
  });

  test("between rounds does not move a steady side again", () => {
    const play = chase({ ...SIDES, lead: 3, steady: "hunters" }).send(END_TURN);
    expect(play.split("a", "dog").view()).toMatchObject({ turn: null, place: { hunters: 1 } });
  });

  test("at a fork lets each group take its own branch", () => {
    const play = chase({ ...SIDES, rows: [{}, [{ name: "Left" }, { name: "Right" }], {}] });
    const offshoot = play.split("a", "dog").send({ do: "choose", branch: 1 });
    play.send({ do: "choose", branch: 0 });
    expect([play, offshoot].map((each) => each.view().obstacle.name)).toEqual(["Left", "Right"]);
  });
});
