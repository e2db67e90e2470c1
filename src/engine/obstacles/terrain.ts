import * as v from "valibot";

export const TERRAIN_IDS = [
  "air",
  "coast",
  "desert",
  "forest",
  "mountains",
  "plains",
  "ruins",
  "sea",
  "tundra",
  "underground",
  "urban",
  "wetlands",
] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

// These schemas are stored in the log. `commands/inputs.ts` has the limits for what people enter.

export const Terrain = v.object({
  /** The RollTable that obstacles come from. */
  uuid: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  /** The shipped terrain that this is, or was copied from. Sea and air have rules of their own. */
  kind: v.optional(v.picklist(TERRAIN_IDS)),
});
export type Terrain = v.InferOutput<typeof Terrain>;

/** Something that the terrain puts in the way. Without a name, it waits for the GM to give it one. */
export const Hazard = v.object({
  name: v.string(),
  /** The line to read aloud. */
  text: v.optional(v.string()),
  /** What the row tells the GM alone. Only a GM's view may hold it. */
  secret: v.optional(v.string()),
  hide: v.optional(v.boolean(), false),
  /** Rows that this used up, in tables that draw without replacement. */
  rows: v.optional(v.array(v.string())),
});
export type Hazard = v.InferOutput<typeof Hazard>;

/** The part of an obstacle's view that only a GM gets. */
export function secretOf(hazard: Hazard | undefined, viewer: { isGM: boolean }): Pick<Hazard, "secret"> {
  return viewer.isGM && hazard?.secret ? { secret: hazard.secret } : {};
}
