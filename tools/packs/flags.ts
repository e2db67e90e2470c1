import * as v from "valibot";
import { ObstacleInput } from "../../src/engine/obstacles/inputs";
import { TERRAIN_IDS } from "../../src/engine/obstacles/terrain";

/** The purposes that a shipped approach can have, with the names that a row's description gives them. */
export const PURPOSE_NAMES = new Map([
  ["run", "Running"],
  ["swim", "Swimming"],
  ["force", "Force"],
  ["charm", "Charm"],
  ["lore", "Lore"],
  ["nature", "Nature"],
  ["hide", "Hiding"],
  ["search", "Searching"],
  ["obstacle", "Craft"],
]);

const rules = v.pipe(
  v.strictObject(v.pick(ObstacleInput, ["hide", "approaches", "mishap", "points", "secret"]).entries),
  v.check(
    ({ approaches = [] }) => approaches.every(({ check }) => PURPOSE_NAMES.has(check)),
    `A check must be one of ${[...PURPOSE_NAMES.keys()].join(", ")}, so that it works in any game`,
  ),
  v.check(({ approaches = [] }) => approaches.every(({ label }) => label !== ""), "An approach needs a label"),
);
export type Rules = v.InferOutput<typeof rules>;

const kind = v.strictObject({
  terrain: v.optional(v.picklist(TERRAIN_IDS, `A terrain must be one of ${TERRAIN_IDS.join(", ")}`)),
  route: v.optional(v.literal(true)),
  /** The name of a steady hunter, for a route that is fled. */
  hunter: v.optional(v.string()),
  /** The kind of chase that it is written for. */
  rules: v.optional(v.string()),
});

export const rowFlags = v.object({ "chase-tracker": v.optional(rules) });
export const tableFlags = v.object({ "chase-tracker": v.optional(kind) });
