import { describe, expect, test } from "vitest";
import "./support/world.js";
import { rebased } from "../../src/foundry/tables/merge-route";
import { fieldsOfObstacle, newRoute, placesIn } from "../../src/foundry/tables/written-route";

const way = (label, check = "ath", difficulty = "") => ({ label, check, difficulty });
const [LEAP, SWIM, ROW] = [way("Leap"), way("Swim"), way("Row", "boat")];

/** Each letter is a row, and the letters of one word are a fork. */
function route(outline, ways = []) {
  const rows = outline.split(" ").flatMap((place) =>
    [...place].map((id, branch) => {
      const fields = { ...fieldsOfObstacle({ name: id }), ways };
      return { id, isBranch: branch > 0, fields, source: { fields: structuredClone(fields), isBranch: false } };
    }),
  );
  return { ...newRoute(""), rows, savedRows: rows.map(({ id }) => id) };
}

const outlineOf = ({ rows }) =>
  placesIn(rows)
    .map((place) => place.map(({ id }) => id).join(""))
    .join(" ");

test.each([
  ["both add one", [LEAP, SWIM], [LEAP, SWIM, ROW], [LEAP, SWIM, way("Fly")], [LEAP, SWIM, way("Fly"), ROW]],
  ["one rewords, one adds", [LEAP], [way("Jump")], [LEAP, ROW], [way("Jump"), ROW]],
  ["each changes a field of one", [LEAP], [way("Jump")], [way("Leap", "ath", "15")], [way("Jump", "ath", "15")]],
  ["one empties, one adds", [LEAP, SWIM], [way("", ""), SWIM], [LEAP, SWIM, ROW], [SWIM, ROW]],
  ["one removes, one rewords the next", [LEAP, ROW], [LEAP, way("Punt", "boat")], [ROW], [way("Punt", "boat")]],
  ["one removes what the other has changed", [LEAP, ROW], [ROW], [way("Jump"), ROW], [way("Jump"), ROW]],
  ["an unanswered Save has landed", [LEAP], [LEAP, way("Swim ")], [LEAP, SWIM], [LEAP, way("Swim ")]],
])("ways past, when %s", (_, old, mine, theirs, merged) => {
  const written = route("a", old);
  written.rows[0].fields.ways = mine;
  expect(rebased(written, route("a", theirs)).rows[0].fields.ways).toEqual(merged);
});

describe("the order of a b c", () => {
  test.each([
    ["a b c x", false, "a b c y", "a b c y x"],
    ["c a b", true, "a b c y", "c a b y"],
    ["a b c x", true, "ay b c", "ay b c x"],
    ["a c", true, "a by c", "a y c"],
    ["a b x c", true, "a y b c", "a y b x c"],
    ["a c", true, "c b a", "c a"],
    ["b c", true, "a bc", "bc"],
    ["c a b", true, "b a c", "c a b"],
    ["a bx c", true, "a c", "a x c"],
  ])("changed to %s (moved: %s) over %s is %s", (mine, isReordered, theirs, merged) => {
    const written = { ...route(mine), savedRows: [..."abc"], isReordered };
    expect(outlineOf(rebased(written, route(theirs)))).toBe(merged);
  });
});
