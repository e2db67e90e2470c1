import { t } from "../../foundry/i18n";
import type { RunnerInput } from "../../foundry/runners";
import { refuse } from "../../rules/refusal";
import { requireRoom } from "../../rules/rulings";
import { arrivalsOf, requireNewcomer } from "../arrivals";
import { selectedTokens } from "../drops";
import type { Values } from "../form";
import type { Desk } from "../tracker/desk";

export async function addRunners(desk: Desk, inputs: RunnerInput[], side: string): Promise<void> {
  if (inputs.length === 0) refuse("refusal.nobodyToAdd");
  const arrivals = await arrivalsOf(inputs, desk.chase.runners, desk.chase.dice, desk.stored.scene);
  requireNewcomer(arrivals);
  // A token that has left the chase comes back as a new runner.
  const runners = arrivals.fresh.map(({ input }) => ({ id: foundry.utils.randomID(), ...input }));
  if (runners.length > 0) await desk.send({ do: "add", side, runners });
}

/** Without `given`, the runner is a typed name, or else the selected tokens. */
export async function askNewRunners(desk: Desk, given?: RunnerInput[]): Promise<void> {
  requireRoom(desk.chase, given?.length ?? 1);
  const add = (side: string, values: () => Values): Promise<void> =>
    addRunners(desk, given ?? (values().name ? [values()] : selectedTokens()), side);
  await desk.ask({ form: "add-runner", title: t("more.add"), given }, () => ({ actions: { add } }));
}
