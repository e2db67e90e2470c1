import { memo } from "../../../basics/memo";
import { phrase } from "../../../basics/phrase";
import { refuse, unlessRefused } from "../../../basics/refusal";
import { MODES, type Runner, type Traits } from "../../../engine/runners/runner";
import { checkSides, type Pacing } from "../../../engine/setup";
import { t, unitOf } from "../../../foundry/i18n";
import { homeScene } from "../../../foundry/transport/start";
import { roundedLength, ticked, type Field, type Fields, type Form } from "../../../ui/parts/form";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { printedField, wasPrinted } from "../../../ui/parts/obstacle-options";
import { scaleQuestion } from "../../../ui/parts/scale-question";
import { readNumber } from "../../../ui/parts/typed-number";
import type { Entries, SetupChoices } from "../../../ui/procedure-ui";
import { LENGTHS, racersOf, type Course } from "../rules/pacing";
import { DRAG_AT, usualCourseOf, type DistanceInput } from "../rules/setup";

/** How many obstacles there are to outlast. */
const OUTLAST: Record<Pacing, number> = { short: 3, medium: 5, long: 9 };

const setupPiece = layout<{ length: Pieces; scale?: Piece; course: Pieces }>("distance/setup");

/** Working out a course takes a simulation, which most repaints of the set-up do not need again. */
const courses = memo<Course>();

/** The gaps that suit these runners, in whole numbers of the scene's unit. */
function usualCourse(choices: SetupChoices, length: Pacing): { gap: number; escape: number } {
  const { runners, lookups } = choices;
  // A side that is empty, or a check that cannot be read, is named elsewhere in the window.
  const racers = unlessRefused(() => {
    checkSides(runners);
    return racersOf(runners, choices, lookups);
  });
  const { route } = choices;
  const course = courses(JSON.stringify([length, racers, route.length]), () =>
    usualCourseOf(racers ?? null, length, route),
  );
  const { perMetre } = unitOf(homeScene());
  const whole = (metres: number): number => Math.round(metres * perMetre) / perMetre;
  return { gap: whole(course.gap), escape: whole(course.escape ?? 2 * course.gap) };
}

/** Lengths that were typed or loaded keep their size when the scene's unit changes. */
function rescale(form: Form, oldPerMetre: number): void {
  const factor = unitOf(homeScene()).perMetre / oldPerMetre;
  for (const name of ["gap", "escape"]) {
    const length = unlessRefused(() => readNumber(form.entered.get(name) ?? "", name));
    if (length) form.entered.set(name, String(roundedLength(length * factor)));
  }
  form.forget("space");
}

function lengthField(form: Form): Field<Pacing> {
  const lengths = (["short", "medium", "long"] as const).map((value) => ({
    value,
    label: t(`length.${value}`),
    hint: t("length.hint", { fewest: LENGTHS[value][0], most: LENGTHS[value][1] }),
  }));
  const onChoose = (): void => form.forget("gap", "escape", "outlast", "dragAt");
  return form.choice("length", t("setup.length"), lengths, { initial: "medium", spread: true, onChoose });
}

export function distanceSetupFields(form: Form, choices: SetupChoices): Fields<DistanceInput> & { more: Pieces } {
  const { id, perMetre } = unitOf(homeScene());
  const unit = phrase(`unitName.${id}`);
  const length = lengthField(form);
  const [course, isRoute] = [usualCourse(choices, length.read()), choices.route.length > 0];
  // Start must not look refused while a number that mends it is being typed.
  const onType = choices.repaint;
  const gap = form.number("gap", t("setup.gap", { unit }), { value: course.gap, scale: perMetre, onType });
  const ways = (isRoute ? (["route", "escape", "outlast"] as const) : (["escape", "outlast", "ruling"] as const)).map(
    (value) => ({ value, label: t(`away.${value}`) }),
  );
  const away = form.choice("away", t("setup.away"), ways);
  const escape =
    away.read() === "escape" &&
    form.number("escape", t("setup.escape", { unit }), { value: course.escape, scale: perMetre, onType });
  const outlast =
    away.read() === "outlast" && form.number("outlast", t("setup.outlast"), { value: OUTLAST[length.read()], onType });
  const dragAt = form.number("dragAt", t("setup.dragAt"), { value: DRAG_AT[length.read()] });
  const printed = printedField(form, wasPrinted(choices));
  const scale = scaleQuestion(form, homeScene(), () => {
    rescale(form, perMetre);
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
    return { ...input, dragAt: dragAt.read(), asPrinted: printed.read() || undefined };
  };
  return {
    items: setupPiece({ length: !isRoute && length, scale, course: [gap, away, escape, outlast] }),
    more: [!isRoute && dragAt, printed],
    read,
  };
}

export function distanceEntries({ gap, escape, outlast, dragAt, asPrinted }: DistanceInput): Entries {
  const shown = (metres?: number | null): number | undefined =>
    metres ? roundedLength(metres * unitOf(homeScene()).perMetre) : undefined;
  return {
    gap: shown(gap),
    escape: shown(escape),
    outlast: outlast ?? undefined,
    dragAt,
    asPrinted: ticked(asPrinted),
    away: escape ? "escape" : outlast ? "outlast" : "ruling",
  };
}

export function distanceRunnerFields(form: Form, runner: Runner): Fields<Partial<Traits>> {
  const modes = [
    { value: null, label: t("mode.usual") },
    ...MODES.map((value) => ({ value, label: t(`mode.${value}`) })),
  ];
  const mode = form.choice("mode", t("runner.mode"), modes, { initial: runner.mode });
  const glides =
    mode.read() === "riding" ? form.tick("glides", t("runner.glides"), { value: runner.glides }) : undefined;
  return { items: [mode, glides], read: (): Partial<Traits> => ({ mode: mode.read(), glides: glides?.read() }) };
}
