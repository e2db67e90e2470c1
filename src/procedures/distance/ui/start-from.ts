import type { Key } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import { gapInFight } from "../../../foundry/combat/fighters";
import { say, t, unitOf } from "../../../foundry/i18n";
import { procedureNamed } from "../../../foundry/procedures";
import { homeScene } from "../../../foundry/storage/home-scene";
import type { Field, Form } from "../../../ui/parts/form";
import { forecastOf, type SetupChoices } from "../../../ui/setup/procedure-setup";
import { DISTANCE_RULES } from "../rules";
import type { DistanceInput } from "../rules/commands";
import type { Course } from "../rules/simulation";

// Out of a fight, a chase can start from where the tokens stand.

/** A course, and how a chase on it is likely to go. */
function offerOf(
  choices: SetupChoices,
  rules: DistanceInput,
  course: Course,
  label: Key,
): { label: string; hint?: string } {
  const canStart = course.escape === null || course.escape > course.gap;
  const forecast = !canStart
    ? undefined
    : unlessRefused(() => forecastOf(procedureNamed(DISTANCE_RULES.id), choices, { ...rules, ...course }));
  const gap = say({ metres: course.gap }, { unit: unitOf(homeScene()).id });
  return { label: t(label, { gap }), hint: forecast?.[0] && say(forecast[0]) };
}

/** `courseFrom` gives the course around a gap, or else the usual one. There is no field without a fight. */
export function startFromField(
  form: Form,
  choices: SetupChoices,
  rules: DistanceInput,
  courseFrom: (gap?: number) => Course,
): Field<number | undefined> | undefined {
  const gap = gapInFight(choices.runners, homeScene());
  if (gap === undefined) return undefined;
  const starts = [
    { id: "usual", value: undefined, ...offerOf(choices, rules, courseFrom(), "combat.usualGap") },
    { id: "tokens", value: gap, ...offerOf(choices, rules, courseFrom(gap), "combat.tokensGap") },
  ];
  return form.choice("startFrom", t("combat.startFrom"), starts, {
    spread: true,
    isOverridden: form.entered.has("gap"),
    onChoose: () => form.forget("gap"),
  });
}
