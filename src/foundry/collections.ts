// What the language lacks for maps, lists and plain data.

/** What a map has for a key. It is worked out and added if the map has none yet. */
export function cached<Key, Value>(
  known: { get: (key: Key) => Value | undefined; set: (key: Key, value: Value) => unknown },
  key: Key,
  work: () => Value,
): Value {
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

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
