const MOST_KEPT = 500;

/** Remembers what work came to, by a key that holds all that the work depends on. The oldest is forgotten first. */
export function memo<Value>(): (key: string, work: () => Value) => Value {
  const known = new Map<string, { value: Value }>();
  return (key, work) => {
    const found = known.get(key) ?? { value: work() };
    known.set(key, found);
    const [oldest] = known.keys();
    if (known.size > MOST_KEPT && oldest !== undefined) known.delete(oldest);
    return found.value;
  };
}

/** The function, remembering its result for as long as its argument lives. That object must never change. */
export function memoByObject<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
