import * as v from "valibot";
import { Whole } from "../../../basics/fields";
import { LIMITS } from "../../../basics/limits";
import type { Procedure } from "../../../engine/rules/procedure";
import { IN_ROUNDS } from "../../../engine/rules/rounds";
import { applyToClock, beginClock, notesOnClockFact } from "./apply";
import type { ClockChase } from "./chase";
import { CLOCK_COMMANDS, CLOCK_OPTION_FIELDS, type ClockCommand, type ClockInput } from "./commands";
import { ClockFact, ClockSetup, type ClockTraits } from "./facts";
import { clockMoves } from "./moves";
import { clockNpcMoves } from "./npc";
import { CLOCK_SHEETS } from "./powers";
import { clockProgress } from "./progress";
import { clockQueries, type ClockQueries } from "./queries";
import { settleClock } from "./rounds";
import { checkClockSetup, doubtClockCommand, inheritedObstacles, requireNoMarks } from "./shared-commands";
import { clockAim, clockCaptors, nameOfClockRoll, tellClock, type ClockLine } from "./story";
import type { ClockAction } from "./tactic-commands";
import { clockView, type ClockView } from "./view";

export interface ClockTypes {
  state: ClockChase;
  setup: ClockSetup;
  fact: ClockFact;
  traits: ClockTraits;
  input: ClockInput;
  command: ClockCommand;
  action: ClockAction;
  view: ClockView;
  queries: ClockQueries;
  line: ClockLine;
}

/** OSR+'s pursuit clock: the side that wins a round moves one die its way. */
export const CLOCK_RULES: Procedure<ClockTypes> = {
  ...IN_ROUNDS,
  id: "clock",
  usualDice: "osr",
  checkSetup: checkClockSetup,

  stored: { setup: ClockSetup, fact: ClockFact },
  begin: beginClock,
  apply: applyToClock,
  notesOn: notesOnClockFact,

  commands: CLOCK_COMMANDS,
  traits: { actions: v.optional(v.pipe(Whole, v.minValue(0), v.maxValue(LIMITS.actions)), 1) },
  moreFields: { options: CLOCK_OPTION_FIELDS },
  noSuchCommand: "refusal.notInClock",
  settle: settleClock,
  moves: clockMoves,
  sheets: CLOCK_SHEETS,
  npcMoves: clockNpcMoves,
  requireNoStandingRolls: requireNoMarks,
  inherited: inheritedObstacles,
  doubt: doubtClockCommand,

  view: clockView,
  queries: clockQueries,
  aimOf: clockAim,
  tell: tellClock,

  captorsOf: clockCaptors,
  nameOfRoll: nameOfClockRoll,
  progressOf: clockProgress,
};
