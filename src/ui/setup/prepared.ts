import * as v from "valibot";
import { t } from "../../foundry/i18n";
import { findToken, isSecret } from "../../foundry/lookups";
import type { RunnerInput } from "../../foundry/runners";
import { StoredList } from "../../foundry/settings";
import { StartInput } from "../../foundry/start";
import { bySide, Id, Name } from "../../rules/fields";
import { parse } from "../../rules/refusal";
import type { Values } from "../form";
import { showPanel } from "../panel";

const Prepared = v.object({ id: Id, name: Name, input: StartInput });
export const prepared = new StoredList("prepared", Prepared);

/** A token may be deleted before the chase starts. Its runner then plays on by name, and a hidden one must stay masked. */
function keepSecret(runner: RunnerInput): RunnerInput {
  const token = findToken(runner.token);
  return token && isSecret(token) ? { ...runner, masked: true } : runner;
}

/** Saving under a name that is in use replaces that set-up. */
export async function prepare(input: StartInput, onSaved: () => void): Promise<void> {
  const save = async (_: unknown, values: () => Values): Promise<void> => {
    const { name } = values();
    const id = prepared.all().find((known) => known.name === name)?.id ?? foundry.utils.randomID();
    await prepared.put(
      id,
      parse(Prepared, {
        id,
        name,
        input: { ...input, name: input.name ?? name, ...bySide((side) => input[side].map(keepSecret)) },
      }),
    );
    onSaved();
  };
  await showPanel({
    form: "prepare",
    title: t("prepared.save"),
    contents: () => ({ name: input.name, actions: { save } }),
  });
}
