import * as v from "valibot";

export const TERRAIN_IDS = [
  "air",
  "coast",
  "desert",
  "forest",
  "mountains",
  "plains",
  "roads",
  "ruins",
  "sea",
  "station",
  "tundra",
  "underground",
  "urban",
  "wetlands",
] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

// These schemas are stored in the log. `rules/inputs.ts` has the limits for what people enter.

export const Terrain = v.object({
  /** The RollTable that obstacles come from. */
  uuid: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  /** The shipped terrain that this is, or was copied from. Sea and air have rules of their own. */
  kind: v.optional(v.picklist(TERRAIN_IDS)),
});
export type Terrain = v.InferOutput<typeof Terrain>;
