import { describe, expect, test } from "vitest";
import { isFormulaOf } from "../../src/dice/formula";
import { EXPLODING } from "../../src/dice/osr";
import { doubtOf } from "../../src/engine/deciding/doubts";
import { groupName } from "../../src/engine/runners/groups";
import { inWords } from "./support/phrases.js";
import { clockChase, dash, distanceChase, END_TURN, pursue, REDO, run, runnerOf } from "./support/play.js";
import { start, terrainOf, UNDO } from "./support/play.js";

const namesIn = (play) => play.view().runners.map(({ name }) => name);
const keysOf = (play) => play.story(null).map(({ text }) => text.key);

describe("an ending says what happened", () => {
  test.each([
    ["escaped", "caught"],
    ["caught", "escaped"],
  ])("with one prey %s, ruling the rest %s is a mixed ending", (state, outcome) => {
    const play = distanceChase({ prey: ["fox", "owl"] }).send({ do: "place", runner: "fox", state });
    expect(play.send({ do: "end", outcome }).view().status).toBe("mixed");
  });

  test.each([clockChase, distanceChase])("removing the only prey is no catch", (begin) => {
    expect(begin().send({ do: "remove", runner: "fox" }).view().status).toBe("interrupted");
    expect(begin().send({ do: "out", runner: "fox" }).view().status).toBe("caught");
  });
});

describe("undo and redo that name their step", () => {
  const lastOf = (play) => play.timeline.now.made.entry.id;

  test("are refused once another step has taken its place", () => {
    const play = clockChase({ prey: ["fox", "owl"] }).send({ do: "stall", runner: "hound" });
    const stall = lastOf(play);
    const flight = lastOf(play.send(run("fox")));
    expect(play.refusal({ ...UNDO, step: stall })).toBe("refusal.otherStep.undo");
    expect(play.send({ ...UNDO, step: flight }).refusal({ ...UNDO, step: flight })).toBe("refusal.otherStep.undo");
    expect(play.send(UNDO).refusal({ ...REDO, step: flight })).toBe("refusal.otherStep.redo");
    expect(play.send({ ...REDO, step: stall }).runner("hound").stalled).toBe(true);
  });
});

describe("a Contest that waits for a player's roll", () => {
  const CONTEST = { do: "contest", target: "fox", what: "run" };
  const contested = () =>
    clockChase({ dice: "osr", prey: [{ id: "fox", owners: ["ann"] }], hunters: ["hound", "dog"] }, { askDefence: true })
      .send(run("fox"))
      .send({ ...CONTEST, by: "hound" }, { faces: [2] });

  test("holds back a second before it is rolled, which then meets the same number", () => {
    const play = contested();
    expect(play.refusal({ ...CONTEST, by: "dog" }, { faces: [] })).toBe("refusal.contestPending");
    play.send({ do: "answer", id: play.view().checks[0].id }, { faces: [4] });
    expect(play.send({ ...CONTEST, by: "dog" }, { faces: [5] }).acted).toMatchObject({
      mark: { total: 7 },
      success: true,
    });
  });

  test("is told of if it comes to nothing", () => {
    const play = contested();
    expect(keysOf(play.send({ do: "withdraw", id: play.view().checks[0].id }))).toEqual(["story.lapsed"]);
    expect(play.runner("hound").left).toBe(1);
  });
});

describe("a change of terrain", () => {
  test("to the sea lets the prey hide at the open obstacle", () => {
    const play = distanceChase().send({ do: "allowHiding", hide: false });
    expect(play.send({ do: "options", terrain: terrainOf("sea") }).view().obstacle.hide).toBe(true);
  });

  test("from the sea ends a boat's pace, and says so", () => {
    const play = distanceChase({ terrain: "sea", prey: [{ id: "fox", mode: "boat" }], gap: 9 });
    expect(keysOf(play.send({ do: "options", terrain: terrainOf("forest") }))).toContain("story.modeEnded");
    expect(play.sendAll(dash("fox", 9), pursue("hound", 9)).runner("fox")).toMatchObject({ mode: "foot", gap: 9 });
  });
});

