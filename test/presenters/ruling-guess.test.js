import { expect, test } from "vitest";
import { guessedKind, usualRuling } from "../../src/ui/gm/ruling-guess";

test.each([
  ["Cudgel", {}, { kind: "strike", range: "melee" }],
  ["Longbow", {}, { kind: "strike", range: undefined }],
  ["Zweihänder", { type: "weapon" }, { kind: "strike" }],
  ["Old Faithful", { system: { damage: "2d6" } }, { kind: "strike" }],
  ["Throwing net", {}, { kind: "snare", stops: true, range: 10 }],
  ["Bag of marbles", {}, { kind: "snare", stops: false }],
  ["Blink charm", {}, { kind: "boost" }],
])("the GM is offered a fitting ruling on %s", (name, item, ruling) => {
  expect(usualRuling(guessedKind(name, { type: "item", system: {}, ...item }), name)).toMatchObject(ruling);
});
