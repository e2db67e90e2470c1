import { describe, expect, test } from "vitest";
import { CROWD, dash, distanceChase, hide, pursue, refusalOf, start, terrainOf, WALL } from "./support/play.js";

const gaps = (play) => Object.fromEntries(play.view().runners.map(({ id, gap }) => [id, gap]));
const states = (play) => play.view().runners.map(({ state }) => state);
const duel = (play, prey, hunter) => play.sendAll(dash("fox", prey), pursue("hound", hunter));
const TWO_EACH = { prey: ["fox", "owl"], hunters: ["hound", "dog"] };

describe("D1: the course", () => {
  test("a chase starts at its gap, with no initiative", () => {
    const play = start({ rules: "distance", dice: "aether", gap: 5, escape: 12 }, { faces: [] });
    expect(play.view()).toMatchObject({ escape: 12, obstacle: null, runners: [{ gap: 5 }, { gap: 0 }] });
    expect(play.refusal({ do: "initiative", prey: 1, hunters: 2 })).toBe("refusal.notInDistance");
  });

  test.each([
    [{ gap: 4, escape: 4 }, "refusal.badEscape"],
    [{ gap: 4, escape: 3 }, "refusal.badEscape"],
    [{ gap: 0, escape: 3 }, "refusal.badGap"],
    [{ prey: [] }, "refusal.emptySide.prey"],
    [{ hunters: [] }, "refusal.emptySide.hunters"],
    [{ hunters: ["fox"] }, "refusal.repeatedId"],
  ])("%j is refused", (input, reason) => {
    expect(refusalOf(() => start({ rules: "distance", ...input }))).toBe(reason);
  });

  test("with no escape gap, only a ruling frees the prey", () => {
    expect(duel(distanceChase({ escape: null }), 3000, 0).view()).toMatchObject({ status: "running", passed: 1 });
  });
});

describe("D2: obstacles", () => {
  const fresh = () => start({ rules: "distance", terrain: "air" });

  test("one is drawn, picked or typed, and only one is open", () => {
    expect(fresh().send({ do: "draw" }).view().obstacle.name).toBe("Fleet of small airships");
    expect(fresh().send({ do: "draw", roll: 4 }).view().obstacle).toMatchObject({ name: "Incoming cloud", hide: true });
    expect(fresh().send(WALL).refusal(CROWD)).toBe("refusal.obstacleOpen");
    expect(fresh().refusal({ do: "draw", obstacle: { name: " " } })).toBe("refusal.unnamedObstacle");
    expect(fresh().refusal(dash("fox", 9))).toBe("refusal.noObstacle");
  });

  test("it can be drawn again until someone has answered", () => {
    const play = fresh().sendAll({ do: "draw", obstacle: { name: "Wall", rows: ["wall"] } }, { do: "redraw", roll: 8 });
    expect([play.view().obstacle.name, play.view().passed, play.chase.usedRows]).toEqual(["Turbulence", 0, []]);
    expect(play.send(dash("fox", 9)).refusal({ do: "redraw" })).toBe("refusal.alreadyAnswered");
  });

  test("a row that was met stays used up", () => {
    const play = duel(fresh().send({ do: "draw", obstacle: { name: "Wall", rows: ["wall"] } }), 9, 9);
    expect(play.send({ do: "draw" }).asks).toMatchObject([{ used: ["wall"] }]);
  });

  test("the terrain changes between obstacles", () => {
    const change = { do: "options", terrain: terrainOf("air") };
    const play = distanceChase().send(dash("fox", 9));
    expect(play.refusal(change)).toBe("refusal.betweenObstacles");
    expect(play.sendAll(pursue("hound", 9), change, { do: "draw", roll: 8 }).view().obstacle.name).toBe("Turbulence");
  });
});

