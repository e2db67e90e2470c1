import { describe, expect, test } from "vitest";
import { costsIn, keyOfMishap, recentMishaps } from "../../src/engine/log/costs";
import { stepsBack } from "../../src/engine/log/timeline";
import { amountsByType, readDamage, writeDamage } from "../../src/engine/obstacles/damage";
import { readRules } from "../../src/reading/rows/rules";
import { attempt, clockChase, END_ROUND, pointsChase, REDO, refusalOf, UNDO } from "./support/play.js";
import { DND5E } from "./support/vocabularies.js";

const MISHAP = { text: "Scalded.", damage: "1d4 fire", condition: "frightened 2" };
const VAT = { name: "Vat", approaches: [{ check: "run", difficulty: 15 }], mishap: MISHAP, points: 4 };
const BUSY = { prey: [{ id: "fox", actions: 3 }, "vixen"] };
const whoSuffered = (play) => play.chase.mishaps.map(({ runner }) => runner);

describe("O5: damage as people type it", () => {
  test.each([
    ["2d6", "2d6"],
    [" 2D6 + 1 ", "2d6 + 1"],
    ["2W6", "2d6"],
    ["2d6 fire", "2d6 fire"],
    ["2d6 Fire Damage", "2d6 fire"],
    ["2d6fire", "2d6 fire"],
    ["2d6[fire]", "2d6 fire"],
    ["2d6\u00a0(fire)", "2d6 fire"],
    ["7 (2d6) points of fire damage", "2d6 fire"],
    ["1d6−1 cold", "1d6-1 cold"],
    ["1d6 piercing + 1d4 poison", "1d6 piercing + 1d4 poison"],
    ["1d6 piercing, 1d4 poison", "1d6 piercing + 1d4 poison"],
    ["1d6 piercing damage plus 2 poison damage", "1d6 piercing + 2 poison"],
    ["1d6 fire + 2", "1d6 fire + 2"],
    ["(2d6+3)[fire]", "2d6+3 fire"],
    ["2d6 Fire damage.", "2d6 fire"],
    ["1d6 de feu", "1d6 feu"],
  ])("%s is %s, and reads back the same", (typed, written) => {
    expect(writeDamage(readDamage(typed))).toBe(written);
    expect(readDamage(written)).toEqual(readDamage(typed));
  });

  test.each([
    "",
    "fire",
    "2d6 x 2",
    "500d6 fire",
    "1d6 or prone",
    "@str",
    "2d6 fire and cold",
    "1d4 Str",
    "2d6 sanity",
    "1d6 healing",
    "1d6 rounds",
  ])("%j is no damage", (typed) => expect(readDamage(typed)).toBeUndefined());

  test("a command with damage that cannot be rolled is refused", () => {
    expect(refusalOf(() => pointsChase({ rows: [{ mishap: { text: "Ow", damage: "lots" } }, {}] }))).toBeTruthy();
  });

  test("each type has what its own dice came to, and a typed total is shared as their means are", () => {
    const { damageParts } = readDamage("2d6+1 piercing + 1d4 poison");
    const faces = [2, 5, 4].map((value, at) => [at < 2 ? 6 : 4, value]);
    expect(amountsByType({ total: 12, faces }, damageParts)).toEqual([
      { amount: 8, type: "piercing" },
      { amount: 4, type: "poison" },
    ]);
    expect(amountsByType({ total: 6 }, damageParts)).toEqual([
      { amount: 5, type: "piercing" },
      { amount: 1, type: "poison" },
    ]);
  });
});

