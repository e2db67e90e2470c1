import { SIDES } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { t } from "../../../foundry/i18n";
import type { ProcedureUi } from "../../../ui/procedure-ui";
import type { ClockTypes } from "../rules";
import type { Tactic } from "../rules/facts";
import { clockRollAsked, tacticFields } from "./action-prompts";
import { dialPicture } from "./dial";
import { asideButton, askAdjustment } from "./ruling-prompts";
import { addingButtons, clockDetails, clockSide } from "./sides";
import { clockAhead, clockStaging } from "./staging";
import { clockFlow, clockPlaying, clockStatus, tiesQuestion, waitingFor } from "./turn";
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

export const CLOCK_UI: ProcedureUi<ClockTypes> = {
  staging: clockStaging,
  ahead: clockAhead,
  sideOf: clockSide,
  awaited: waitingFor,
  detailsOf: clockDetails,
  status: clockStatus,
  playing: clockPlaying,
  looksOf: (_, { command }) => ({
    icon: ICONS[command.do],
    minor: command.do === "pass",
    isPassOrFail: command.do === "run",
  }),
  flow: clockFlow,
  obstacles: (tracker) => SIDES.map((side) => addingButtons(tracker, side)),
  question: tiesQuestion,
  requestOf: (_, check) =>
    check.slot === "against"
      ? phrase(check.do === "attack" ? "openCheck.attack" : "openCheck.contest", {
          name: named(check.runner),
          rival: named(check.by),
        })
      : undefined,
  rollAsked: clockRollAsked,
  actionFields: tacticFields,

  corrections: (tracker) =>
    tracker.button({ label: t("more.adjust"), icon: "clock", press: () => askAdjustment(tracker) }),
  afterRoll: asideButton,

  figure: ({ dial }) => dial && dialPicture(dial),
};
