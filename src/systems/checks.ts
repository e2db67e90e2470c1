import { refuse } from "../basics/refusal";
import type { Check, Purpose } from "../dice/profile";
import type { Adapter } from "./adapter";

/** The system's two ways to roll one check, as in `Adapter`. */
export interface Ways {
  inChat: (edge: number, unattended?: boolean) => Promise<string | null>;
  quietly: (edge: number, unattended?: boolean) => Promise<Roll | null>;
}

export interface Offer {
  check: Check;
  ways?: Ways;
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

/** A check whose number the actor lacks is named by `path`, and the rules refuse to roll it. */
export function checkOf(
  {
    id,
    uses = USES[id] ?? [],
    ...rest
  }: Pick<Check, "id" | "label" | "edge" | "inexact" | "extra" | "standsFor"> & { uses?: Purpose[] },
  bonus: number | null | undefined,
  path: string,
): Check {
  const check = { id, uses, ...rest };
  return typeof bonus === "number" && Number.isFinite(bonus)
    ? { ...check, bonus }
    : { ...check, bonus: 0, missing: path };
}

/** An attack is known by its item, and by which of that item's attacks it is. */
export function attackId(item = "", attack = ""): string {
  return `attack-${item}-${attack}`;
}

/** dnd5e and pf2e both work out an armour class that was left blank as 0. */
export function armour(value: number | null | undefined): Offer {
  return { check: checkOf({ id: "armour" }, value === 0 ? undefined : value, "attributes.ac.value") };
}

export function rollersOf(offersOf: (actor: Actor.Implementation) => Offer[]): Pick<Adapter, "roll" | "rollQuietly"> {
  const waysOf = (actor: Actor.Implementation, id: string): Ways => {
    const offers = offersOf(actor);
    const offer =
      offers.find(({ check }) => check.id === id) ?? offers.find(({ check }) => check.standsFor?.includes(id));
    return offer?.ways ?? refuse("refusal.noSuchCheck", { check: id });
  };
  return {
    roll: async (actor, id, edge, options) => await waysOf(actor, id).inChat(edge, options?.unattended),
    rollQuietly: async (actor, id, edge, options) => await waysOf(actor, id).quietly(edge, options?.unattended),
  };
}