describe("O5: a row's words", () => {
  test.each([
    ["take 1d4 bludgeoning damage", "1d4 bludgeoning"],
    ["take [[/damage 1d6 bludgeoning]] damage", "1d6 bludgeoning"],
    ["@Damage[(2d6+1)[fire]]", "2d6+1 fire"],
    ["2 (1d4) piercing damage plus 3 (1d6) poison damage", "1d4 piercing + 1d6 poison"],
    ["1d6 damage (cold)", "1d6 cold"],
    ["take 1d6 damage and curse the cold", "1d6"],
  ])("%s deals %s", (words, damage) => {
    expect(writeDamage(readRules(`Failure: ${words}`, DND5E).mishap)).toBe(damage);
  });

  test.each(["1d4 Strength damage", "1d6 sanity damage", "1d4 points of Con damage"])(
    "%s is none to health",
    (words) => {
      expect(readRules(`Failure: take ${words}`, DND5E).mishap.damage).toBeUndefined();
    },
  );

  test.each([
    ["poisoned 2", 2],
    ["two levels of poisoned", 2],
    ["one level of poisoned", undefined],
    ["poisoned 2 rounds", undefined],
    ["poisoned, 3 damage", undefined],
  ])("%s gives the level %s", (words, level) => {
    const { mishap } = readRules(`Failure: ${words}`, DND5E);
    expect([mishap.condition, mishap.level]).toEqual(["poisoned", level]);
  });
});

describe("O5: a runner suffers one obstacle's mishap once", () => {
  const pointsAtVat = () => pointsChase({ rows: [VAT, VAT, VAT, VAT], ...BUSY });

  test("in a clock chase, however many actions it has, and its ally suffers too", () => {
    const play = clockChase({ profile: "d20", route: [VAT, VAT, VAT], everyRound: true, risky: true, ...BUSY });
    for (const by of ["fox", "fox", "fox", "vixen"]) play.send({ do: "run", by, total: 9, approach: 0 });
    expect(whoSuffered(play)).toEqual(["fox", "vixen"]);
  });

  test("in a points chase, in later rounds too, and again at the next obstacle", () => {
    const play = pointsAtVat().send(attempt("fox", 9));
    expect(["fox", "vixen"].map((id) => play.moves(id)[0].way.hasMishap)).toEqual([false, true]);
    expect(whoSuffered(play.sendAll(END_ROUND, attempt("fox", 9)))).toEqual(["fox"]);
    play.sendAll(END_ROUND, attempt("fox", 30), attempt("vixen", 30), END_ROUND, attempt("fox", 9));
    expect(whoSuffered(play)).toEqual(["fox", "fox"]);
  });

  test("a runner who splits off does not suffer it again", () => {
    const play = pointsChase({ rows: [VAT, VAT, VAT, VAT], hunters: ["hound", "dog"], ...BUSY });
    const offshoot = play.sendAll(attempt("fox", 9), END_ROUND).split("fox", "dog");
    expect(whoSuffered(offshoot.send(attempt("fox", 9)))).toEqual([]);
  });

  test("an undone miss does not count", () => {
    const play = pointsAtVat().sendAll(attempt("fox", 9), UNDO, attempt("fox", 8));
    expect(whoSuffered(play)).toEqual(["fox"]);
  });
});

describe("what a chase costs", () => {
  const costsOf = (play) => costsIn(play.timeline, play.reader).map(({ kind, amount }) => `${kind} ${amount}`);
  const scalded = () => pointsChase({ rows: [VAT, VAT, VAT, VAT] }).send(attempt("fox", 9), { faces: [3] });

  test("is what the steps that stand say", () => {
    const play = scalded();
    expect(costsOf(play)).toEqual(["damage 3", "condition 2"]);
    expect(costsIn(play.timeline, play.reader)[0].parts).toEqual([{ amount: 3, type: "fire" }]);
    expect(costsOf(play.send(UNDO))).toEqual([]);
    expect(costsOf(play.send(REDO))).toEqual(["damage 3", "condition 2"]);
    expect(costsOf(play.send({ do: "reroll", by: "fox", total: 18 }))).toEqual([]);
  });

  test("a mishap is recent until the phase after its own has ended", () => {
    const play = scalded();
    const isRecent = () => recentMishaps(stepsBack(play.timeline)).has(keyOfMishap(play.chase.mishaps[0]));
    expect(isRecent()).toBe(true);
    play.send(END_ROUND);
    expect(isRecent()).toBe(true);
    play.send(END_ROUND);
    expect(isRecent()).toBe(false);
  });
});
