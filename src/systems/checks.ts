import { refuse } from "../basics/refusal";
import type { Check, Purpose } from "../dice/profile";
import type { CheckTerm } from "../reading/vocabulary";
import type { Adapter } from "./adapter";

/** The system's two ways to roll one check, as in `Adapter`. */
export interface Roller {
  inChat: (edge: number, unattended?: boolean) => Promise<string | null>;
  quietly: (edge: number, unattended?: boolean) => Promise<Roll | null>;
}

export interface SystemCheck {
  check: Check;
  roller?: Roller;
}

/** What the checks that every d20 system has are for. */
const USES: Record<string, Purpose[]> = {
  athletics: ["run", "obstacle", "swim", "force"],
  acrobatics: ["run"],
  stealth: ["hide"],
  perception: ["search"],
  vehicle: ["boat"],
  armour: ["armour"],
};

type CheckDetails = Pick<Check, "id" | "label" | "edge" | "inexact" | "extra" | "standsFor"> & { uses?: Purpose[] };

/** A check whose number the actor lacks is named by `path`, and the rules refuse to roll it. */
export function checkOf(about: CheckDetails, bonus: number | null | undefined, path: string): Check {
  const { id, uses = USES[id] ?? [], ...rest } = about;
  const check = { id, uses, ...rest };
  return typeof bonus === "number" && Number.isFinite(bonus)
    ? { ...check, bonus }
    : { ...check, bonus: 0, missing: path };
}

export function term(kind: CheckTerm["kind"], id: string, label: string, also: string[]): CheckTerm {
  return { id, label, kind, also };
}

/** An attack is known by its item, and by which of that item's attacks it is. */
export function attackId(item = "", attack = ""): string {
  return `attack-${item}-${attack}`;
}

/** dnd5e and pf2e both work out an armour class that was left blank as 0. */
export function armour(value: number | null | undefined): SystemCheck {
  return { check: checkOf({ id: "armour" }, value === 0 ? undefined : value, "attributes.ac.value") };
}

export function rollMethodsOf(
  systemChecksOf: (actor: Actor.Implementation) => SystemCheck[],
): Pick<Adapter, "roll" | "rollQuietly"> {
  const rollerOf = (actor: Actor.Implementation, id: string): Roller => {
    const checks = systemChecksOf(actor);
    const found =
      checks.find(({ check }) => check.id === id) ?? checks.find(({ check }) => check.standsFor?.includes(id));
    return found?.roller ?? refuse("refusal.noSuchCheck", { check: id });
  };
  return {
    roll: async (actor, id, edge, options) => await rollerOf(actor, id).inChat(edge, options?.unattended),
    rollQuietly: async (actor, id, edge, options) => await rollerOf(actor, id).quietly(edge, options?.unattended),
  };
}
