import { phrase, type Phrase } from "../../../basics/phrase";
import { PURPOSES } from "../../../dice/profile";
import { wordFor } from "../../../engine/runners/check-names";
import { isCostly, POWER_KINDS, type Power, type PowerKind } from "../../../engine/runners/power";
import { purposeLabel, t } from "../../../foundry/i18n";
import type { RulingRules } from "../../../foundry/storage/rulings";
import { adapterFor } from "../../../systems/registry";
import type { Choice, Field, Fields, Form } from "../../parts/form";
import type { GmTracker } from "../../tracker/tracker";
import { THROWING_RANGE } from "../ruling-guess";

// The fields in which the GM says what a boost, a strike or a snare takes.

const ROLLED_PURPOSES = PURPOSES.filter((purpose) => purpose !== "armour");

function checkChoices({ dice }: GmTracker): Choice<string>[] {
  const terms = adapterFor(dice.profile)?.checkTerms?.() ?? [];
  return [
    ...ROLLED_PURPOSES.map((value) => ({ value, label: purposeLabel(value) })),
    ...terms.map(({ id, label }) => ({ value: wordFor(id), label })),
  ];
}

export function kindChoices(): Choice<PowerKind>[] {
  return POWER_KINDS.map((value) => ({ value, label: t(`power.kind.${value}`) }));
}

/** They open on `usual`. `name` keeps what is entered for one ruling apart from any other. */
export function rulingFields(tracker: GmTracker, form: Form, usual: RulingRules, name = ""): Fields<RulingRules> {
  const { kind } = usual;
  const tick = (field: "stops" | "isArea" | "hasOwnCost", value?: boolean): Field<boolean> =>
    form.tick(`${name} ${kind} ${field}`, t(`power.field.${field}`), { value });
  const choice = (field: "check" | "save"): Field<string> =>
    form.choice(`${name} ${kind} ${field}`, t(`power.field.${field}`), checkChoices(tracker), {
      initial: usual[field],
    });
  if (kind === "boost") {
    const cost = tick("hasOwnCost", usual.hasOwnCost);
    return { items: cost, read: () => ({ kind, hasOwnCost: cost.read() }) };
  }
  const [check, save] = [choice("check"), kind === "snare" ? choice("save") : undefined];
  const [stops, area] = [tick("stops", usual.stops), tick("isArea", usual.isArea)];
  const ranges = [
    { value: "melee", label: t("power.range.melee") },
    { value: THROWING_RANGE, label: tracker.t("power.range.thrown", { reach: { metres: THROWING_RANGE } }) },
    { value: undefined, label: t("power.range.any") },
  ] as const;
  const range = form.choice<RulingRules["range"]>(`${name} ${kind} range`, t("power.field.range"), ranges, {
    initial: usual.range,
  });
  return {
    items: [check, save, range, stops, area],
    read: () => ({
      kind,
      check: check.read(),
      save: save?.read(),
      stops: stops.read(),
      range: range.read(),
      isArea: area.read(),
    }),
  };
}

/** What a ruling takes. `effectOf` says what it gives. */
export function rulingWords(power: Power & RulingRules): Phrase[] {
  const { kind, check = "attack", save = "run", range } = power;
  if (kind === "boost") return [phrase(isCostly(power) ? "power.ruled.costlyBoost" : "power.ruled.boost")];
  const reach =
    typeof range === "number"
      ? phrase("power.ruled.thrown", { reach: { metres: range } })
      : range && phrase("power.ruled.melee");
  return [phrase(`power.ruled.${kind}`, { check: { check }, save: { check: save } }), ...(reach ? [reach] : [])];
}
