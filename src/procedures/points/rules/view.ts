import { bySide, SIDES, type BySide, type Side } from "../../../basics/fields";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import { obstacleView, type ObstacleView } from "../../../engine/visibility/obstacle-view";
import type { Perspective } from "../../../engine/visibility/perspective";
import { runnerView, type Question, type RunnerView } from "../../../engine/visibility/view";
import { facedBy, forkAhead, movesDue, rollersOn, sideUp, type PointsChase } from "./chase";
import { knowledgeOf, knowsObstacleOf, ownSides, seesSide } from "./knowledge";
import { pointsNeeded } from "./scoring";

/** The GM is offered a way round after so many rounds at one obstacle (P9). */
const ROUNDS_BEFORE_ASKING = 3;

export interface PointsRunnerView extends RunnerView {
  acted: boolean;
}

export interface PointsQuestion extends Question {
  about: "stuck";
  side: Side;
}

/** One place of the course. A fork that is still open has all its names. */
interface StopView {
  names: string[];
  img: string | null;
}

interface BranchView extends Pick<ObstacleView, "name" | "approaches"> {
  needed: number;
}

export interface PointsView {
  round: number;
  turn: Side | null;
  length: number;
  steady: Side | null;
  /** These are null while veiled, and so are the other side's numbers. */
  pace: number | null;
  movesDue: number | null;
  escape: number | null;
  place: BySide<number | null>;
  points: BySide<number | null>;
  /** Also null for a side that is steady, at a fork, or at an obstacle that the viewer may not know. */
  needed: BySide<number | null>;
  /** Null at each place that is not settled yet, or that the viewer may not know. */
  course: (StopView | null)[];
  /** The side that `obstacle` belongs to: the one that is up or, for a player, their own. */
  facing: Side;
  obstacle: ObstacleView | null;
  fork: BranchView[] | null;
  runners: PointsRunnerView[];
  questions: PointsQuestion[];
}

function stopView(obstacles: Obstacle[]): StopView | null {
  const [first, another] = obstacles;
  return first ? { names: obstacles.map(({ name }) => name), img: another ? null : (first.img ?? null) } : null;
}

/** Of a fork, the prey see the names and the approaches (O10). */
function forkView(chase: PointsChase, perspective: Perspective<PointsChase>): BranchView[] | null {
  const branches = forkAhead(chase)?.map((obstacle) => {
    const { name, approaches } = obstacleView(obstacle, perspective, "task");
    return {
      name,
      approaches,
      needed: pointsNeeded(obstacle, chase.sides.prey.place, rollersOn(chase, "prey").length),
    };
  });
  return branches ?? null;
}

function questionsFor({ status, sides, steady }: PointsChase): PointsQuestion[] {
  const stuck = SIDES.filter((side) => side !== steady && sides[side].waited >= ROUNDS_BEFORE_ASKING);
  return status === "running" ? stuck.map((side) => ({ about: "stuck", side })) : [];
}

export function pointsView(perspective: Perspective<PointsChase>): PointsView {
  const { chase } = perspective;
  const { round, turn, length, steady, sides } = chase;
  const knownAt = knowledgeOf(perspective);
  const sees = bySide((side) => seesSide(perspective, side));
  const isKnown = bySide((side) => knowsObstacleOf(perspective, side) && chase.status === "running");
  const own = ownSides(perspective);
  const facing = own.includes(sideUp(chase)) ? sideUp(chase) : (own[0] ?? "hunters");
  const faced = isKnown[facing] ? facedBy(chase, facing) : undefined;
  return {
    round,
    turn,
    length,
    steady,
    pace: perspective.veiled ? null : chase.pace,
    movesDue: perspective.veiled || !steady ? null : movesDue(chase),
    escape: perspective.veiled ? null : chase.escape,
    place: bySide((side) => (sees[side] ? sides[side].place : null)),
    points: bySide((side) => (sees[side] ? sides[side].points : null)),
    needed: bySide((side) => (isKnown[side] && side !== steady ? sides[side].needed : null)),
    course: Array.from({ length }, (_, place) => stopView(knownAt(place) ?? [])),
    facing,
    obstacle: faced ? obstacleView(faced.hazard, perspective, "task") : null,
    fork: isKnown.prey ? forkView(chase, perspective) : null,
    runners: chase.runners.map((runner) => ({ ...runnerView(runner, perspective), acted: runner.hasActed })),
    questions: perspective.viewer.isGM ? questionsFor(chase) : [],
  };
}
