import { sum } from "../basics/fields";
import type { Check } from "../dice/profile";
import type { Ways } from "./checks";
import type { Actor5e, RollMethod, RollSettings } from "./dnd5e-types";

// How dnd5e rolls a d20, and what can be known of that roll beforehand.

export function waysOf(method: RollMethod, config: object = {}): Ways {
  // Only the edge that applies is passed, since a `false` would wipe out the one that an effect gives.
  const withEdge = (edge: number): object => ({
    ...config,
    ...(edge !== 0 && { [edge > 0 ? "advantage" : "disadvantage"]: true }),
  });
  return {
    inChat: async (edge) => (await method(withEdge(edge)))?.[0]?.parent?.id ?? null,
    quietly: async (edge) => (await method(withEdge(edge), { configure: false }, { create: false }))?.[0] ?? null,
  };
}

/** The sheet shows advantage. Bonus dice, floors, lucky rerolls and what modules make of an effect only show in the roll. */
export function circumstancesOf(
  actor: Actor5e,
  settings: (RollSettings | undefined)[],
  bonuses: (string | undefined)[],
): Pick<Check, "edge" | "inexact"> {
  const { halflingLucky, reliableTalent, elvenAccuracy } = actor.flags.dnd5e ?? {};
  const mode = sum(settings.map((each) => each?.mode ?? 0));
  const inexact =
    actor.appliedEffects.length > 0 ||
    [halflingLucky, reliableTalent, elvenAccuracy].some(Boolean) ||
    settings.some((each) => each?.min ?? each?.max) ||
    // A path may lead to a die, as a scale value does.
    [...bonuses, ...settings.map((each) => each?.bonus)].some((bonus) => /d\d|@/i.test(bonus ?? ""));
  return { ...(mode !== 0 && { edge: mode > 0 ? 1 : -1 }), ...(inexact && { inexact }) };
}
