import { phrase } from "../../../basics/phrase";
import { isInChase } from "../../../engine/state/chase";
import { t } from "../../../foundry/i18n";
import type { Notice } from "../../../ui/parts/notice";
import type { RunnerDetails } from "../../../ui/procedure-ui";
import { askAboutAction } from "../../../ui/tracker/prompts/action";
import type { Tracker } from "../../../ui/tracker/tracker";
import type { PointsTypes } from "../rules";
import type { PointsQuestion, PointsRunnerView } from "../rules/view";

// Whose move it is in a points chase, who has acted, and what the GM is asked.

export type PointsTracker = Tracker<PointsTypes>;

export function waitingFor({ view }: PointsTracker): PointsRunnerView[] {
  const up = view.runners.filter(({ side }) => side === view.turn && side !== view.steady);
  return up.filter((runner) => isInChase(runner) && runner.seat !== "conveyance" && !runner.acted && !runner.stopped);
}

export function pointsStatus({ view, isGM }: PointsTracker): string | undefined {
  return view.fork && view.turn !== "hunters" ? t(`points.status.${isGM ? "preyChoose" : "choose"}`) : undefined;
}

/** A player always sees their own, except at a fork. The GM sees the side that is up. */
export function pointsPlaying({ view, isGM }: PointsTracker): PointsRunnerView[] {
  return view.runners.filter(
    ({ side, seat, state }) =>
      isInChase({ state }) &&
      side !== view.steady &&
      seat !== "conveyance" &&
      !(side === "prey" && view.fork) &&
      (!isGM || side === view.turn),
  );
}

export function pointsDetails(tracker: PointsTracker, runner: PointsRunnerView): RunnerDetails {
  const { side, acted } = runner;
  const { steady } = tracker.view;
  const freeAction = { label: t("ruling.free"), icon: "bolt", press: () => askAboutAction(tracker, runner, "free") };
  return {
    tags: acted ? [{ text: t("points.acted") }] : [],
    rulings: () => side !== steady && tracker.button(freeAction),
  };
}

/** What the GM is offered when a side is stuck (P9). */
export function stuckQuestion(tracker: PointsTracker, { side }: PointsQuestion): Notice {
  return {
    icon: "signs-post",
    text: t("points.stuck.ask", { side: phrase(`side.${side}`) }),
    buttons: [
      tracker.button({ label: t("points.stuck.found"), send: { do: "wayRound", side } }),
      tracker.button({ label: t("question.carryOn"), send: { do: "wayRound", side, found: false } }),
    ],
  };
}
