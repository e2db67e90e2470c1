import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sitAlone } from "../support/index.js";
import { runMacros as macros010 } from "./macros-0.1.0.js";
import { runMacros as macros020 } from "./macros-0.2.0.js";

/** What the macros gave under a version, on that version's own practice table. Never edit those files. */
const frozen = (version) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/macros/${version}.json`, import.meta.url), "utf8"));

const isNamed = expect.stringMatching(/\S/);

/** The differences that the changelog names, as `[macro, step, change to the frozen step]`. */
const SINCE_010 = [
  // An obstacle that a runner makes is named after the terrain.
  ["the page's clock chase", 3, ({ view }) => (view["obstacles.0.name"] = isNamed)],
  ["clock commands", 6, ({ view }) => (view["obstacles.0.name"] = isNamed)],
  ["clock commands", 30, ({ view }) => (view["obstacles.1.name"] = isNamed)],
  ["a clock chase on aether dice", 12, ({ view }) => (view["obstacles.0.name"] = isNamed)],
  ["a clock chase on d20 dice", 12, ({ view }) => (view["obstacles.0.name"] = isNamed)],
  // Prey who have met their fate keep it.
  ["distance commands", 18, ({ view }) => (view.status = "mixed")],
  // A changed roll keeps the obstacle that it drew.
  ...["the default", "osr"].map((dice) => [
    `a clock chase on ${dice} dice`,
    2,
    ({ view }) => ["name", "text"].forEach((field) => delete view[`obstacles.0.${field}`]),
  ]),
  // With no gap given, OSR+ dice start a metre further apart.
  ...[0, 3, 6, 9].map((step) => [
    "a distance chase on osr dice",
    step,
    ({ view }) => (view["runners.0.gap"] = +(view["runners.0.gap"] + 1).toFixed(6)),
  ]),
  ["a distance chase on osr dice", 0, ({ view }) => (view.escape = 8)],
  // A reroll reaches its roll after others have moved.
  [
    "a late reroll",
    4,
    (step) =>
      Object.assign(step, {
        result: { ok: true, odds: null },
        hooks: "change",
        view: { "score.hunters": 0, "deeds.1": null },
      }),
  ],
];

const searching =
  (label) =>
  ({ view }) =>
    Object.assign(view, { "obstacle.approaches.0.check": "search", "obstacle.approaches.0.label": label });

const SINCE_020 = [
  // `pacing` gives the set-up's course, which has a finish.
  ...Object.entries({ short: [4.3, 9.9, 3], medium: [5, 11, 6], long: [5, 11, 10] }).map(
    ([pacing, [gap, escape, outlast]]) => [
      `a ${pacing} distance chase`,
      0,
      ({ view }) => Object.assign(view, { "runners.0.gap": gap, escape, outlast }),
    ],
  ),
  // A third of the shipped rows have another first way past.
  ...["short", "medium", "long"].map((pacing) => [
    `a ${pacing} points chase`,
    0,
    searching("See where an arm slackens"),
  ]),
  ["terrain roads", 1, searching("Spot the open yard gate")],
];

test.each([
  ["0.1.0", macros010, SINCE_010],
  ["0.2.0", macros020, SINCE_020],
])(
  "the macros of %s give what they gave, but for the changes that the changelog names",
  async (version, run, changes) => {
    const { gm } = await sitAlone({ players: 0 });
    const expected = frozen(version);
    for (const [macro, step, change] of changes) change(expected[macro][step]);

    expect(await gm.evaluate(run)).toEqual(expected);
  },
);
