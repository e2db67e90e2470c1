import { t } from "../../../foundry/i18n";
import type { RunnerDetails } from "../../../ui/procedure-ui";
import { askAboutAction } from "../../../ui/tracker/prompts/action";
import type { PointsRunnerView } from "../rules/view";
import type { PointsTracker } from "./turn";

export function pointsDetails(tracker: PointsTracker, runner: PointsRunnerView): RunnerDetails {
  const { side, acted } = runner;
  const { steady } = tracker.view;
  const freeAction = { label: t("ruling.free"), icon: "bolt", press: () => askAboutAction(tracker, runner, "free") };
  return {
    tags: acted ? [{ text: t("points.acted") }] : [],
    rulings: () => side !== steady && tracker.button(freeAction),
  };
}
