const MOST_KEPT = 500;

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

/** Remembers what work came to, by a key that holds all that the work depends on. The oldest is forgotten first. */
export function memo<Value>(): (key: string, work: () => Value) => Value {
  const known = new Map<string, { value: Value }>();
  return (key, work) => {
    const found = cached(known, key, () => ({ value: work() }));
    const [oldest] = known.keys();
    if (known.size > MOST_KEPT && oldest !== undefined) known.delete(oldest);
    return found.value;
  };
}

/** The function, remembering its result for as long as its argument lives. That object must never change. */
export function memoByObject<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => cached(known, key, () => work(key));
}
