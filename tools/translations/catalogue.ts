export const ROOT = "CHASE_TRACKER";
export const PREFIX = `${ROOT}.`;

/** A place that names a key in full, such as `CHASE_TRACKER.band.poor`. */
export interface Mention {
  key: string;
  where: string;
}

export interface Findings {
  mentions: Mention[];
  problems: string[];
}

/** The dotted path of every text in a language file. */
export function listKeys(texts: object): string[] {
  return Object.entries(texts).flatMap(([name, value]: [string, unknown]) =>
    typeof value === "object" && value !== null ? listKeys(value).map((key) => `${name}.${key}`) : [name],
  );
}

/** The keys that a name without the root stands for: itself, or its plural pair. */
export function keysNamed(name: string, keys: ReadonlySet<string>): string[] {
  const key = PREFIX + name;
  if (keys.has(key)) return [key];
  const pair = [`${key}.one`, `${key}.other`];
  return pair.every((form) => keys.has(form)) ? pair : [];
}

/** Stands for a part of a key that a template only knows when it is rendered. */
export const OPEN_PART = "*";

/** The keys that a template's mention stands for. An open part can be any of `words`. */
export function keysMatching(mention: string, keys: ReadonlySet<string>, words: ReadonlySet<string>): string[] {
  const names = mention.includes(`.${OPEN_PART}`)
    ? [...words].map((word) => mention.replace(OPEN_PART, word))
    : [mention];
  return names.flatMap((name) => keysNamed(name.slice(PREFIX.length), keys));
}
