import { SIDES, type Side } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import { requireRoom } from "../../../engine/commands/runners";
import { conveyanceKindOf } from "../../../engine/runners/crews";
import { activeOn } from "../../../engine/state/chase";
import type { RunnerInput } from "../../../foundry/actors/runners";
import { t } from "../../../foundry/i18n";
import { arrivalsOf, requireNewcomer } from "../../parts/arrivals";
import { selectedTokens } from "../../parts/drops";
import type { GmTracker } from "../../tracker/tracker";

/** They board the runner that they were dropped `onto`, if that is a vehicle or a mount. */
export async function addRunners(tracker: GmTracker, inputs: RunnerInput[], side: Side, onto?: string): Promise<void> {
  if (inputs.length === 0) refuse("refusal.nobodyToAdd");
  const arrivals = await arrivalsOf(inputs, tracker.chase.runners, tracker.chase.dice, tracker.stored.scene);
  requireNewcomer(arrivals);
  const aboard = activeOn(tracker.chase, side).find((runner) => runner.id === onto && conveyanceKindOf(runner))?.id;
  // A token that has left the chase comes back as a new runner.
  const runners = arrivals.fresh.map(({ input }) => ({ id: foundry.utils.randomID(), ...input, aboard }));
  if (runners.length > 0) await tracker.send({ do: "add", side, runners });
}

/** Without `given`, the runner is a typed name, or else the selected tokens. */
export async function askNewRunners(tracker: GmTracker, given?: RunnerInput[]): Promise<void> {
  requireRoom(tracker.chase, given?.length ?? 1);
  await tracker.ask({ id: "add-runner", title: t("more.add") }, (prompt) => {
    const name = given ? undefined : prompt.form.text("name", t("runner.name"), { hint: t("runner.addHint") });
    const inputs = (): RunnerInput[] => given ?? (name?.read() ? [{ name: name.read() }] : selectedTokens());
    const buttons = SIDES.map((side) =>
      prompt.button({
        label: t(`runner.addTo.${side}`),
        icon: "plus",
        press: () => addRunners(tracker, inputs(), side),
      }),
    );
    return { items: name, buttons };
  });
}
