import * as v from "valibot";
import { Name } from "../../basics/fields";
import { parse } from "../../basics/refusal";
import { t } from "../i18n";
import { asNowSeen, prepared, withRunners, type Preparation, type Prepared } from "./prepared";

/** Saving under a label that is in use replaces that set-up. */
export async function savePrepared(label: string, { input, ...rest }: Preparation): Promise<void> {
  const { name } = parse(v.object({ name: Name }), { name: label });
  const id = prepared.all().find((known) => known.name === name)?.id ?? foundry.utils.randomID();
  await prepared.put(id, { ...rest, id, name, input: withRunners(input, asNowSeen) });
}

/** The copy gets a label that no other set-up has. */
export async function copyPrepared({ name: original, ...preparation }: Prepared): Promise<void> {
  const taken = prepared.all().map(({ name }) => name);
  let number = 2;
  while (taken.includes(t("prepared.copyName", { name: original, number }))) number++;
  await savePrepared(t("prepared.copyName", { name: original, number }), preparation);
}
