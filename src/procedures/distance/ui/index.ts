import type { Move } from "../../../engine/commands/move";
import { modeOf } from "../../../engine/runners/modes";
import { t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import type { MoveLooks, ProcedureUi } from "../../../ui/procedure-ui";
import type { DistanceAction } from "../rules/commands";
import { huntOf } from "../rules/moves";
import type { DistanceLine } from "../rules/story";
import { fatigueAtEnd, fatigueOfThoseGone } from "./fatigue";
import { askAboutDistanceIdea, askHowToAnswerObstacle, distanceOptionFields, distanceRollAsked } from "./prompts";
import { resultsTable } from "./results";
import { distanceEntries, distanceRunnerFields, distanceSetupFields } from "./setup";
import { distanceBoard, distanceDetails, modeLabel } from "./track";
import { distanceFlow, distancePlaying, distanceQuestion, distanceStatus, type DistanceTracker } from "./turn";
import "../../../../styles/distance/fatigue.css";
import "../../../../styles/distance/results.css";
import "../../../../styles/distance/track.css";

function looksOf({ chase }: DistanceTracker, { command }: Move<DistanceAction>): MoveLooks {
  const way = command.do === "pursue" ? huntOf(chase) : command.do;
  return {
    icon: way === "hide" ? "eye-slash" : way === "search" ? "magnifying-glass" : "person-running",
    oddsNote: way === "dash" || way === "pursue" ? t("tactic.paceOdds") : undefined,
  };
}

export const DISTANCE_UI: ProcedureUi = {
  about: () => explained("rules.distance"),
  standard: "average",
  setupFields: distanceSetupFields,
  entriesFor: distanceEntries,
  remembered: ["asPrinted"],
  tagOf: (runner, choices) => modeLabel(modeOf(choices, runner, choices.lookups)),
  runnerFields: distanceRunnerFields,

  board: distanceBoard,
  detailsOf: distanceDetails,
  status: distanceStatus,
  playing: distancePlaying,
  looksOf,
  flow: distanceFlow,
  question: distanceQuestion,
  rollAsked: distanceRollAsked,
  askHowToAct: askHowToAnswerObstacle,
  askAboutIdea: askAboutDistanceIdea,
  optionFields: distanceOptionFields,
  usesShift: false,
  menu: (tracker: DistanceTracker) => ({ notices: fatigueOfThoseGone(tracker) }),
  ending: fatigueAtEnd,

  figure: ({ rows }: DistanceLine, voice) => rows && resultsTable(rows, voice),
};
