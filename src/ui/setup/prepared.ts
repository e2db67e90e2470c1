import { notify, say, t, unitOf } from "../../foundry/i18n";
import { restorePrepared, savePrepared, type Prepared } from "../../foundry/prepared";
import { homeScene, type StartInput } from "../../foundry/start";
import type { Values } from "../form";
import { showPanel } from "../panel";

export async function prepare(input: StartInput, label: string | undefined, onSaved: () => void): Promise<void> {
  const save = (_: unknown, values: () => Values): Promise<void> => savePrepared(values().name, input).then(onSaved);
  await showPanel({
    form: "prepare",
    title: t("prepared.save"),
    contents: () => ({ name: label ?? input.name, actions: { save } }),
  });
}

/** What a saved set-up comes to today. The GM is told of everything that it has lost. */
export async function inputFrom(saved: Prepared): Promise<StartInput> {
  const { input, losses } = await restorePrepared(saved);
  if (losses.length > 0) notify("warn", losses.map((loss) => say(loss)).join(" "));
  return input;
}

/** What the set-up's fields must hold to give this input again. */
export function entriesFor(input: StartInput): [string, string][] {
  const { rules, profile, die, clock, risky, shift, name, outlast, dragAt, asOne, fill } = input;
  const length = (metres?: number | null): number | undefined =>
    metres ? Math.round(metres * unitOf(homeScene()).perMetre * 10) / 10 : undefined;
  const tick = (isOn?: boolean): string => (isOn ? "on" : "");
  const fields = {
    ...{ rules, profile, die, clock, risky, shift, name, outlast, dragAt },
    ...{ typed: tick(input.dice === "typed"), veiled: tick(input.veiled) },
    ...{ preview: tick(input.preview), autoplay: tick(input.autoplay) },
    ...{ gap: length(input.gap), escape: length(input.escape) },
    away: input.escape ? "escape" : outlast ? "outlast" : "ruling",
    balance: fill ? "fill" : (asOne?.prey ?? asOne?.hunters ?? "npcs"),
  };
  return Object.entries(fields).flatMap(([field, value]) => (value == null ? [] : [[field, String(value)]]));
}
