import { describe, expect, test } from "vitest";
import { clockChase, END_ROUND, END_TURN, HUNTERS_FIRST, pass, PREY_FIRST, run } from "./support/play.js";

const create = (by, total) => ({ do: "obstacle", by, total });
const evade = (by, total, more) => ({ do: "evade", by, total, ...more });
const hazard = (side, more) => ({ do: "hazard", side, ...more });
const BUSY = [{ id: "fox", actions: 5 }];

describe("C9 and C15: Create an obstacle", () => {
  test.each([
    [7, 10, "average", 1, 1],
    [11, 12, "good", 1, 0],
    [13, 16, "exceptional", 1, -1],
    [17, 20, "extraordinary", 2, 0],
    [21, 99, "legendary", 2, -1],
  ])("%i to %i is %s: %i, with edge %i, and scores nothing yet", (low, high, band, count, edge) => {
    for (const tn of [low, high]) {
      const play = clockChase({ prey: BUSY }).send(create("fox", tn));
      expect(play.acted.band).toBe(band);
      expect(play.view().obstacles).toMatchObject(Array(count).fill({ side: "hunters", tn, edge, due: false }));
      expect(play.view().score).toEqual({ prey: 0, hunters: 0 });
    }
  });

  test.each([6, 4, -3])("%i is Poor: none is made, and the terrain puts one in your own way", (total) => {
    const { obstacles, score } = clockChase({ prey: BUSY }).send(create("fox", total)).view();
    expect(obstacles).toMatchObject([{ side: "prey", tn: null, due: false, environmental: true }]);
    expect(score).toEqual({ prey: 0, hunters: 0 });
  });

  test("the player's words name it", () => {
    const play = clockChase().send({ ...create("fox", 11), text: "Spilled cart" });
    expect(play.view().obstacles).toMatchObject([{ name: "Spilled cart", maker: "fox" }]);
  });

  test("two obstacles each need an action and score on their own", () => {
    const play = clockChase({ hunters: ["hound", "dog"] }).sendAll(create("fox", 17), evade("hound", 16));
    expect(play.view()).toMatchObject({ score: { prey: 1 }, obstacles: [{ tn: 17 }] });
    expect(play.send(evade("dog", 16)).view().score.prey).toBe(2);
  });
});

describe("C11: Evade an obstacle that the other side made", () => {
  test.each([
    [12, 0],
    [30, 0],
    [11, 1],
    [1, 1],
  ])("%i against TN 12 gives them %i, earns nothing, and is the only attempt", (total, prey) => {
    const play = clockChase({ hunters: ["hound", "dog"] }).sendAll(create("fox", 12), evade("hound", total));
    expect(play.view()).toMatchObject({ score: { prey, hunters: 0 }, carry: { hunters: 0 }, obstacles: [] });
    expect(play.refusal(evade("dog", 30))).toBe("refusal.nothingToEvade");
  });

  test.each([
    [8, [2, 5], 8, true],
    [11, [5], 8, false],
    [13, [2, 5], 5, false],
  ])("TN %i is rolled with the edge that it carries", (tn, faces, total, success) => {
    const play = clockChase({ dice: "osr" }).send(create("fox", tn)).send(evade("hound"), { faces });
    expect(play.acted).toMatchObject({ rolls: { total: { total } }, success });
  });

  test("it takes the oldest that is due, unless one is named", () => {
    const play = clockChase({ prey: BUSY, hunters: ["hound", "dog", "wolf"] });
    play.sendAll(create("fox", 8), create("fox", 9), create("fox", 10), END_TURN);
    const { id } = play.view().obstacles[1];
    play.sendAll(evade("hound", 20, { obstacle: id }), evade("dog", 20));
    expect(play.view().obstacles).toMatchObject([{ tn: 10 }]);
    expect(play.refusal(evade("wolf", 20, { obstacle: id }))).toBe("refusal.obstacleGone");
  });
});

describe("C11 and C15: Evade an obstacle of the environment", () => {
  test.each([
    [7, 10, -2, 0],
    [11, 12, 0, 0],
    [13, 16, 2, 0],
    [17, 20, 0, 2],
    [21, 99, 2, 2],
  ])("%i to %i evades it, with carry %i and %i successes", (low, high, carry, prey) => {
    for (const total of [low, high]) {
      const view = clockChase().sendAll(hazard("prey"), evade("fox", total)).view();
      expect(view).toMatchObject({ obstacles: [], carry: { prey: carry, hunters: 0 }, score: { prey, hunters: 0 } });
    }
  });

  test("Poor gives the other side a success, and brings a new obstacle", () => {
    const play = clockChase({ prey: BUSY }).send(hazard("prey"));
    const [{ id }] = play.view().obstacles;
    const { obstacles, score, carry } = play.send(evade("fox", 6)).view();
    expect([score, carry.prey]).toEqual([{ prey: 0, hunters: 1 }, 0]);
    expect(obstacles).toMatchObject([{ id: expect.not.stringMatching(id), side: "prey", tn: null }]);
  });
});

