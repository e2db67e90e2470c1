import { expect, test } from "vitest";
import german from "../../lang/tables/de.json" with { type: "json" };
import { prose } from "../../src/basics/phrase";
import { say } from "../../src/foundry/i18n";
import ownTerrains from "../fixtures/own-terrains.json" with { type: "json" };
import bookTerrains from "../fixtures/terrains.json" with { type: "json" };
import { sitDown } from "./support/index.js";
import { CHASE } from "./support/tables.js";

const TRANSLATED = Object.keys(german.CHASE_TRACKER_TABLES).map((key) =>
  key.replaceAll("_", ".").replace(/1d\d\+1/, "3"),
);

const way = (check) => ({ label: expect.stringMatching(/\w/), check, difficulty: 13 });
const RULES = {
  img: expect.stringContaining("assets/obstacles"),
  approaches: [way(expect.any(String)), way(expect.stringMatching(/^(?!run)/))],
  mishap: expect.objectContaining({ text: expect.stringMatching(/\.$|!$/) }),
};

const at = sitDown();

const facesOf = ({ rows }) =>
  rows.flatMap(({ range: [low, high], name, hide }) => Array.from({ length: high - low + 1 }, () => ({ name, hide })));

test.each([...bookTerrains, ...ownTerrains])("every face of $name draws its row in a chase", async (terrain) => {
  await at.start({ ...CHASE, terrain: terrain.id });
  const drawn = [];
  for (let face = 1; face <= terrain.die; face++) {
    at.gm.fixDice([face, ...(/1d\d/.test(facesOf(terrain)[face - 1].name) ? [2] : [])]);
    await at.order({ do: "draw" });
    drawn.push(at.view().obstacle);
    await at.order({ do: "undo" });
  }
  const text = expect.stringMatching(/^.{30,}$/);
  const expected = facesOf(terrain).map(({ name, hide }) => ({
    name: name.replace(/1d\d\+1/, "3"),
    hide,
    text,
    ...RULES,
  }));
  expect(drawn).toEqual(expected);

  // What stands on the stage can be read aloud, although the API has the book's name.
  expect(drawn.map(({ name }) => say(prose(name))).filter((title) => /[/(]|etc\.| or /.test(title))).toEqual([]);

  // A translation is found by the very words that a draw gives.
  const words = drawn.flatMap(({ name, text, approaches, mishap }) => [
    name,
    text,
    mishap.text,
    ...approaches.map(({ label }) => label),
  ]);
  expect(words.filter((one) => !TRANSLATED.includes(one))).toEqual([]);
});
