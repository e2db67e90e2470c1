import { asRefusal, refuseAs, type RefusalCode } from "../../basics/refusal";
import { checkFormula } from "../rolls/formulas";

/** Why a table's dice cannot be rolled, if so. No odds are worked out for them, so a die may have any number of sides. */
export function problemWith(formula: string): RefusalCode | undefined {
  try {
    checkFormula(formula.replace(/d[1-9]\d{3,8}\b/gi, "d100"));
    return undefined;
  } catch (error) {
    return asRefusal(error).code;
  }
}

/** The writer must never wait for someone to enter dice by hand. */
export async function totalOf(formula: string, options: { minimize?: true; maximize?: true } = {}): Promise<number> {
  try {
    return (await new Roll(formula).evaluate({ ...options, allowInteractive: false })).total;
  } catch {
    // A formula can parse and still not roll.
    return refuseAs("invalid", "formula.invalid", { formula });
  }
}
