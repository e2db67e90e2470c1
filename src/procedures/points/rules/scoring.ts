import type { Degree } from "../../../dice/difficulty";
import type { Obstacle } from "../../../engine/obstacles/obstacle";

// The numbers of the rules, which play and the forecast share.

/** What an attempt earns (P4). */
export const EARNED: Record<Degree, number> = { criticalFailure: -1, failure: 0, success: 1, critical: 2 };
export const EARNED_BY_PASSING = -1;

/** Unless an obstacle says what it takes: one fewer than the side has runners at even places, and two at odd (P2). */
export function pointsNeeded({ points }: Pick<Obstacle, "points">, place: number, runners: number): number {
  return points ?? Math.max(1, runners - (place % 2 === 0 ? 1 : 2));
}

/** Twenty paces of 0.05 must come to a whole place, which in binary they do not. */
export function paceAdded(paced: number, pace: number): number {
  return Math.round((paced + pace) * 1e6) / 1e6;
}
