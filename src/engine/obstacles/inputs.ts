import * as v from "valibot";
import { Amount, Count, Id, sum, Text } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { GRADES } from "../../dice/difficulty";

// What people may enter for an obstacle. These limits can change, since nothing stored is read by them.

const DAMAGE_TERM = /^(?:(\d{0,3})d([1-9]\d{0,3})|\d{1,5})$/;

/** Only plain dice and numbers, so that a mishap can never hold up the roll that brings it. */
export function isDamage(formula: string): boolean {
  const terms = formula.split(/[+-]/).map((term) => DAMAGE_TERM.exec(term.trim().toLowerCase()));
  const dice = sum(terms.map((term) => (term?.[2] ? Number(term[1] || 1) : 0)));
  return terms.every((term) => term && Number(term[2] ?? 0) <= LIMITS.faces) && dice <= LIMITS.dice;
}

export const DifficultyInput = v.union([Amount, v.picklist(GRADES)]);

const ApproachInput = v.strictObject({
  label: v.optional(v.pipe(Text, v.trim()), ""),
  check: v.optional(Id, "run"),
  difficulty: v.optional(DifficultyInput, "standard"),
});

const MishapInput = v.strictObject({
  text: v.optional(Text, ""),
  damage: v.optional(v.pipe(Text, v.check(isDamage))),
  condition: v.optional(Id),
});

export const HazardInput = v.object({
  name: Text,
  hide: v.optional(v.boolean(), false),
  ...v.partial(
    v.object({
      text: Text,
      secret: Text,
      img: Text,
      approaches: v.pipe(v.array(ApproachInput), v.maxLength(LIMITS.approaches)),
      mishap: MishapInput,
      points: Count,
      rows: v.pipe(v.array(Id), v.maxLength(100)),
    }),
  ).entries,
});
