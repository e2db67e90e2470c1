import { describe, expect, test } from "vitest";
import { clockChase, END_ROUND, END_TURN, pass, PREY_FIRST, run, runnerOf, terrainOf, UNDO } from "./support/play.js";

const out = (runner) => ({ do: "out", runner });
const stall = (runner) => ({ do: "stall", runner });
const TWO_EACH = { prey: ["fox", "owl"], hunters: ["hound", "dog"] };

describe("C19: something else", () => {
  const withPlayer = () => clockChase({ dice: "osr", prey: [{ id: "fox", owners: ["ann"] }, "owl"] });
  const raised = () => withPlayer().send({ do: "hand", by: "fox", text: " I swing across " }, { as: "ann" });

  test("a player raises a hand, with or without words, and can lower it", () => {
    expect(raised().runner("fox").hand).toBe("I swing across");
    expect(withPlayer().send({ do: "hand", by: "fox" }).runner("fox").hand).toBe("");
    expect(raised().send({ do: "lower", by: "fox" }, { as: "ann" }).runner("fox").hand).toBeNull();
  });

  test.each([run("fox"), END_ROUND, out("fox"), { do: "ask", action: { do: "obstacle", by: "fox" } }])(
    "%j lowers it",
    (command) => {
      expect(raised().send(command).runner("fox").hand).toBeNull();
    },
  );

  test("the GM picks the tactic, the check and the advantage", () => {
    const play = withPlayer().send({
      do: "edit",
      runner: "fox",
      numbers: [{ profile: "osr", id: "smart", bonus: -1 }],
    });
    play.send({ do: "obstacle", by: "fox", check: "smart", edge: 1 }, { faces: [2, 5] });
    expect(play.rolled).toMatchObject({ total: 4, check: "smart", edge: 1 });
  });

  test("or waives the roll, and the action works", () => {
    const play = clockChase({ dice: "osr", risky: true, prey: [{ id: "fox", actions: 5 }] });
    play.send({ do: "hazard", side: "prey" });
    for (const tactic of ["run", "attack", "obstacle", "evade"])
      play.send({ do: tactic, by: "fox", waive: true }, { faces: [] });
    expect(play.view()).toMatchObject({ score: { prey: 1, hunters: -1 }, obstacles: [{ tn: 11, edge: 0 }] });
    play.send({ do: "contest", by: "hound", what: "run", waive: true, free: true }, { faces: [] });
    expect(play.view().score.prey).toBe(0);
  });
});

describe("C20: stalled and out", () => {
  const bear = () => clockChase({ hunters: [{ id: "bear", actions: 3 }], die: 20, clock: 10 });

  test("a stall takes one action from the next turn only, and does not stack", () => {
    const play = bear().sendAll(stall("bear"), stall("bear"), run("fox"));
    expect(play.runner("bear")).toMatchObject({ left: 2, stalled: false });
    expect(play.sendAll(END_ROUND, PREY_FIRST, run("fox")).runner("bear").left).toBe(3);
  });

  test("a runner stalled in its own turn loses the action in the next round", () => {
    const play = bear().sendAll(run("fox"), stall("bear"));
    expect(play.runner("bear")).toMatchObject({ left: 3, stalled: true });
    expect(play.sendAll(END_ROUND, PREY_FIRST, run("fox")).runner("bear").left).toBe(2);
  });

  test("whoever is out loses unspent and held actions", () => {
    const play = clockChase({ prey: ["fox", "owl", "cat"] }).sendAll(pass("cat"), out("cat"), run("fox"), out("owl"));
    expect(play.view()).toMatchObject({ turn: "hunters", score: { prey: 1 }, actions: { prey: 1 } });
    expect(play.runner("cat")).toMatchObject({ state: "out", left: 0, held: 0 });
    expect(play.refusal({ ...run("owl"), free: true })).toBe("refusal.runnerOut");
  });

  test.each([out("fox"), { do: "remove", runner: "fox" }])(
    "after %j what it did stands and can be contested",
    (gone) => {
      const play = clockChase({ ...TWO_EACH, dice: "osr" }).sendAll(run("fox"), run("owl"), gone);
      expect(play.view().score.prey).toBe(2);
      expect(play.send({ do: "contest", by: "hound", target: "fox" }, { faces: [5, 2] }).view().score.prey).toBe(1);
    },
  );

  test("when a side has nobody left, the other wins", () => {
    expect(clockChase(TWO_EACH).send(out("fox")).view().status).toBe("running");
    expect(clockChase(TWO_EACH).sendAll(out("fox"), out("owl")).view().status).toBe("caught");
    expect(clockChase(TWO_EACH).sendAll(out("dog"), { do: "remove", runner: "hound" }).view().status).toBe("escaped");
  });

  test("the GM can bring a runner back", () => {
    const play = clockChase(TWO_EACH).send(out("dog"));
    expect(play.refusal({ do: "back", runner: "hound" })).toBe("refusal.stillIn");
    expect(play.send({ do: "back", runner: "dog" }).runner("dog").state).toBe("running");
  });
});

