import { describe, expect, test } from "vitest";
import { clockChase, END_ROUND, END_TURN, PREY_FIRST, pass, refusalOf, run, start } from "./support/play.js";

const ANN = { id: "fox", owners: ["ann"] };
const BOB = { id: "hound", owners: ["bob"] };
const preyWin = (play) => play.sendAll(run("fox"), pass("hound"), END_ROUND);
const huntersWin = (play) => play.sendAll(pass("fox"), run("hound"), END_ROUND);

describe("C1: the die and its face", () => {
  test.each([4, 6, 8, 10, 12, 20])("a d%i can start on its lowest or its top face", (die) => {
    expect(start({ rules: "clock", die, clock: 1 }).view()).toMatchObject({ die, clock: 1, round: 1, turn: null });
    expect(start({ rules: "clock", die, clock: die }).view()).toMatchObject({ clock: die, status: "running" });
  });

  test.each([
    [3, 1, "refusal.badDie"],
    [21, 1, "refusal.badDie"],
    [6.5, 1, "refusal.badDie"],
    [6, 0, "refusal.badClock"],
    [6, 7, "refusal.badClock"],
    [6, 2.5, "refusal.badClock"],
  ])("a d%d on %d is refused", (die, clock, reason) => {
    expect(refusalOf(() => start({ rules: "clock", die, clock }))).toBe(reason);
  });
});

describe("C2: moving the clock", () => {
  test.each([
    [1, 0, 5],
    [9, 0, 5],
    [0, 1, 1],
    [2, 9, 1],
    [2, 2, 3],
    [-1, -2, 5],
    [-1, 0, 1],
  ])("%i against %i leaves it on %i, and the counts start again", (prey, hunters, clock) => {
    const play = clockChase().sendAll(
      pass("fox"),
      pass("hound"),
      { do: "adjust", score: { prey, hunters } },
      END_ROUND,
    );
    expect(play.view()).toMatchObject({ clock, round: 2, score: { prey: 0, hunters: 0 }, deeds: [] });
  });
});

describe("C3: the ends of the clock", () => {
  test.each([
    [3, huntersWin, 1, "running"],
    [2, huntersWin, 0, "caught"],
    [1, huntersWin, -1, "caught"],
    [4, preyWin, 6, "running"],
    [5, preyWin, 7, "escaped"],
    [6, preyWin, 8, "escaped"],
  ])("from %i, case %#", (from, round, clock, status) => {
    expect(round(clockChase({ clock: from })).view()).toMatchObject({ clock, status, turn: null });
  });

  test.each([
    [6, 3, 2, 2],
    [10, 5, 3, 3],
    [4, 2, 2, 1],
    [8, 4, 3, 2],
    [12, 6, 4, 3],
    [20, 10, 6, 5],
  ])("a d%i on %i takes %i wins for the prey and %i for the hunters", (die, clock, prey, hunters) => {
    expect(clockChase({ die, clock }).view().winsNeeded).toEqual({ prey, hunters });
  });

  test("an ended chase takes only undo and redo", () => {
    const play = preyWin(clockChase({ clock: 5 }));
    expect(play.refusal(PREY_FIRST)).toBe("refusal.ended");
    expect(play.refusal({ do: "end", outcome: "caught" })).toBe("refusal.ended");
    expect(play.send({ do: "undo" }).view()).toMatchObject({ status: "running", clock: 5 });
  });
});

describe("C4: initiative", () => {
  const rolled = (input, faces) => start({ rules: "clock", dice: "osr", ...input }, { faces });
  const totals = (play) => play.facts("initiative").map(({ prey, hunters }) => [prey.total, hunters.total])[0];

  test("each side rolls one d6 that neither explodes nor fails, and the higher goes first", () => {
    expect(rolled({}, [6, 1]).view().turn).toBe("prey");
    expect(rolled({}, [1, 6]).view().turn).toBe("hunters");
    expect(rolled({ dice: "d20" }, [2, 3]).formulas).toEqual(["1d6", "1d6"]);
  });

  test("Perception gives +2, once", () => {
    const keen = (id) => ({ id, skills: ["Perception"] });
    expect(totals(rolled({ prey: [keen("a"), keen("b"), "c"] }, [3, 4]))).toEqual([5, 4]);
    expect(totals(rolled({ hunters: [{ id: "a", sheet: { perceptive: true } }] }, [3, 4]))).toEqual([3, 6]);
  });

  test("it is rolled again every round, without those who are out", () => {
    const play = rolled({ prey: ["fox", { id: "owl", skills: ["perception"] }] }, [3, 4]);
    play.send({ do: "out", runner: "owl" }).send(END_ROUND, { faces: [3, 4] });
    expect(play.view()).toMatchObject({ round: 2, turn: "hunters" });
  });

  test.each([
    ["only the prey", { prey: [ANN] }, "prey"],
    ["only the hunters", { hunters: [BOB, "dog"] }, "hunters"],
    ["both sides", { prey: [ANN], hunters: [BOB] }, "prey"],
    ["neither side", {}, "prey"],
  ])("a tie when %s have players", (_, sides, first) => {
    expect(rolled(sides, [4, 4]).view().turn).toBe(first);
  });

  test("the first side takes its whole turn", () => {
    const play = clockChase({ prey: ["fox", "owl"] }).send(run("fox"));
    expect(play.refusal(run("hound"))).toBe("refusal.notYourTurn");
    expect(play.send(run("owl")).view().turn).toBe("hunters");
  });

  test("typed dice wait for it, and it comes once a round", () => {
    const play = start({ rules: "clock" });
    for (const early of [run("fox"), END_TURN, END_ROUND]) expect(play.refusal(early)).toBe("refusal.noInitiative");
    expect(play.refusal({ do: "initiative", prey: 3 })).toBe("refusal.totalNeeded");
    expect(play.send(PREY_FIRST).refusal(PREY_FIRST)).toBe("refusal.initiativeDone");
  });
});