describe("D3: answering", () => {
  test("the prey answer first and once each, and the last hunter resolves the obstacle", () => {
    const play = distanceChase(TWO_EACH).send(dash("fox", 12));
    expect(play.refusal(pursue("hound", 9))).toBe("refusal.preyFirst");
    expect(play.refusal(dash("fox", 20))).toBe("refusal.answered");
    play.sendAll(dash("owl", 12), pursue("dog", 9));
    expect(play.view()).toMatchObject({ obstacle: { name: "Crowd" }, passed: 0 });
    expect(play.view().runners.map(({ awaited }) => awaited)).toEqual([false, false, true, false]);
    expect(gaps(play).fox).toBe(4);
    expect(play.send(pursue("hound", 9)).view()).toMatchObject({ obstacle: null, passed: 1 });
  });

  test("each side keeps to its own answers", () => {
    expect(distanceChase().refusal(pursue("fox", 9))).toBe("refusal.huntersOnly");
    expect(distanceChase().refusal(dash("hound", 9))).toBe("refusal.preyOnly");
  });

  test.each([
    [
      [dash("fox", 9), dash("owl", 9)],
      ["run", "fatigue"],
    ],
    [
      [hide("fox", 9), hide("owl", 9)],
      ["search", "fatigue"],
    ],
    [
      [dash("fox", 9), hide("owl", 9)],
      ["run", "search", "fatigue"],
    ],
  ])("a hunter rolls Agility if any ran and Perception if any hid, case %#", (answers, purposes) => {
    const play = distanceChase({ ...TWO_EACH, dice: "aether" }).sendAll(...answers, { do: "pursue", by: "hound" });
    expect(play.asks.map(({ slot, purpose }) => (slot === "fatigue" ? slot : purpose))).toEqual(purposes);
  });

  test("the GM can roll for everyone who has not answered", () => {
    const play = distanceChase({ dice: "aether", prey: ["owl", { id: "fox", owners: ["ann"] }] }).send(dash("owl", 12));
    expect(play.refusal({ do: "answerFor", who: "npcs" })).toBe("refusal.nobodyToAnswer");
    play.send({ do: "answerFor", who: "everyone" }, { faces: [6, 7, 3, 5, 5, 2] });
    expect(play.view().runners).toMatchObject([{ gap: 4 }, { gap: 5, fatigue: 3 }, { fatigue: 2 }]);
  });

  test("or type for them, each total before its fatigue", () => {
    const play = distanceChase().send({ do: "answerFor", who: "npcs", totals: [12, 1, 9, 3] });
    expect(play.view().runners).toMatchObject([{ gap: 5, fatigue: 1 }, { fatigue: 3 }]);
  });

  test("a runner put out meanwhile keeps their fatigue and loses their answer", () => {
    const play = distanceChase(TWO_EACH).sendAll(dash("fox", 12), dash("owl", 12), pursue("dog", 99, undefined, 3));
    play.sendAll({ do: "out", runner: "dog" }, pursue("hound", 9));
    expect([gaps(play).fox, play.runner("dog").fatigue]).toEqual([5, 3]);
  });

  test("putting out the last hunter who has not answered resolves the obstacle", () => {
    const play = duel(distanceChase({ hunters: ["hound", "dog"] }), 12, 9).send({ do: "out", runner: "dog" });
    expect(play.view()).toMatchObject({ obstacle: null, runners: [{ gap: 5 }, {}, {}] });
  });

  test("a good idea earns another check, or advantage for one answer", () => {
    const fox = { id: "fox", numbers: { stealth: { dice: 1, bonus: 9 } } };
    const play = distanceChase({ dice: "aether", prey: [fox], escape: null });
    play
      .send({ do: "place", runner: "hound", edge: 1 })
      .send({ do: "dash", by: "fox", check: "stealth" }, { faces: [10, 1] });
    expect(play.rolled.total).toBe(19);
    expect(play.send({ do: "pursue", by: "hound" }, { faces: [1, 5, 6, 1] }).rolled.total).toBe(13);
    expect(play.runner("hound").edge).toBe(0);
  });
});