describe("C22: free actions and rulings", () => {
  test("a free action costs nothing and ignores whose turn it is", () => {
    const play = clockChase().sendAll({ ...run("hound"), free: true }, { ...run("fox"), free: true });
    expect(play.view()).toMatchObject({
      turn: "prey",
      score: { prey: 1, hunters: 1 },
      runners: [{ left: 1 }, { left: 1 }],
    });
  });

  test("it may evade an obstacle that is not yet due", () => {
    const play = clockChase().send({ do: "hazard", side: "hunters" });
    expect(play.send({ do: "evade", by: "hound", total: 11, free: true }).view().obstacles).toEqual([]);
  });

  const obstacle = (fields) => ({ do: "changeObstacle", id: "1", ...fields });
  test.each([
    [{ do: "adjust", score: { hunters: -4 } }, { score: { prey: 0, hunters: -4 } }],
    [{ do: "adjust", carry: { prey: 2 } }, { carry: { prey: 2, hunters: 0 } }],
    [
      { do: "adjust", clock: 6 },
      { clock: 6, status: "running" },
    ],
    [{ do: "adjust", clock: 7 }, { status: "escaped" }],
    [{ do: "adjust", clock: 0 }, { status: "caught" }],
    [obstacle({ tn: 9, edge: -1 }), { obstacles: [{ side: "hunters", tn: 9, edge: -1, due: false }] }],
    [obstacle({ tn: null, side: "prey", due: true }), { obstacles: [{ side: "prey", tn: null, due: true }] }],
    [obstacle({ remove: true }), { obstacles: [], score: { prey: 0, hunters: 0 } }],
    [{ do: "edit", runner: "owl", name: "Eagle", actions: 3 }, { runners: [{}, { name: "Eagle", left: 3 }, {}, {}] }],
    [{ do: "edit", runner: "owl", actions: 0 }, { turn: "hunters" }],
    [{ do: "add", runner: runnerOf("cat", "prey") }, { actions: { prey: 3, hunters: 2 } }],
    [{ do: "remove", runner: "dog" }, { runners: [{ id: "fox" }, { id: "owl" }, { id: "hound" }] }],
    [
      { do: "options", terrain: terrainOf("sea"), name: "Docks" },
      { name: "Docks", terrain: { name: "sea" } },
    ],
    [
      { do: "end", outcome: "escaped" },
      { status: "escaped", turn: null },
    ],
    [{ do: "end", outcome: "caught" }, { status: "caught" }],
    [{ do: "end", outcome: "interrupted" }, { status: "interrupted" }],
  ])("ruling %# takes effect, is told, and can be undone", (ruling, expected) => {
    const play = clockChase(TWO_EACH).send({ do: "obstacle", by: "fox", total: 11 });
    const before = play.view();
    expect(play.send(ruling).view()).toMatchObject(expected);
    expect(play.story()).not.toEqual([]);
    expect(play.send(UNDO).view()).toEqual(before);
  });

  test.each([
    { do: "adjust", clock: 3, score: { prey: 0 } },
    { do: "edit", runner: "fox", name: "fox" },
    { do: "options", risky: false },
    { do: "lower", by: "fox" },
  ])("%j changes nothing, and says so", (ruling) => {
    expect(clockChase().refusal(ruling)).toBe("refusal.nothingChanged");
  });

  test("an id is never used twice, even after its runner has left", () => {
    const play = clockChase(TWO_EACH).send({ do: "remove", runner: "owl" });
    for (const id of ["fox", "owl"])
      expect(play.refusal({ do: "add", runner: runnerOf(id, "prey") })).toBe("refusal.repeatedId");
  });

  test("a newcomer acts in the turn that is under way", () => {
    const play = clockChase().sendAll({ do: "add", runner: runnerOf("cat", "prey") }, END_TURN);
    expect(play.view().score.prey).toBe(2);
  });
});
