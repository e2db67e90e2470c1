import type { FormulaData } from "../rolls/formulas";

/** What a formula is filled in from, for this actor. */
export function formulaDataOf(actor: Actor.Implementation | undefined): FormulaData {
  return { rollData: actor?.getRollData(), system: actor?.system, items: actor?.items.contents };
}
