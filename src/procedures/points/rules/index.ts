import { phrase } from "../../../basics/phrase";
import type { Procedure } from "../../../engine/rules/procedure";
import { IN_ROUNDS } from "../../../engine/rules/rounds";
import type { Line } from "../../../engine/story/line";
import { applyToPoints, beginPoints, notesOnPointsFact } from "./apply";
import type { PointsAction } from "./attempts";
import type { PointsChase } from "./chase";
import {
  checkPointsSetup,
  doubtPointsCommand,
  POINTS_COMMANDS,
  POINTS_OPTION_FIELDS,
  type PointsCommand,
  type PointsInput,
} from "./commands";
import { PointsFact, PointsSetup } from "./facts";
import { momentOfSides } from "./knowledge";
import { pointsMoves, pointsNpcMoves } from "./moves";
import { POINTS_SHEETS } from "./powers";
import { pointsProgress } from "./progress";
import { pointsQueries, type PointsQueries } from "./queries";
import { pointsAim, tellPoints } from "./story";
import { settlePoints } from "./turns";
import { pointsView, type PointsView } from "./view";

export interface PointsTypes {
  state: PointsChase;
  setup: PointsSetup;
  fact: PointsFact;
  traits: object;
  input: PointsInput;
  command: PointsCommand;
  action: PointsAction;
  view: PointsView;
  queries: PointsQueries;
  line: Line;
}

/** Pathfinder's chase, or a skill challenge: each side earns points to get past one obstacle after another. */
export const POINTS_RULES: Procedure<PointsTypes> = {
  ...IN_ROUNDS,
  id: "points",
  usualDice: "d20",
  checkSetup: checkPointsSetup,

  stored: { setup: PointsSetup, fact: PointsFact },
  begin: beginPoints,
  apply: applyToPoints,
  notesOn: notesOnPointsFact,

  commands: POINTS_COMMANDS,
  moreFields: { options: POINTS_OPTION_FIELDS },
  noSuchCommand: "points.refusal.noSuchCommand",
  settle: settlePoints,
  momentOf: momentOfSides,
  moves: pointsMoves,
  sheets: POINTS_SHEETS,
  npcMoves: pointsNpcMoves,
  doubt: doubtPointsCommand,

  view: pointsView,
  queries: pointsQueries,
  aimOf: pointsAim,
  tell: tellPoints,

  captorsOf: ({ lastToScore, steady }) => (lastToScore && steady !== "hunters" ? [lastToScore] : []),
  nameOfRoll: () => phrase("points.attempt.name"),
  progressOf: pointsProgress,
};
