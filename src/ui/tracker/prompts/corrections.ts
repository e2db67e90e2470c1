import { diceKindOf } from "../../../dice/presets";
import type { TypedTotal } from "../../../engine/queries/past-rolls";
import { t } from "../../../foundry/i18n";
import { explained } from "../../parts/controls";
import type { Piece } from "../../parts/layout";
import { confirming } from "../../parts/prompt";
import { uiOf } from "../../procedure-ui";
import type { Tracker } from "../tracker";
import { naturalField } from "./rolling";

/** A mistyped total is corrected in place, and what followed it is worked out again. */
async function askCorrection(tracker: Tracker, rolls: TypedTotal[]): Promise<void> {
  const choices = rolls.map((roll) => ({ id: roll.id, value: roll, label: tracker.say(roll.description) }));
  await tracker.ask({ id: "correct", title: t("correct.title") }, (prompt) => {
    const which = prompt.form.choice("which", t("correct.which"), choices);
    const total = prompt.form.number("total", t("correct.total"), { hint: t("correct.hint") });
    const { runner } = which.read();
    const isActive = tracker.view.runners.some(({ id }) => id === runner);
    const asked = runner && isActive ? uiOf(tracker).rollAsked?.(tracker, runner) : undefined;
    const natural = asked?.hasNatural && diceKindOf(tracker.dice).has.naturals ? naturalField(prompt.form) : undefined;
    const press = (): Promise<boolean> => {
      const { id, runner: by } = which.read();
      return prompt.submit({ do: "reroll", roll: id, by, total: total.require(), natural: natural?.read() });
    };
    return { items: [which, total, natural], buttons: prompt.button({ ...confirming("correct.confirm"), press }) };
  });
}

export function correctButton(tracker: Tracker): Piece | undefined {
  const rolls = tracker.mayType ? tracker.query.typedTotals() : [];
  if (rolls.length === 0) return undefined;
  return tracker.button({ ...explained("correct"), icon: "pen", press: () => askCorrection(tracker, rolls) });
}
