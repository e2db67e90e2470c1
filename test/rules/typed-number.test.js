import { expect, test } from "vitest";
import { readRating, writeRating } from "../../src/ui/gm/prompts/typed-rating";
import { readList, readNumber } from "../../src/ui/parts/typed-number";
import { refusalOf } from "./support/play.js";

test.each([
  [" 12", 12],
  ["+3", 3],
  ["+ 3", 3],
  ["3,5", 3.5],
  ["3.5", 3.5],
  [",5", 0.5],
  ["−1", -1],
  ["0", 0],
  ["0.125", 0.125],
  ["１２", 12],
  ["  ", undefined],
])("%j is read as %d", (text, number) => {
  expect(readNumber(text, "total")).toBe(number);
});

test.each(["twelve", "1e3", "0x10", "1 2", "3+4", "--1", "1,2,3", "12 m", ".", "Infinity", "2²", "3½"])(
  "%j is not a number",
  (text) => {
    expect(refusalOf(() => readNumber(text, "total"))).toBe("invalid.notANumber");
  },
);

test.each(["1,000", "-12.500"])("%j could mean two things", (text) => {
  expect(refusalOf(() => readNumber(text, "total"))).toBe("invalid.ambiguousNumber");
});

test.each([
  ["2d10+2", { dice: 2, bonus: 2 }],
  [" 3D10 − 1 ", { dice: 3, bonus: -1 }],
  ["d10", { dice: 1, bonus: 0 }],
  ["2d10+3,5", { dice: 2, bonus: 3.5 }],
  ["1d6+1", { dice: 0, bonus: 1 }],
  ["+4", { bonus: 4 }],
])("the rating %j is read, and written so that it reads back", (text, rating) => {
  expect(readRating(text, "agility")).toEqual(rating);
  expect(readRating(writeRating(rating), "agility")).toEqual(rating);
});

test.each(["2d6", "1d20", "2d10+x", "2d10 2"])("%j is no rating", (text) => {
  expect(refusalOf(() => readRating(text, "agility"))).toBe("invalid.notANumber");
});

test("a list is parted by commas, semicolons or lines, without blanks or repeats", () => {
  expect(readList(" Stealth,Animal handling;; Traps\nStealth ")).toEqual(["Stealth", "Animal handling", "Traps"]);
});
