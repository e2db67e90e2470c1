import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Outcome } from "../../src/dice/outcome";
import { rollsOf } from "../../src/engine/deciding/dry-run";
import { Hazard } from "../../src/engine/obstacles/hazard";
import { action, commandSchema, rolledByTheirRunner } from "../../src/engine/rules/command";
import { ROLL_FIELDS } from "../../src/engine/rules/inputs";
import { rollFor, takeHazard } from "../../src/engine/rules/rolling";
import { beginShared } from "../../src/engine/state/apply";
import { patchRunners } from "../../src/engine/state/chase";
import { fact, Options, Setup, SHARED_FACTS } from "../../src/engine/state/facts";
import { Play, REDO, setupOf, UNDO } from "./support/play.js";

// A kind of chase that the engine has never heard of. A boat meets an obstacle and rolls a d20. From 10 up it rounds a
// buoy, and otherwise it ships 1d4 of water. Two buoys win.

const TACK = action({
  schema: commandSchema("tack", { by: v.string() }, { ...ROLL_FIELDS, wake: v.boolean() }),
  players: rolledByTheirRunner(),
  *decide(draft, command) {
    const boat = draft.chase.runners.find(({ id }) => id === command.by);
    const roll = (slot, dice, more) =>
      rollFor(draft, boat, slot, command, { purpose: "run", spec: () => ({ dice, bonus: 0 }), ...more });
    const hazard = yield* takeHazard(draft, {}, {});
    const total = yield* roll("total", "1d20");
    const fatigue = total.total < 10 ? yield* roll("fatigue", "1d4", { contingent: true }) : undefined;
    draft.add({ is: "tacked", by: boat.id, hazard, rolls: { total, fatigue } });
  },
});

const Rolls = v.object({ total: Outcome, fatigue: v.optional(Outcome) });
const FACTS = [
  fact("tacked", { by: v.string(), hazard: Hazard, rolls: Rolls }),
  fact("optionsSet", { options: v.partial(Options) }),
  ...SHARED_FACTS,
];

const REGATTA = {
  id: "regatta",
  stored: { setup: Setup, fact: v.variant("is", FACTS) },
  commands: [TACK],
  moreFields: { options: {} },
  noSuchCommand: "refusal.notInClock",
  begin: (setup) => ({
    ...beginShared(setup),
    ...setup.options,
    rules: setup.rules,
    runners: setup.runners.map((runner) => ({ ...runner, state: "running", buoys: 0, water: 0 })),
  }),
  apply: (chase, { is, by, rolls }) =>
    is === "tacked"
      ? patchRunners(chase, by, ({ buoys, water }) =>
          rolls.fatigue ? { water: water + rolls.fatigue.total } : { buoys: buoys + 1 },
        )
      : chase,
  notesOn: ({ is, by, rolls, hazard }) => (is === "tacked" ? { action: { by, do: "tack" }, rolls, drawn: hazard } : {}),
  momentOf: () => "",
  settle(draft) {
    const winner = draft.chase.runners.find(({ buoys }) => buoys === 2);
    if (winner && draft.chase.status === "running")
      draft.add({ is: "ended", outcome: winner.side === "prey" ? "escaped" : "caught" });
  },
  view: ({ runners }, _, basics) => ({
    runners: runners.map((boat) => ({ ...basics(boat), buoys: boat.buoys, water: boat.water })),
    questions: [],
  }),
};

function regatta(dice = "d20") {
  const shared = v.parse(Setup, setupOf({ rules: "clock", dice, prey: [{ id: "fox", owners: ["ann"] }] }));
  return new Play({ ...shared, rules: "regatta" }, { procedure: REGATTA });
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

describe("a roll after a draw, and one that depends on it", () => {
  test("each is asked for in its turn, and the last only when it is due", () => {
    const play = regatta();
    const needs = (faces) => play.send(tack(), { faces }).asks.map(({ kind, slot }) => slot ?? kind);
    expect(needs([12])).toEqual(["draw", "total"]);
    expect(needs([3, 4])).toEqual(["draw", "total", "fatigue"]);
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
    expect(asked(tack({ total: 3 }))).toEqual(["fatigue"]);
  });
});
