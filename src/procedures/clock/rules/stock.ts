import type { Key } from "../../../basics/phrase";
import type { ClockChase } from "./chase";
import type { SideObstacle } from "./facts";

// Names for the obstacles that runners make without a word.

type Stock = NonNullable<SideObstacle["stock"]>;

const PLACES = ["1", "2", "3", "4", "5"] as const;

/** A chase takes its terrain's names in turn. */
export function nextInStock({ terrain, stockUsed }: ClockChase): Stock {
  return { terrain: terrain.kind, place: stockUsed % PLACES.length };
}

export function nameInStock({ terrain, place }: Stock): Key {
  return `stock.${terrain ?? "anywhere"}.${PLACES[place] ?? "1"}`;
}
