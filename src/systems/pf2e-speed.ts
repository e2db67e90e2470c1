import type { Reading } from "./adapter";
import { HOLDING_CONDITIONS } from "./pf2e-descriptions";
import { asPf2e, type ActorPf2e, type SpeedPf2e } from "./pf2e-types";
import { speedFrom, type Feet } from "./speed";

const USUAL_FEET = 25;
const ACTIONS_IN_A_TURN = 3;

const MEDIUMS: Record<string, keyof Feet> = { swim: "water", fly: "air" };
const ONE_SPEED = /^(?:speed )?(?:(swim|fly) (?:speed )?)?(\d+)(?: ?(?:feet|ft\.?))?$/;

/**
 * A vehicle's speeds are text, such as "20 feet (clockwork), swim 30 feet (rowed, wind)". pf2e's own `drive` speed is
 * only the number that this begins with, in whatever unit.
 */
function vehicleFeet(text: string): Feet {
  const plain = text
    .toLowerCase()
    .replace(/\([^()]*\)/g, " ")
    .replace(/\s+/g, " ");
  const feet: Feet = {};
  // A comma between digits is a decimal one.
  for (const part of plain.split(/,(?!\d)|;| or | and /)) {
    const [, kind = "", number] = ONE_SPEED.exec(part.trim()) ?? [];
    const medium = MEDIUMS[kind] ?? "land";
    if (Number(number) > (feet[medium] ?? 0)) feet[medium] = Number(number);
  }
  return feet;
}

/** Penalties can take a speed's value away, but not its base. */
function feetOf(speed: SpeedPf2e | null | undefined): number | undefined {
  return speed && (speed.value > 0 || speed.base > 0) ? speed.value : undefined;
}

export function movementOf({ type, system }: ActorPf2e): Pick<Reading, "speed" | "swims" | "flies"> {
  const { land, swim, fly } = system.movement?.speeds ?? {};
  const feet =
    type === "vehicle"
      ? vehicleFeet(String(system.details?.speed ?? ""))
      : { land: feetOf(land), water: feetOf(swim), air: feetOf(fly) };
  return { speed: speedFrom(feet, USUAL_FEET), swims: (feet.water ?? 0) > 0, flies: (feet.air ?? 0) > 0 };
}

/** No condition changes a speed on the sheet. Stunned 1 or 2 takes only part of a turn. */
export function stoppedBy(given: Actor.Implementation): string[] {
  if (given.statuses.has("dead")) return ["dead"];
  const actor = asPf2e(given);
  const held = ["dying", ...Object.keys(HOLDING_CONDITIONS)].filter((slug) => actor.hasCondition(slug));
  // Being grabbed or restrained brings this with it.
  const causes = held.length > 1 ? held.filter((slug) => slug !== "immobilized") : held;
  return (actor.getCondition("stunned")?.value ?? 0) >= ACTIONS_IN_A_TURN ? [...causes, "stunned"] : causes;
}
