import { describe, expect, test } from "vitest";
import { checkLanguages } from "../../tools/translations/languages";
import { temporaryProject } from "./project.js";

const ENGLISH = {
  title: "Chase",
  waits: "Waiting for {names}.",
  rounds: { one: "one round", other: "{count} rounds" },
};
const FRENCH = {
  title: "Poursuite",
  waits: "On attend {names}.",
  rounds: { one: "{count} tour", other: "{count} tours" },
};
const ROW = { name: "1d4 wolves", description: "<p>Fur &amp; teeth.</p>", flags: {} };
const PAIRS = [
  ["1d4 wolves", "1d4 loups"],
  ["Fur & teeth_", "Poils et crocs."],
];

function problemsWith({ words = {}, pairs = PAIRS }) {
  const paths = ["lang/fr.json", "lang/tables/fr.json"];
  const root = temporaryProject({
    "module.json": {
      languages: [{ lang: "en", path: "lang/en.json" }, ...paths.map((path) => ({ lang: "fr", path }))],
    },
    "lang/en.json": ENGLISH,
    "lang/fr.json": { ...FRENCH, ...words },
    "lang/tables/fr.json": { CHASE_TRACKER_TABLES: Object.fromEntries(pairs) },
    "packs/_source/terrains/forest.json": { name: "Forest", flags: {}, results: [ROW] },
  });
  return checkLanguages(root).map((problem) => problem.replace(/^.*?: /, ""));
}

describe("another language", () => {
  test("passes when it is whole, and may have plural forms that English lacks", () => {
    expect(problemsWith({ words: { rounds: { ...FRENCH.rounds, many: "{count} de tours" } } })).toEqual([]);
  });

  test.each([
    [{ title: undefined }, "title is missing"],
    [{ extra: "De trop" }, "extra is unused"],
    [{ waits: "On attend {noms}." }, 'waits has the placeholders "{noms}", and needs "{names}"'],
    [{ rounds: { other: "{count} tours" } }, "rounds.one is missing"],
    [{ rounds: { ...FRENCH.rounds, few: "tours" } }, "rounds.few is a plural form that this language lacks"],
  ])("with %j is told that %s", (words, problem) => expect(problemsWith({ words })).toEqual([problem]));

  test.each([
    [[PAIRS[0]], '"Fur & teeth." is missing'],
    [[...PAIRS, ["A bear", "Un ours"]], '"A bear" is unused'],
    [[["1d4 wolves", "Des loups"], PAIRS[1]], '"1d4 wolves" must keep its dice'],
    [[["1d4 wolves", ["1d4 loups"]]], expect.stringContaining("each translation under its English")],
    [[PAIRS[0], ["Fur & teeth.", "Poils et crocs."]], expect.stringContaining("with _ for a full stop")],
  ])("with the tables' words %j is told so", (pairs, problem) => expect(problemsWith({ pairs })).toEqual([problem]));
});
