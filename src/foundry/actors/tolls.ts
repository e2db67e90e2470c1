import * as v from "valibot";
import type { HealthPaths } from "../../systems/adapter";
import { flagsOf, isRecord, MODULE_ID } from "../module";

// Taking health off an actor so that it can be given back, for fatigue and for mishaps alike.

/** How much came off health and off temporary health. */
export const Toll = v.object({
  value: v.number(),
  temp: v.number(),
  /** The temporary health that it left. Any more than that has come from elsewhere since. */
  tempLeft: v.optional(v.number()),
});
export type Toll = v.InferOutput<typeof Toll>;

/** The actor's flags that list tolls. */
const LEDGERS = ["fatigue", "mishaps"] as const;
type Ledgers = Partial<Record<(typeof LEDGERS)[number], unknown[]>>;

/** Health and temporary health. */
export interface Pools {
  value: number;
  temp: number;
}

/** An actor's health as it is now, and where it is kept. */
export interface LiveHealth extends Pools {
  max: number | undefined;
  paths: HealthPaths;
}

/** Temporary health goes first, and health stops at 0. */
export function afterTaking(now: Pools, amount: number): Pools {
  const temp = Math.min(now.temp, amount);
  return { temp: now.temp - temp, value: now.value - Math.max(0, Math.min(now.value, amount - temp)) };
}

/** Health stops at its maximum. Temporary health does not stack, so the better of the old and any new one stands. */
export function afterGivingBack(now: Pools, toll: Toll, max = Infinity): Pools {
  return {
    value: Math.min(now.value + toll.value, Math.max(now.value, max)),
    temp: Math.max(now.temp, Math.min(now.temp, toll.tempLeft ?? now.temp) + toll.temp),
  };
}

export function tollBetween(now: Pools, next: Pools): Toll {
  return { value: now.value - next.value, temp: now.temp - next.temp, tempLeft: next.temp };
}

/** Newer temporary health took the place of what was left of the old, and so of what was taken from it. */
export function tempOwed(toll: Toll, now: Pools): number {
  return now.temp > (toll.tempLeft ?? now.temp) ? 0 : toll.temp;
}

/** Temporary health that one toll gives back must not look new to the others. */
export function afterRefund<Stored>(toll: Stored, now: Pools, next: Pools): Stored {
  const left = isRecord(toll) ? toll.tempLeft : undefined;
  return typeof left === "number" && left >= now.temp && left < next.temp ? { ...toll, tempLeft: next.temp } : toll;
}

/** Health and its records as one update, so that a second click, or a second GM's, arrives at the same values. */
export function changesFor(
  actor: Actor.Implementation,
  now: LiveHealth | undefined,
  next: Pools,
  written: Ledgers,
): Actor.UpdateData {
  const flags: Ledgers = { ...written };
  if (!now) return { flags: { [MODULE_ID]: flags } };
  for (const name of next.temp > now.temp ? LEDGERS : []) {
    const tolls = written[name] ?? flagsOf(actor)[name];
    if (Array.isArray(tolls)) flags[name] = tolls.map((toll: unknown) => afterRefund(toll, now, next));
  }
  const { value, temp } = now.paths;
  return {
    ...(next.value !== now.value && { [`system.${value}`]: next.value }),
    ...(temp && next.temp !== now.temp && { [`system.${temp}`]: next.temp }),
    flags: { [MODULE_ID]: flags },
  };
}
