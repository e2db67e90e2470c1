import type { Speed } from "../engine/runners/runner";
import { config5e, type Actor5e, type Formula, type MovementType } from "./dnd5e-types";
import { speedFrom, type Feet } from "./speed";

const USUAL_FEET = 30;

/** By dnd5e's own rule, 30 feet a round are 3 miles an hour, and 9 metres are 4.5 kilometres. */
const FEET_IN_HOURLY: Record<string, number> = { mph: 10, kph: 20 / 3 };
/** dnd5e's migration takes a vehicle's movement in these units to be by the hour. */
const HOURLY_UNITS: Record<string, string> = { mi: "mph", km: "kph" };
const MEDIUM_OF_VEHICLE: Record<string, keyof Speed> = { water: "water", air: "air", space: "air" };

function isGiven(formula: Formula): boolean {
  return Number(formula ?? 0) !== 0;
}

/** Multiplying and downgrading, as v13 and v14 name them, give no speed to who has none. */
const GIVING_NOTHING: unknown[] = [1, 3, "multiply", "downgrade", "subtract"];

function hasFromEffect({ appliedEffects }: Actor5e, kind: MovementType): boolean {
  const path = new RegExp(`movement\\.(speeds\\.)?${kind}$`);
  return appliedEffects
    .flatMap((effect) => effect.system?.changes ?? effect.changes ?? [])
    .some(
      (change) =>
        path.test(change.key) &&
        /^\+?[1-9@]/.test(String(change.value)) &&
        !GIVING_NOTHING.includes(change.type ?? change.mode),
    );
}

/** A speed is prepared as 0 both for who lacks it and for who is held fast. Only what gave it tells them apart. */
function movementOf(actor: Actor5e, kind: MovementType): number | undefined {
  const { type, system, _source } = actor;
  const [movement, stored] = [system.attributes?.movement, _source.system.attributes?.movement];
  const speed = (movement?.speeds ?? movement)?.[kind] ?? 0;
  if (
    !speed &&
    !isGiven((stored?.speeds ?? stored)?.[kind]) &&
    !isGiven(movement?.fromSpecies?.[kind]) &&
    !hasFromEffect(actor, kind)
  )
    return undefined;
  const units = movement?.units ?? "ft";
  const hourly = type === "vehicle" ? HOURLY_UNITS[units] : undefined;
  const feet = hourly ? FEET_IN_HOURLY[hourly] : config5e().movementUnits[units]?.conversion;
  return feet && speed * feet;
}

/** dnd5e fills a blank travel speed in from any movement, even a ship's jump, so only one that was entered counts. */
function travelOf(actor: Actor5e, medium: keyof Speed): number | undefined {
  const [travel, stored] = [actor.system.attributes?.travel, actor._source.system.attributes?.travel];
  if (!isGiven(stored?.speeds?.[medium]) && !isGiven(stored?.paces?.[medium])) return undefined;
  // It also fills in one that a condition has taken away.
  if (actor.hasConditionEffect("noMovement")) return 0;
  const feet = FEET_IN_HOURLY[travel?.units ?? "mph"];
  return feet && (travel?.speeds?.[medium] ?? 0) * feet;
}

function vehicleFeet(actor: Actor5e, moving: Feet): Feet {
  // The sheet calls walking plain "Speed", so that is where a ship's or an airship's may have been entered.
  const own = MEDIUM_OF_VEHICLE[String(actor.system.details?.type)];
  const feet = own && moving[own] === undefined ? { ...moving, land: undefined, [own]: moving.land } : moving;
  const feetIn = (medium: keyof Speed): number | undefined => feet[medium] ?? travelOf(actor, medium);
  return { land: feetIn("land"), water: feetIn("water"), air: feetIn("air") };
}

export function speedOf(actor: Actor5e): Speed {
  const moving = { land: movementOf(actor, "walk"), water: movementOf(actor, "swim"), air: movementOf(actor, "fly") };
  return speedFrom(actor.type === "vehicle" ? vehicleFeet(actor, moving) : moving, USUAL_FEET);
}