describe("C5: actions", () => {
  const contest = (by) => ({ do: "contest", by, total: 9, against: 5 });

  test("each runner has its own number, spent in any order", () => {
    const play = clockChase({ prey: [{ id: "bear", actions: 2 }, "fox", { id: "cub", actions: 0 }, "owl"] });
    play.sendAll(run("bear"), run("fox"), run("bear"));
    for (const spent of ["bear", "fox", "cub"]) expect(play.refusal(run(spent))).toBe("refusal.noActions");
    expect(play.view()).toMatchObject({ turn: "prey", score: { prey: 3 } });
  });

  test("a follower can be attacked", () => {
    const play = clockChase({ first: "hunters", prey: ["fox", { id: "cub", actions: 0 }] });
    expect(play.send({ do: "attack", by: "hound", target: "cub", total: 5, against: 5 }).view().score.prey).toBe(-1);
  });

  test("the first side holds what it passes, for one Contest and nothing else", () => {
    const play = clockChase({ hunters: [{ id: "hound", actions: 3 }] }).sendAll(
      pass("fox"),
      run("hound"),
      run("hound"),
    );
    expect(play.runner("fox")).toMatchObject({ left: 0, held: 1 });
    expect(play.refusal(run("fox"))).toBe("refusal.heldForContest");
    expect(play.send(contest("fox")).view()).toMatchObject({ turn: "hunters", score: { prey: 0, hunters: 1 } });
    expect(play.refusal(contest("fox"))).toBe("refusal.notYourTurn");
  });

  test("a held action lasts until the round ends, and no longer", () => {
    const held = () => clockChase().sendAll(pass("fox"), run("hound"));
    expect(held().send(contest("fox")).view().score.hunters).toBe(0);
    expect(held().send(END_ROUND).runner("fox").held).toBe(0);
  });

  test("the second side holds nothing", () => {
    const play = clockChase().sendAll(run("fox"), pass("hound"));
    expect(play.runner("hound").held).toBe(0);
    expect(play.refusal(contest("hound"))).toBe("refusal.roundOver");
  });
});

describe("C6: ending turns and rounds", () => {
  test("a side with no actions loses its turn at once", () => {
    expect(clockChase({ prey: [{ id: "cub", actions: 0 }] }).view()).toMatchObject({ first: "prey", turn: "hunters" });
  });

  test("unspent actions become Flee or Overtake, and held ones do not", () => {
    const play = clockChase({ prey: [{ id: "bear", actions: 2 }, "fox"] }).sendAll(pass("fox"), END_TURN);
    expect(play.view()).toMatchObject({ turn: "hunters", score: { prey: 2, hunters: 0 } });
    expect(play.runner("fox").held).toBe(1);
  });

  test("with risky running they are checks, rolled or typed in order", () => {
    const input = { risky: true, prey: ["fox", "owl"] };
    expect(
      clockChase({ ...input, dice: "osr" })
        .send(END_TURN, { faces: [4, 3] })
        .view().score.prey,
    ).toBe(1);
    const typed = clockChase(input);
    expect(typed.refusal({ ...END_TURN, totals: [6] })).toBe("refusal.totalNeeded");
    expect(typed.send({ ...END_TURN, totals: [6, 7] }).view().deeds).toMatchObject([{ by: "owl" }]);
  });

  test("ending the round first ends the turns that remain, in order", () => {
    const play = clockChase({ first: "hunters", prey: ["fox", "owl"] }).send(END_ROUND);
    expect(play.facts("acted").map(({ by }) => by)).toEqual(["hound", "fox", "owl"]);
    expect(play.view()).toMatchObject({ round: 2, clock: 5 });
  });

  test("the round waits for the GM", () => {
    const play = clockChase({ dice: "osr" }).sendAll(run("fox"), pass("hound"));
    expect(play.view()).toMatchObject({ round: 1, turn: null, clock: 3 });
    expect(play.refusal(END_TURN)).toBe("refusal.roundOver");
  });
});
