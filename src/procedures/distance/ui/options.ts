import { phrase } from "../../../basics/phrase";
import { CONVEYANCES, isNpc, MODES, type Lookups, type Runner, type Traits } from "../../../engine/runners/runner";
import { t, unitOf } from "../../../foundry/i18n";
import { temperField } from "../../../ui/gm/prompts/runner";
import { additionFields, printedField } from "../../../ui/gm/rule-options";
import type { Fields, Form } from "../../../ui/parts/form";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { DistanceTypes } from "../rules";
import type { DistanceOptions, DistanceTraits } from "../rules/facts";

// The distance chase's options and traits, in the set-up and in a running chase.

export const DISTANCE_BOOK = "Iron & Aether";

/** The optional rules of a distance chase. Fatigue is the book's, and the others are ours. */
export const DISTANCE_ADDITIONS = ["gambits", "speed", "tiring"] as const;

export function distanceRunnerFields(
  form: Form,
  runner: Runner & DistanceTraits,
  lookups: Lookups,
): Fields<Partial<Traits & DistanceTraits>> {
  const modes = [
    { value: null, label: t("mode.usual") },
    ...MODES.map((value) => ({ value, label: t(`mode.${value}`) })),
  ];
  const mode = form.choice("mode", t("runner.mode"), modes, { initial: runner.mode });
  const glides =
    mode.read() === "riding" || runner.glides
      ? form.tick("glides", t("runner.glides"), { value: runner.glides })
      : undefined;
  const kinds = [
    { value: null, label: t("conveyance.none") },
    ...CONVEYANCES.map((value) => ({ value, label: t(`conveyance.${value}`) })),
  ];
  const conveyance = runner.snapshot?.sheet?.vehicle
    ? undefined
    : form.choice("conveyance", t("runner.conveyance"), kinds, { initial: runner.conveyance });
  const temper = temperField(form, runner);
  return {
    items: [mode, glides, conveyance, isNpc(runner, lookups) && temper],
    read: () => ({
      mode: mode.read(),
      glides: glides?.read(),
      conveyance: conveyance?.ifChanged(null),
      temper: temper.read(),
    }),
  };
}

export function distanceOptionFields(
  { chase, stored }: GmTracker<DistanceTypes>,
  form: Form,
): Fields<Partial<DistanceOptions>> {
  const unit = unitOf(stored.scene);
  const hint = t("setup.emptyForNever");
  const label = t("setup.escape", { unit: phrase(`unitName.${unit.id}`) });
  const escape = form.number("escape", label, { hint, value: chase.escape, scale: unit });
  const outlast = form.number("outlast", t("setup.outlast"), { hint, value: chase.outlast });
  const dragAt = form.number("dragAt", t("setup.dragAt"), { value: chase.dragAt });
  const printed = printedField(form, DISTANCE_BOOK, chase.asPrinted);
  const isOn = { gambits: !!chase.gambits, speed: !!chase.speed, tiring: chase.tiring !== false };
  const additions = printed.read() ? undefined : additionFields(form, DISTANCE_ADDITIONS, (name) => isOn[name]);
  return {
    items: [escape, outlast, dragAt, printed, additions?.items],
    read: (): Partial<DistanceOptions> => ({
      escape: escape.ifChanged(null),
      outlast: outlast.ifChanged(null),
      dragAt: dragAt.ifChanged(),
      asPrinted: printed.ifChanged(),
      ...additions?.changed(),
    }),
  };
}
