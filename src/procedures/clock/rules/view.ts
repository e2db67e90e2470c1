import { bySide, type BySide, type Side } from "../../../basics/fields";
import { totalToReach } from "../../../dice/presets";
import { isStopped } from "../../../engine/state/stops";
import { obstacleView, routeView, type ObstacleView, type RouteView } from "../../../engine/visibility/obstacle-view";
import type { Perspective } from "../../../engine/visibility/perspective";
import { runnerView, type Question, type RunnerView } from "../../../engine/visibility/view";
import { actionsLeft, ownActions, sideActions, winsNeeded } from "./actions";
import type { ClockChase } from "./chase";
import type { Deed, SideObstacle } from "./facts";
import { deadlineOf, tightens } from "./stalemate";
import { nameInStock } from "./stock";

/** The GM is offered a way out after this many tied rounds in a row (C18). */
const TIES_BEFORE_ASKING = 2;

export interface SideObstacleView extends ObstacleView {
  id: string;
  side: Side;
  /** Null for an obstacle of the environment, and when it came of a roll that the viewer could not see. */
  tn: number | null;
  edge: number;
  due: boolean;
  environmental: boolean;
  maker: string | null;
}

export interface ClockRunnerView extends RunnerView {
  actions: number;
  left: number;
  held: number;
  /** It will lose an action in its side's next turn, and `lost` counts one that it has lost in this round. */
  stalled: boolean;
  lost: number;
}

export interface ClockView {
  round: number;
  first: Side | null;
  turn: Side | null;
  /** Null while veiled. */
  clock: number | null;
  die: number | null;
  winsNeeded: BySide<number> | null;
  risky: boolean;
  /** The side ahead wins the chase as this round ends, or as the next one does (C23). */
  deadline: "now" | "next" | null;
  /** Where the clock began. Null while veiled. */
  start: number | null;
  score: BySide<number>;
  carry: BySide<number>;
  actions: BySide<number>;
  obstacles: SideObstacleView[];
  /** The round's own obstacle, which both sides run through. */
  obstacle: (ObstacleView & { id: string }) | null;
  route: RouteView | null;
  deeds: Pick<Deed, "what" | "by" | "side">[];
  runners: ClockRunnerView[];
  questions: Question[];
}

export function sideObstacleView(obstacle: SideObstacle, perspective: Perspective): SideObstacleView {
  const { id, side, tn, edge, due, hazard, maker, stock } = obstacle;
  const name = stock ? perspective.viewer.word(nameInStock(stock)) : "";
  const words = obstacleView(hazard ?? { name, hide: false }, perspective, "average");
  const shownTn = tn && perspective.sees(tn) ? totalToReach(perspective.chase.dice, tn) : null;
  // A number to reach is the one way past.
  const approaches = tn ? [] : words.approaches;
  return { id, side, tn: shownTn, edge, due, environmental: !tn, ...words, approaches, maker: maker ?? null };
}

function isStalemate(chase: ClockChase): boolean {
  return chase.status === "running" && !tightens(chase) && chase.ties >= TIES_BEFORE_ASKING;
}

export function clockView(perspective: Perspective<ClockChase>): ClockView {
  const { chase } = perspective;
  const { round, first, turn, risky, clock, die, roundObstacle } = chase;
  const dial = perspective.veiled
    ? { clock: null, die: null, start: null, winsNeeded: null }
    : { clock, die, start: chase.start, winsNeeded: bySide((side) => winsNeeded(chase, side)) };
  return {
    round,
    first,
    turn,
    ...dial,
    risky,
    deadline: deadlineOf(chase),
    score: { ...chase.score },
    carry: { ...chase.carry },
    actions: bySide((side) => sideActions(chase, side)),
    obstacles: chase.obstacles.map((obstacle) => sideObstacleView(obstacle, perspective)),
    obstacle: roundObstacle && { ...obstacleView(roundObstacle, perspective, "average"), id: roundObstacle.id },
    route: routeView(perspective),
    deeds: chase.deeds.map(({ what, by, side }) => ({ what, by, side })),
    runners: chase.runners.map((runner) => ({
      ...runnerView(runner, perspective),
      actions: Math.min(chase.asOne[runner.side] ? 1 : Infinity, ownActions(chase, runner)),
      left: actionsLeft(chase, runner),
      held: ownActions(chase, runner) > 0 && runner.state === "running" && !isStopped(chase, runner) ? runner.held : 0,
      stalled: runner.stalled,
      lost: runner.lost,
    })),
    questions: perspective.viewer.isGM && isStalemate(chase) ? [{ about: "ties" }] : [],
  };
}
