import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { rollsOf } from "../../src/engine/deciding/dry-run";
import { Setup } from "../../src/engine/state/facts";
import { REGATTA } from "../types/regatta";
import { Play, REDO, setupOf, UNDO } from "./support/play.js";

function regatta(dice = "d20") {
  const shared = v.parse(Setup, setupOf({ rules: "clock", dice, prey: [{ id: "fox", owners: ["ann"] }] }));
  const runners = shared.runners.map((runner) => ({ ...runner, pump: 0 }));
  return new Play({ ...shared, runners, rules: "regatta" }, { procedure: REGATTA.rules });
}

const tack = (more) => ({ do: "tack", by: "fox", ...more });

test("the engine plays it to its end, with undo, masks and the GM's rulings", () => {
  const play = regatta().send(tack(), { faces: [15], as: "ann" });
  expect(play.send({ do: "edit", runner: "hound", masked: true }).runner("hound", "ann").name).toBe("Unknown 0");
  expect(play.send(tack(), { faces: [10] }).view().status).toBe("escaped");
  expect(play.send(UNDO).view()).toMatchObject({ status: "running", runners: [{ buoys: 1 }, { buoys: 0 }] });
  expect(play.send(REDO, { faces: [] }).view().status).toBe("escaped");
});

test("a field that its command does not give to players is the GM's", () => {
  const play = regatta();
  expect(play.refusal(tack({ wake: true }), { as: "ann" })).toBe("refusal.gmOnly");
  expect(play.refusal(tack({ by: "hound" }), { as: "ann" })).toBe("refusal.notYours");
  expect(play.refusal(tack({ wake: true }))).toBeNull();
});

test("a trait of its own can be edited, and a slot of its own typed", () => {
  const play = regatta("typed").send({ do: "edit", runner: "fox", pump: 1 });
  expect(play.send(tack({ total: 2, water: 4 }), { as: "ann" }).runner("fox").water).toBe(3);
  expect(play.refusal(tack({ total: 2, water: -1 }))).toBe("invalid.tooSmall");
  expect(play.refusal({ do: "edit", runner: "fox", actions: 2 })).toBe("refusal.nothingChanged");
});

describe("a roll after a draw, and one that depends on it", () => {
  test("each is asked for in its turn, and the last only when it is due", () => {
    const play = regatta();
    const needs = (faces) => play.send(tack(), { faces }).asks.map(({ kind, slot }) => slot ?? kind);
    expect(needs([12])).toEqual(["draw", "total"]);
    expect(needs([3, 4])).toEqual(["draw", "total", "water"]);
    expect(play.runner("fox")).toMatchObject({ buoys: 1, water: 4 });
  });

  test("a changed roll keeps the draw, and rolls or drops what depends on it", () => {
    const play = regatta().send(tack(), { faces: [12] });
    const hazard = () => play.facts("tacked")[0].hazard;
    const drawn = hazard();
    expect(play.send({ do: "reroll", by: "fox", total: 2 }, { faces: [3] }).runner("fox")).toMatchObject({
      buoys: 0,
      water: 3,
    });
    expect(hazard()).toEqual(drawn);
    play.send({ do: "reroll", by: "fox", slot: "total", total: 18 }, { faces: [] });
    expect(play.runner("fox")).toMatchObject({ buoys: 1, water: 0 });
  });

  test("with real dice, the roll that depends on a total is asked for once that is typed", () => {
    const { situation } = regatta("typed");
    const asked = (command) => [...rollsOf(situation, command)].map(({ slot }) => slot);
    expect(asked(tack())).toEqual(["total"]);
    expect(asked(tack({ total: 12 }))).toEqual([]);
    expect(asked(tack({ total: 3 }))).toEqual(["water"]);
  });
});
