import { describe, expect, test } from "vitest";
import { fatesOf } from "../../src/engine/story/fates";
import { chartOf } from "../../src/engine/story/recap";
import { balanceSides } from "../../src/procedures/clock/rules/balance";
import {
  attempt,
  clockChase,
  dash,
  distanceChase,
  END_TURN,
  hide,
  LOOKUPS,
  pointsChase,
  pursue,
  run,
  setupOf,
} from "./support/play.js";

const check = (id, bonus) => ({ id, label: id, uses: [id], bonus });
const CHECKS = [check("run", 1), check("drive", 7), check("ride", 4), check("boat", 5)];
const CAR = { id: "car", sheet: { vehicle: true, speed: { land: 3 }, checks: [check("run", -2)] } };
const person = (id, more) => ({ id, owners: ["ann"], sheet: { checks: CHECKS }, ...more });
const crewOf = (conveyance = CAR) => [
  person("fox", { aboard: conveyance.id }),
  conveyance,
  person("cub", { aboard: "fox" }),
];
const [out, getOff] = [(runner) => ({ do: "out", runner }), (runner) => ({ do: "board", runner, onto: null })];
const driving = (input) =>
  clockChase({ dice: "d20", risky: true, speed: true, prey: crewOf(), hunters: ["hound", "dog"], ...input });
const racing = (input) => pointsChase({ dice: "d20", rows: [{}, {}, {}, {}], prey: crewOf(), ...input });

describe("D17 in a clock chase", () => {
  test("a car has no action, its driver drives at its speed, and a passenger acts as usual", () => {
    const play = driving();
    expect([play.view().actions.prey, play.refusal(run("car"))]).toEqual([2, "refusal.noActions"]);
    expect(play.send(run("fox"), { faces: [10] }).rolled.total).toBe(10 + 7 + 3);
    expect(play.send(run("cub"), { faces: [10] }).rolled.total).toBe(10 + 1);
    expect(play.view().turn).toBe("hunters");
  });

  test.each([
    ["a mount", { id: "horse", conveyance: "mount" }, "urban", 4],
    ["a boat", CAR, "sea", 5],
  ])("%s is steered with its own check", (_, conveyance, terrain, bonus) => {
    const play = driving({ prey: crewOf(conveyance), terrain });
    expect(play.send(run("fox"), { faces: [10] }).rolled.total).toBe(10 + bonus);
  });

  test("the driver also steers past an obstacle, by default, and against a Contest", () => {
    const evading = driving().send({ do: "hazard", side: "prey", obstacle: { name: "Wall" } });
    expect(evading.send({ do: "evade", by: "fox" }, { faces: [10] }).rolled.total).toBe(17);
    expect(
      driving()
        .send(END_TURN, { faces: [10, 10] })
        .facts("acted")
        .map(({ rolls }) => rolls.total.total),
    ).toEqual([20, 11]);
    const contested = driving({ risky: false }).sendAll(run("fox"), run("cub"));
    contested.send({ do: "contest", by: "hound", target: "fox" }, { faces: [10, 10] });
    expect(contested.acted.rolls.against.total).toBe(17);
  });

  test("a car that is stalled costs its driver the action", () => {
    expect(driving().send({ do: "stall", runner: "car" }).runner("fox").stalled).toBe(true);
  });

  test("evening the sides never merges a vehicle with anyone", () => {
    const { runners } = setupOf({ rules: "clock", prey: [person("fox")], hunters: ["hound", CAR] });
    expect(balanceSides(runners, "npcs", [], LOOKUPS).map(({ id }) => id)).toEqual(["fox", "hound", "car"]);
  });

  test("the sides are evened without the car, unless the chase is played as printed", () => {
    const { runners } = setupOf({ rules: "clock", prey: crewOf() });
    const houndsActions = (asPrinted) => balanceSides(runners, "npcs", [], LOOKUPS, asPrinted).at(-1).actions;
    expect([houndsActions(false), houndsActions(true)]).toEqual([2, 3]);
    expect(driving({ asPrinted: true }).view().actions.prey).toBe(3);
  });
});

test("D17 in a points chase: a car makes no attempt and does not count, and its driver drives", () => {
  const play = racing({ lead: 2 });
  expect([play.view().needed.prey, play.refusal(attempt("car"))]).toEqual([1, "refusal.noActions"]);
  expect(play.odds(attempt("fox"))).toBeGreaterThan(play.odds(attempt("cub")));
  expect(play.send(attempt("fox"), { faces: [2] }).facts("attempted")[0].rolls.total.total).toBe(2 + 7);
  expect(play.send(attempt("cub"), { faces: [5] }).view().turn).toBe("hunters");
});

describe.each([
  ["clock", driving],
  ["points", racing],
])("in a %s chase", (_, begin) => {
  test("a passenger takes over from a driver who is out, and an empty car does not flee on", () => {
    const play = begin().send(out("fox"));
    expect(play.runner("cub").seat).toBe("driver");
    expect(play.send(out("cub")).view().status).toBe("caught");
  });

  test("a crew whose car is out goes on foot", () => {
    const play = begin().send(out("car"));
    expect([play.runner("fox").seat, play.view().status]).toEqual([null, "running"]);
  });
});

describe("an ending counts people", () => {
  const flee = (play) => play.sendAll(dash("fox", 60), dash("cub", 60), pursue("hound", 1));
  const namedAtEnd = (play) => JSON.stringify(fatesOf(play.procedure, play.chase, play.perspective(null)));

  test.each([
    ["leave their cart", [getOff("cub"), getOff("fox")]],
    ["lose their cart", [out("car")]],
  ])("prey who %s and all escape got away", (_, commands) => {
    const play = flee(distanceChase({ prey: crewOf() }).sendAll(...commands));
    expect(play.view().status).toBe("escaped");
    expect(namedAtEnd(play)).not.toContain("car");
    expect(chartOf(play.procedure, play.timeline, play.perspective()).series.map(({ runner }) => runner)).toEqual([
      "fox",
      "cub",
    ]);
  });

  test("a ship that carried no runner is prey like any other", () => {
    const play = distanceChase({ prey: ["fox", "cub", CAR] }).send(out("car"));
    expect(flee(play).view().status).toBe("mixed");
  });

  test("with the last of the people removed, nobody wins", () => {
    const play = distanceChase({ prey: crewOf().slice(0, 2) });
    expect(play.send({ do: "remove", runner: "fox" }).view().status).toBe("interrupted");
  });
});

test("nobody leaves or joins a crew while the GM is asked about its having been found", () => {
  const play = distanceChase({ prey: [...crewOf(), "hare"] });
  play.sendAll(hide("fox", 5), dash("hare", 9), pursue("hound", 9, 20));
  expect(play.runner("fox").state).toBe("found");
  const changes = [getOff("cub"), { do: "board", runner: "hare", onto: "car" }, { do: "disband", runner: "fox" }];
  expect(changes.map((command) => play.refusal(command))).toEqual(Array(3).fill("refusal.ruleOnFound"));
  expect(play.send({ do: "found", runner: "fox", then: "caught" }).runner("cub").state).toBe("caught");
});
