import { describe, expect, test } from "vitest";
import { momentFor } from "../../src/engine/commands";
import { inWords } from "./support/phrases.js";
import { clockChase, dash, distanceChase, END_ROUND, END_TURN, PREY_FIRST, pursue } from "./support/play.js";
import { REDO, refusalOf, run, runnerOf, start, UNDO, WALL } from "./support/play.js";

const create = (fields) => ({ do: "obstacle", by: "fox", total: 9, ...fields });

describe("a malformed command", () => {
  test.each([
    [null, "That is not in a form that Chase Tracker can read."],
    ["run", "That is not in a form that Chase Tracker can read."],
    [{}, '"do" is missing.'],
    [{ do: "fly" }, '"do" cannot be "fly".'],
    [{ do: "constructor" }, '"do" cannot be "constructor".'],
    [{ do: "run" }, '"by" is missing.'],
    [{ do: "run", by: "" }, '"by" is empty.'],
    [{ do: "run", by: 7 }, '"by" cannot be 7.'],
    [create({ totl: 9 }), '"totl" is not something that can be given here.'],
    [create({ total: "9" }), "The total must be a number."],
    [create({ total: null }), "The total must be a number."],
    [create({ total: NaN }), "The total must be a number."],
    [create({ total: Infinity }), "The total is far too large: keep it within 100,000."],
    [create({ total: 100_001 }), "The total is far too large: keep it within 100,000."],
    [create({ edge: 0.5 }), '"edge" must be a whole number.'],
    [create({ text: "x".repeat(2001) }), "The text is too long: the limit is 2,000."],
    [{ do: "hazard", side: "both" }, '"side" cannot be "both".'],
    [{ do: "ask", action: { do: "undo" } }, '"action.do" cannot be "undo".'],
    [{ do: "adjust", score: { prey: 1.5 } }, "The count of successes must be a whole number."],
    [{ do: "edit", runner: "fox", name: "  " }, "The name is empty."],
    [{ do: "end", outcome: "mixed" }, '"outcome" cannot be "mixed".'],
    [{ do: "found", runner: "fox", then: "resume", gap: -5 * 0.3048 }, "The gap must be more than 0."],
  ])("case %# is refused in plain words that name the field", (command, words) => {
    const play = command?.do === "found" ? distanceChase() : clockChase();
    expect(() => play.send(command)).toThrow(expect.toSatisfy((error) => inWords(error.reason) === words, words));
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
    expect([20, 21, -1].map(actions)).toEqual([null, "invalid.tooLarge", "invalid.tooSmall"]);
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
    const clicked = momentFor(play.procedure, play.chase, command);
    return momentFor(play.procedure, play.sendAll(...meanwhile).chase, command) === clicked;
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
