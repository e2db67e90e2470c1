import { t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import { pointsDetails } from "./details";
import { askAboutAttempt, askAboutPointsIdea, askPlacesAndPoints, ATTEMPT_ASKED, pointsOptionFields } from "./prompts";
import { pointsEntries, pointsSetupFields } from "./setup";
import { pointsAhead, pointsStaging } from "./staging";
import { pointsFlow, pointsPlaying, pointsStatus, stuckQuestion, waitingFor, type PointsTracker } from "./turn";
import "../../../../styles/points/course.css";

export const POINTS_UI: ProcedureUi = {
  about: () => explained("rules.points"),
  isFirstIn: ["pf2e", "sf2e"],
  standard: "task",
  setupFields: pointsSetupFields,
  entriesFor: pointsEntries,
  remembered: [],
  tagOf: () => undefined,
  runnerFields: () => ({ items: [], read: () => ({}) }),

  staging: pointsStaging,
  ahead: pointsAhead,
  awaited: waitingFor,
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
  corrections: (tracker: PointsTracker) =>
    tracker.button({ label: t("points.adjust.title"), icon: "ruler", press: () => askPlacesAndPoints(tracker) }),
  figure: () => undefined,
};
