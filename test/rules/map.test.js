import { describe, expect, test } from "vitest";
import { stepsBack } from "../../src/engine/log/timeline";
import { cornersBetween, positionsOnMap, spotsOf, stayingTokens } from "../../src/engine/progress/map";
import { clockChase, dash, distanceChase, END_ROUND, pass, pursue, run } from "./support/play.js";

const SCALE = { space: 100, metre: 50 };
const token = (id, more) => ({ id, token: id, ...more });
const DUEL = { prey: [token("fox")], hunters: [token("hound")] };
const pathOf = (...points) => points.map(([x, y]) => ({ x, y }));
const line = (length) => pathOf([0, 0], [length, 0]);
const WIDE = { from: { x: -9999, y: -9999 }, to: { x: 9999, y: 9999 } };

function spots(play, path = line(5000), bounds = WIDE) {
  const round = (value) => Math.round(value) + 0;
  return Object.fromEntries(
    spotsOf(positionsOnMap(play.procedure, play.chase), path, SCALE, bounds).map(({ token, x, y }) => [
      token,
      [round(x), round(y)],
    ]),
  );
}

describe("by the clock", () => {
  test("the prey lead by a space a face, and everyone moves on each round", () => {
    const play = clockChase(DUEL);
    expect(spots(play)).toEqual({ fox: [300, 0], hound: [0, 0] });
    expect(spots(play.sendAll(run("fox"), pass("hound"), END_ROUND))).toEqual({ fox: [700, 0], hound: [200, 0] });
  });

  test.each([1, 2])("hunters who make the catch from %i run up to the prey", (clock) => {
    const play = clockChase({ ...DUEL, clock }).sendAll(pass("fox"), run("hound"), END_ROUND);
    expect([play.chase.status, spots(play)]).toEqual(["caught", { fox: [200, 0], hound: [200, 100] }]);
  });

  test("a group runs abreast, and whoever has no token or is out is left alone", () => {
    const play = clockChase({ prey: ["fox", token("owl")], hunters: [token("a", { members: ["b", "c"] })] });
    expect(spots(play.send({ do: "out", runner: "owl" }))).toEqual({ a: [0, 0], b: [0, 100], c: [0, -100] });
  });
});

test("tokens abreast keep to the map, and share a spot only when it has no more room", () => {
  const play = clockChase({ prey: ["fox"], hunters: [token("a", { members: ["b", "c", "d"] })] });
  const edge = { from: { x: 0, y: 0 }, to: { x: 5000, y: 200 } };
  expect(spots(play, line(5000), edge)).toEqual({ a: [0, 0], b: [0, 100], c: [0, 200], d: [0, 0] });
});

test("large tokens get the room that they need, and one with no girth is left alone", () => {
  const play = clockChase({ prey: ["fox"], hunters: [token("a", { members: ["b", "c", "d"] })] });
  const girths = { a: 3, b: 2, c: 0, d: 1 };
  const found = spotsOf(positionsOnMap(play.procedure, play.chase), line(5000), SCALE, WIDE, (id) => girths[id]);
  expect(found.map(({ token, y }) => [token, Math.round(y)])).toEqual([
    ["a", 0],
    ["b", 300],
    ["d", -200],
  ]);
});

test("a token passes every corner on its way, forwards or back, and no other", () => {
  const path = pathOf([0, 0], [200, 0], [200, 0], [200, 300], [900, 300]);
  expect(cornersBetween(path, 0, 600)).toEqual(pathOf([200, 0], [200, 300]));
  expect(cornersBetween(path, 600, 100)).toEqual(pathOf([200, 300], [200, 0]));
  expect(cornersBetween(path, 200, 500)).toEqual([]);
});

describe("by the gap", () => {
  const underWay = () => distanceChase(DUEL).sendAll(dash("fox", 15), pursue("hound", 9));

  test("each token stands at its own position", () => {
    expect(spots(underWay())).toEqual({ fox: [450, 0], hound: [150, 0] });
  });

  test("tokens follow the path round its corners", () => {
    expect(spots(underWay(), pathOf([0, 0], [200, 0], [200, 0], [200, 900]))).toEqual({
      fox: [200, 250],
      hound: [150, 0],
    });
  });

  test("when the path runs out the gap is kept, and shrunk only if it must be", () => {
    expect(spots(underWay(), line(400))).toEqual({ fox: [400, 0], hound: [100, 0] });
    expect(spots(underWay(), line(200))).toEqual({ fox: [200, 0], hound: [0, 0] });
  });

  test.each([
    [5000, []],
    [400, ["fox"]],
  ])("on a path of %i, a catch that overshoots holds %j still", (length, held) => {
    const play = underWay().sendAll({ do: "draw", obstacle: { name: "Mud" } }, dash("fox", 3), pursue("hound", 40));
    const spotsIn = (chase, staying) =>
      spotsOf(positionsOnMap(play.procedure, chase), line(length), SCALE, WIDE, (id) => Number(!staying.includes(id)));
    expect([play.chase.status, stayingTokens(stepsBack(play.timeline), spotsIn)]).toEqual(["caught", held]);
  });

  test("a path with no length moves nothing", () => {
    for (const path of [[], pathOf([5, 5]), line(0)]) expect(spots(underWay(), path)).toEqual({});
  });
});

test("while the lead is veiled, no token's place depends on it", () => {
  const byClock = (clock) => spots(clockChase({ ...DUEL, die: 20, clock, veiled: true }));
  const byGap = (total) =>
    spots(distanceChase({ ...DUEL, gap: 20, veiled: true }).sendAll(dash("fox", 9), pursue("hound", total)));
  expect(byClock(2)).toEqual(byClock(19));
  expect(byGap(2)).toEqual(byGap(19));
  expect(byGap(2)).toEqual({ fox: [500, 0], hound: [200, 0] });
});
