import { describe, expect, test } from "vitest";
import { chancesOf } from "../../src/dice/distribution";
import { chanceOfGoal } from "../../src/dice/goal";
import { areComparable, diceKindOf } from "../../src/dice/presets";
import { VARIANT_IDS } from "../../src/dice/profile";
import { specOf } from "../../src/engine/runners/sheet";
import { LOOKUPS, runnerOf } from "./support/play.js";

// The expected values are from each game's Foundry system (R13).

const kindOf = (profile) => diceKindOf({ profile });
const specFor = (profile, bonus, edge = 0) => kindOf(profile).rollOf({ bonus }, { edge });
const rolled = (profile, shown, number) => specFor(profile, number).method.read({ total: shown }, 0);
const nameOf = (profile, roll) =>
  kindOf(profile)
    .words.result({ ...roll, under: undefined })
    .key.split(".")
    .at(-1);

/** The faces at which the result changes, from 1 up. */
function tableOf(profile, number, sides = 100) {
  const names = Array.from({ length: sides }, (_, below) => nameOf(profile, rolled(profile, below + 1, number)));
  return names.flatMap((name, below) => (name === names[below - 1] ? [] : `${below + 1} ${name}`)).join(", ");
}

describe("a game's own degrees", () => {
  test.each([
    ["coc7", 60, "1 critical, 2 extreme, 13 hard, 31 regular, 61 failure, 100 fumble"],
    ["coc7", 45, "1 critical, 2 extreme, 10 hard, 23 regular, 46 failure, 96 fumble"],
    ["brp", 62, "1 critical, 5 special, 13 success, 63 failure, 99 fumble"],
    ["brp", 120, "1 critical, 7 special, 25 success, 96 failure, 100 fumble"],
    ["rqg", 62, "1 critical, 4 special, 13 success, 63 failure, 99 fumble"],
    ["rqg", 30, "1 critical, 3 special, 7 success, 31 failure, 97 fumble"],
    ["rqg", 2, "1 critical, 2 success, 6 failure, 96 fumble"],
  ])("%s at %i", (profile, skill, table) => {
    expect(tableOf(profile, skill)).toBe(table);
  });

  test("Dragonbane has Dragons and Demons, and Cairn only successes and failures", () => {
    expect(tableOf("dragonbane", 12, 20)).toBe("1 dragon, 2 success, 13 failure, 20 demon");
    expect(tableOf("saves", 12, 20)).toBe("1 success, 13 failure");
  });

  test("in Delta Green doubles are critical, and a low roll is only a success", () => {
    const names = [1, 5, 44, 60, 61, 66, 97, 100].map((shown) => nameOf("deltagreen", rolled("deltagreen", shown, 60)));
    expect(names.join(" ")).toBe("critical success critical success failure criticalFailure failure criticalFailure");
  });

  test("Coriolis takes three sixes for a critical", () => {
    const degreeAt = (total) => kindOf("coriolis").degreeOf({ total, shown: total }, 1);
    expect([0, 1, 2, 3].map(degreeAt)).toEqual(["failure", "success", "success", "critical"]);
  });

  test.each([
    ["coc7", [60, 60, 30]],
    ["brp", [95, 60, 30]],
    ["dragonbane", [60, 60, 60], 12],
    // Doubles are read against the skill itself: 66 and 77 fail an easy task, and 44 and 55 pass a hard one.
    ["deltagreen", [78, 60, 42]],
    ["rqg", [80, 60, 40]],
  ])("the chances of an easy, a standard and a hard task in %s", (profile, chances, number = 60) => {
    const kind = kindOf(profile);
    const totals = [-1, 0, 1].map((grade) => kind.ownDifficulty(kind.grading.standard + grade * kind.grading.step));
    const chanceAt = (total) => chanceOfGoal(kind, specFor(profile, number), { rivals: [{ roll: { total } }] });
    expect(totals.map((total) => Math.round(100 * chanceAt(total)))).toEqual(chances);
  });

  test("Dragonbane's boons and banes stack", () => {
    const chanceWith = (edge) =>
      chanceOfGoal(kindOf("dragonbane"), specFor("dragonbane", 10, edge), { rivals: [{ roll: { total: 1 } }] });
    expect([specFor("dragonbane", 10, 2).dice, specFor("dragonbane", 10, -2).dice]).toEqual(["3d20kl", "3d20kh"]);
    expect(chanceWith(2)).toBeCloseTo(7 / 8);
    expect(chanceWith(-2)).toBeCloseTo(1 / 8);
  });

  test("in Savage Worlds only a Wild Card has the wild die, and a task is 2 either way", () => {
    const diceOf = (profile, runner) =>
      specOf([runnerOf({ id: "fox", ...runner }, "prey", "step")], "run", {}, { profile }, LOOKUPS).dice;
    const [wild, plain] = ["{1d6x,1d6x}kh", "1d6x"];
    expect(diceOf("swade", {})).toBe(plain);
    expect(diceOf("swade", { owners: ["ann"] })).toBe(wild);
    expect(diceOf("swade", { sheet: { isExtra: false } })).toBe(wild);
    expect(diceOf("swade", { owners: ["ann"], sheet: { isExtra: true } })).toBe(plain);
    expect(diceOf("step", {})).toBe(wild);
    expect(kindOf("swade").grading).toEqual({ standard: 4, step: 2 });
  });
});