describe("D4: thirds", () => {
  test("13 against 9 gains four thirds of a metre", () => {
    expect(gaps(duel(distanceChase(), 13, 9)).fox).toBe(16 / 3);
  });

  test("everyone advances by a third of their own total", () => {
    const play = distanceChase(TWO_EACH).sendAll(
      dash("fox", 15),
      dash("owl", 6),
      pursue("hound", 12),
      pursue("dog", 3),
    );
    expect(gaps(play)).toEqual({ fox: 5, owl: 2, hound: 0, dog: -3 });
    play.sendAll(WALL, dash("fox", 12), dash("owl", 12), pursue("hound", 3), pursue("dog", 15));
    expect(gaps(play)).toEqual({ fox: 7, owl: 4, hound: -1, dog: 0 });
  });

  test.each([
    [1, 12, "escaped"],
    [-1, 12, "caught"],
    [0.5, 24, "escaped"],
    [-0.1, 120, "caught"],
  ])("gaining %d at a time lands exactly on the line after %i obstacles", (gain, count, status) => {
    const play = start({ rules: "distance" });
    for (let passed = 0; passed < count; passed++) duel(play.send(WALL), 10 + gain, 10);
    expect(play.view()).toMatchObject({ status, runners: [{ gap: gain > 0 ? 8 : 0 }, {}] });
  });
});

describe("D5: caught and away", () => {
  test.each([
    [-13, "caught"],
    [-12, "caught"],
    [-11, "running"],
    [11, "running"],
    [12, "escaped"],
    [13, "escaped"],
  ])("a difference of %i from 4 m is %s", (difference, status) => {
    expect(duel(distanceChase(), 20 + difference, 20).view()).toMatchObject({
      status,
      runners: [{ state: status }, {}],
    });
  });

  test("outlasting the obstacles frees a prey who is not caught at the last", () => {
    const atLast = () => duel(distanceChase({ escape: null, outlast: 2 }), 9, 9).send(WALL);
    expect(duel(atLast(), 9, 20).view().status).toBe("escaped");
    expect(duel(atLast(), 9, 21).view().status).toBe("caught");
  });

  test("the gap is to the foremost hunter still in, and settles nothing until an obstacle resolves", () => {
    const play = duel(distanceChase({ hunters: ["hound", "dog"] }), 20, 20).send(pursue("dog", 2));
    expect(play.send({ do: "out", runner: "hound" }).runner("fox")).toMatchObject({ gap: 10, state: "running" });
    expect(play.send({ do: "place", runner: "fox", gap: -1 }).runner("fox").state).toBe("running");
  });

  test("a hunter who catches someone stays in the chase", () => {
    const play = distanceChase({ prey: ["fox", "owl"] }).send(dash("owl", 20));
    expect(states(duel(play, 2, 20))).toEqual(["caught", "running", "running"]);
    expect(play.send(WALL).refusal(dash("fox", 9))).toBe("refusal.runnerOut");
  });
});

describe("D6: fatigue", () => {
  test("everyone takes it as they answer, except a prey who hides", () => {
    const play = distanceChase({ prey: ["fox", "owl", "cat"] });
    expect(play.send(dash("fox", 9, 3)).runner("fox").fatigue).toBe(3);
    play.sendAll({ ...hide("owl", 20), fatigue: 3 }, hide("cat", 1), pursue("hound", 9, 9, 2));
    expect(play.view().runners.map(({ fatigue }) => fatigue)).toEqual([3, 0, 0, 2]);
  });

  test("with typed dice it must be given, and cannot be negative", () => {
    expect(distanceChase().refusal({ do: "dash", by: "fox", total: 9 })).toBe("refusal.totalNeeded");
    expect(distanceChase().refusal(dash("fox", 9, -1))).toBe("invalid.tooSmall");
    expect(distanceChase().refusal({ do: "answerFor", who: "npcs", totals: [9, -1] })).toBe("refusal.negativeFatigue");
  });
});
