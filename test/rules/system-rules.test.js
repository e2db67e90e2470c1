import { describe, expect, test } from "vitest";
import { portrait } from "../../src/basics/portrait";
import { clockChase, distanceChase, run } from "./support/play.js";

const check = (id, bonus, use, more) => ({ id, label: id, bonus, uses: [use], ...more });
const ATTACK = { do: "attack", by: "fox", target: "hound" };

/** Fox attacks at +5. */
const duel = (naturals, armour) =>
  clockChase({
    dice: "d20",
    prey: [{ id: "fox", sheet: { naturals, checks: [check("bite", 5, "attack")] } }],
    hunters: [{ id: "hound", numbers: { armour } }],
  });

describe("a natural 20 or 1 on an attack", () => {
  test.each([
    ["decide", 40, 20, true],
    ["decide", 2, 1, false],
    ["shift", 34, 20, true],
    ["shift", 35, 20, false],
    ["shift", -4, 1, true],
    ["shift", -3, 1, false],
    [undefined, 26, 20, false],
    [undefined, 6, 1, true],
  ])("by the rule %s against armour %i, a %i hits: %s", (naturals, armour, face, hits) => {
    const play = duel(naturals, armour).send(ATTACK, { faces: [face] });
    expect(play.chase.score.hunters).toBe(hits ? -1 : 0);
  });

  test.each(["decide", "shift", undefined])("the odds by the rule %s are what the twenty faces come to", (naturals) => {
    for (const armour of [-4, 3, 15, 26, 34, 35]) {
      const hits = Array.from({ length: 20 }, (_, face) => duel(naturals, armour).send(ATTACK, { faces: [face + 1] }));
      expect(duel(naturals, armour).odds(ATTACK)).toBeCloseTo(
        hits.filter(({ chase }) => chase.score.hunters).length / 20,
      );
    }
  });

  test("it does nothing to any other check", () => {
    const sheet = { naturals: "decide", checks: [check("dash", 9, "run")] };
    const play = clockChase({ dice: "d20", risky: true, prey: [{ id: "fox", sheet }] });
    expect(play.send(run("fox"), { faces: [1] }).chase.score.prey).toBe(1);
  });
});

test.each([
  [0, "2d20kl + 3"],
  [1, "1d20 + 3"],
  [2, "1d20 + 3"],
  [-1, "2d20kl + 3"],
])("an actor's own disadvantage with the chase's edge of %i rolls %s", (edge, formula) => {
  const sheet = { checks: [check("dash", 3, "run", { edge: -1 })] };
  const play = clockChase({ dice: "d20", risky: true, prey: [{ id: "fox", sheet }] });
  expect(play.send({ ...run("fox"), edge }).formulas[0]).toBe(formula);
});

describe("a hero point", () => {
  const POINT = { do: "heroPoint", by: "fox" };
  const hero = (heroPoints) =>
    clockChase({
      dice: "d20",
      risky: true,
      prey: [{ id: "fox", actions: 2, sheet: { heroPoints, checks: [check("dash", 3, "run")] } }],
    });

  test("rolls the check again, once, and the new roll stands even if it is worse", () => {
    const play = hero(2)
      .send(run("fox"), { faces: [15] })
      .send(POINT, { faces: [2] });
    expect([play.formulas, play.chase.score.prey]).toEqual([["1d20 + 3"], 0]);
    expect(play.refusal(POINT)).toBe("refusal.noReroll");
  });

  test("takes a point, and a single d20 that was really rolled", () => {
    expect(hero(0).send(run("fox")).refusal(POINT)).toBe("refusal.noHeroPoint");
    for (const how of [{ edge: 1 }, { total: 4 }])
      expect(
        hero(1)
          .send({ ...run("fox"), ...how })
          .refusal(POINT),
      ).toBe("refusal.noReroll");
  });
});

test.each([
  ["sea", "boat"],
  ["air", "flying"],
  ["urban", "foot"],
])("a vehicle in the terrain %s travels as %s, and does not tire", (terrain, mode) => {
  const play = distanceChase({
    dice: "d20",
    terrain,
    prey: [{ id: "fox", sheet: { vehicle: true, swims: true, checks: [] } }],
  });
  expect(play.send({ do: "dash", by: "fox" }).runner("fox")).toMatchObject({ mode, fatigue: 0 });
});

describe("token art", () => {
  test.each([
    "ghost-*.webp",
    "ghost-?.webp",
    "ghost-??.png?4",
    "ghost-{a,b}.webp",
    "ghost.{png,webp}",
    "ghosts/*",
    "ghost.webm",
    "ghost.WEBM?123",
    "ghost.mp4#t=1",
  ])("%s is no portrait", (source) => expect(portrait(source)).toBeUndefined());

  test.each([
    "ghost.webp",
    "ghost.webp?123",
    "https://cdn.example/v1.2/ghost.png?sig=a*b/c.webm",
    "Ghost [1] (old).png",
    "old.webm.png",
  ])("%s is one", (source) => expect(portrait(source)).toBe(source));
});
