import { diceKindOf } from "../../dice/presets";
import type { Dice } from "../../dice/profile";
import type { CheckTerm, Vocabulary } from "../../engine/obstacles/vocabulary";
import { adapterFor } from "../../systems/registry";
import { checkLabel } from "../i18n";
import { worldConditions } from "./conditions";

function profileTerms(dice: Pick<Dice, "profile">): CheckTerm[] {
  const rolled = diceKindOf(dice).checks.filter(({ uses }) => !uses.includes("armour"));
  return rolled.map(({ id, label }) => ({ id, label: checkLabel(id, label), kind: "skill" }));
}

export function vocabularyOf(dice: Pick<Dice, "profile">): Vocabulary {
  return { checks: adapterFor(dice.profile)?.checkTerms?.() ?? profileTerms(dice), conditions: worldConditions() };
}
