import { t } from "../../foundry/i18n";
import type { SetupChoices } from "../procedure-ui";
import type { Field, Form } from "./form";

// The options about obstacles, in the set-up and in a running chase.

export function secrecyField(form: Form, value?: boolean): Field<boolean> {
  return form.tick("secretDifficulties", t("switch.secret.label"), { hint: t("switch.secret.hint"), value });
}

/** A GM who has chosen a route wants its ways past, whatever the last chase was like. */
export function wasPrinted({ chosen, route }: SetupChoices): boolean {
  return route.length === 0 && !!chosen("asPrinted");
}

/** For a procedure whose own book has no approaches. */
export function printedField(form: Form, value?: boolean): Field<boolean> {
  return form.tick("asPrinted", t("switch.printed.label"), { hint: t("switch.printed.hint"), value });
}
