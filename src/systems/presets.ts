import type { PresetId, VariantId } from "../dice/profile";

/** Each id is that of the system's own manifest, and its core roll succeeds when the preset's does. */
const SYSTEMS: [PresetId, string][] = [
  ["percentile", "brp deltagreen rqg"],
  ["under", "cairn dragonbane mausritter"],
  ["sixes", "alienrpg coriolis-tgd forbidden-lands mutant-year-zero vaesen yzecoriolis"],
  ["highest", "band-of-blades blades-in-the-dark scum-and-villainy"],
  ["step", "swade"],
  ["2d6", "pbta"],
  ["d20", "archmage black-flag dcc morkborg sfrpg shadowdark"],
];

/** The dice of game systems that have no adapter, by the system's id. */
export const PRESET_OF_SYSTEM: Partial<Record<string, PresetId>> = Object.fromEntries(
  SYSTEMS.flatMap(([preset, ids]) => ids.split(" ").map((id) => [id, preset])),
);

/** The systems whose degrees are not their preset's. */
export const VARIANT_OF_SYSTEM: Partial<Record<string, VariantId>> = {
  CoC7: "coc7",
  brp: "brp",
  cairn: "saves",
  deltagreen: "deltagreen",
  dragonbane: "dragonbane",
  mausritter: "saves",
  rqg: "rqg",
  swade: "swade",
  yzecoriolis: "coriolis",
};
