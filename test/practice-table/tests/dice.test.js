import { expect, test } from "vitest";
import { fixDice, Roll, seedDice } from "../common/dice/roll.js";

test.each([
  ["1d20 + @a.b - @missing", [11], 9],
  ["2d20kh", [4, 17], 17],
  ["2d20kl", [4, 17], 4],
  ["4d6dl", [1, 2, 3, 4], 9],
  ["4d6dh2", [1, 2, 3, 4], 3],
  ["1d6x", [6, 6, 2], 14],
  ["1d6xo", [6, 6], 12],
  ["1d6x>=5", [5, 1], 6],
  ["1d6r1", [1, 1], 1],
  ["1d6rr<3", [1, 2, 5], 5],
  ["2d6min3max5", [1, 6], 8],
  ["3d10cs>=8", [8, 7, 10], 2],
  ["{1d8x, 1d6x}kh + 1", [3, 6, 2], 9],
  ["floor((1d6[fire] + 1) / 2) * -1.5", [4], -3],
  ["-d4 + max(1, 2) * 3", [2], 4],
  ["(1 + 1)d(2 * 3)", [6, 5], 11],
  ["4df", [1, 2, 3, 3], 1],
])("%s with faces %j makes %d, and survives JSON", async (formula, faces, total) => {
  fixDice(faces);
  const roll = await new Roll(formula, { a: { b: -2 } }).evaluate();
  const copy = Roll.fromJSON(JSON.stringify(roll));
  expect([roll.total, copy.total]).toEqual([total, total]);
  expect(copy.formula).toBe(roll.formula);
  expect(copy.dice.flatMap((die) => die.results)).toHaveLength(faces.length);
});

test.each(["1d", "1d6 +", "(1d6", "banana", "1d6 2", "nope(1)", "1000d6"])("%s is not valid", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
});

test("a roll is evaluated once, and real dice never at once", async () => {
  expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
  expect(new Roll("2d6 + 1").evaluateSync({ maximize: true }).total).toBe(13);
  await expect((await new Roll("1d6").evaluate()).evaluate()).rejects.toThrow("already");
  await expect(new Roll("1d1x").evaluate()).rejects.toThrow("recursion");
});

test("a seed repeats its dice, and they are even", async () => {
  const faces = async () => {
    seedDice(7);
    return (await new Roll("900d6").evaluate()).dice[0].values;
  };
  const first = await faces();
  expect(await faces()).toEqual(first);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(first.filter((one) => one === face).length - 150)).toBeLessThan(40);
  }
});
