import type { Key } from "../basics/phrase";

// Names that the module fills in, and that are then stored as if the GM had typed them. They are stored in English, so
// that each reader can be given their own.

export const STOCK_NAMES = {
  "split.defaultName": "The other way",
  "dice.failure": "a failure",
  "dice.success": "a success",
  "dice.critical": "a critical success",
  "dice.percentile.regular": "a regular success",
  "dice.percentile.hard": "a hard success",
  "dice.percentile.extreme": "an extreme success",
  "dice.sixes.none": "no sixes",
  "dice.sixes.single": "one six",
  "dice.sixes.pair": "two sixes",
  "dice.highest.bad": "a bad outcome",
  "dice.highest.partial": "a partial success",
  "dice.highest.full": "a full success",
  "dice.highest.pair": "two sixes, a critical",
  "dice.step.raise": "a raise",
  "dice.sum.miss": "a miss",
  "dice.sum.weak": "a weak hit",
  "dice.sum.strong": "a strong hit",
} satisfies Partial<Record<Key, string>>;

export function stockKeyOf(name: string): Key | undefined {
  // A list of keys forgets which they are.
  return (Object.keys(STOCK_NAMES) as (keyof typeof STOCK_NAMES)[]).find((key) => STOCK_NAMES[key] === name);
}
