import { say, t } from "../../foundry/i18n";
import { findRunner } from "../../rules/chase";
import { named, phrase, type Part } from "../../rules/phrase";
import { whenOf } from "../../rules/recap";
import type { PastRoll } from "../../rules/rolls";
import type { Desk } from "../tracker/desk";
import { correctableRolls } from "../tracker/second-thoughts";

function whatOf({ fact, slot, step }: PastRoll): Part {
  if (fact.is === "initiative") return phrase("purpose.initiative");
  if (slot === "search" || slot === "fatigue") return phrase(`story.caption.${slot}`);
  if (fact.is === "answered") return phrase(`story.caption.${fact.how}`);
  const tactic = fact.is === "acted" ? fact.tactic : fact.is === "checkOpened" ? fact.check.action.do : "attack";
  if (slot === "against") return phrase(tactic === "attack" ? "purpose.defend" : "purpose.run");
  if (tactic !== "run") return phrase(`tactic.${tactic}.label`);
  const isPrey = "by" in fact && findRunner(step.after, fact.by)?.side === "prey";
  return phrase(isPrey ? "tactic.flee.label" : "tactic.overtake.label");
}

/** A mistyped total is mended where it stands, and what followed it is worked out again. */
export async function askCorrection(desk: Desk): Promise<void> {
  const rolls = correctableRolls(desk).map((roll) => {
    const { slot, outcome, step } = roll;
    const who = slot === "prey" || slot === "hunters" ? phrase(`sideTitle.${slot}`) : named(outcome.runner ?? "");
    // The carry is added again.
    const total = outcome.total - (outcome.carry ?? 0);
    const label = say(
      phrase("correct.roll", { when: whenOf(step.before), who, what: whatOf(roll), total }),
      desk.voice,
    );
    return { id: roll.id, label, fields: { roll: roll.id, by: outcome.runner } };
  });
  await desk.ask({ form: "correct", title: t("correct.title") }, () => ({ rolls }));
}
