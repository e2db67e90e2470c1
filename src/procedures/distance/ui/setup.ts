import type * as v from "valibot";
import { Count, Length } from "../../../basics/fields";
import { phrase, signed } from "../../../basics/phrase";
import { parse, refuse, unlessRefused } from "../../../basics/refusal";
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
  bookOptions,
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
import { courseFor, FINISHES } from "../rules/course";
import { DISTANCE_START, dragAtFor } from "../rules/setup";
import { simulationOf, type Course } from "../rules/simulation";
import { modeLabel } from "./details";
import { DISTANCE_ADDITIONS, DISTANCE_BOOK, distanceOptionFields, distanceRunnerFields } from "./options";
import { startFromField } from "./start-from";

/** The course that suits these runners around what is `given`, in lengths that the scene's unit shows as they are. */
function usualCourse(choices: SetupChoices, rules: DistanceInput, length: Pacing, given: Partial<Course>): Course {
  // A side that is empty, or a check that cannot be read, is named elsewhere in the window.
  const simulation = unlessRefused(() => {
    checkSides(choices.runners);
    return simulationOf({ ...choices, ...rules });
  });
  const { perMetre, decimals } = unitOf(homeScene());
  const ruler = { stepsAMetre: perMetre * 10 ** decimals, round: decimals > 0 ? 10 : 5 };
  return courseFor(simulation ?? null, length, given, ruler);
}

/** What the GM has typed of a course, as far as it can be used. A field that is not shown counts for nothing. */
function typedCourse(form: Form, away: Away, { route }: SetupChoices): Partial<Course> {
  const typed = (name: string, schema: v.GenericSchema<number>, perUnit = 1): number | undefined =>
    unlessRefused(() => parse(schema, (readNumber(form.entered.get(name) ?? "", name) ?? NaN) / perUnit));
  const { perMetre } = unitOf(homeScene());
  const outlast = HAVE_FINISH.includes(away) ? typed("outlast", Count) : undefined;
  return {
    gap: typed("gap", Length, perMetre),
    escape: HAVE_ESCAPE.includes(away) ? typed("escape", Length, perMetre) : route.length > 0 ? null : undefined,
    outlast: route.length > 0 ? Math.min(route.length, outlast ?? Infinity) : outlast,
  };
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
  return t("length.hint", { most: FINISHES[length] });
}

type DistanceAddition = (typeof DISTANCE_ADDITIONS)[number];
type Away = "route" | "either" | "escape" | "outlast" | "ruling";

const HAVE_ESCAPE: Away[] = ["escape", "either"];
const HAVE_FINISH: Away[] = ["outlast", "either"];

/** The first is the usual one. */
function waysAway({ route }: SetupChoices): [Away, ...Away[]] {
  return route.length > 0 ? ["route", "escape", "outlast"] : ["either", "escape", "outlast", "ruling"];
}

function awayField(form: Form, ways: [Away, ...Away[]]): Field<Away> {
  const choices = ways.map((value) => ({ value, label: t(`away.${value}`) }));
  return form.choice("away", t("setup.away"), choices, { initial: ways[0] });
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
  const printed = printedField(form, DISTANCE_BOOK, wasPrinted(choices));
  const isOn = (name: DistanceAddition): boolean => (choices.chosen(name) ?? ticked(isUsuallyOn(choices, name))) !== "";
  const additions = printed.read() ? undefined : additionFields(form, DISTANCE_ADDITIONS, isOn);
  const rules = { asPrinted: printed.read() || undefined, ...additions?.read() };
  const tiring = additions?.boxes.find(({ name }) => name === "tiring")?.box;
  const [ways, isRoute] = [waysAway(choices), choices.route.length > 0];
  const away = awayField(form, ways);
  const typed = typedCourse(form, away.read(), choices);
  const courseFrom = (start?: number): Course => usualCourse(choices, rules, length.read(), { ...typed, gap: start });
  const startFrom = startFromField(form, choices, rules, courseFrom);
  const usual = courseFrom(typed.gap ?? startFrom?.read());
  // Start must not look refused while a number that mends it is being typed.
  const onType = choices.repaint;
  const gap = form.number("gap", t("setup.gap", { unit }), { value: usual.gap, scale, onType });

  const escape =
    HAVE_ESCAPE.includes(away.read()) &&
    form.number("escape", t("setup.escape", { unit }), { value: usual.escape, scale, onType });
  const outlast =
    HAVE_FINISH.includes(away.read()) && form.number("outlast", t("setup.outlast"), { value: usual.outlast, onType });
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
    items: [routeLength(choices.route) || length, startFrom, question],
    numbers: [gap, away, escape, outlast, !isRoute && dragAt],
    switches: [
      bookOptions(choices, DISTANCE_RULES, DISTANCE_BOOK, {
        items: [printed, tiring],
        isUsed: printed.read() || !!tiring?.read(),
      }),
      additions?.boxes.map(({ box }) => box !== tiring && box),
    ],
    // The tokens will stand elsewhere by then, so a prepared chase keeps the gap that they gave.
    workedOut: [...DISTANCE_FIELDS, "away", "dragAt"].filter((name) => name !== "gap" || !startFrom?.read()),
    notes: [
      ...typedNotes(form, [gap, escape, outlast]),
      away.read() !== ways[0] && noteOn(away, t(`away.${away.read()}`)),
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
  always: { together: true },
  optionFields: distanceOptionFields,
  runnerFields: distanceRunnerFields,
  setupFields: distanceSetupFields,
  fieldValuesFor: distanceFieldValues,
  remembered: ["asPrinted", ...DISTANCE_ADDITIONS],
  balancer: () => mergeLikeNpcs,
  tagOf: distanceTag,
};
