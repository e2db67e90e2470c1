import { Amount } from "../../../basics/fields";
import type { Procedure } from "../../../engine/rules/procedure";
import { applyToDistance, beginDistance, notesOnDistanceFact } from "./apply";
import type { DistanceChase, DistanceRunner } from "./chase";
import { ANSWER_FOR_NPCS, DISTANCE_COMMANDS, DISTANCE_OPTION_FIELDS } from "./commands";
import { DistanceFact, DistanceSetup } from "./facts";
import { forecastDistance } from "./forecast";
import { distanceMoves } from "./moves";
import { distancePhase, distanceProgress, obstacleNumber } from "./progress";
import { settleDistance } from "./resolve";
import {
  doubtDistanceRuling,
  endForThoseRunning,
  enterTrack,
  fitToTerrain,
  inheritedObstacle,
  keepGaps,
  leaversWithGaps,
  requireBetweenObstacles,
  requireNoAnswers,
} from "./rulings";
import { checkDistanceSetup, DistanceInput, setUpDistance } from "./setup";
import { distanceAim, nameOfDistanceRoll, tellDistance } from "./story";
import { distanceView } from "./view";

/** Iron & Aether's gap in metres: everyone meets the same obstacles, and moves by what they roll. */
export const DISTANCE_RULES: Procedure = {
  id: "distance",
  usualDice: "aether",
  startFields: DistanceInput.entries,
  setUp: setUpDistance,
  checkSetup: checkDistanceSetup,
  forecast: forecastDistance,

  stored: { setup: DistanceSetup, fact: DistanceFact },
  begin: beginDistance,
  apply: applyToDistance,
  notesOn: notesOnDistanceFact,

  commands: DISTANCE_COMMANDS,
  moreFields: { options: DISTANCE_OPTION_FIELDS, add: { gap: Amount } },
  noSuchCommand: "refusal.notInDistance",
  settle: settleDistance,
  momentOf: ({ passed, obstacle }: DistanceChase) => `${passed}.${obstacle?.id ?? ""}`,
  moves: distanceMoves,
  npcMoves: () => [ANSWER_FOR_NPCS],

  requireLull: requireBetweenObstacles,
  requireNoStandingRolls: requireNoAnswers,
  enter: enterTrack,
  afterOptions: fitToTerrain,
  afterSplit: keepGaps,
  leavers: leaversWithGaps,
  inherited: inheritedObstacle,
  endAs: endForThoseRunning,
  doubt: doubtDistanceRuling,
  runsOnWhenDown: ({ pressingOn }: DistanceRunner) => pressingOn,
  fatigueOf: ({ fatigue }: DistanceRunner) => fatigue,

  view: distanceView,
  aimOf: distanceAim,
  tell: tellDistance,
  fateOf: (_, { how, state }: DistanceRunner) => how ?? state,
  captorsOf: (_, { captor }: DistanceRunner) => (captor ? [captor] : []),
  nameOfRoll: nameOfDistanceRoll,
  phaseName: obstacleNumber,
  phaseOf: distancePhase,
  progressOf: distanceProgress,
};
