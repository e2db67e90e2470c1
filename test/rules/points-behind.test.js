import { describe, expect, test } from "vitest";
import { positionsOnMap } from "../../src/engine/progress/map";
import { POINTS_START } from "../../src/procedures/points/rules/setup";
import { partyChase, readyRoute, typicalOf } from "./support/parties.js";
import { attempt, END_ROUND, END_TURN, LOOKUPS, pointsChase, setupOf } from "./support/play.js";

const ROWS = Array(4).fill({ points: 1 });
const FLIGHT = { rows: ROWS, prey: [{ id: "fox", owners: ["ann"] }], steady: "hunters", lead: 2, behind: true };
const keysOf = (play) => play.story(null).map(({ text }) => text.key);

describe("P1: with the hunters behind the course", () => {
  test("the prey meet the first obstacle, and the hunters none until they reach it", () => {
    const play = pointsChase(FLIGHT);
    expect(play.view("ann")).toMatchObject({ place: { prey: 0, hunters: -2 }, obstacle: { name: "Stop 0" } });
    expect(keysOf(play)).not.toContain("points.story.behind");
    play.send(attempt("fox", 15));
    expect([play.view().place, play.chase.met.map(({ place }) => place)]).toEqual([{ prey: 1, hunters: -1 }, [0, 1]]);
    expect(keysOf(play)).toContain("points.story.closer");
  });

  test("prey who stand still are caught when the lead is spent", () => {
    const play = pointsChase(FLIGHT).send(END_ROUND);
    expect([play.view().status, play.send(END_ROUND).view().status]).toEqual(["running", "caught"]);
  });

  test("a side there that stops being steady advances one a round, and rolls from the first obstacle", () => {
    const play = pointsChase({ ...FLIGHT, pace: 2 }).send({ do: "options", steady: null });
    expect(play.refusal(attempt("hound", 15, { free: true }))).toBe("points.refusal.behind");
    expect(play.send(attempt("fox", 15)).view()).toMatchObject({ place: { hunters: -1 }, turn: null });
    play.sendAll(END_ROUND, attempt("fox", 15), END_ROUND, END_TURN);
    expect(play.view()).toMatchObject({ place: { prey: 2, hunters: 0 }, turn: "hunters", needed: { hunters: 1 } });
  });

  test("the veil keeps how far behind they are", () => {
    const play = pointsChase({ ...FLIGHT, veiled: true });
    expect(play.view("ann").place).toEqual({ prey: 0, hunters: null });
    expect(play.view("ann").course.map((stop) => stop?.names)).toEqual([["Stop 0"], undefined, undefined, undefined]);
    expect(play.procedure.queries(play.perspective("ann")).runUp).toBe(0);
  });

  test("the GM can put them further back, and the map begins where they did", () => {
    const play = pointsChase(FLIGHT);
    expect(positionsOnMap(play.procedure, play.chase).positions.map(({ at }) => at)).toEqual([6, 0]);
    expect(play.send({ do: "adjust", place: { hunters: -4 } }).view().place.hunters).toBe(-4);
  });

  test("a route can begin with a fork, be one obstacle long, or be shorter than the lead", () => {
    const fork = [{ name: "Roofs" }, { name: "Sewer" }];
    const play = pointsChase({ ...FLIGHT, rows: [fork], lead: 3 });
    expect(play.view("ann").fork).toHaveLength(2);
    expect(play.sendAll({ do: "choose", branch: 1 }, attempt("fox", 15)).view().status).toBe("escaped");
  });
});

describe("P1: `behind`", () => {
  const party = (side) => ({ ...partyChase({ system: "dnd5e", level: 5, size: 4, side }), route: readyRoute("city") });
  const isBehind = (input) => setupOf(input).sides.hunters.place < 0;

  test("comes with `pacing` when only the prey have players and the hunters are steady", () => {
    const others = [{ pacing: undefined }, { behind: false }, { steady: null }].map((input) => ({
      ...party("prey"),
      ...input,
    }));
    expect([party("prey"), ...others, party("hunters")].map(isBehind)).toEqual([true, false, false, false, false]);
  });

  test("gives a large party that is slow fewer obstacles, and never a small one", () => {
    const lengthFor = (size) =>
      setupOf({
        ...partyChase({ system: "pf2e", level: 5, size, side: "prey" }),
        shift: 8,
        typical: typicalOf("urban"),
      }).length;
    expect([lengthFor(2) >= 8, lengthFor(6)]).toEqual([true, 6]);
  });

  test("never leaves hunting players with nothing to do", () => {
    expect(isBehind({ ...party("hunters"), behind: true })).toBe(false);
  });

  test("skips nothing, and the forecast does not say that it does", () => {
    const setup = setupOf(party("prey"));
    expect(setup.sides.prey.place).toBe(0);
    expect(
      POINTS_START.forecast(setup, LOOKUPS, [])
        .map(({ key }) => key)
        .join(),
    ).not.toContain("skipped");
  });
});
