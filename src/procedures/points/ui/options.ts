import { SIDES, type Side } from "../../../basics/fields";
import { t } from "../../../foundry/i18n";
import type { Field, Fields, Form } from "../../../ui/parts/form";
import type { GmTracker } from "../../../ui/tracker/tracker";
import type { PointsTypes } from "../rules";
import type { PointsOptions } from "../rules/facts";

// The points chase's options, in the set-up and in a running chase.

export function steadyField(form: Form, initial: Side | null, onChoose?: () => void): Field<Side | null> {
  const sides = SIDES.map((value) => ({ value, label: t(`sideTitle.${value}`) }));
  const choices = [{ value: null, id: "neither", label: t("points.setup.bothRoll") }, ...sides];
  return form.choice("steady", t("points.setup.steady"), choices, { initial: initial ?? "neither", onChoose });
}

export function escapeField(form: Form, value: number | null): Field<number | undefined> {
  return form.number("escape", t("points.setup.escape"), { hint: t("setup.emptyForNever"), value });
}

export function pointsOptionFields({ chase }: GmTracker<PointsTypes>, form: Form): Fields<Partial<PointsOptions>> {
  const steady = steadyField(form, chase.steady);
  const pace = steady.read() ? form.number("pace", t("points.setup.pace"), { value: chase.pace }) : undefined;
  const escape = escapeField(form, chase.escape);
  return {
    items: [steady, pace, escape],
    read: (): Partial<PointsOptions> => ({
      steady: steady.read(),
      pace: pace?.ifChanged(),
      escape: escape.ifChanged(null),
    }),
  };
}
