import { asTyped, notify, saySentences, t } from "../../foundry/i18n";
import { procedureNamed } from "../../foundry/procedures";
import { restorePrepared, savePrepared, type Preparation, type Prepared } from "../../foundry/storage/prepared";
import type { StartInput } from "../../foundry/transport/start";
import { ticked, type Entered } from "../parts/form";
import { confirming, showPrompt } from "../parts/prompt";
import { setupOf, type FieldValues } from "./procedure-setup";

export async function prepare(preparation: Preparation, label: string | undefined, onSaved: () => void): Promise<void> {
  await showPrompt({ id: "prepare", title: t("prepared.save") }, (controls) => {
    const name = controls.form.text("name", t("prepared.name"), {
      hint: t("prepared.nameHint"),
      value: label ?? preparation.input.name,
    });
    const press = (): Promise<void> => savePrepared(name.require(), preparation).then(onSaved);
    return { items: name, buttons: controls.button({ ...confirming(), icon: "bookmark", press }) };
  });
}

/** What a saved set-up comes to today. The GM is told of everything that it has lost. */
export async function inputFrom(saved: Prepared): Promise<StartInput> {
  const { input, losses } = await restorePrepared(saved);
  if (losses.length > 0) notify("warn", saySentences(losses));
  return input;
}

/** What the set-up's fields must hold to give this input again, but for those that are worked out anew. */
export function fieldValuesFor({ input, workedOut = [], length }: Preparation): Entered {
  const { profile, shift, name } = input;
  const procedure = procedureNamed(input.rules);
  const entries: FieldValues = {
    rules: procedure.id,
    profile,
    shift,
    name,
    typed: ticked(input.dice === "typed"),
    veiled: ticked(input.veiled),
    preview: ticked(input.preview),
    autoplay: ticked(input.autoplay),
    secretDifficulties: ticked(input.secretDifficulties),
    ...setupOf(procedure).fieldValuesFor(input),
    ...(length && { length }),
  };
  return new Map(
    Object.entries(entries).flatMap(([field, value]) =>
      value === undefined || workedOut.includes(field)
        ? []
        : [[field, typeof value === "number" ? asTyped(value) : String(value)]],
    ),
  );
}
