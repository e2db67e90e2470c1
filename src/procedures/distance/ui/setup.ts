import { phrase, signed } from "../../../basics/phrase";
import { refuse, unlessRefused } from "../../../basics/refusal";
import { roundedLength } from "../../../basics/units";
import { diceKindOf } from "../../../dice/presets";
import { checkSides, type Pacing } from "../../../engine/rules/setup";
import { crewOf } from "../../../engine/runners/crews";
import { mergeLikeNpcs } from "../../../engine/runners/groups";
import { modeOf, speedOf } from "../../../engine/runners/modes";
import type { Runner } from "../../../engine/runners/runner";
import { say, t, unitOf } from "../../../foundry/i18n";
import { homeScene } from "../../../foundry/storage/home-scene";
import { additionFields, printedField } from "../../../ui/gm/rule-options";
import { explained } from "../../../ui/parts/controls";
import { ticked, type Field, type Form } from "../../../ui/parts/form";
import { scaleQuestion } from "../../../ui/parts/scale-question";
import { readNumber } from "../../../ui/parts/typed-number";
import {
  additionValues,
  lengthField,
  noteOn,
  routeLength,
  tickNote,
  typedNotes,
  wasPrinted,
} from "../../../ui/setup/fields";
import type { FieldValues, ProcedureSetup, SetupChoices, SetupFields } from "../../../ui/setup/procedure-setup";
import { DISTANCE_RULES, type DistanceTypes } from "../rules";
import { isTiring } from "../rules/chase";
import type { DistanceInput } from "../rules/commands";
import { closeDistancesOf, OUTLAST, plainDistancesOf } from "../rules/distances";
import { LENGTHS, type Distances } from "../rules/pacing";
import { DISTANCE_START, dragAtFor } from "../rules/setup";
import { DISTANCE_ADDITIONS, modeLabel } from "./options";

/** The distances that suit these runners, in lengths that the scene's unit shows as they are. */
function usualDistances(choices: SetupChoices, rules: DistanceInput, length: Pacing): Distances {
  // A side that is empty, or a check that cannot be read, is named elsewhere in the window.
  const distances =
    unlessRefused(() => {
      checkSides(choices.runners);
      return closeDistancesOf({ ...choices, ...rules }, length);
    }) ?? plainDistancesOf(null, length, choices.route);
  const { perMetre, decimals } = unitOf(homeScene());
  // Rounding down loses less than the third of a metre that one point of a total is worth.
  const shown = (metres: number): number =>
    Math.floor(metres * perMetre * 10 ** decimals + 1e-6) / 10 ** decimals / perMetre;
  const gap = shown(distances.gap);
  return { ...distances, gap, escape: distances.escape && gap + shown(distances.escape - distances.gap) };
}

/** Lengths that were typed or loaded keep their size when the scene's unit changes. */
function rescale(form: Form, oldPerMetre: number): void {
  const factor = unitOf(homeScene()).perMetre / oldPerMetre;
  for (const name of ["gap", "escape"]) {
    const length = unlessRefused(() => readNumber(form.entered.get(name) ?? "", name));
    if (length) form.entered.set(name, String(roundedLength(length * factor, unitOf(homeScene()).decimals)));
  }
  form.forget("space");
}

/** The fields that Short, Medium and Long fill in. */
const DISTANCE_FIELDS = ["gap", "escape", "outlast"];

function lengthHint(length: Pacing): string {
  const [fewest, most] = LENGTHS[length];
  return t("length.hint", { fewest, most });
}

type DistanceAddition = (typeof DISTANCE_ADDITIONS)[number];
type Away = "route" | "either" | "escape" | "outlast" | "ruling";

function usualAway({ outlast }: Distances, isRoute: boolean): Away {
  if (isRoute) return "route";
  return outlast ? "either" : "escape";
}

function awayField(form: Form, distances: Distances, isRoute: boolean): Field<Away> {
  const ways = isRoute
    ? (["route", "escape", "outlast"] as const)
    : (["escape", "either", "outlast", "ruling"] as const);
  const choices = ways.map((value) => ({ value, label: t(`away.${value}`) }));
  return form.choice("away", t("setup.away"), choices, { initial: usualAway(distances, isRoute) });
}

/** Fatigue is Iron & Aether's rule, so it comes with that game's dice (D19). */
function isUsuallyOn({ dice }: SetupChoices, name: DistanceAddition): boolean {
  return name !== "tiring" || diceKindOf(dice).id === DISTANCE_RULES.usualDice;
}

