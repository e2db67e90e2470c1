import type { SharedCommand } from "../../engine/commands";
import { activeOn, getRunner, isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { rememberNumbers } from "../../foundry/actors/runners";
import { t } from "../../foundry/i18n";
import type { CrewChoices } from "../parts/boarding";
import { explained } from "../parts/controls";
import { CREW_ICON } from "../parts/face";
import type { Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { powersButton } from "../tracker/prompts/powers";
import { rollChangeButtons } from "../tracker/roll-changes";
import type { GmTracker } from "../tracker/tracker";
import { gmDialogs } from "./dialogs";
import { mishapsOfRunner } from "./mishaps";

// The GM's controls for one runner that has been picked.

/** A runner whose tokens are in sight goes back to following them, so that hiding one masks it again. */
export function maskCommand({ perspective, lookups }: GmTracker, id: string, masked: boolean): SharedCommand {
  const runner = perspective.runner(id);
  const follows = !masked && runner && !lookups.hidden(runner);
  return { do: "edit", runner: id, masked: follows ? null : masked };
}

async function edit(tracker: GmTracker, id: string): Promise<void> {
  const { chase, perspective, lookups, procedure } = tracker;
  const runner = getRunner(chase, id);
  const shown = { ...runner, ...perspective.looksOf(runner) };
  await (
    await gmDialogs()
  ).editRunner(shown, { procedure, dice: chase.dice, lookups, isWanted: tracker.isCurrent }, async (changed) => {
    await tracker.send({ do: "edit", runner: id, ...changed });
    await rememberNumbers(runner, runner.numbers, changed);
  });
}

/** Those who are still in the chase, by the names that the GM sees. */
export function crewChoicesIn(tracker: GmTracker): CrewChoices {
  const { chase, lookups, perspective } = tracker;
  return {
    runners: chase.runners
      .filter(isInChase)
      .map((runner) => ({ ...runner, name: perspective.identify(runner.id).name })),
    lookups,
    save: (boarding) => tracker.send({ do: "board", ...boarding }),
  };
}

function crewButton(tracker: GmTracker, { id, side }: RunnerView): Pieces {
  const crewChoices = crewChoicesIn(tracker);
  const runner = crewChoices.runners.find((one) => one.id === id);
  if (!runner || activeOn(tracker.chase, side).length < 2) return undefined;
  return tracker.button({
    label: t("crew.menu"),
    icon: CREW_ICON,
    press: async () => (await gmDialogs()).askToBoard(crewChoices, runner),
  });
}

export function runnerMenu(tracker: GmTracker, shown: RunnerView): Pieces {
  const { id: runner, name, masked } = shown;
  const { rulings, more } = uiOf(tracker).detailsOf?.(tracker, shown) ?? {};
  return [
    tracker.button({ label: t("ruling.edit"), icon: "pen", press: () => edit(tracker, runner) }),
    tracker.button({
      label: t("runner.mask", { name }),
      hint: t("runner.maskHint"),
      icon: masked ? "eye-slash" : "eye",
      pressed: masked,
      key: `mask-${runner}`,
      press: (request) => tracker.send(maskCommand(tracker, runner, !masked), request),
    }),
    isInChase(shown)
      ? [
          powersButton(tracker, shown),
          rulings?.(),
          crewButton(tracker, shown),
          tracker.button({ ...explained("ruling.out"), icon: "skull", send: { do: "out", runner } }),
        ]
      : tracker.button({ ...explained("ruling.back"), icon: "rotate-left", send: { do: "back", runner } }),
    tracker.button({ ...explained("ruling.remove"), icon: "trash", send: { do: "remove", runner } }),
    rollChangeButtons(tracker, runner),
    more?.(),
    mishapsOfRunner(tracker, runner),
  ];
}
