import { describe, expect, test } from "vitest";
import { momentFor } from "../../src/rules/judge";
import { clockChase, dash, distanceChase, END_ROUND, END_TURN, PREY_FIRST, pursue } from "./support/play.js";
import { REDO, refusalOf, run, runnerOf, start, UNDO, WALL } from "./support/play.js";

const create = (fields) => ({ do: "obstacle", by: "fox", total: 9, ...fields });

describe("a malformed command", () => {
  test.each([
    [null, "invalid.shape", ""],
    ["run", "invalid.shape", ""],
    [{}, "invalid.missing", "do"],
    [{ do: "fly" }, "invalid.choice", "do"],
    [{ do: "constructor" }, "invalid.choice", "do"],
    [{ do: "run" }, "invalid.missing", "by"],
    [{ do: "run", by: "" }, "invalid.value", "by"],
    [{ do: "run", by: 7 }, "invalid.value", "by"],
    [create({ totl: 9 }), "invalid.unknown", "totl"],
    [create({ total: "9" }), "invalid.value", "total"],
    [create({ total: null }), "invalid.value", "total"],
    [create({ total: NaN }), "invalid.value", "total"],
    [create({ total: Infinity }), "invalid.value", "total"],
    [create({ total: 100_001 }), "invalid.value", "total"],
    [create({ edge: 0.5 }), "invalid.value", "edge"],
    [create({ text: "x".repeat(2001) }), "invalid.tooLong", "text"],
    [{ do: "hazard", side: "both" }, "invalid.value", "side"],
    [{ do: "ask", action: { do: "undo" } }, "invalid.choice", "action.do"],
    [{ do: "adjust", score: { prey: 1.5 } }, "invalid.value", "score.prey"],
    [{ do: "edit", runner: "fox", name: "  " }, "invalid.value", "name"],
    [{ do: "end", outcome: "mixed" }, "invalid.value", "outcome"],
  ])("case %# is refused as %j, by naming the field", (command, key, field) => {
    const play = clockChase();
    expect(() => play.send(command)).toThrow(
      expect.objectContaining({ reason: { key, data: expect.objectContaining({ field }) } }),
    );
  });

  test("a command of the other kind of chase is refused", () => {
    expect(clockChase().refusal(dash("fox", 9))).toBe("refusal.notInClock");
    expect(distanceChase().refusal(run("fox"))).toBe("refusal.notInDistance");
  });

  test("ids that every object has are ids like any other", () => {
    const play = clockChase({ prey: ["__proto__", "constructor"], hunters: ["a.b"] }).send(run("__proto__"));
    expect(play.view().runners.map(({ left }) => left)).toEqual([0, 1, 1]);
  });
});

describe("limits", () => {
  const crowd = (count) => Array.from({ length: count }, (_, index) => `r${index}`);

  test("100 runners", () => {
    expect(refusalOf(() => clockChase({ prey: crowd(100) }))).toBe("refusal.tooManyRunners");
    const add = (id) => ({ do: "add", runner: runnerOf(id, "prey") });
    expect(
      clockChase({ prey: crowd(98) })
        .send(add("last"))
        .refusal(add("more")),
    ).toBe("refusal.tooManyRunners");
  });

  test("20 actions each", () => {
    const actions = (count) => clockChase().refusal({ do: "edit", runner: "fox", actions: count });
    expect([20, 21, -1].map(actions)).toEqual([null, "invalid.value", "invalid.value"]);
  });

  test("the largest turn there can be ends in one command", () => {
    const play = clockChase({ prey: crowd(99).map((id) => ({ id, actions: 20 })) });
    expect(play.send(END_TURN).view().score.prey).toBe(1980);
  });

  test("2,000 characters of text", () => {
    expect(
      clockChase()
        .send(create({ text: "x".repeat(2000) }))
        .view().obstacles[0].name,
    ).toHaveLength(2000);
  });

  test("2,000 commands, after which the chase can still be ended", () => {
    const play = start({ rules: "clock" }).send(PREY_FIRST);
    for (let sent = 1; sent < 2000; sent++) play.send(sent % 2 ? UNDO : REDO);
    expect(play.refusal(PREY_FIRST)).toBe("refusal.tooManyCommands");
    expect(play.send({ do: "end", outcome: "interrupted" }).view().status).toBe("interrupted");
  });
});

describe("a late click", () => {
  function lands(play, command, ...meanwhile) {
    const clicked = momentFor(play.timeline, command);
    return momentFor(play.sendAll(...meanwhile).timeline, command) === clicked;
  }

  test("lands after other people's actions, but never in the next round or obstacle", () => {
    expect(lands(clockChase({ prey: ["fox", "owl"] }), run("fox"), run("owl"))).toBe(true);
    expect(lands(clockChase(), run("fox"), END_ROUND, PREY_FIRST)).toBe(false);
    expect(lands(distanceChase(), dash("fox", 9), dash("fox", 9), pursue("hound", 9), WALL)).toBe(false);
    expect(lands(distanceChase(), dash("fox", 9), { do: "redraw" })).toBe(false);
  });

  test("never ends the next turn, and always ends the chase", () => {
    expect(lands(clockChase(), END_TURN, run("fox"))).toBe(false);
    expect(lands(clockChase(), { do: "end", outcome: "caught" }, END_ROUND)).toBe(true);
  });
});
