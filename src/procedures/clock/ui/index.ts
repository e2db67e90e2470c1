import { plural } from "../../../basics/phrase";
import type { Move } from "../../../engine/rules/move";
import { say, t } from "../../../foundry/i18n";
import { explained } from "../../../ui/parts/controls";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import { evenOut } from "../rules/balance";
import type { Tactic } from "../rules/facts";
import type { ClockLine } from "../rules/story";
import type { ClockAction } from "../rules/tactic-commands";
import { askAboutClockIdea, askAboutTactic, teamOf } from "./action-prompts";
import { dialPicture } from "./dial";
import { asideButton, askAdjustment, clockOptionFields } from "./ruling-prompts";
import { balanceOf, CLOCK_ADDITIONS, clockEntries, clockRunnerFields, clockSetupFields } from "./setup";
import { clockDetails, clockSide } from "./sides";
import { clockAhead, clockStaging } from "./staging";
import { clockFlow, clockPlaying, clockStatus, tiesQuestion, waitingFor, type ClockTracker } from "./turn";
import "../../../../styles/clock/obstacles.css";
import "../../../../styles/clock/dial.css";

const ICONS: Record<Tactic, string> = {
  run: "person-running",
  evade: "shuffle",
  contest: "hand",
  obstacle: "road-barrier",
  attack: "hand-fist",
  pass: "hourglass-half",
};

export const CLOCK_UI: ProcedureUi = {
  about: () => explained("rules.clock"),
  standard: "average",
  setupFields: clockSetupFields,
  entriesFor: clockEntries,
  remembered: ["risky", "asPrinted", ...CLOCK_ADDITIONS],
  evening: (chosen) => (runners, fixed, lookups) =>
    evenOut(runners, balanceOf(chosen), fixed, lookups, !!chosen("asPrinted")),
  tagOf: ({ actions }) => (actions === 1 ? undefined : say(plural("clock.actions", actions))),
  runnerFields: clockRunnerFields,

  staging: clockStaging,
  ahead: clockAhead,
  sideOf: clockSide,
  awaited: waitingFor,
  detailsOf: clockDetails,
  status: clockStatus,
  playing: clockPlaying,
  looksOf: (_, { command }: Move<ClockAction>) => ({ icon: ICONS[command.do], minor: command.do === "pass" }),
  flow: clockFlow,
  question: tiesQuestion,
  opposedCheck: (check) => (check.do === "attack" ? "openCheck.attack" : "openCheck.contest"),
  rollAsked: (tracker: ClockTracker, runner) => ({ team: teamOf(tracker, runner) }),
  askHowToAct: askAboutTactic,
  askAboutIdea: askAboutClockIdea,
  optionFields: clockOptionFields,
  usesShift: true,
  corrections: (tracker: ClockTracker) =>
    tracker.button({ label: t("more.adjust"), icon: "clock", press: () => askAdjustment(tracker) }),
  afterRoll: asideButton,

  figure: ({ dial }: ClockLine) => dial && dialPicture(dial),
};
