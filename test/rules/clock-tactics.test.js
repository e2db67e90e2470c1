import { describe, expect, test } from "vitest";
import { clockChase, END_ROUND, END_TURN, HUNTERS_FIRST, pass, run } from "./support/play.js";

const attack = (by, target, total, against) => ({ do: "attack", by, target, total, against });
const contest = (by, total, more) => ({ do: "contest", by, total, ...more });
const PACK = [{ id: "hound", actions: 4 }];

describe("C7: Flee and Overtake", () => {
  test("each scores a success without a roll", () => {
    const play = clockChase({ dice: "osr" }).send(run("fox"), { faces: [] }).send(run("hound"), { faces: [] });
    expect(play.view().score).toEqual({ prey: 1, hunters: 1 });
  });

  test.each([
    [3, 0],
    [4, 1],
  ])("made a check, %i + 3 scores %i", (face, prey) => {
    const once = clockChase({ dice: "osr" }).send({ ...run("fox"), risky: true }, { faces: [face] });
    const always = clockChase({ dice: "osr", risky: true }).send(run("fox"), { faces: [face] });
    for (const play of [once, always]) expect(play.view()).toMatchObject({ turn: "hunters", score: { prey } });
  });

  test("a contest then rolls against its total", () => {
    const play = clockChase({ dice: "osr", risky: true, hunters: PACK }).send(run("fox"), { faces: [5] });
    expect(play.send(contest("hound"), { faces: [4] }).view().score.prey).toBe(1);
    expect(play.send(contest("hound"), { faces: [5] }).view().score.prey).toBe(0);
  });
});

describe("C8: Attack", () => {
  test.each([
    [9, 9, -1],
    [10, 9, -1],
    [8, 9, 0],
  ])("%i against %i gives the target's side %i, and the attacker's nothing", (total, against, hunters) => {
    const play = clockChase().send(attack("fox", "hound", total, against));
    expect(play.view().score).toEqual({ prey: 0, hunters });
  });

  test("the target defends at once and at no cost, and still acts", () => {
    const play = clockChase({ dice: "osr" }).send(attack("fox"), { faces: [5, 2] });
    expect(play.acted).toMatchObject({ target: "hound", rolls: { total: { total: 8 }, against: { total: 5 } } });
    expect(play.send(run("hound")).view().score.hunters).toBe(0);
  });

  test("only a runner of the other side who is still in can be attacked", () => {
    const play = clockChase({ prey: ["fox", "owl"], hunters: ["hound", "dog"] }).send({ do: "out", runner: "dog" });
    expect(play.refusal(attack("fox", "owl", 9, 1))).toBe("refusal.ownSide");
    expect(play.refusal(attack("fox", "dog", 9, 1))).toBe("refusal.runnerOut");
    expect(play.refusal(attack("fox", "cat", 9, 1))).toBe("refusal.noSuchRunner");
  });

  test("left open, the target is whoever has done most this round", () => {
    const play = clockChase({ prey: ["fox", "owl"] }).sendAll(pass("fox"), run("owl"));
    expect(play.send(attack("hound", undefined, 9, 1)).acted.target).toBe("owl");
  });
});

describe("C10: Contest", () => {
  test("success cancels a run and earns nothing", () => {
    const play = clockChase().sendAll(run("fox"), contest("hound", 8, { against: 8 }));
    expect(play.view()).toMatchObject({ score: { prey: 0, hunters: 0 }, deeds: [], turn: null });
  });

  test("failure changes nothing, and the runner's free check is kept for the next try", () => {
    const play = clockChase({ dice: "osr", hunters: ["hound", "dog", "wolf"] }).send(run("fox"));
    expect(play.send(contest("hound"), { faces: [2, 4] }).view().score).toEqual({ prey: 1, hunters: 0 });
    expect(play.send(contest("dog"), { faces: [3] }).view().score.prey).toBe(1);
    expect(play.send(contest("wolf"), { faces: [4] }).view().score.prey).toBe(0);
  });

  test("each run has a check of its own", () => {
    const play = clockChase({ prey: [{ id: "fox", actions: 2 }], hunters: PACK }).send(END_TURN);
    play.send(contest("hound", 9, { against: 9 }));
    expect(play.refusal(contest("hound", 9))).toBe("refusal.totalNeeded");
    expect(play.send(contest("hound", 9, { against: 10 })).view().score.prey).toBe(1);
  });

  test("a hit is contested against the attack total, which gives the success back", () => {
    const play = clockChase({ hunters: PACK }).send(attack("fox", "hound", 10, 2));
    expect(play.send(contest("hound", 9)).view().score).toEqual({ prey: 0, hunters: -1 });
    expect(play.send(contest("hound", 10)).view().score).toEqual({ prey: 0, hunters: 0 });
  });

  test("a surge is contested one success at a time, against the evade total with its carry", () => {
    const play = clockChase({ hunters: PACK }).sendAll(
      { do: "hazard", side: "prey" },
      { do: "adjust", carry: { prey: 2 } },
    );
    play.send({ do: "evade", by: "fox", total: 16 });
    const counts = [17, 18, 18].map((total) => play.send(contest("hound", total)).view().score.prey);
    expect(counts).toEqual([2, 1, 0]);
    expect(play.refusal(contest("hound", 30))).toBe("refusal.nothingToContest");
  });

  test("it takes the oldest that fits the runner and the kind", () => {
    const play = clockChase({ prey: ["owl", { id: "fox", actions: 3 }], hunters: PACK });
    play.sendAll(run("owl"), run("fox"), attack("fox", "hound", 7, 1), attack("fox", "hound", 12, 1));
    expect(play.send(contest("hound", 7, { target: "fox", what: "hit" })).acted).toMatchObject({ mark: { total: 7 } });
    expect(play.refusal(contest("hound", 7, { target: "owl", what: "hit" }))).toBe("refusal.deedGone");
    expect(play.send(contest("hound", 7, { against: 1 })).acted.target).toBe("owl");
  });

  test("a miss, a contest, one's own side and last round's deeds cannot be contested", () => {
    const missed = clockChase().send(attack("fox", "hound", 1, 9));
    const countered = clockChase({ prey: ["fox", "owl"] });
    countered.sendAll(run("fox"), pass("owl"), contest("hound", 1, { against: 9 }));
    const old = clockChase().sendAll(END_ROUND, HUNTERS_FIRST);
    expect(missed.refusal(contest("hound", 9))).toBe("refusal.nothingToContest");
    expect(countered.refusal(contest("owl", 9))).toBe("refusal.nothingToContest");
    expect(old.refusal(contest("hound", 9))).toBe("refusal.nothingToContest");
  });

  test("nor can the success that an obstacle scored", () => {
    const play = clockChase().sendAll({ do: "hazard", side: "hunters" }, pass("fox"));
    play.sendAll({ do: "evade", by: "hound", total: 2 });
    expect(play.view().score.prey).toBe(1);
    expect(play.refusal(contest("hound", 9, { free: true }))).toBe("refusal.nothingToContest");
  });
});
