import { t } from "../../foundry/i18n";
import type { Piece, Pieces } from "../parts/layout";
import type { Tracker } from "./tracker";

/** Nobody reads a longer list, and every click would have to lay it out. */
const MOST_LISTED = 12;
/** How many stand for a longer one: at least, and at most. */
const [FEWEST_OF_CROWD, MOST_OF_CROWD] = [5, 8];

function shortListOf<Item>(items: Item[], weightOf: (item: Item) => number): Item[] {
  if (items.length <= MOST_LISTED) return items;
  const ranked = items.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_OF_CROWD);
  const kept = ranked.filter((item, place) => place < FEWEST_OF_CROWD || weightOf(item) > 0);
  return items.filter((item) => kept.includes(item));
}

/** Of a long list, those with the most weight or else the first, and a button for the rest. `key` tells it from other lists. */
export function crowdOf<Item>(
  tracker: Tracker,
  key: string,
  items: Item[],
  rowOf: (item: Item) => Piece,
  weightOf: (item: Item) => number = () => 0,
): Pieces {
  const { showsAll = false } = tracker.local;
  const first = shortListOf(items, weightOf);
  return [
    (showsAll ? items : first).map(rowOf),
    first.length < items.length &&
      tracker.button({
        label: t("runner.showAll", { number: items.length }),
        icon: showsAll ? "chevron-up" : "chevron-down",
        pressed: showsAll,
        key: `all-${key}`,
        press: () => tracker.change({ showsAll: !showsAll }),
      }),
  ];
}
