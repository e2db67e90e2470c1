import * as v from "valibot";
import { t } from "../../foundry/i18n";
import { findToken, isSecret } from "../../foundry/lookups";
import { StoredList } from "../../foundry/settings";
import { StartInput } from "../../foundry/start";
import { bySide, Id, Name } from "../../rules/fields";
import { parse, refuse } from "../../rules/refusal";
import type { Controls, Notice } from "../controls";
import { prompt } from "../prompt";

const Prepared = v.object({ id: Id, name: Name, input: StartInput });
const prepared = new StoredList("prepared", Prepared);

/** A token may be deleted before the chase starts. Its runner then plays on by name, and a hidden one must stay masked. */
function lasting(input: StartInput): StartInput {
  const keepSecret = (runner: StartInput["prey"][number]): StartInput["prey"][number] => {
    const token = findToken(runner.token);
    return token && isSecret(token) ? { ...runner, masked: runner.masked ?? true } : runner;
  };
  return { ...input, ...bySide((side) => input[side].map(keepSecret)) };
}

/** Saving under a name that is in use replaces that set-up. */
export async function prepare(input: StartInput, onSaved: () => void): Promise<void> {
  const save = async (typed: string): Promise<void> => {
    const name = typed.trim() || refuse("invalid.empty", { field: t("setup.name") });
    const id = prepared.all().find((known) => known.name === name)?.id ?? foundry.utils.randomID();
    await prepared.put(id, parse(Prepared, { id, name, input: lasting(input) }));
    onSaved();
  };
  await prompt({
    key: "prepare",
    title: t("prepared.save"),
    fields: (add) => add({ name: "name", label: t("setup.name"), value: input.name, hint: t("prepared.nameHint") }),
    buttons: [{ label: t("common.save"), icon: "bookmark", run: (form) => save(form.text("name")) }],
  });
}

export function preparedNotices(
  add: Controls["add"],
  start: (input: StartInput) => unknown,
  onRemoved: () => void,
): Notice[] {
  return prepared.all().map(({ id, name, input }) => {
    const remove = (): Promise<void> => prepared.put(id).then(onRemoved);
    const confirm = (): Promise<void> =>
      prompt({
        key: "delete",
        title: t("archive.delete"),
        intro: t("prepared.confirm", { name }),
        buttons: [{ label: t("archive.delete"), icon: "trash", run: remove }],
      });
    return {
      icon: "bookmark",
      text: name,
      controls: [
        add({ key: `start-${id}`, label: t("prepared.start"), icon: "play", run: () => start(input) }),
        add({ key: `forget-${id}`, label: t("prepared.remove", { name }), icon: "trash", bare: true, run: confirm }),
      ],
    };
  });
}
