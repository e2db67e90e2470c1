import { describe, expect, test } from "vitest";
import { clockChase, distanceChase, run } from "./support/play.js";

const check = (id, bonus, ...uses) => ({ id, label: id, bonus, uses });
const chaseWith = (dice, fox) => clockChase({ dice, risky: true, prey: [{ id: "fox", ...fox }] });

describe("an actor's numbers", () => {
  const sheet = { checks: [check("ath", 1, "run", "obstacle"), check("acr", 6, "run"), check("ste", 9, "hide")] };

  test("one click takes the best check that fits", () => {
    expect(chaseWith("d20", { sheet }).send(run("fox")).rolled).toMatchObject({ check: "acr", bonus: 6 });
    expect(chaseWith("d20", { sheet }).send({ do: "obstacle", by: "fox" }).rolled.check).toBe("ath");
  });

  test("the best check is judged by its dice as well as its bonus", () => {
    const checks = [
      { ...check("a", 6, "run"), dice: 1 },
      { ...check("b", 1, "run"), dice: 2 },
    ];
    expect(chaseWith("aether", { sheet: { checks } }).send(run("fox")).formulas).toEqual(["2d10 + 1"]);
  });

  test("typed numbers win over them, and averages fill in for them", () => {
    expect(chaseWith("d20", { sheet, numbers: { acr: 0 } }).send(run("fox")).rolled.check).toBe("ath");
    expect(chaseWith("d20", { sheet }).send({ do: "attack", by: "fox" }).formulas).toEqual(["1d20 + 2"]);
  });

  test("they count only in their own profile", () => {
    expect(chaseWith("osr", { sheet: { ...sheet, profile: "d20" } }).send(run("fox")).rolled.bonus).toBe(3);
  });

  test("a runner with no check for swimming uses the one for running", () => {
    const play = distanceChase({ dice: "d20", terrain: "sea", prey: [{ id: "fox", sheet }] });
    expect(play.send({ do: "dash", by: "fox" }).rolled.check).toBe("acr");
  });
});

describe("a GM's own profile", () => {
  const profile = {
    id: "own",
    name: "Own",
    roll: "3d6",
    advantage: "4d6kh3",
    disadvantage: "4d6kl3",
    bands: [9, 12, 15, 18, 21],
    checks: [
      { id: "grit", label: "Grit", formula: "@grit", use: "run" },
      { id: "shell", label: "Shell", formula: "@shell", use: "armour" },
    ],
  };
  const sheet = { checks: [{ ...check("grit", 0, "run"), extra: "1d4" }] };

  test("its formulas and its bands are used", () => {
    const play = chaseWith(profile, { sheet }).send({ do: "obstacle", by: "fox", edge: 1 }, { faces: [1, 3, 4, 5, 3] });
    expect([play.formulas, play.acted.band]).toEqual([["4d6kh3 + 1d4"], "exceptional"]);
  });

  test("a path that the actor lacks is refused, never rolled as 0, until a number is typed", () => {
    expect(chaseWith(profile).refusal(run("fox"))).toBe("refusal.missingPath");
    expect(chaseWith(profile, { numbers: { grit: 2 } }).send(run("fox")).formulas).toEqual(["3d6 + 2"]);
    expect(chaseWith(profile, { sheet }).refusal({ do: "attack", by: "fox" })).toBe("refusal.missingPath");
    expect(chaseWith(profile, { sheet }).send({ do: "attack", by: "fox", against: 4 }).acted.success).toBe(true);
  });
});