describe("two rolls against each other", () => {
  test.each([
    ["coc7", "the higher skill", [50, 70], [31, 60]],
    ["coc7", "the better level, whatever the skill", [15, 30], [50, 90]],
    ["deltagreen", "the higher roll", [58, 60], [5, 90]],
    ["deltagreen", "a critical", [11, 30], [89, 90]],
    ["brp", "the higher roll", [55, 60], [20, 60]],
    ["dragonbane", "the lower roll", [4, 8], [5, 16]],
  ])("in %s, %s wins", (profile, _, winner, loser) => {
    const [won, lost] = [winner, loser].map(([shown, number]) => rolled(profile, shown, number));
    expect([kindOf(profile).reaches(won, lost), kindOf(profile).reaches(lost, won)]).toEqual([true, false]);
  });

  test.each(VARIANT_IDS)("the odds in %s are those of every pair of results", (profile) => {
    const kind = kindOf(profile);
    const [own, theirs] = [1, -1].map((by) => specFor(profile, kind.average.bonus + by));
    let chance = 0;
    for (const mine of chancesOf(own))
      for (const their of chancesOf(theirs)) if (kind.reaches(mine, their)) chance += mine.chance * their.chance;
    expect(chanceOfGoal(kind, own, { rivals: [{ roll: theirs }] })).toBeCloseTo(chance, 9);
  });

  test("in coc7 an attack must reach a better level than the Dodge, and its odds say so", () => {
    const kind = kindOf("coc7");
    const [own, theirs] = [70, 50].map((skill) => specFor("coc7", skill));
    let chance = 0;
    for (const mine of chancesOf(own))
      for (const their of chancesOf(theirs))
        if (mine.total > Math.max(0, their.total)) chance += mine.chance * their.chance;
    expect(chanceOfGoal(kind, own, { isAttack: true, rivals: [{ roll: theirs }] })).toBeCloseTo(chance, 9);
  });

  test("rolls with the same name cover the same ground", () => {
    const groundAt = (shown) => kindOf("deltagreen").groundOf(rolled("deltagreen", shown, 60));
    expect([groundAt(5), groundAt(62)]).toEqual([groundAt(59), groundAt(95)]);
    expect(groundAt(59)).toBeGreaterThan(groundAt(62));
  });

  test("a preset's standing rolls are not held against its variant's", () => {
    expect(areComparable({ profile: "percentile" }, { profile: "brp" })).toBe(false);
  });
});