describe("C12: when an obstacle is due", () => {
  const dues = (play) => play.view().obstacles.map(({ due }) => due);

  test("at its side's next turn, which may be in the next round", () => {
    const play = clockChase().sendAll(run("fox"), create("hound", 11), END_ROUND);
    expect(dues(play.send(HUNTERS_FIRST))).toEqual([false]);
    expect(dues(play.send(run("hound")))).toEqual([true]);
  });

  test("at once, if the GM places it in that side's turn", () => {
    expect(dues(clockChase().sendAll(hazard("prey"), hazard("hunters")))).toEqual([true, false]);
  });

  test.each([
    ["Create", [create("fox", 6)]],
    ["Evade", [hazard("prey"), evade("fox", 6)]],
  ])("one that comes of a Poor %s waits for the next turn", (_, commands) => {
    const play = clockChase({ prey: BUSY, die: 20, clock: 10 }).sendAll(...commands);
    expect(play.refusal(evade("fox", 12))).toBe("refusal.notDue");
    expect(dues(play.sendAll(END_ROUND, PREY_FIRST))).toEqual([true]);
  });
});

describe("C13: obstacles that nobody attempts", () => {
  test("each gives the other side a success when the turn ends, made or not", () => {
    const play = clockChase().sendAll(hazard("hunters"), create("fox", 17), hazard("prey"), run("hound"));
    expect(play.view()).toMatchObject({ score: { prey: 3, hunters: 1 }, obstacles: [{ side: "prey" }] });
  });

  test("they count in the round in which they fell due", () => {
    const play = clockChase({ die: 10, clock: 5 }).sendAll(run("fox"), create("hound", 11), END_ROUND, PREY_FIRST);
    expect(play.view().clock).toBe(7);
    expect(play.send(END_ROUND).view().clock).toBe(5);
  });

  test("a side with no actions meets them too", () => {
    const play = clockChase({ hunters: [{ id: "hound", actions: 0 }] }).send(create("fox", 11));
    expect(play.view()).toMatchObject({ turn: null, score: { prey: 1 }, obstacles: [] });
  });
});

describe("C14: the GM's obstacles", () => {
  test("are drawn, picked or typed, at any time", () => {
    const play = clockChase({ terrain: "air" })
      .send(hazard("prey", { roll: 8 }))
      .send(END_ROUND)
      .send(hazard("hunters"));
    play.send(hazard("prey", { obstacle: { name: "Kite", text: "Its string is everywhere." } }));
    expect(play.view().obstacles).toMatchObject([
      { side: "hunters", name: "Flock of birds", tn: null },
      { side: "prey", name: "Kite", text: "Its string is everywhere." },
    ]);
    expect(
      clockChase({ terrain: "air" })
        .send(hazard("prey", { roll: 8 }))
        .view().obstacles[0].name,
    ).toBe("Turbulence");
  });

  test("can be drawn again, which gives the old row back and avoids it", () => {
    const names = ["Cart", "Dog", "Gate"];
    const play = clockChase({}, { draw: () => ({ name: names[0], hide: false, rows: [names.shift()] }) });
    play.sendAll(hazard("prey"), hazard("prey"), { do: "redraw" });
    expect(play.asks).toMatchObject([{ avoid: ["Dog"], used: ["Cart", "Dog"], automatic: false }]);
    expect(play.view().obstacles).toMatchObject([{ name: "Cart" }, { name: "Gate", due: true }]);
    expect(play.chase.usedRows).toEqual(["Cart", "Gate"]);
  });

  test("with preview on, one that comes by itself has no name until the GM gives it one", () => {
    const play = clockChase({}, { preview: true }).send(create("fox", 2));
    expect([play.asks, play.view().obstacles[0].name]).toEqual([[], ""]);
    expect(play.send({ do: "redraw", obstacle: { name: "Gate" } }).view().obstacles[0].name).toBe("Gate");
  });
});

describe("C16: carry", () => {
  const carrying = (total, input) =>
    clockChase({ prey: ["owl", ...BUSY], die: 20, clock: 10, ...input }).sendAll(hazard("prey"), evade("owl", total));

  test("it belongs to the side, is added before the band is read, and is then spent", () => {
    const play = carrying(13).sendAll(hazard("prey"), evade("fox", 9));
    expect(play.acted).toMatchObject({ band: "good", rolls: { total: { total: 11, carry: 2 } } });
    expect(play.view().carry).toEqual({ prey: 0, hunters: 0 });
    expect(carrying(7).sendAll(hazard("prey"), evade("fox", 8)).acted.band).toBe("poor");
  });

  test("it lasts across rounds, and counts against a TN", () => {
    const play = carrying(13).sendAll(END_ROUND, HUNTERS_FIRST, create("hound", 12), evade("fox", 10));
    expect([play.acted.success, play.view().carry.prey]).toEqual([true, 0]);
  });

  test("it never stacks", () => {
    expect(carrying(13).sendAll(hazard("prey"), evade("fox", 13)).view().carry.prey).toBe(2);
    expect(carrying(7).sendAll(hazard("prey"), evade("fox", 10)).view().carry.prey).toBe(-2);
  });

  test("it never applies to a Contest, or to anything else", () => {
    const play = carrying(13).sendAll(create("fox", 10), pass("fox"), END_TURN, run("hound"));
    expect(play.send({ do: "contest", by: "fox", total: 8, against: 9 }).acted.success).toBe(false);
    expect(play.view().carry.prey).toBe(2);
  });
});
