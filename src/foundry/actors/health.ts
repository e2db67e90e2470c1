import * as v from "valibot";
import type { CustomProfile, PresetId } from "../../dice/profile";
import type { Health } from "../../engine/runners/runner";
import type { HealthPaths } from "../../systems/adapter";
import { currentAdapter } from "../../systems/registry";
import { flagsOf, MODULE_ID } from "../module";

const CHARGES_KEPT = 20;

/** Fatigue that has reached an actor: the tally, and how much of it came off health and off temporary health. */
const Charge = v.object({
  chase: v.string(),
  runner: v.string(),
  fatigue: v.number(),
  value: v.number(),
  temp: v.number(),
  /** The temporary health that it left. Any more than that has come from elsewhere since. */
  tempLeft: v.optional(v.number()),
});
type Charge = v.InferOutput<typeof Charge>;
export type Account = Pick<Charge, "chase" | "runner">;

/** All of the dice that bears on health. */
interface HealthDice {
  profile: PresetId | Pick<CustomProfile, "health">;
}

function declaredPaths({ profile }: HealthDice): HealthPaths | undefined {
  const own = typeof profile === "string" ? undefined : profile.health?.trim().replace(/^@|^system\./, "");
  if (own) return { value: own, max: own.endsWith(".value") ? own.replace(/value$/, "max") : undefined };
  return currentAdapter()?.health;
}

/** Failing a profile's or an adapter's word, health is what the system shows on a token's first bar. */
function pathsFor(dice: HealthDice): HealthPaths | undefined {
  const bar = game.system.primaryTokenAttribute;
  return declaredPaths(dice) ?? (bar ? { value: `${bar}.value`, max: `${bar}.max` } : undefined);
}

export function numberAt(actor: Actor.Implementation, path: string | undefined): number | undefined {
  const value = path && foundry.utils.getProperty(actor.system, path);
  return typeof value === "number" ? value : undefined;
}

/** A token's bar is not asked, since some count wounds up from 0. A sheet that was never filled in has no maximum. */
export function hasNoHealthLeft(actor: Actor.Implementation, dice: HealthDice): boolean {
  const paths = declaredPaths(dice);
  return (numberAt(actor, paths?.value) ?? 1) <= 0 && (numberAt(actor, paths?.max) ?? 1) > 0;
}

function chargesOf(actor: Actor.Implementation): Charge[] {
  return v.parse(v.fallback(v.array(Charge), []), flagsOf(actor).fatigue);
}

export function chargeOn(actor: Actor.Implementation, { chase, runner }: Account): Charge | undefined {
  return chargesOf(actor).find((charge) => charge.chase === chase && charge.runner === runner);
}

export function healthOf(actor: Actor.Implementation, dice: HealthDice, account: Account): Health | undefined {
  const paths = pathsFor(dice);
  const value = numberAt(actor, paths?.value);
  if (value === undefined) return undefined;
  const charge = chargeOn(actor, account);
  return {
    value: value + (numberAt(actor, paths?.temp) ?? 0) + (charge?.value ?? 0) + (charge?.temp ?? 0),
    max: numberAt(actor, paths?.max),
  };
}

/** Health and temporary health. */
type Pools = Pick<Charge, "value" | "temp">;

/** Temporary health goes first, and health stops at 0. */
function afterTaking(now: Pools, fatigue: number): Pools {
  const temp = Math.min(now.temp, fatigue);
  return { temp: now.temp - temp, value: now.value - Math.max(0, Math.min(now.value, fatigue - temp)) };
}

/** Health stops at its maximum. Temporary health does not stack, so the better of the old and any new one stands. */
function afterGivingBack(now: Pools, charge: Charge, max = Infinity): Pools {
  return {
    value: Math.min(now.value + charge.value, Math.max(now.value, max)),
    temp: Math.max(now.temp, Math.min(now.temp, charge.tempLeft ?? now.temp) + charge.temp),
  };
}

/**
 * Takes off the actor's health as much of this fatigue as it has not borne yet. With 0, it gives back all that it has
 * borne. The record and the health change in one update, so a second click, or a second GM's, arrives at the same values.
 */
export async function bearFatigue(
  actor: Actor.Implementation,
  dice: HealthDice,
  account: Account,
  fatigue: number,
): Promise<void> {
  const paths = pathsFor(dice);
  const value = numberAt(actor, paths?.value);
  const old = chargeOn(actor, account) ?? { ...account, fatigue: 0, value: 0, temp: 0 };
  if (!paths || value === undefined || (fatigue > 0 ? fatigue <= old.fatigue : old.fatigue === 0)) return;
  const now = { value, temp: numberAt(actor, paths.temp) ?? 0 };
  const next =
    fatigue > 0 ? afterTaking(now, fatigue - old.fatigue) : afterGivingBack(now, old, numberAt(actor, paths.max));
  // Newer temporary health took the place of what was left of the old, and so of what was taken from it.
  const tempTaken = now.temp > (old.tempLeft ?? now.temp) ? 0 : old.temp;
  const charge = {
    ...account,
    fatigue,
    value: old.value + now.value - next.value,
    temp: tempTaken + now.temp - next.temp,
    tempLeft: next.temp,
  };
  const others = chargesOf(actor).filter(({ chase, runner }) => chase !== account.chase || runner !== account.runner);
  const changes = {
    [`system.${paths.value}`]: next.value,
    ...(paths.temp && next.temp !== now.temp ? { [`system.${paths.temp}`]: next.temp } : {}),
    flags: { [MODULE_ID]: { fatigue: [...others, ...(fatigue > 0 ? [charge] : [])].slice(-CHARGES_KEPT) } },
  };
  // Foundry writes into the options that it is given.
  await actor.update(changes, structuredClone(currentAdapter()?.fatigueOptions));
}
