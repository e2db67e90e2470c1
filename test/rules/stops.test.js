import { describe, expect, test } from "vitest";
import {
  attempt,
  clockChase,
  dash,
  distanceChase,
  END_ROUND,
  END_TURN,
  pointsChase,
  PREY_FIRST,
  pursue,
  run,
  WALL,
} from "./support/play.js";
import { withPowers } from "./support/powers.js";

// S6: runners whose actors cannot move.

const [PARALYSED, DOWN, MISHAP] = [{ condition: "paralyzed" }, {}, { condition: "grappled", isOurs: true }];
const READ = { do: "readSheets" };
const hero = (id) => ({ id, owners: [id] });
const world = (stops) => ({ lookups: withPowers(stops) });
const statesOf = (play) =>
  play
    .view()
    .runners.filter(({ side }) => side === "prey")
    .map(({ state }) => state);

describe("in a distance chase", () => {
  const begin = (stops, input) => distanceChase({ gap: 6, escape: 30, ...input }, world(stops));

  test.each([{}, { asPrinted: true }])(
    "a stopped prey is not waited for, covers no ground and does not tire: %o",
    (input) => {
      const play = begin({ fox: PARALYSED }, input);
      expect(play.refusal(dash("fox", 9))).toBe("stop.refusal");
      expect(play.send(pursue("hound", 9)).runner("fox")).toMatchObject({ gap: 3, fatigue: 0, stopped: { img: null } });
      expect(play.sendAll(WALL, pursue("hound", 9)).chase.status).toBe("caught");
    },
  );

  test("it cannot get away by outlasting, and runs again once its actor can", () => {
    const stops = { fox: PARALYSED };
    const play = begin(stops, { outlast: 1 }).send(pursue("hound", 3));
    expect(play.chase.status).toBe("running");
    delete stops.fox;
    expect(play.sendAll(WALL, dash("fox", 9), pursue("hound", 9)).chase.status).toBe("escaped");
  });

  test("an obstacle resolves when the last who was waited for is stopped", () => {
    const stops = {};
    const play = begin(stops).send(dash("fox", 9));
    stops.hound = PARALYSED;
    expect(play.send(READ).view()).toMatchObject({ passed: 1, questions: [{ about: "stopped", runner: "hound" }] });
  });

  test.each(["fox", "horse"])("a crew is stopped with its %s", (id) => {
    const play = begin({ [id]: PARALYSED }, { prey: ["fox", { id: "horse", aboard: "fox", conveyance: "mount" }] });
    expect(play.send(pursue("hound", 9)).runner("fox").gap).toBe(3);
  });

  test("a hero with no health is stopped and cannot break free, while an NPC's fall is left to C20", () => {
    const play = begin({ fox: DOWN, hound: DOWN }, { prey: [hero("fox")], together: true });
    expect(play.send(pursue("hound", 18)).chase.status).toBe("caught");
  });

  test("a hero who is stopped after being caught is no longer waited for", () => {
    const stops = {};
    const play = begin(stops, { prey: [hero("fox")], together: true }).sendAll(dash("fox", 3), pursue("hound", 30));
    stops.fox = PARALYSED;
    expect([play.chase.status, play.send(READ).chase.status]).toEqual(["running", "caught"]);
  });

  test("a mishap's own condition stops for one obstacle", () => {
    const play = begin({ fox: MISHAP }).sendAll(pursue("hound", 3), WALL);
    expect(play.refusal(dash("fox", 9))).toBeNull();
  });

  test("the GM lets it run on, until another condition comes", () => {
    const stops = { fox: PARALYSED };
    const play = begin(stops).sendAll({ do: "runOn", runner: "fox" }, dash("fox", 9), pursue("hound", 9), WALL);
    expect(play.runner("fox").awaited).toBe(true);
    stops.fox = { condition: "petrified" };
    expect(play.refusal(dash("fox", 9))).toBe("stop.refusal");
  });
});

describe("in a clock chase", () => {
  test("a stopped runner earns nothing, and is left behind when the others get away", () => {
    const play = clockChase({ clock: 5, prey: ["fox", "hare", "vole"] }, world({ vole: PARALYSED })).send(END_TURN);
    expect(play.view().score.prey).toBe(2);
    expect([play.send(END_ROUND).chase.status, statesOf(play)]).toEqual(["mixed", ["escaped", "escaped", "caught"]]);
  });

  test("prey who are all stopped do not get away", () => {
    const stops = {};
    const play = clockChase({ clock: 5, prey: [{ id: "fox", actions: 2 }] }, world(stops)).send(END_TURN);
    stops.fox = PARALYSED;
    expect(play.send(END_ROUND).view()).toMatchObject({ status: "running", clock: 5 });
  });

  test("a mishap's condition that comes after its turn costs the next one, and no more", () => {
    const stops = {};
    const play = clockChase({ die: 20, clock: 10, prey: ["fox", "hare"] }, world(stops)).send(run("fox"));
    stops.fox = MISHAP;
    const refusals = [1, 2].map(() => play.sendAll(END_ROUND, PREY_FIRST).refusal(run("fox")));
    expect(refusals).toEqual(["stop.refusal", null]);
  });
});

describe("in a points chase", () => {
  const rows = Array(3).fill({ points: 1 });

  test("a steady side does not move while all of it is stopped", () => {
    const placeWith = (stops) =>
      pointsChase({ rows, lead: 2, steady: "hunters", hunters: ["hound", "wolf"] }, world(stops))
        .send(END_TURN)
        .view().place.hunters;
    expect([placeWith({ hound: PARALYSED }), placeWith({ hound: PARALYSED, wolf: PARALYSED })]).toEqual([1, 0]);
  });

  test("a stopped hero is left behind at the last obstacle", () => {
    const play = pointsChase(
      { rows, lead: 2, profile: "d20", prey: [hero("fox"), hero("hare")] },
      world({ hare: DOWN }),
    ).send(attempt("fox", 15));
    expect([play.chase.status, statesOf(play)]).toEqual(["mixed", ["escaped", "caught"]]);
  });
});

test("players are not told a masked runner's condition", () => {
  const stops = {};
  const play = clockChase({ hunters: [{ id: "hound", masked: true }] }, world(stops));
  stops.hound = PARALYSED;
  expect(JSON.stringify([play.send(READ).story(null), play.view("ann")])).not.toContain("paralyzed");
});
