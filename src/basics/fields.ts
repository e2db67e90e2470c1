import * as v from "valibot";
import { isSameJson } from "./collections";
import { LIMITS } from "./limits";

export const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
export const Text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const Name = v.pipe(Text, v.trim(), v.nonEmpty());
export const Amount = v.pipe(v.number(), v.minValue(-LIMITS.number), v.maxValue(LIMITS.number));
export const Whole = v.pipe(Amount, v.integer());
export const Count = v.pipe(Whole, v.minValue(1));
export const Size = v.pipe(Amount, v.minValue(0));
export const Length = v.pipe(Amount, v.gtValue(0));
export const Flag = v.optional(v.boolean());

export const SIDES = ["prey", "hunters"] as const;
export const Side = v.picklist(SIDES);
export type Side = v.InferOutput<typeof Side>;
export type BySide<Value> = Record<Side, Value>;

export function bySide<Value>(valueOf: (side: Side) => Value): BySide<Value> {
  return { prey: valueOf("prey"), hunters: valueOf("hunters") };
}

export function other(side: Side): Side {
  return side === "prey" ? "hunters" : "prey";
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(LIMITS.runners));
}

/** The fields of an object that have a value, and that `keeps` lets through. */
export function filledIn(fields: object, keeps: (name: string) => boolean = () => true): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== undefined && keeps(name)));
}

/** Those of the wanted fields that differ from what is there, or null if none does. */
export function changes<Fields extends object>(wanted: Partial<Fields>, current: Fields): Partial<Fields> | null {
  const [asked, old] = [filledIn(wanted), filledIn(current)];
  const differing = filledIn(asked, (name) => !isSameJson(asked[name], old[name]));
  // Every field comes from `wanted`, which the filter's type cannot say.
  return Object.keys(differing).length > 0 ? (differing as Partial<Fields>) : null;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
