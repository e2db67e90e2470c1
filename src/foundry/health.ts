import * as v from "valibot";
import type { Dice } from "../rules/dice/profile";
import type { Health } from "../rules/runner";
import type { HealthPaths } from "../systems/adapter";
import { currentAdapter } from "../systems/registry";
import { flagsOf, MODULE_ID } from "./module";

const CHARGES_KEPT = 20;

/** Fatigue that has reached an actor: the tally, and how much of it came off health and off temporary health. */
const Charge = v.object({
  chase: v.string(),
  runner: v.string(),
  fatigue: v.number(),
  value: v.number(),
  temp: v.number(),
});
type Charge = v.InferOutput<typeof Charge>;
export type Account = Pick<Charge, "chase" | "runner">;

/** Failing a profile's or an adapter's word, health is what the system shows on a token's first bar. */
function pathsFor({ profile }: Pick<Dice, "profile">): HealthPaths | undefined {
  const own = typeof profile === "string" ? undefined : profile.health?.trim().replace(/^@|^system\./, "");
  if (own) return { value: own, max: own.endsWith(".value") ? own.replace(/value$/, "max") : undefined };
  const bar = game.system.primaryTokenAttribute;
  return currentAdapter()?.health ?? (bar ? { value: `${bar}.value`, max: `${bar}.max` } : undefined);
}

function numberAt(actor: Actor.Implementation, path: string | undefined): number | undefined {
  const value = path && foundry.utils.getProperty(actor.system, path);
  return typeof value === "number" ? value : undefined;
}

function chargesOf(actor: Actor.Implementation): Charge[] {
  return v.parse(v.fallback(v.array(Charge), []), flagsOf(actor).fatigue);
}

export function chargeOn(actor: Actor.Implementation, { chase, runner }: Account): Charge | undefined {
  return chargesOf(actor).find((charge) => charge.chase === chase && charge.runner === runner);
}

export function healthOf(
  actor: Actor.Implementation,
  dice: Pick<Dice, "profile">,
  account: Account,
): Health | undefined {
  const paths = pathsFor(dice);
  const value = numberAt(actor, paths?.value);
  if (value === undefined) return undefined;
  const charge = chargeOn(actor, account);
  return {
    value: value + (numberAt(actor, paths?.temp) ?? 0) + (charge?.value ?? 0) + (charge?.temp ?? 0),
    max: numberAt(actor, paths?.max),
  };
}

/**
 * Makes the actor bear exactly this much of a chase's fatigue; 0 takes it back. The record and the health change in
 * one update, so a second click, or a second GM's, arrives at the same values.
 */
export async function bearFatigue(
  actor: Actor.Implementation,
  dice: Pick<Dice, "profile">,
  account: Account,
  fatigue: number,
): Promise<void> {
  const paths = pathsFor(dice);
  const current = numberAt(actor, paths?.value);
  const old = chargeOn(actor, account);
  if (!paths || current === undefined || (old?.fatigue ?? 0) === fatigue) return;
  const hadTemp = (numberAt(actor, paths.temp) ?? 0) + (old?.temp ?? 0);
  const had = Math.min(current + (old?.value ?? 0), Math.max(current, numberAt(actor, paths.max) ?? Infinity));
  const temp = Math.min(hadTemp, fatigue);
  const value = Math.max(0, Math.min(had, fatigue - temp));
  const others = chargesOf(actor).filter(({ chase, runner }) => chase !== account.chase || runner !== account.runner);
  const charges = [...others, ...(fatigue > 0 ? [{ ...account, fatigue, value, temp }] : [])].slice(-CHARGES_KEPT);
  await actor.update({
    [`system.${paths.value}`]: had - value,
    ...(paths.temp && hadTemp > 0 ? { [`system.${paths.temp}`]: hadTemp - temp } : {}),
    flags: { [MODULE_ID]: { fatigue: charges } },
  });
}
