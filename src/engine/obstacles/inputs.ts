import * as v from "valibot";
import { Amount, Count, Flag, Id, Name, sum, Text } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { parse, refuse } from "../../basics/refusal";
import { GRADES } from "../../dice/difficulty";
import type { Route } from "./hazard";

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
  isSecret: Flag,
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

const RouteObstacle = v.strictObject({ ...HazardInput.entries, name: Name });
const Place = v.lazy((given) => (Array.isArray(given) ? v.pipe(v.array(RouteObstacle), v.nonEmpty()) : RouteObstacle));

export function requireRouteLength(obstacles: number): void {
  if (obstacles === 0) refuse("route.empty");
  if (obstacles > LIMITS.obstacles) refuse("route.tooLong", { limit: LIMITS.obstacles });
}

/** A list of obstacles, in which a list is a fork. */
export function readRoute(given: unknown[]): Route {
  requireRouteLength(given.flat().length);
  return parse(v.object({ route: v.array(Place) }), { route: given }).route.map((place) => [place].flat());
}
