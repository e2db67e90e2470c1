import { modeOf } from "../../../engine/runners/modes";
import type { Mode } from "../../../engine/runners/runner";
import { hasRoute, isInChase, peopleIn } from "../../../engine/state/chase";
import { obstacleView, routeView, type ObstacleView, type RouteView } from "../../../engine/visibility/obstacle-view";
import type { Perspective } from "../../../engine/visibility/perspective";
import { runnerView, type RunnerView } from "../../../engine/visibility/view";
import {
  captives,
  fatigueOf,
  hasGambits,
  isTiring,
  waitsOnCatch,
  type DistanceChase,
  type DistanceRunner,
} from "./chase";
import { driverlessCrews } from "./crews";
import type { AimedGambit, Answer, Gambit } from "./facts";
import { edgeOf, nextRollAt, windedFor } from "./gambits";
import { isOnSidelines } from "./sidelines";
import { answerOf, awaited, finishOf, gapOf, latestNumber, shownStrideOf, shownTotalOf } from "./track";

/** Under this share of its health, a runner is shown as weak (D11). */
const WEAK_BELOW = 0.3;

export interface DistanceRunnerView extends RunnerView {
  /** Metres ahead of the foremost hunter, so 0 or less for a hunter. Null while veiled. */
  gap: number | null;
  /** 1 if the last obstacle widened that gap, -1 if it narrowed it. */
  trend: number;
  /** Null where some of it was rolled in secret. */
  fatigue: number | null;
  /** For a runner whom the viewer is not shown, only what the GM has set, and never what its sheet says. */
  mode: Mode | null;
  /** The advantage that waits for its next roll, from the GM and from gambits. */
  edge: number;
  /** How many more obstacles it is winded for. */
  winded: number;
  /** The Assists and Hinders that have yet to count for it, and whether that is at a later obstacle than the open one. */
  sways: { gambit: AimedGambit; by: string; isLater: boolean }[];
  gambit: Gambit | null;
  answer: Answer["how"] | null;
  /** The total of that answer, if the viewer may see it. */
  total: number | null;
  awaited: boolean;
  /** Under 30% of its health, with this chase's fatigue counted. Only for those who play it. */
  weak: boolean;
  /** Its crew has been caught, and may yet break free (D21). */
  struggling: boolean;
  /** How many catches it has stayed to hold. */
  holds: number;
  /** It is out of the running, and can still Assist or Hinder (D22). */
  sidelined: boolean;
}

export type DistanceQuestion =
  | { about: "falling" | "found" | "exhausted" | "driverless"; runner: string }
  | { about: "struggling"; runner: string }
  | { about: "dragging"; runner?: undefined }
  | { about: "friendCaught"; runner?: undefined };

export interface DistanceView {
  obstacle: (ObstacleView & { hide: boolean }) | null;
  route: RouteView | null;
  /** The caught friends about whom the table must now decide, which everyone is told. */
  friendsCaught: string[];
  passed: number;
  gambits: boolean;
  tiring: boolean;
  /** Null if the prey cannot get away like this, and for `escape` also while veiled. */
  escape: number | null;
  outlast: number | null;
  runners: DistanceRunnerView[];
  questions: DistanceQuestion[];
}

/** The chase has gone on so long that the GM is offered an end (D13). A route has an end of its own. */
function isDragging(chase: DistanceChase): boolean {
  return chase.status === "running" && !hasRoute(chase) && latestNumber(chase) >= chase.dragAt;
}

function questionsFor(chase: DistanceChase, { lookups }: Perspective): DistanceQuestion[] {
  if (chase.status !== "running") return [];
  const asked = chase.runners.filter(isInChase).flatMap((runner): DistanceQuestion[] => {
    if (runner.slipping) return [{ about: "falling", runner: runner.id }];
    if (runner.state === "found") return [{ about: "found", runner: runner.id }];
    const spent = runner.fatigue > 0 && runner.fatigue >= (lookups.health(runner, chase.dice)?.value ?? Infinity);
    return spent && !runner.pressingOn ? [{ about: "exhausted", runner: runner.id }] : [];
  });
  const stranded = driverlessCrews(chase).map(({ driver }) => ({ about: "driverless", runner: driver.id }) as const);
  const struggling = captives(chase, "struggling").map(({ id }) => ({ about: "struggling", runner: id }) as const);
  const whole = chase.isTableAsked
    ? "friendCaught"
    : isDragging(chase) && !waitsOnCatch(chase)
      ? "dragging"
      : undefined;
  return [...asked, ...stranded, ...struggling, ...(whole ? [{ about: whole } as const] : [])];
}

export function distanceView(perspective: Perspective<DistanceChase>): DistanceView {
  const { chase } = perspective;
  const { obstacle, passed } = chase;
  const waiting = [...captives(chase, "struggling"), ...awaited(chase)];
  const friendsCaught = chase.isTableAsked ? peopleIn(chase).filter(({ capture }) => capture === "unsettled") : [];
  const shownRunner = (runner: DistanceRunner): DistanceRunnerView => {
    const answer = answerOf(chase, runner);
    const stride = shownStrideOf(chase, runner, perspective);
    const nextRoll = nextRollAt(chase, runner);
    const fatigue = fatigueOf(runner, perspective);
    const health =
      perspective.plays(runner) && fatigue !== null ? perspective.lookups.health(runner, chase.dice) : undefined;
    return {
      ...runnerView(runner, perspective),
      gap: perspective.veiled ? null : gapOf(chase, runner) / 3,
      trend: Math.sign(runner.gained),
      fatigue,
      mode: perspective.identify(runner.id).unknown ? runner.mode : modeOf(chase, runner, perspective.lookups),
      edge: edgeOf(chase, runner),
      winded: windedFor(runner, nextRoll),
      sways: runner.sways
        .filter((effect) => effect.passed >= nextRoll)
        .map(({ gambit, by, passed: at }) => ({ gambit, by, isLater: at > passed })),
      gambit: answer?.gambit ?? null,
      answer: answer?.how ?? null,
      total: stride && perspective.sees(stride) ? (shownTotalOf(chase, stride, perspective) ?? null) : null,
      awaited: waiting.includes(runner),
      weak: health?.max !== undefined && health.value - runner.fatigue < health.max * WEAK_BELOW,
      struggling: runner.capture === "struggling",
      holds: runner.holds ?? 0,
      sidelined: isOnSidelines(chase, runner, perspective.lookups),
    };
  };
  return {
    obstacle: obstacle && { ...obstacleView(obstacle, perspective, "average"), hide: obstacle.hide },
    route: routeView(perspective),
    friendsCaught: friendsCaught.map(({ id }) => id),
    passed,
    gambits: hasGambits(chase),
    tiring: isTiring(chase),
    escape: perspective.veiled ? null : chase.escape,
    outlast: finishOf(chase),
    runners: chase.runners.map(shownRunner),
    questions: perspective.viewer.isGM ? questionsFor(chase, perspective) : [],
  };
}
