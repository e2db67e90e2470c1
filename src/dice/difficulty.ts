import * as v from "valibot";

// These schemas are stored, in chases and on the rows of tables.

export const GRADES = ["easy", "standard", "hard"] as const;
export type Grade = (typeof GRADES)[number];

/** A number in the game's own terms, or a grade that the dice turn into one (O3). */
export const Difficulty = v.union([v.number(), v.picklist(GRADES)]);
export type Difficulty = v.InferOutput<typeof Difficulty>;

/** A task's standard difficulty before any shift, and how far easy and hard are from it. */
export const Grading = v.object({ standard: v.number(), step: v.number() });
export type Grading = v.InferOutput<typeof Grading>;

/** How a check went against a difficulty, from worst to best (P5). */
export const DEGREES = ["criticalFailure", "failure", "success", "critical"] as const;
export type Degree = (typeof DEGREES)[number];

export function isSuccess(degree: Degree): boolean {
  return degree === "success" || degree === "critical";
}
