import { describe, expect, test } from "vitest";
import { mismatches, scenarios } from "../fixtures/scenario-matcher.js";
import { END_ROUND, start } from "./support/play.js";

function playThrough({ start: input, steps }) {
  const play = start(input);
  for (const { send, expect: expected, refused = false } of steps) {
    expect(play.refusal(send) !== null, JSON.stringify(send)).toBe(refused);
    expect(mismatches(play.view(), expected), JSON.stringify(send)).toEqual([]);
  }
  return play;
}

test("the five examples are all there", () => {
  expect(scenarios.map(({ name }) => name)).toEqual(["market", "monster", "points", "temple", "thirds"]);
});

test.each(scenarios)("$name plays as the game tells it", (scenario) => {
  playThrough(scenario);
});

describe("the temple's fourth round is a tie", () => {
  const temple = scenarios.find(({ name }) => name === "temple");
  const playTo = (end) => playThrough({ ...temple, steps: temple.steps.slice(0, end) });

  test("as it is scored: a contest", () => {
    expect(playTo(-1).send(END_ROUND).view()).toMatchObject({ round: 5, clock: 3 });
  });

  test("as it is narrated: an Exceptional obstacle that the guards at once fail to evade", () => {
    const play = playTo(-2).send({ do: "obstacle", by: "archaeologist", total: 13 });
    expect(play.view().obstacles).toMatchObject([{ side: "hunters", tn: 13, edge: -1, due: false }]);
    play.send({ do: "evade", by: "guards", total: 6, free: true });
    expect(play.view()).toMatchObject({ score: { prey: 1, hunters: 1 }, obstacles: [] });
    expect(play.send(END_ROUND).view()).toMatchObject({ round: 5, clock: 3 });
  });
});

describe("the matcher", () => {
  const view = { turn: null, obstacles: [{ tn: 11 }], runners: [{ id: "fox", gap: 19 / 3 }] };

  test("accepts the fields that are named", () => {
    expect(mismatches(view, { turn: null, obstacles: [{}], runners: { fox: { gap: 6.333333 } } })).toEqual([]);
  });

  test.each([
    { turn: "prey" },
    { turn: 0 },
    { turn: {} },
    { clock: null },
    { obstacles: [] },
    { obstacles: [{ tn: 12 }] },
    { runners: { hound: {} } },
    { runners: { fox: { gap: 6.33 } } },
  ])("reports %j", (expected) => {
    expect(mismatches(view, expected)).toHaveLength(1);
  });
});
