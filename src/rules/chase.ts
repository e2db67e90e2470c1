import type { Options } from "./commands";
import type { Answer, Deed, Obstacle, OpenCheck, Status } from "./facts";
import type { BySide, Side } from "./fields";
import { named } from "./phrase";
import { refuse } from "./refusal";
import type { Runner, RunnerState } from "./runner";
import type { Hazard } from "./terrain";

interface Common<Playing> extends Options {
  status: Status;
  runners: Playing[];
  /** Runners who were removed or split off. Old cards still name them. */
  departed: Playing[];
  hands: { runner: string; text?: string }[];
  checks: OpenCheck[];
  usedRows: string[];
  /** Numbers the obstacles, deeds and checks. */
  serial: number;
}

export interface ClockRunner extends Runner {
  state: RunnerState;
  spent: number;
  held: number;
  /** Loses an action when its side's next turn begins, and `lost` counts it then (C20). */
  stalled: boolean;
  lost: number;
}

export interface ClockChase extends Common<ClockRunner> {
  rules: "clock";
  die: number;
  clock: number;
  round: number;
  /** Who won initiative. Null until it is rolled. */
  first: Side | null;
  turn: Side | null;
  score: BySide<number>;
  carry: BySide<number>;
  obstacles: Obstacle[];
  deeds: Deed[];
  /** Tied rounds in a row. */
  ties: number;
}

export interface DistanceRunner extends Runner {
  state: RunnerState;
  /** In thirds of a metre (D4). */
  position: number;
  /** How far a prey's gap moved at the last obstacle, in thirds. */
  gained: number;
  /** The gap with which it left the chase, in thirds. */
  finalGap?: number;
  fatigue: number;
  /** The users who may see it, where some of it was rolled in secret. */
  fatigueSeenBy?: string[];
  /** Advantage that the GM has granted for the next answer. */
  edge: number;
  slipping: boolean;
  /** The GM has let it run on although its fatigue has reached its health. */
  pressingOn: boolean;
  /** How it left the chase, where its state does not say. */
  how?: "fell" | "hid";
}

export interface DistanceChase extends Common<DistanceRunner> {
  rules: "distance";
  obstacle: (Hazard & { id: string }) | null;
  answers: Answer[];
  /** Obstacles resolved so far. */
  passed: number;
}

export type Chase = ClockChase | DistanceChase;
export type RunnerOf<Kind extends Chase> = Kind["runners"][number];

/** Finds a runner who is in the chase or has left it. */
export function findRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> | undefined {
  const match = (runner: Runner): boolean => runner.id === id;
  return chase.runners.find(match) ?? chase.departed.findLast(match);
}

export function getRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> {
  return chase.runners.find((runner) => runner.id === id) ?? refuse("refusal.noSuchRunner", { id });
}

export function isInChase({ state }: { state: RunnerState }): boolean {
  return state === "running" || state === "found";
}

export function getActiveRunner<Kind extends Chase>(chase: Kind, id: string): RunnerOf<Kind> {
  const runner = getRunner(chase, id);
  return isInChase(runner) ? runner : refuse("refusal.runnerOut", { name: named(id) });
}

export function activeOn<Kind extends Chase>(chase: Kind, side: Side): RunnerOf<Kind>[] {
  const runners: RunnerOf<Kind>[] = chase.runners;
  return runners.filter((runner) => runner.side === side && isInChase(runner));
}

/** Untouched runners are shared with the earlier chase, so that keeping every step for undo costs little. */
export function patchRunners<Kind extends Chase>(
  chase: Kind,
  which: string | ((runner: RunnerOf<Kind>) => boolean),
  patch: (runner: RunnerOf<Kind>) => Partial<RunnerOf<Kind>>,
): Kind {
  if (typeof which === "string") getRunner(chase, which);
  const matches = typeof which === "string" ? (runner: Runner): boolean => runner.id === which : which;
  const runners: RunnerOf<Kind>[] = chase.runners;
  return { ...chase, runners: runners.map((runner) => (matches(runner) ? { ...runner, ...patch(runner) } : runner)) };
}

/** An amended step takes ids beyond those of the steps after it, so counting up is not enough. */
export function serialAfter({ serial }: Chase, { id }: { id: string }): number {
  return Math.max(serial, Number(id) + 1);
}
