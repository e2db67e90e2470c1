import { parse, unlessRefused } from "../../../basics/refusal";
import { checkSides, PACINGS, type Pacing } from "../../../engine/rules/setup";
import { t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import { ticked, type Form } from "../../../ui/parts/form";
import { readNumber } from "../../../ui/parts/typed-number";
import { lengthField, noteOn, routeLength, typedNotes } from "../../../ui/setup/fields";
import {
  setupFrom,
  type FieldValues,
  type ProcedureSetup,
  type SetupChoices,
  type SetupFields,
} from "../../../ui/setup/procedure-setup";
import { POINTS_RULES, type PointsTypes } from "../rules";
import { leadOfPrey } from "../rules/chase";
import { PointsInput } from "../rules/commands";
import type { EvenTerms } from "../rules/pacing";
import { COURSE_LENGTHS, POINTS_START, usuallyBehind, usualSteady } from "../rules/setup";
import { escapeField, pointsOptionFields, steadyField } from "./options";

/** The length, the lead and the pace that suit these runners, around whichever of them the GM has typed. */
function usualTerms(choices: SetupChoices, given: () => PointsInput): Partial<EvenTerms> {
  // A side that is empty, or a number that cannot be read, is named elsewhere in the window.
  const setup = unlessRefused(() => {
    checkSides(choices.runners);
    const { lookups, typical } = choices;
    return POINTS_START.setUp(setupFrom(POINTS_RULES.id, choices), parse(PointsInput, given()), lookups, typical);
  });
  return { length: setup?.length, lead: setup ? leadOfPrey(setup) : 1, pace: setup?.options.pace ?? 1 };
}

function pointsSetupFields(form: Form, choices: SetupChoices): SetupFields<PointsInput> {
  const sets = ["obstacles", "lead", "pace", "behind"];
  const hintOf = (value: Pacing): string => t("points.setup.obstacles", { number: COURSE_LENGTHS[value] });
  const length = lengthField(form, hintOf, sets, { isOverridden: form.entered.has("obstacles") });
  const usuallySteady = usualSteady(choices.runners, choices.lookups);
  const steady = steadyField(form, usuallySteady, () => form.forget(...sets));
  const side = steady.read();
  const escape = escapeField(form, null);
  const typed = (name: string): number | undefined => readNumber(form.entered.get(name) ?? "", name);
  // It has no field. A prepared chase whose numbers were for prey who begin along the course keeps that start with them.
  const behind = form.entered.get("behind") !== "" && usuallyBehind(choices.runners, side, choices.lookups);
  const terms = (): PointsInput => ({
    steady: steady.read(),
    escape: escape.read(),
    behind,
  });
  const usual = usualTerms(choices, () => ({
    ...terms(),
    pacing: length.read(),
    length: typed("obstacles"),
    lead: typed("lead"),
    pace: typed("pace"),
  }));
  // Start must not look refused while a number that mends it is being typed.
  const onType = choices.repaint;
  const obstacles =
    choices.route.length === 0 &&
    form.number("obstacles", t("points.setup.length"), {
      value: usual.length ?? COURSE_LENGTHS[length.read()],
      onType,
    });
  const lead = form.number("lead", t("points.setup.lead"), { value: usual.lead, onType });
  const pace = side ? form.number("pace", t("points.setup.pace"), { value: usual.pace, onType }) : undefined;
  return {
    items: routeLength(choices.route) || length,
    numbers: [obstacles, lead, steady, pace, escape],
    workedOut: [...sets, "steady"],
    notes: [
      ...typedNotes(form, [obstacles, lead, pace, escape]),
      side !== usuallySteady && (side ? noteOn(steady, t(`sideTitle.${side}`)) : t("points.setup.allRoll")),
    ],
    read: (): PointsInput => ({
      ...terms(),
      length: obstacles ? obstacles.require() : undefined,
      lead: lead.require(),
      pace: pace?.require(),
    }),
  };
}

function pointsFieldValues({ length, lead, steady, pace, escape, behind }: PointsInput): FieldValues {
  const count = typeof length === "string" ? COURSE_LENGTHS[length] : length;
  const nearest = PACINGS.findLast((pacing) => COURSE_LENGTHS[pacing] <= (count ?? COURSE_LENGTHS.medium));
  return {
    length: nearest,
    obstacles: count,
    lead,
    steady: steady ?? "neither",
    pace,
    escape: escape ?? undefined,
    behind: ticked(behind),
  };
}

export const POINTS_SETUP: ProcedureSetup<PointsTypes> = {
  ...POINTS_START,
  about: () => explained("rules.points"),
  isFirstIn: ["pf2e", "sf2e"],
  isMeantBy: (obstacles) => obstacles.some(({ points }) => points !== undefined),
  standard: "task",
  optionFields: pointsOptionFields,
  usesShift: true,
  setupFields: pointsSetupFields,
  fieldValuesFor: pointsFieldValues,
};
