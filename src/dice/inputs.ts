import * as v from "valibot";
import { Amount, Count, Id, Name, Text, Whole } from "../basics/fields";
import { LIMITS } from "../basics/limits";
import { Check, PRESET_IDS, PURPOSES, VARIANT_IDS } from "./profile";

// What a person, a macro or an adapter may give for the dice.

export const RatingInput = v.object({
  bonus: Amount,
  dice: v.optional(v.pipe(Whole, v.minValue(0), v.maxValue(LIMITS.dice - 1))),
});

export const CheckInput = v.object({
  ...Check.entries,
  ...RatingInput.entries,
  id: Id,
  ...v.partial(v.object({ label: Text, extra: Text, missing: Text })).entries,
});

const NAMED_INPUT = {
  id: Id,
  name: Name,
  checks: v.pipe(v.array(v.object({ id: Id, label: Name, formula: Name, use: v.picklist(PURPOSES) })), v.maxLength(50)),
  health: v.optional(Text),
  healthCountsUp: v.optional(v.boolean()),
};
const FORMULAS = { roll: Name, advantage: Name, disadvantage: Name };
const Sides = v.pipe(Whole, v.minValue(2), v.maxValue(LIMITS.faces));

/** OSR+ has as many degrees of success. */
export const MOST_SUCCESSES = 5;

const GameInput = v.object({
  throw: v.variant("family", [
    v.object({ family: v.literal("sum"), ...FORMULAS }),
    v.object({ family: v.literal("under"), sides: Sides }),
    v.object({ family: v.literal("count"), sides: Sides, successOn: Count, edgeDice: Count }),
    v.object({ family: v.literal("highest"), sides: Sides }),
    v.object({ family: v.literal("step"), wild: v.union([v.literal(0), Sides]) }),
  ]),
  failure: Name,
  successes: v.pipe(v.array(v.object({ name: Name, from: Amount })), v.nonEmpty(), v.maxLength(MOST_SUCCESSES)),
  average: Amount,
  variant: v.optional(v.picklist(VARIANT_IDS)),
});

const GameProfileInput = v.object({ ...NAMED_INPUT, game: GameInput });
const BandedProfileInput = v.object({
  ...NAMED_INPUT,
  checks: v.pipe(NAMED_INPUT.checks, v.nonEmpty()),
  ...FORMULAS,
  bands: v.pipe(v.array(Amount), v.length(5)),
});

/** Chosen by its shape, so that a refusal names the field that is wrong. */
export const ProfileInput = v.lazy((input) =>
  v.is(v.object({ game: v.object({}) }), input) ? GameProfileInput : BandedProfileInput,
);

export const DiceInput = v.object({
  profile: v.union([v.picklist([...PRESET_IDS, ...VARIANT_IDS]), ProfileInput]),
  typed: v.boolean(),
  shift: Amount,
});
