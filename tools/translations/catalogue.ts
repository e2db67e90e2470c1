export const ROOT = "CHASE_TRACKER";
export const PREFIX = `${ROOT}.`;

/** A place that names a key in full, such as `CHASE_TRACKER.band.poor`. */
export interface Mention {
  key: string;
  where: string;
}

/** The dotted path of every text in a language file. */
export function listKeys(texts: object): string[] {
  return Object.entries(texts).flatMap(([name, value]: [string, unknown]) =>
    typeof value === "object" && value !== null ? listKeys(value).map((key) => `${name}.${key}`) : [name],
  );
}

/** Texts that stand side by side, and are asked for by the name above them. */
const PAIRS = [
  ["one", "other"],
  ["label", "hint"],
];

/** The keys that a name without the root stands for: itself, or a pair. */
export function keysNamed(name: string, keys: ReadonlySet<string>): string[] {
  const key = PREFIX + name;
  if (keys.has(key)) return [key];
  return (
    PAIRS.map((pair) => pair.map((last) => `${key}.${last}`)).find((pair) => pair.every((one) => keys.has(one))) ?? []
  );
}
