import * as v from "valibot";
import { Amount } from "../../../basics/fields";
import type { Procedure } from "../../../engine/rules/procedure";
import type { Line } from "../../../engine/story/line";
import { applyToDistance, beginDistance, notesOnDistanceFact } from "./apply";
import type { DistanceChase } from "./chase";
import {
  DISTANCE_COMMANDS,
  DISTANCE_OPTION_FIELDS,
  distanceNpcMoves,
  type DistanceAction,
  type DistanceCommand,
  type DistanceInput,
} from "./commands";
import { DISTANCE_SLOTS, DistanceFact, DistanceSetup, type DistanceTraits } from "./facts";
import { distanceMoves } from "./moves";
import { DISTANCE_SHEETS } from "./powers";
import { distancePhase, distanceProgress, obstacleNumber } from "./progress";
import { distanceQueries, type DistanceQueries } from "./queries";
import { endForThoseRunning, settleDistance } from "./resolve";
import { distanceAim, nameOfDistanceRoll, tellDistance } from "./story";
import { momentOfDistance } from "./track";
import { distanceView, type DistanceView } from "./view";
import * as shared from "./shared-commands";

export interface DistanceTypes {
  state: DistanceChase;
  setup: DistanceSetup;
  fact: DistanceFact;
  traits: DistanceTraits;
  input: DistanceInput;
  command: DistanceCommand;
  action: DistanceAction;
  view: DistanceView;
  queries: DistanceQueries;
  line: Line;
}

/** Iron & Aether's gap in metres: everyone meets the same obstacles, and moves by what they roll. */
export const DISTANCE_RULES: Procedure<DistanceTypes> = {
  id: "distance",
  usualDice: "aether",
  checkSetup: shared.checkDistanceSetup,

  stored: { setup: DistanceSetup, fact: DistanceFact },
  slots: DISTANCE_SLOTS,
  begin: beginDistance,
  apply: applyToDistance,
  notesOn: notesOnDistanceFact,

  commands: DISTANCE_COMMANDS,
  traits: { glides: v.optional(v.boolean(), false) },
  moreFields: { options: DISTANCE_OPTION_FIELDS, add: { gap: Amount } },
  noSuchCommand: "refusal.notInDistance",
  settle: settleDistance,
  momentOf: momentOfDistance,
  moves: distanceMoves,
  sheets: DISTANCE_SHEETS,
  npcMoves: distanceNpcMoves,

  requireLull: shared.requireBetweenObstacles,
  requireNoStandingRolls: shared.requireNoAnswers,
  enter: shared.enterTrack,
  afterOptions: shared.fitToTerrain,
  afterSplit: shared.keepGaps,
  leavers: shared.leaversWithGaps,
  inherited: shared.inheritedObstacle,
  endAs: endForThoseRunning,
  doubt: shared.doubtDistanceCommand,
  runsOnWhenDown: ({ pressingOn }) => pressingOn,
  leftBehind: ({ holds }) => holds,
  runningTotalsOf: ({ fatigue }) => ({ fatigue }),

  view: distanceView,
  queries: distanceQueries,
  aimOf: distanceAim,
  tell: tellDistance,
  fateOf: ({ how, state }) => how ?? state,
  captorsOf: (_, { captor }) => (captor ? [captor] : []),
  nameOfRoll: nameOfDistanceRoll,
  phaseName: obstacleNumber,
  phaseOf: distancePhase,
  progressOf: distanceProgress,
};
