import * as v from "valibot";
import { Flag } from "../../basics/fields";
import type { CustomProfile, PresetId } from "../../dice/profile";
import type { HealthPaths } from "../../systems/adapter";
import { HEALTH_OF_SYSTEM } from "../../systems/health-paths";
import { currentAdapter } from "../../systems/registry";
import { MODULE_ID } from "../module";
import { whileOnline } from "../transport/connection";

// Where an actor's health is kept. It is never guessed, since a token's bar can be Strength, or can count wounds.

const path = v.optional(v.string());
export const StoredPaths = v.object({ value: v.string(), max: path, temp: path, stamina: path, countsUp: Flag });

/** What the GM answered for each type of actor. Null is for one whose damage is left to the table. */
const Answers = v.fallback(v.record(v.string(), v.nullable(StoredPaths)), {});

/** The part of a chase's dice that says where health is kept. */
export interface HealthDice {
  profile: PresetId | Pick<CustomProfile, "health" | "healthCountsUp">;
}

export function numberAt(actor: Actor.Implementation, at: string | undefined): number | undefined {
  const value = at && foundry.utils.getProperty(actor.system, at);
  return typeof value === "number" ? value : undefined;
}

/** A path as the GM picks or types it. A maximum is usually kept beside the value. */
export function pathsFrom(picked: string, countsUp?: boolean): HealthPaths {
  const value = picked.trim().replace(/^@?(system\.)?/, "");
  return { value, max: value.endsWith(".value") ? value.replace(/value$/, "max") : undefined, countsUp };
}

/** A profile's word comes before an adapter's. */
export function declaredPaths({ profile }: HealthDice): HealthPaths | undefined {
  const isOwn = typeof profile !== "string" && profile.health?.trim();
  return isOwn ? pathsFrom(isOwn, profile.healthCountsUp) : currentAdapter()?.health;
}

export function healthAnswers(): v.InferOutput<typeof Answers> {
  return v.parse(Answers, game.settings.get(MODULE_ID, "health"));
}

export async function rememberHealth(type: string, paths: HealthPaths | null): Promise<void> {
  await whileOnline(() => game.settings.set(MODULE_ID, "health", { ...healthAnswers(), [type]: paths }));
}

/** Null for an actor that damage cannot reach, and undefined where the GM has yet to say. */
export function healthPathsOf(actor: Actor.Implementation, dice: HealthDice): HealthPaths | null | undefined {
  const fits = (paths: HealthPaths | null | undefined): boolean => numberAt(actor, paths?.value) !== undefined;
  const declared = declaredPaths(dice);
  if (declared) return fits(declared) ? declared : null;
  const answers = healthAnswers();
  const own = answers[actor.type];
  return own === null ? null : [own, HEALTH_OF_SYSTEM[game.system.id], ...Object.values(answers)].find(fits);
}

/** How much more damage it can take. Undefined for wounds that have no maximum. */
export function healthLeft(actor: Actor.Implementation, { value, max, countsUp }: HealthPaths): number | undefined {
  const [now, most] = [numberAt(actor, value), numberAt(actor, max)];
  return countsUp && now !== undefined ? (most ? most - now : undefined) : now;
}

/** Only a profile or an adapter can say so, since in Cairn one fights on at 0. A blank sheet has no maximum. */
export function hasNoHealthLeft(actor: Actor.Implementation, dice: HealthDice): boolean {
  const paths = declaredPaths(dice);
  return !!paths && (healthLeft(actor, paths) ?? 1) <= 0 && (numberAt(actor, paths.max) ?? 1) > 0;
}
