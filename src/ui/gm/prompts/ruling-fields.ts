import { phrase, type Phrase } from "../../../basics/phrase";
import { PURPOSES } from "../../../dice/profile";
import { wordFor } from "../../../engine/runners/check-names";
import { POWER_KINDS, type PowerKind } from "../../../engine/runners/power";
import { purposeLabel, t } from "../../../foundry/i18n";
import type { RulingRules } from "../../../foundry/storage/rulings";
import { adapterFor } from "../../../systems/registry";
import type { Choice, Field, Fields, Form } from "../../parts/form";
import type { GmTracker } from "../../tracker/tracker";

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
  const tick = (field: "stops" | "isArea" | "hasOwnCost" | "melee", value?: boolean): Field<boolean> =>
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
  const [stops, melee, area] = [
    tick("stops", usual.stops),
    tick("melee", usual.range === "melee"),
    tick("isArea", usual.isArea),
  ];
  return {
    items: [check, save, stops, melee, area],
    read: () => ({
      kind,
      check: check.read(),
      save: save?.read(),
      stops: stops.read(),
      range: melee.read() ? "melee" : undefined,
      isArea: area.read(),
    }),
  };
}

/** A ruling in a sentence or two. */
export function rulingWords({ kind, check = "attack", save = "run", range }: RulingRules): Phrase[] {
  const data = { check: { check }, save: { check: save } };
  return [phrase(`power.ruled.${kind}`, data), ...(range === "melee" ? [phrase("power.ruled.melee")] : [])];
}
