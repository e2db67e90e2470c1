import type { Band } from "../../../dice/kind";

/** Making an obstacle: how many there are, and the advantage of whoever evades them (C15). */
export const CREATE: Record<Band, { count: number; edge: number }> = {
  poor: { count: 0, edge: 0 },
  average: { count: 1, edge: 1 },
  good: { count: 1, edge: 0 },
  exceptional: { count: 1, edge: -1 },
  extraordinary: { count: 2, edge: 0 },
  legendary: { count: 2, edge: -1 },
};

/** Evading the terrain: the carry that it leaves, and the successes of a surge (C15). */
export const EVADE: Record<Band, { carry: number; surge: number }> = {
  poor: { carry: 0, surge: 0 },
  average: { carry: -2, surge: 0 },
  good: { carry: 0, surge: 0 },
  exceptional: { carry: 2, surge: 0 },
  extraordinary: { carry: 0, surge: 2 },
  legendary: { carry: 2, surge: 2 },
};
