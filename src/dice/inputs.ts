import * as v from "valibot";
import { Amount, Id, Name, Text, Whole } from "../basics/fields";
import { LIMITS } from "../basics/limits";
import { Check, PRESET_IDS, PURPOSES } from "./profile";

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

export const ProfileInput = v.object({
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
  health: v.optional(Text),
});

export const DiceInput = v.object({
  profile: v.union([v.picklist(PRESET_IDS), ProfileInput]),
  typed: v.boolean(),
  shift: Amount,
});
