import { t } from "../../foundry/i18n";
import type { Piece, Pieces } from "../parts/layout";
import type { Tracker } from "./tracker";

/** Nobody reads a longer list, and every click would have to lay it out. */
const MOST_LISTED = 12;

/** The first of a long list, those that `matter`, and a button for the rest. `key` tells it from other lists. */
export function crowdOf<Item>(
  tracker: Tracker,
  key: string,
  items: Item[],
  rowOf: (item: Item) => Piece,
  matters?: (item: Item) => boolean,
): Pieces {
  const { showsAll = false } = tracker.local;
  const first = items.filter((item, place) => place < MOST_LISTED || matters?.(item));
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
