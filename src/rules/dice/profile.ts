import * as v from "valibot";
import { Amount, Flag, Id, Name, Text, Whole } from "../fields";
import { LIMITS } from "../limits";
import type { Mark } from "./outcome";

/** What a check can be for. `armour` is a fixed defence that nobody rolls. */
export const PURPOSES = ["run", "obstacle", "attack", "defend", "armour", "hide", "search", "swim", "boat"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A runner's number for one check. `dice` counts the d10 of R8. */
export const Rating = v.object({
  bonus: Amount,
  dice: v.optional(v.pipe(Whole, v.minValue(0), v.maxValue(LIMITS.dice - 1))),
});
export type Rating = v.InferOutput<typeof Rating>;

export const Check = v.object({
  ...Rating.entries,
  id: Id,
  /** Absent for the built-in checks, which are translated by id. */
  label: v.optional(Text),
  uses: v.array(v.picklist(PURPOSES)),
  /** Dice that a custom check adds to the profile's roll. */
  extra: v.optional(Text),
  /** The `@` path or formula that could not be read. Such a check is refused, never rolled as 0. */
  missing: v.optional(Text),
  /** Advantage (1) or disadvantage (-1) that the actor's own state gives. */
  edge: v.optional(v.picklist([-1, 0, 1])),
  /** Effects may change the system's roll in ways that the sheet does not show. */
  inexact: Flag,
});
export type Check = v.InferOutput<typeof Check>;

export const CustomProfile = v.object({
  id: Id,
  name: Name,
  roll: Name,
  advantage: Name,
  disadvantage: Name,
  bands: v.pipe(v.array(Amount), v.length(5)),
  checks: v.pipe(
    v.array(v.object({ id: Id, label: Name, formula: Name, use: v.picklist(PURPOSES) })),
    v.nonEmpty(),
    v.maxLength(50),
  ),
  /** The path to current health in the actor's system data, if fatigue should be able to reach it. */
  health: v.optional(Text),
});
export type CustomProfile = v.InferOutput<typeof CustomProfile>;

export const BUILT_IN_IDS = ["osr", "aether", "d20"] as const;
export type BuiltInId = (typeof BUILT_IN_IDS)[number];

/** A chase keeps its own copy of a custom profile, so that deleting the profile cannot stop it. */
export const Dice = v.object({
  profile: v.union([v.picklist(BUILT_IN_IDS), CustomProfile]),
  typed: v.boolean(),
  /** Added to every band's threshold (R9). */
  shift: Amount,
});
export type Dice = v.InferOutput<typeof Dice>;

export interface Profile {
  id: string;
  /** Where Average, Good, Exceptional, Extraordinary and Legendary begin. */
  bands: number[];
  /** A rider in the air may fall on this total or less (D10). */
  fall: number;
  /** An average runner's checks. */
  checks: Check[];
  /** The dice of a check, for a net advantage of -2 to 2. */
  dice: (edge: number, rating: Rating) => string;
}

function keepOne(sides: number, edge: number): string {
  return edge === 0 ? `1d${sides}` : `${Math.abs(edge) + 1}d${sides}${edge > 0 ? "kh" : "kl"}`;
}

const BUILT_IN_CHECKS = {
  osr: {
    mighty: ["attack", "obstacle", "swim"],
    deft: ["run", "attack", "obstacle", "hide", "boat"],
    smart: ["obstacle", "search"],
    defense: ["defend"],
  },
  aether: {
    agility: ["run", "obstacle"],
    swim: ["swim"],
    vehicle: ["boat"],
    stealth: ["hide"],
    perception: ["search"],
    attack: ["attack"],
    defense: ["defend"],
  },
  d20: {
    athletics: ["run", "obstacle", "swim"],
    acrobatics: ["run"],
    vehicle: ["boat"],
    stealth: ["hide"],
    perception: ["search"],
    attack: ["attack"],
    armour: ["armour"],
  },
} as const satisfies Record<BuiltInId, Record<string, Purpose[]>>;
export type BuiltInCheckId = { [Id in BuiltInId]: keyof (typeof BUILT_IN_CHECKS)[Id] }[BuiltInId];

function averageChecks(profile: BuiltInId, rating: Rating): Check[] {
  const uses: Record<string, Purpose[]> = BUILT_IN_CHECKS[profile];
  return Object.entries(uses).map(([id, uses]) => ({ id, uses, ...(id === "armour" ? { bonus: 12 } : rating) }));
}

const BUILT_IN: Record<BuiltInId, Profile> = {
  osr: {
    id: "osr",
    bands: [7, 11, 13, 17, 21],
    fall: 4,
    checks: averageChecks("osr", { bonus: 3 }),
    dice: (edge) => keepOne(6, edge),
  },
  aether: {
    id: "aether",
    // The game has no bands. These give an ordinary adult about the chances that C15 gives an average runner.
    bands: [13, 18, 20, 22, 25],
    fall: 7,
    checks: averageChecks("aether", { dice: 2, bonus: 2 }),
    dice: (edge, { dice = 2 }) => {
      if (dice === 0) return keepOne(6, Math.sign(edge));
      return edge === 0 ? `${dice}d10` : `${dice + 1}d10${edge > 0 ? "kh" : "kl"}${dice}`;
    },
  },
  d20: {
    id: "d20",
    bands: [10, 15, 20, 25, 30],
    fall: 5,
    checks: averageChecks("d20", { bonus: 2 }),
    dice: (edge) => keepOne(20, Math.sign(edge)),
  },
};

export function profileOf({ profile }: Pick<Dice, "profile">): Profile {
  if (typeof profile === "string") return BUILT_IN[profile];
  return {
    id: profile.id,
    bands: profile.bands,
    fall: Math.floor((profile.bands[0] ?? 0) / 2),
    checks: profile.checks.map(({ id, label, formula, use }) => ({
      id,
      label,
      uses: [use],
      bonus: 0,
      missing: formula,
    })),
    dice: (edge) => (edge > 0 ? profile.advantage : edge < 0 ? profile.disadvantage : profile.roll),
  };
}

export const BANDS = ["poor", "average", "good", "exceptional", "extraordinary", "legendary"] as const;
export type Band = (typeof BANDS)[number];

export function thresholdOf(dice: Dice, band: Band): number {
  return (profileOf(dice).bands[BANDS.indexOf(band) - 1] ?? -Infinity) + dice.shift;
}

export function bandOf(dice: Dice, { total, fumble }: Mark): Band {
  return fumble ? "poor" : (BANDS.findLast((band) => total >= thresholdOf(dice, band)) ?? "poor");
}
