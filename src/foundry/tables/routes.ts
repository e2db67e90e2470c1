import * as v from "valibot";
import { LIMITS } from "../../basics/limits";
import { refuse } from "../../basics/refusal";
import type { Dice } from "../../dice/profile";
import { readRoute, requireRouteLength } from "../../engine/obstacles/inputs";
import type { Obstacle, Route } from "../../engine/obstacles/obstacle";
import type { Terrain } from "../../engine/obstacles/terrain";
import { vocabularyOf } from "../actors/vocabulary";
import { flagsOf } from "../module";
import { obstacleOnRoute } from "./draw";
import { labelOf } from "./row-text";
import { placesOf } from "./table-roll";
import { findTable, resolveTerrain, ROUTES_PACK, tableUuidOf } from "./terrains";

// A roll table that is played in order (O10).

const Word = v.fallback(v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty())), undefined);

/** What a route's table can say about the chase that it is for: its title, a terrain, a hunter's name, and a kind of chase. */
const RouteFlags = v.object({ title: Word, terrain: Word, hunter: Word, rules: Word });

export interface ResolvedRoute extends Omit<v.InferOutput<typeof RouteFlags>, "terrain"> {
  places: Route;

  terrain?: Terrain;
}

/** Only a ready route goes by its name, since that of a GM's own table may give something away. */
export function routeFlagsOf(table: RollTable.Implementation): v.InferOutput<typeof RouteFlags> {
  const flags = v.parse(RouteFlags, flagsOf(table));
  return {
    ...flags,
    title: flags.title?.slice(0, LIMITS.text) ?? (table.pack === ROUTES_PACK ? table.name : undefined),
  };
}

/** Foundry's sheet adds rows with nothing in them. */
function isBlank(row: TableResult.Implementation): boolean {
  return !labelOf(row) && !row.documentUuid && Object.keys(flagsOf(row)).length === 0;
}

/** The chase keeps its own copy of the rows, so that changing or deleting the table cannot stop it. */
export async function resolveRoute(wanted: string | unknown[], dice: Pick<Dice, "profile">): Promise<ResolvedRoute> {
  if (typeof wanted !== "string") return { places: readRoute(wanted) };
  const table = (await findTable(wanted.trim())) ?? refuse("route.missing", { route: wanted });
  requireRouteLength(table.results.size);
  const vocabulary = vocabularyOf(dice);
  const obstacleOf = (row: TableResult.Implementation): Promise<Obstacle> => obstacleOnRoute(table, row, vocabulary);
  const isObstacle = (row: TableResult.Implementation): boolean => !isBlank(row) && tableUuidOf(row) !== table.uuid;
  const rows = placesOf(table).map((branches) => branches.filter(isObstacle));
  const places = await Promise.all(
    rows.filter(({ length }) => length > 0).map((branches) => Promise.all(branches.map(obstacleOf))),
  );
  requireRouteLength(places.length);
  const { terrain, ...others } = routeFlagsOf(table);
  // A terrain that has been deleted since only gave the chase its name and its picture.
  return {
    ...others,
    hunter: others.hunter,
    places,

    terrain: terrain ? await resolveTerrain(terrain).catch(() => undefined) : undefined,
  };
}
