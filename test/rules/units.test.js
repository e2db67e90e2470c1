import { expect, test } from "vitest";
import { guessSpace, readSpace, spacesFor } from "../../src/basics/units";

const LANGUAGES = "en fr de es pt-BR it pl ru uk cs sv fi nl ca hu tr ja ko zh zh-TW th".split(" ");

function namesOf(unit) {
  const nameOf = (language, unitDisplay, count) =>
    new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay })
      .formatToParts(count)
      .find(({ type }) => type === "unit").value;
  return LANGUAGES.flatMap((language) =>
    ["long", "short"].flatMap((display) => [1, 2, 5].map((count) => nameOf(language, display, count))),
  );
}

test.each([
  ["foot", "feet", ["ft.", " Feet ", "'", "Pieds", "pi.", "FUSS", "pes", "фт."]],
  ["yard", "yards", ["yds", "Yd."]],
  ["meter", "metres", ["M", "Metern", "mts."]],
])("a %s is known by its names in many languages", (name, unit, spellings) => {
  const misread = [...namesOf(name), ...spellings].filter((units) => readSpace({ distance: 2, units })?.unit !== unit);
  expect(misread).toEqual([]);
});

test.each([
  [1, "mi", { length: 5, unit: "feet" }],
  [6, "Meilen", { length: 5, unit: "feet" }],
  [500, "ft", { length: 5, unit: "feet" }],
  [10, "km", { length: 1.5, unit: "metres" }],
  [1, "", { length: 1.5, unit: "metres" }],
  [1, "hexes", { length: 1.5, unit: "metres" }],
  [1, '"', { length: 1.5, unit: "metres" }],
  [1, "constructor", { length: 1.5, unit: "metres" }],
])("a space of %d %s needs asking, and has a guess among its answers", (distance, units, guess) => {
  const grid = { distance, units };
  expect(readSpace(grid)).toBeUndefined();
  expect(guessSpace(grid)).toEqual(guess);
  expect(spacesFor(grid)).toContainEqual(guess);
});

test("a small part of a large unit needs no asking", () => {
  expect(readSpace({ distance: 0.01, units: "km" })).toEqual({ length: 10, unit: "metres" });
});

test("the grid's own number is offered, unless it is too large", () => {
  expect(spacesFor({ distance: 7, units: "Schritt" })).toContainEqual({ length: 7, unit: "metres" });
  expect(spacesFor({ distance: 500, units: "ft" }).filter(({ length }) => length === 500)).toEqual([]);
});
