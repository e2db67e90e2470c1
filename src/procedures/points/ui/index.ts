import { t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import { pointsBoard, pointsDetails } from "./board";
import { askAboutAttempt, askAboutPointsIdea, askPlacesAndPoints, ATTEMPT_ASKED, pointsOptionFields } from "./prompts";
import { pointsEntries, pointsSetupFields } from "./setup";
import { pointsFlow, pointsPlaying, pointsStatus, stuckQuestion, type PointsTracker } from "./turn";
import "../../../../styles/points/board.css";

export const POINTS_UI: ProcedureUi = {
  about: () => explained("rules.points"),
  isFirstIn: "pf2e",
  standard: "task",
  setupFields: pointsSetupFields,
  entriesFor: pointsEntries,
  remembered: [],
  tagOf: () => undefined,
  runnerFields: () => ({ items: [], read: () => ({}) }),

  board: pointsBoard,
  detailsOf: pointsDetails,
  status: pointsStatus,
  playing: pointsPlaying,
  looksOf: () => ({ icon: "person-running" }),
  flow: pointsFlow,
  question: stuckQuestion,
  rollAsked: () => ATTEMPT_ASKED,
  askHowToAct: askAboutAttempt,
  askAboutIdea: askAboutPointsIdea,
  optionFields: pointsOptionFields,
  usesShift: true,
  menu: (tracker: PointsTracker) => ({
    buttons: tracker.button({
      label: t("points.adjust.title"),
      icon: "ruler",
      press: () => askPlacesAndPoints(tracker),
    }),
  }),
  figure: () => undefined,
};