describe("names", () => {
  const guard = (id, more) => runnerOf({ id, name: "Guard", ...more }, "hunters");

  test("latecomers are numbered, and masked ones apart from the rest", () => {
    const play = clockChase({ hunters: [{ id: "first", name: "Guard" }] });
    play.send({ do: "add", runners: [guard("a", { masked: true }), guard("b"), guard("c")] });
    expect(namesIn(play)).toEqual(["fox", "Guard", "Guard", "Guard 2", "Guard 3"]);
    expect(namesIn(play.send(UNDO))).toEqual(["fox", "Guard"]);
  });

  test("a crowd that does not fit adds nobody", () => {
    const runners = Array.from({ length: 99 }, (_, index) => guard(`g${index}`));
    expect(clockChase().refusal({ do: "add", runners })).toBe("refusal.tooManyRunners");
  });

  test("a group of many kinds is named for the first three", () => {
    const parts = Array.from({ length: 99 }, (_, index) => ({ name: `${"Bandit".repeat(index + 1)} 1` }));
    expect(groupName(parts)).toBe("Bandit & BanditBandit & BanditBanditBandit & …");
  });
});

describe("the window asks about", () => {
  const doubt = (play, command) => {
    const reason = doubtOf(play.procedure, play.timeline, play.read(command), play.context.lookups);
    return reason && inWords(reason);
  };
  const create = (total) => ({ do: "obstacle", by: "fox", total });

  test("a total that the dice do not give, wherever it is typed", () => {
    const unlikely = (total, dice) => `${total} is not a total that ${dice} is likely to give.`;
    expect([4, 27, 44].map((total) => doubt(clockChase(), create(total)))).toEqual([
      undefined,
      undefined,
      unlikely(44, "1d6"),
    ]);
    expect(doubt(start({ rules: "clock" }), { do: "initiative", prey: 8, hunters: 44 })).toBe(unlikely(44, "1d6"));
    expect(doubt(clockChase({ risky: true }), { ...END_TURN, totals: [99] })).toBe(unlikely(99, "1d6"));
    expect([3, 4].map((fatigue) => doubt(distanceChase(), dash("fox", 31, fatigue)))).toEqual([
      undefined,
      unlikely(4, "1d3"),
    ]);
    const play = clockChase().send(create(9));
    expect(doubt(play, { do: "reroll", roll: `${play.timeline.last}.0`, total: 99 })).toBe(unlikely(99, "1d6"));
  });

  test("a ruling that puts the clock or a lead past an end", () => {
    expect([6, 44].map((clock) => doubt(clockChase(), { do: "adjust", clock }))).toEqual([
      undefined,
      "A clock of 44 is off the d6, and ends the chase.",
    ]);
    const place = (gap) => doubt(distanceChase(), { do: "place", runner: "fox", gap });
    expect([-10, 5, 8].map(place)).toEqual([
      expect.stringContaining("no lead"),
      undefined,
      expect.stringContaining("escape line"),
    ]);
    expect([3, 5].map((escape) => doubt(distanceChase(), { do: "options", escape }))).toEqual([
      "That puts fox at or past the escape line.",
      undefined,
    ]);
  });
});

test.each([
  [
    { dice: "1d20", bonus: 2 },
    ["1d20 + 2", "d20+2", "2 + 1D20[luck]", "1d20 + 3 - 1"],
    ["1d20", "1d20 + 3", "1d1 + 21", "2d20kh + 2"],
  ],
  [{ dice: "2d20kl", bonus: -1 }, ["2d20kl1 - 1", "2d20kl + -1"], ["1d20 - 1", "2d20kh - 1"]],
  [{ dice: "1d6", bonus: 3, method: EXPLODING }, ["1d6x + 3", "1d6 + 3"], ["2d6 + 3", "1d6x>1 + 3", "1d6min6 + 3"]],
])("a roll from chat is plainly %j only with its dice and its bonus", (spec, same, other) => {
  expect([...same, ...other].filter((formula) => isFormulaOf(spec, formula))).toEqual(same);
});

test("removing the last prey who runs catches nobody, though another has dropped out", () => {
  const play = clockChase({ prey: ["fox", "owl"] }).sendAll(
    { do: "out", runner: "owl" },
    { do: "remove", runner: "fox" },
  );
  expect(play.chase.status).toBe("interrupted");
});
