import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Draft } from "../../../engine/rules/draft";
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
  how?: "fell" | "hid";
  /** The hunter who found it, or who led the hunt as it was caught. */
  captor?: string;
}

export interface DistanceChase extends Chase<DistanceRunner>, DistanceOptions {
  obstacle: (Obstacle & { id: string }) | null;
  answers: Answer[];
  /** Obstacles resolved so far. */
  passed: number;
  /** The gap that its first prey began with, in metres. */
  firstLead: number;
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
