import { SIDES } from "../../../basics/fields";
import { phrase } from "../../../basics/phrase";
import { roundName, roundPhase } from "../../../engine/progress/progress";
import type { Procedure } from "../../../engine/rules/procedure";
import { sharedFate } from "../../../engine/story/fates";
import { applyToPoints, beginPoints, notesOnPointsFact } from "./apply";
import { facedBy, type PointsChase } from "./chase";
import { doubtPointsRuling, POINTS_COMMANDS, POINTS_OPTION_FIELDS } from "./commands";
import { PointsFact, PointsSetup } from "./facts";
import { pointsMoves, pointsNpcMoves } from "./moves";
import { pointsProgress } from "./progress";
import { checkPointsSetup, forecastPoints, PointsInput, setUpPoints } from "./setup";
import { pointsAim, tellPoints } from "./story";
import { POINTS_TURNS } from "./turn-story";
import { settlePoints } from "./turns";
import { pointsView } from "./view";

/** Pathfinder's chase, or a skill challenge: each side earns points to get past one obstacle after another. */
export const POINTS_RULES: Procedure = {
  id: "points",
  usualDice: "d20",
  startFields: PointsInput.entries,
  setUp: setUpPoints,
  checkSetup: checkPointsSetup,
  forecast: forecastPoints,

  stored: { setup: PointsSetup, fact: PointsFact },
  begin: beginPoints,
  apply: applyToPoints,
  notesOn: notesOnPointsFact,

  commands: POINTS_COMMANDS,
  moreFields: { options: POINTS_OPTION_FIELDS },
  noSuchCommand: "points.refusal.noSuchCommand",
  settle: settlePoints,
  momentOf: (chase: PointsChase) => [chase.round, ...SIDES.map((side) => facedBy(chase, side)?.id)].join("."),
  moves: pointsMoves,
  npcMoves: pointsNpcMoves,

  // Its set-up holds all that a split takes along.
  inherited: () => [],
  doubt: doubtPointsRuling,

  view: pointsView,
  aimOf: pointsAim,
  tell: tellPoints,
  turns: POINTS_TURNS,
  fateOf: sharedFate,
  captorsOf: ({ lastToScore, steady }: PointsChase) => (lastToScore && steady !== "hunters" ? [lastToScore] : []),
  nameOfRoll: () => phrase("points.attempt.name"),

  phaseName: roundName,
  phaseOf: roundPhase,
  progressOf: pointsProgress,
};
