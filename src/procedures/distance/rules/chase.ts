import { refuse } from "../../../basics/refusal";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Draft } from "../../../engine/rules/draft";
import { isDriver } from "../../../engine/runners/crews";
import type { Chase, ChaseRunner } from "../../../engine/state/chase";
import type { StoryContext } from "../../../engine/story/story";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { Answer, DistanceFact, DistanceOptions, DistanceTraits, GambitEffect } from "./facts";

export interface DistanceRunner extends ChaseRunner, DistanceTraits {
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
  /** What others' gambits do to it at this obstacle or the next. */
  sways: GambitEffect[];
  /** How many obstacles had been passed when it last sprinted. */
  sprintedAt?: number;
  slipping: boolean;
  /** The GM has let it run on although its fatigue has reached its health. */
  pressingOn: boolean;
  /** How it left the chase, where its state does not say. */
  how?: "fell" | "hid" | "stayed";
  /** The hunter who found it, or who led the hunt as it was caught. */
  captor?: string;
  /** A player's crew that has been caught may yet break free, and then waits for the table to decide (D21). */
  capture?: "struggling" | "unsettled";
  hasStruggled?: boolean;
  /** How many catches this hunter, or the members of this group, have stayed to hold. */
  holds?: number;
}

export interface DistanceChase extends Chase<DistanceRunner>, DistanceOptions {
  obstacle: (Obstacle & { id: string }) | null;
  answers: Answer[];
  /** Obstacles resolved so far. */
  passed: number;
  /** The gap that its first prey began with, in metres. */
  firstLead: number;
  /** The chase waits for the table to turn and fight, or run on. */
  isTableAsked: boolean;
}

export type DistanceDraft = Draft<DistanceChase, DistanceFact>;
export type DistanceContext = StoryContext<DistanceChase>;

/** Null where the figure would give a secret roll away. A GM always needs it, to rule on exhaustion. */
export function fatigueOf({ fatigue, fatigueSeenBy: seenBy }: DistanceRunner, perspective: Perspective): number | null {
  return perspective.viewer.isGM || perspective.sees({ seenBy }) ? fatigue : null;
}

export function hasGambits({ gambits, asPrinted }: Pick<DistanceOptions, "gambits" | "asPrinted">): boolean {
  return gambits === true && !asPrinted;
}

/** Fatigue is the book's own rule (D19). */
export function isTiring({ tiring = true, asPrinted = false }: Pick<DistanceOptions, "tiring" | "asPrinted">): boolean {
  return tiring || asPrinted;
}

export function isTogether({ together, asPrinted }: DistanceOptions): boolean {
  return together === true && !asPrinted;
}

/** The drivers of the crews that are at this stage of being caught. */
export function captives(
  { runners }: DistanceChase,
  capture: NonNullable<DistanceRunner["capture"]>,
): DistanceRunner[] {
  return runners.filter((runner) => runner.capture === capture && isDriver(runners, runner));
}

export function waitsOnCatch(chase: DistanceChase): boolean {
  return chase.isTableAsked || captives(chase, "struggling").length > 0;
}

export function requireCatchSettled(chase: DistanceChase): void {
  if (waitsOnCatch(chase)) refuse("refusal.catchFirst");
}
