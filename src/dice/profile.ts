import * as v from "valibot";
import { Flag } from "../basics/fields";

// These schemas are stored, in chases and in the world's settings. `inputs.ts` has the limits for what people enter.

/** What a check can be for. `armour` is a fixed defence that nobody rolls. */
export const PURPOSES = [
  "run",
  "obstacle",
  "attack",
  "defend",
  "armour",
  "hide",
  "search",
  "swim",
  "boat",
  "drive",
  "ride",
  "force",
  "charm",
  "lore",
  "nature",
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A runner's number for one check. `dice` counts its d10s, in a game that rolls several (R8). */
export const Rating = v.object({ bonus: v.number(), dice: v.optional(v.number()) });
export type Rating = v.InferOutput<typeof Rating>;

export const Check = v.object({
  ...Rating.entries,
  id: v.string(),
  /** Absent for the built-in checks, which are translated by id. */
  label: v.optional(v.string()),
  uses: v.array(v.picklist(PURPOSES)),
  /** The ids of checks that the runner lacks and rolls with this one, as an ability does for a tool. */
  standsFor: v.optional(v.array(v.string())),
  /** Dice that a custom check adds to the profile's roll. */
  extra: v.optional(v.string()),
  /** The `@` path or formula that could not be read. Such a check is refused, never rolled as 0. */
  missing: v.optional(v.string()),
  /** Advantage (1) or disadvantage (-1) that the actor's own state gives. */
  edge: v.optional(v.picklist([-1, 0, 1])),
  /** Effects may change the system's roll in ways that the sheet does not show. */
  inexact: Flag,
});
export type Check = v.InferOutput<typeof Check>;

/** How a game's dice are thrown and read (R12). A runner's number is a bonus, a score, a count of dice or a die's sides. */
export const Throw = v.variant("family", [
  v.object({ family: v.literal("sum"), roll: v.string(), advantage: v.string(), disadvantage: v.string() }),
  v.object({ family: v.literal("under"), sides: v.number() }),
  v.object({ family: v.literal("count"), sides: v.number(), successOn: v.number(), edgeDice: v.number() }),
  v.object({ family: v.literal("highest"), sides: v.number() }),
  /** `wild` is the sides of the die that is thrown beside the runner's, or 0 for none. */
  v.object({ family: v.literal("step"), wild: v.number() }),
]);
export type Throw = v.InferOutput<typeof Throw>;
export type ThrowOf<Family extends Throw["family"]> = Extract<Throw, { family: Family }>;

/** A game's dice, with what it calls each result. A preset's names are translated, and a GM's are text. */
export interface Game<Name = string> {
  throw: Throw;
  failure: Name;
  /** From worst to best. Of several, the last is critical. For rolling under, `from` is in per cent of the runner's number. */
  successes: { name: Name; from: number }[];
  /** An average runner's number. */
  average: number;
  /** What earns two points is not called a critical in this game. */
  isBestPlain?: boolean;
}

export const VARIANT_IDS = ["coc7", "deltagreen", "brp", "rqg", "dragonbane", "saves", "coriolis", "swade"] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

const Named = {
  id: v.string(),
  name: v.string(),
  checks: v.array(v.object({ id: v.string(), label: v.string(), formula: v.string(), use: v.picklist(PURPOSES) })),
  /** The path to current health in the actor's system data, if harm should be able to reach it. */
  health: v.optional(v.string()),
  /** That number is the damage taken. */
  healthCountsUp: v.optional(v.boolean()),
};

/** A sum that is read in OSR+'s five bands, and moves a runner by a third of itself. */
export const BandedProfile = v.object({
  ...Named,
  roll: v.string(),
  advantage: v.string(),
  disadvantage: v.string(),
  bands: v.pipe(v.array(v.number()), v.length(5)),
});
export type BandedProfile = v.InferOutput<typeof BandedProfile>;

export const GameProfile = v.object({
  ...Named,
  game: v.object({
    throw: Throw,
    failure: v.string(),
    successes: v.pipe(v.array(v.object({ name: v.string(), from: v.number() })), v.nonEmpty()),
    average: v.number(),
    /** Its degrees are this game's, and of the above only the average counts (R13). */
    variant: v.optional(v.picklist(VARIANT_IDS)),
  }),
});
export type GameProfile = v.InferOutput<typeof GameProfile>;

export const CustomProfile = v.union([GameProfile, BandedProfile]);
export type CustomProfile = v.InferOutput<typeof CustomProfile>;
export type CustomCheck = CustomProfile["checks"][number];

export const GAME_IDS = ["percentile", "under", "sixes", "highest", "step", "2d6"] as const;
export type GameId = (typeof GAME_IDS)[number];
export const PRESET_IDS = ["osr", "aether", "d20", ...GAME_IDS] as const;
export type PresetId = (typeof PRESET_IDS)[number] | VariantId;

/** A chase keeps its own copy of a custom profile, so that deleting the profile cannot stop it. */
export const Dice = v.object({
  profile: v.union([v.picklist([...PRESET_IDS, ...VARIANT_IDS]), CustomProfile]),
  typed: v.boolean(),
  /** Added to every band's threshold (R9). */
  shift: v.number(),
});
export type Dice = v.InferOutput<typeof Dice>;
