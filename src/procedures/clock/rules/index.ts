import { roundName, roundPhase } from "../../../engine/progress/progress";
import type { Procedure } from "../../../engine/rules/procedure";
import { sharedFate } from "../../../engine/story/fates";
import { applyToClock, beginClock, notesOnClockFact } from "./apply";
import type { ClockChase } from "./chase";
import { CLOCK_COMMANDS, CLOCK_OPTION_FIELDS } from "./commands";
import { ClockFact, ClockSetup } from "./facts";
import { clockMoves } from "./moves";
import { clockNpcMoves } from "./npc";
import { clockProgress } from "./progress";
import { settleClock } from "./rounds";
import { doubtClockRuling, inheritedObstacles, requireNoMarks } from "./rulings";
import { checkClockSetup, ClockInput, forecastClock, setUpClock } from "./setup";
import { clockAim, clockCaptors, nameOfClockRoll, tellClock } from "./story";
import { CLOCK_TURNS } from "./turn-story";
import { clockView } from "./view";

/** OSR+'s pursuit clock: the side that wins a round moves one die its way. */
export const CLOCK_RULES: Procedure = {
  id: "clock",
  usualDice: "osr",
  startFields: ClockInput.entries,
  setUp: setUpClock,
  checkSetup: checkClockSetup,
  forecast: forecastClock,

  stored: { setup: ClockSetup, fact: ClockFact },
  begin: beginClock,
  apply: applyToClock,
  notesOn: notesOnClockFact,

  commands: CLOCK_COMMANDS,
  moreFields: { options: CLOCK_OPTION_FIELDS },
  noSuchCommand: "refusal.notInClock",
  settle: settleClock,
  momentOf: ({ round }: ClockChase) => String(round),
  moves: clockMoves,
  npcMoves: clockNpcMoves,
  requireNoStandingRolls: requireNoMarks,
  inherited: inheritedObstacles,
  doubt: doubtClockRuling,

  view: clockView,
  aimOf: clockAim,
  tell: tellClock,
  turns: CLOCK_TURNS,
  fateOf: sharedFate,
  captorsOf: clockCaptors,
  nameOfRoll: nameOfClockRoll,
  phaseName: roundName,
  phaseOf: roundPhase,
  progressOf: clockProgress,
};
