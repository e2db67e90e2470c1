import { describe, expect, test } from "vitest";
import { allSteps } from "../../src/engine/log/timeline";
import { chaptersOf, chartOf } from "../../src/engine/story/recap";
import { attempt, END_ROUND, END_TURN, GM, pointsChase, UNDO } from "./support/play.js";

/** Every word of the obstacle at place 3 begins with "@3", and its difficulty is 703. */
const rowAt = (place) => ({
  name: `@${place} name`,
  text: `@${place} line`,
  img: `@${place}.png`,
  secret: "The GM's note",
  points: 1,
  approaches: [{ label: `@${place} way`, check: `@${place} check`, difficulty: 700 + place }],
  mishap: { text: `@${place} mishap`, damage: "1d4" },
});
const ROWS = [0, 1, 2, 3, 4, 5].map(rowAt);
const FOX = { prey: [{ id: "fox", owners: ["ann"] }] };
const HOUND = { hunters: [{ id: "hound", owners: ["bob"] }] };
const chase = (input) => pointsChase({ rows: ROWS, lead: 2, ...input });
const [HIT, MISS] = [709, 699];
/** The prey end at place 3 and the hunters at 1, and each has had a mishap there. */
const played = (input) =>
  chase(input).sendAll(
    attempt("fox", HIT),
    attempt("hound", HIT),
    END_ROUND,
    attempt("fox", MISS),
    attempt("hound", MISS),
  );

/** The view, the whole story and every runner's buttons. */
function allSeenBy(play, user) {
  const story = chaptersOf(play.procedure, allSteps(play.timeline), play.perspective(user));
  return JSON.stringify([play.view(user), story, play.chase.runners.map(({ id }) => play.moves(id, user))]);
}

const placesKnownTo = (play, user) => [...new Set(allSeenBy(play, user).match(/(?<=@)\d/g))].sort().join("");

describe("O11: a viewer knows the obstacles that their side has reached, and no others", () => {
  test.each([
    ["the players flee", FOX, { ann: "0123", onlooker: "0123", card: "0123" }],
    ["the players hunt", HOUND, { bob: "01", onlooker: "01", card: "01" }],
    ["both sides have players", { ...FOX, ...HOUND }, { ann: "0123", bob: "01", onlooker: "01", card: "01" }],
  ])("when %s", (_, sides, known) => {
    const play = played(sides);
    for (const [viewer, places] of Object.entries(known)) {
      const user = viewer === "card" ? null : viewer;
      expect(placesKnownTo(play, user), viewer).toBe(places);
      expect(allSeenBy(play, user)).not.toContain("GM's note");
    }
    expect([placesKnownTo(play, GM), play.view().obstacle.secret]).toEqual(["012345", "The GM's note"]);
  });

  test("nor is a hunter told the difficulty or the odds of what the prey face", () => {
    const play = played({ ...FOX, ...HOUND });
    expect(allSeenBy(play, "bob")).not.toMatch(/70[23]/);
    expect(["ann", "bob", null].map((user) => play.odds(attempt("fox"), user))).toEqual([0, null, null]);
  });

  test("steady prey give nothing away by passing obstacles", () => {
    expect(placesKnownTo(chase({ ...HOUND, steady: "prey" }).send(END_ROUND), "bob")).toBe("0");
  });

  test("the GM can show one early, and take that back", () => {
    const play = chase(HOUND).send({ do: "show", place: 4 });
    expect(placesKnownTo(play, "bob")).toBe("04");
    expect(allSeenBy(play, "bob")).not.toMatch(/GM's note/);
    expect(Object.keys(play.view("bob").course[4])).toEqual(["names", "img"]);
    expect(placesKnownTo(play.send(UNDO), "bob")).toBe("0");
    expect(play.refusal({ do: "show", place: 6 })).toBe("refusal.nothingAhead");
  });

  test("only the prey see a fork's branches, and their view has just the names and approaches", () => {
    const play = chase({ ...FOX, ...HOUND, rows: [ROWS[0], ROWS[1], [rowAt(8), rowAt(9)], ROWS[3]] });
    expect(JSON.stringify(play.view("ann")).match(/@[89][^"]*/g)).not.toContain("@8 line");
    expect(play.view("ann").fork).toMatchObject([
      { name: "@8 name", approaches: [{ difficulty: 708 }] },
      { name: "@9 name" },
    ]);
    expect([placesKnownTo(play, "bob"), placesKnownTo(play, null)]).toEqual(["0", "0"]);
  });

  test("the ending shows no more", () => {
    expect(placesKnownTo(chase(HOUND).send({ do: "end", outcome: "escaped" }), "bob")).toBe("0");
  });
});

describe("O4: secret difficulties", () => {
  test("are in no player's view, story, buttons or odds", () => {
    const play = played({ ...FOX, secretDifficulties: true });
    for (const user of ["ann", null]) {
      expect(allSeenBy(play, user)).not.toMatch(/70[0-5]/);
      expect(play.odds(attempt("fox"), user)).toBeNull();
    }
    expect([play.view().obstacle.approaches[0].difficulty, play.odds(attempt("fox"))]).toEqual([703, 0]);
  });

  test("one approach can keep its own", () => {
    const approaches = [{ difficulty: 15, isSecret: true }, { difficulty: 13 }];
    const play = chase({ ...FOX, rows: Array(3).fill({ approaches }) });
    expect(play.view("ann").obstacle.approaches.map(({ difficulty }) => difficulty)).toEqual([null, 13]);
    const [first, second] = [0, 1].map((approach) => play.odds(attempt("fox", undefined, { approach }), "ann"));
    expect([first, second]).toEqual([null, expect.closeTo(0.5)]);
  });

  test("outlast an undo", () => {
    const play = chase(FOX).sendAll(attempt("fox", HIT), { do: "options", secretDifficulties: true }, UNDO, UNDO);
    expect(play.view("ann")).toMatchObject({ place: { prey: 2 }, obstacle: { approaches: [{ difficulty: null }] } });
  });
});

describe("the veil", () => {
  test("keeps the other side's place and points, the pace and the escape lead", () => {
    const play = played({ ...FOX, veiled: true, escape: 4 });
    const hidden = { place: { prey: 3, hunters: null }, points: { hunters: null }, pace: null, escape: null };
    expect(play.view("ann")).toMatchObject(hidden);
    expect(allSeenBy(play, "ann")).not.toMatch(/story\.(lead|aim)/);
    expect(chartOf(play.procedure, play.timeline, play.perspective("ann")).bounds).toBeNull();
  });

  test("keeps which obstacle the hunters are at, even though the prey have seen it", () => {
    const play = chase({ ...FOX, ...HOUND, veiled: true }).sendAll(END_TURN, attempt("hound", HIT));
    const toldTo = (user) => JSON.stringify([play.story(user), play.moves("hound", user)]);
    expect([toldTo("ann"), toldTo(null)].join()).not.toMatch(/@|story\.drawn/);
    expect(play.odds(attempt("hound"), "ann")).toBeNull();
    expect(toldTo("bob")).toContain("@1 name");
  });

  test("tells nothing of a steady side's moves", () => {
    const play = chase({ ...FOX, veiled: true, steady: "hunters", pace: 0.5 });
    expect([play.send(END_TURN).story("ann"), play.sendAll(END_ROUND, END_TURN).story("ann")]).toEqual([[], []]);
  });
});
