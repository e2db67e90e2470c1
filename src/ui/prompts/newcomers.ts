import { t } from "../../foundry/i18n";
import type { RunnerInput } from "../../foundry/runners";
import { refuse } from "../../rules/refusal";
import { requireRoom } from "../../rules/rulings";
import { tokensOf } from "../../rules/runner";
import { selectedTokens } from "../drops";
import type { Values } from "../form";
import type { Desk } from "../tracker/desk";

export async function addRunners(desk: Desk, runners: RunnerInput[], side: string): Promise<void> {
  const present = desk.chase.runners.flatMap(tokensOf);
  const fresh = runners.filter(({ token }) => !token || !present.includes(token));
  if (fresh.length === 0) refuse("refusal.nobodyToAdd");
  // A token that has left the chase comes back as a new runner.
  await desk.send({ do: "add", side, runners: fresh.map((runner) => ({ id: foundry.utils.randomID(), ...runner })) });
}

/** Without `given`, the runner is a typed name, or else the selected tokens. */
export async function askNewRunners(desk: Desk, given?: RunnerInput[]): Promise<void> {
  requireRoom(desk.chase, given?.length ?? 1);
  const add = (side: string, values: () => Values): Promise<void> =>
    addRunners(desk, given ?? (values().name ? [values()] : selectedTokens()), side);
  await desk.ask({ form: "add-runner", title: t("more.add"), given }, () => ({ actions: { add } }));
}
