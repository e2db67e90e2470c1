import * as v from "valibot";
import { Amount, Count, Flag, Id, Name, Text } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { parse, refuse } from "../../basics/refusal";
import { GRADES } from "../../dice/difficulty";
import { isDamage, readDamage } from "./damage";
import type { Route } from "./obstacle";

// What people may enter for an obstacle. These limits can change, since nothing stored is read by them.

export const DifficultyInput = v.union([Amount, v.picklist(GRADES)]);

const ApproachInput = v.strictObject({
  label: v.optional(v.pipe(Text, v.trim()), ""),
  check: v.optional(Id, "run"),
  difficulty: v.optional(DifficultyInput, "standard"),
  isSecret: Flag,
});

const DamagePartInput = v.strictObject({ dice: v.pipe(Text, v.check(isDamage)), type: v.optional(Id) });

/** A type can be written after the dice, as in "2d6 fire", and a level after the condition, as in "frightened 2". */
const MishapInput = v.pipe(
  v.strictObject({
    text: v.optional(Text, ""),
    damage: v.optional(
      v.pipe(
        Text,
        v.check((text) => readDamage(text) !== undefined),
      ),
    ),
    damageParts: v.optional(v.pipe(v.array(DamagePartInput), v.maxLength(LIMITS.dice))),
    condition: v.optional(Id),
    level: v.optional(Count),
  }),
  v.transform((mishap) => {
    const [, condition, level] = /^(.*\S) ([1-9])$/.exec(mishap.condition ?? "") ?? [];
    const typed = mishap.damage === undefined || isDamage(mishap.damage) ? {} : readDamage(mishap.damage);
    return { ...mishap, ...typed, ...(level && { condition, level: Number(level) }) };
  }),
);

const RowKeys = v.pipe(v.array(Id), v.maxLength(100));

export const ObstacleInput = v.object({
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
      rows: RowKeys,
      from: RowKeys,
    }),
  ).entries,
});

const RouteObstacle = v.strictObject({ ...ObstacleInput.entries, name: Name });
const RoutePlace = v.lazy((given) =>
  Array.isArray(given) ? v.pipe(v.array(RouteObstacle), v.nonEmpty()) : RouteObstacle,
);

export function requireRouteLength(obstacles: number): void {
  if (obstacles === 0) refuse("route.empty");
  if (obstacles > LIMITS.obstacles) refuse("route.tooLong", { limit: LIMITS.obstacles });
}

/** A list of obstacles, in which a list is a fork. */
export function readRoute(given: unknown[]): Route {
  requireRouteLength(given.flat().length);
  return parse(v.object({ route: v.array(RoutePlace) }), { route: given }).route.map((place) => [place].flat());
}
