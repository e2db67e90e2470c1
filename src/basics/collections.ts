// What the language lacks for lists and plain data.

/** Splits a list before each item that does not continue from the one before it. */
export function runsOf<Item>(items: Item[], continues: (item: Item, previous: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const previous = runs.at(-1)?.at(-1);
    if (previous && continues(item, previous)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** As `Map.groupBy`, which ES2023 lacks. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