function distanceSetupFields(form: Form, choices: SetupChoices): SetupFields<DistanceInput> {
  const scale = unitOf(homeScene());
  const unit = phrase(`unitName.${scale.id}`);
  const isOverridden = DISTANCE_FIELDS.some((name) => form.entered.has(name));
  const length = lengthField(form, lengthHint, [...DISTANCE_FIELDS, "dragAt"], { isOverridden });
  const printed = printedField(form, wasPrinted(choices));
  const isOn = (name: DistanceAddition): boolean => (choices.chosen(name) ?? ticked(isUsuallyOn(choices, name))) !== "";
  const additions = printed.read() ? undefined : additionFields(form, DISTANCE_ADDITIONS, isOn);
  const rules = { asPrinted: printed.read() || undefined, ...additions?.read() };
  const [usual, isRoute] = [usualDistances(choices, rules, length.read()), choices.route.length > 0];
  // A finish that was typed stays, even where these runners would have none.
  const distances = form.entered.has("outlast")
    ? { ...usual, outlast: usual.outlast ?? OUTLAST[length.read()] }
    : usual;
  // Start must not look refused while a number that mends it is being typed.
  const onType = choices.repaint;
  const gap = form.number("gap", t("setup.gap", { unit }), { value: distances.gap, scale, onType });
  const away = awayField(form, distances, isRoute);
  const escape =
    ["escape", "either"].includes(away.read()) &&
    form.number("escape", t("setup.escape", { unit }), { value: distances.escape ?? 2 * distances.gap, scale, onType });
  const outlast =
    ["outlast", "either"].includes(away.read()) &&
    form.number("outlast", t("setup.outlast"), { value: distances.outlast ?? OUTLAST[length.read()], onType });
  const finish = outlast ? unlessRefused(() => outlast.read()) : undefined;
  const dragAt = form.number("dragAt", t("setup.dragAt"), { value: dragAtFor(length.read(), finish) });
  const question = scaleQuestion(form, homeScene(), () => {
    rescale(form, scale.perMetre);
    choices.repaint();
  });
  const read = (): DistanceInput => {
    const input = {
      gap: gap.require(),
      escape: escape ? escape.require() : null,
      outlast: outlast ? outlast.require() : undefined,
    };
    if (input.gap <= 0) refuse("refusal.badGap");
    if (input.escape !== null && input.escape <= input.gap) refuse("refusal.badEscape");
    return { ...input, ...rules, dragAt: dragAt.read() };
  };
  return {
    items: [routeLength(choices.route) || length, question],
    numbers: [gap, away, escape, outlast, !isRoute && dragAt],
    switches: [printed, additions?.items],
    workedOut: [...DISTANCE_FIELDS, "away", "dragAt"],
    notes: [
      ...typedNotes(form, [gap, escape, outlast]),
      away.read() !== usualAway(distances, isRoute) && noteOn(away, t(`away.${away.read()}`)),
      tickNote(printed),
      ...(additions?.boxes.map(({ name, box }) => tickNote(box, isUsuallyOn(choices, name))) ?? []),
    ],
    read,
  };
}

function distanceFieldValues(input: DistanceInput): FieldValues {
  const { gap, escape, outlast, dragAt } = input;
  const { perMetre, decimals } = unitOf(homeScene());
  const shown = (metres?: number | null): number | undefined =>
    metres ? roundedLength(metres * perMetre, decimals) : undefined;
  return {
    gap: shown(gap),
    escape: shown(escape),
    outlast: outlast ?? undefined,
    dragAt,
    ...additionValues(DISTANCE_ADDITIONS, { ...input, tiring: isTiring(input) }),
    away: escape ? (outlast ? "either" : "escape") : outlast ? "outlast" : "ruling",
  };
}

/** A crew travels as whatever carries it does. Speed is only worth a word where it counts. */
function distanceTag(runner: Runner, choices: SetupChoices): string | undefined {
  const { runners, lookups, chosen } = choices;
  const { conveyance, driver } = crewOf(runners, runner);
  if ((conveyance ?? driver).id !== runner.id) return undefined;
  const speed = speedOf({ ...choices, speed: chosen("speed") !== "", asPrinted: wasPrinted(choices) }, runner, lookups);
  const mode = modeLabel(modeOf(choices, runner, lookups)) ?? "";
  return say([mode, speed === 0 ? "" : t("roll.speed", { speed: signed(speed) })]) || undefined;
}

export const DISTANCE_SETUP: ProcedureSetup<DistanceTypes> = {
  ...DISTANCE_START,
  about: () => explained("rules.distance"),
  standard: "average",
  setupFields: distanceSetupFields,
  fieldValuesFor: distanceFieldValues,
  remembered: ["asPrinted", ...DISTANCE_ADDITIONS],
  balancer: () => mergeLikeNpcs,
  tagOf: distanceTag,
};
