import type { Side } from "../../basics/fields";
import { diceKindOf } from "../../dice/presets";
import { crewOf, inCrews, isDriver, seatOf, type Seat } from "../runners/crews";
import { isNpc, sizeOf, type RunnerState } from "../runners/runner";
import { isInChase, type Chase, type ChaseRunner } from "../state/chase";
import type { OpenCheck, Status } from "../state/facts";
import { haltOf, isStopped, isStoppedBySheet } from "../state/stops";
import type { Perspective } from "./perspective";

export interface RunnerView {
  id: string;
  name: string;
  img: string | null;
  side: Side;
  state: RunnerState;
  size: number;
  /** The id of its driver, and what it is in its crew. Both are null for a runner who travels alone. */
  aboard: string | null;
  seat: Seat | null;
  /** The viewer may act for it. */
  mine: boolean;
  npc: boolean;
  /** Players other than its own are not shown who it is. */
  masked: boolean;
  /** It cannot move just now. `img` is the picture of the power that did it. */
  stopped: { img: string | null } | null;
  /** The text of a raised hand, which may be empty. Null when the hand is down. */
  hand: string | null;
}

/** Something that the GM is asked to rule on. */
export interface Question {
  about: string;
  runner?: string;
}

/** A roll that the chase waits for. */
export interface CheckView {
  id: string;
  runner: string;
  slot: string;
  do: string;
  by: string;
  free: boolean;
  /** Present if its action takes one. */
  approach?: number;
}

/** The part of a view that a procedure gives, with more of its own. */
export interface ProcedureView {
  runners: RunnerView[];
  questions: Question[];
}

/** What a procedure shows. */
export interface ViewRules<State extends Chase = Chase, Shown = ProcedureView> {
  view: (perspective: Perspective<State>) => Shown;
}

export interface CommonView {
  rules: string;
  name: string;
  status: Status;
  terrain: { name: string; img: string | null };
  dice: { profile: string; typed: boolean };
  veiled: boolean;
  checks: CheckView[];
}

export type View = CommonView & ProcedureView;

function stopView(runner: ChaseRunner, perspective: Perspective): RunnerView["stopped"] {
  const halt = haltOf(runner);
  if (!isInChase(runner) || !(halt ?? isStopped(perspective.chase, runner))) return null;
  return { img: (halt?.by && !perspective.identify(halt.by).unknown && halt.img) || null };
}

/** What every procedure shows of a runner. */
export function runnerView(runner: ChaseRunner, perspective: Perspective): RunnerView {
  const { id, side, state } = runner;
  const { name, img = null } = perspective.identify(id);
  const hand = perspective.chase.hands.find((raised) => raised.runner === id);
  const { runners } = perspective.chase;
  const roles = {
    aboard: isDriver(runners, runner) ? null : crewOf(runners, runner).driver.id,
    seat: seatOf(runners, runner),
    mine: perspective.plays(runner),
    npc: isNpc(runner, perspective.lookups),
    masked: perspective.isMasked(runner),
  };
  return {
    id,
    name,
    img,
    side,
    state,
    size: sizeOf(runner, perspective.chase.dice, perspective.lookups),
    ...roles,
    stopped: stopView(runner, perspective),
    hand: hand ? (hand.text ?? "") : null,
  };
}

function checkView({ id, runner, slot, action }: OpenCheck): CheckView {
  const approach = typeof action.approach === "number" && { approach: action.approach };
  return { id, runner, slot, do: action.do, by: action.by, free: action.free === true, ...approach };
}

/**
 * What becomes of a vehicle or a mount that cannot cross the terrain (D17), and of a runner who cannot move (S6), unless
 * the procedure asks about it already. Play goes on meanwhile.
 */
function sharedQuestions({ chase, viewer }: Perspective, own: Question[]): Question[] {
  if (!viewer.isGM || chase.status !== "running") return [];
  return chase.runners
    .filter(isInChase)
    .flatMap((runner) => [
      ...(runner.strandedFrom ? [{ about: "stranded", runner: runner.id }] : []),
      ...(isStoppedBySheet(runner) && !own.some((one) => one.runner === runner.id)
        ? [{ about: "stopped", runner: runner.id }]
        : []),
    ]);
}

/** Plain JSON that lists what the viewer may see. Nothing is copied whole and then trimmed. */
export function viewOf(rules: ViewRules, perspective: Perspective): View {
  const { chase } = perspective;
  const own = rules.view(perspective);
  return {
    name: chase.name,
    status: chase.status,
    terrain: { name: chase.terrain.name, img: chase.terrain.img ?? null },
    dice: { profile: diceKindOf(chase.dice).id, typed: chase.dice.typed },
    veiled: chase.veiled,
    checks: chase.checks.map(checkView),
    rules: chase.rules,
    ...own,
    questions: [...sharedQuestions(perspective, own.questions), ...own.questions],
  };
}

/** A side's runners in the order in which they are listed, with each crew together. */
export function runnersOn<Shown extends RunnerView>({ runners }: { runners: Shown[] }, side: Side): Shown[] {
  return inCrews(runners.filter((runner) => runner.side === side)).flat();
}
