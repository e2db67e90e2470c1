import type english from "../../lang/en.json";

type Leaves<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${Leaves<Tree[Name]>}`;
}[keyof Tree & string];

/** A translation key, without the module's root key. */
export type Key = Leaves<typeof english.CHASE_TRACKER>;
export type NamesUnder<Group extends keyof typeof english.CHASE_TRACKER> = keyof (typeof english.CHASE_TRACKER)[Group];
type Stem<Full> = Full extends `${infer Base}.one` ? Base : never;
type PluralKey = Stem<Key>;

/** Each reader may see another name, unit or spelling for these. A `field` is the path to one in a command. */
type Reference =
  | { runner: string }
  /** With `since` it is how far one length is from another, as they are shown. */
  | { metres: number; since?: number }
  | { chance: number }
  | { field: string }
  | { check: string; label?: string }
  | { condition: string; level?: number }
  | { signed: number }
  | { prose: string }
  | { terrain: { uuid: string; name: string } }
  | { all: Part[] }
  | { either: Part[] };
/** A list of runners, like `all`, is joined with "and". Any other list is joined with commas. */
export type Part = string | number | Phrase | Reference | Part[];
type Parts = Record<string, Part>;

/** A sentence that has not been put into a language yet. */
export type Phrase = { key: Key; data?: Parts } | { key: PluralKey; count: number; data?: Parts };

export function phrase(key: Key, data?: Parts): Phrase {
  return { key, data };
}

export function plural(key: PluralKey, count: number, data?: Parts): Phrase {
  return { key, count, data };
}

export function named(runner: string | { id: string }): { runner: string } {
  return { runner: typeof runner === "string" ? runner : runner.id };
}

export function signed(value: number): Part {
  return { signed: value };
}

/** Words from a table. Those that the module ships are read in each user's own language, and any others as they are. */
export function prose(text: string): Part {
  return text && { prose: text };
}

/** A list that is joined with "or". */
export function either(parts: Part[]): Part {
  return { either: parts };
}
