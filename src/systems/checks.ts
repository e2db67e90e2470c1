import type { Check, Purpose } from "../rules/dice/profile";
import { refuse } from "../rules/refusal";
import type { Adapter } from "./adapter";

/** A check, and the system's way to roll it. */
export interface Offer {
  check: Check;
  roll?: (edge: number) => Promise<string | null>;
}

/** What the checks that every d20 system has are for. */
const USES: Record<string, Purpose[]> = {
  athletics: ["run", "obstacle", "swim"],
  acrobatics: ["run"],
  stealth: ["hide"],
  perception: ["search"],
  vehicle: ["boat"],
  armour: ["armour"],
};

/** A check whose number the actor lacks is named by `path`, and the rules refuse to roll it. */
export function checkOf(
  { id, label, uses = USES[id] ?? [] }: { id: string; label?: string; uses?: Purpose[] },
  bonus: number | null | undefined,
  path: string,
): Check {
  const check = { id, label, uses };
  return typeof bonus === "number" && Number.isFinite(bonus)
    ? { ...check, bonus }
    : { ...check, bonus: 0, missing: path };
}

/** Both systems work out an armour class that was left blank as 0. */
export function armour(value: number | null | undefined): Offer {
  return { check: checkOf({ id: "armour" }, value === 0 ? undefined : value, "attributes.ac.value") };
}

export function rollerOf(offersOf: (actor: Actor.Implementation) => Offer[]): NonNullable<Adapter["roll"]> {
  return async (actor, id, edge) => {
    const roll = offersOf(actor).find(({ check }) => check.id === id)?.roll;
    return await (roll ?? refuse("refusal.noSuchCheck", { check: id }))(edge);
  };
}
