import { t } from "../../../foundry/i18n";
import { roundButtons } from "../../../ui/gm/rounds";
import { explained } from "../../../ui/parts/controls";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import type { PointsTypes } from "../rules";
import { yetToAct } from "../rules/chase";
import { askPlacesAndPoints, ATTEMPT_ASKED, attemptFields, showEarlyButton } from "./prompts";
import { pointsAhead, pointsStaging } from "./staging";
import { pointsDetails, pointsPlaying, pointsStatus, stuckQuestion, waitingFor } from "./turn";
import "../../../../styles/points/course.css";

export const POINTS_UI: ProcedureUi<PointsTypes> = {
  staging: pointsStaging,
  ahead: pointsAhead,
  awaited: waitingFor,
  detailsOf: pointsDetails,
  status: pointsStatus,
  playing: pointsPlaying,

  flow: (tracker) => roundButtons(tracker, { yetToAct, wordsFor: (button) => explained(`points.${button}`) }),
  question: stuckQuestion,
  rollAsked: () => ATTEMPT_ASKED,
  actionFields: attemptFields,

  secrets: showEarlyButton,
  corrections: (tracker) =>
    tracker.button({ label: t("points.adjust.title"), icon: "ruler", press: () => askPlacesAndPoints(tracker) }),
};
