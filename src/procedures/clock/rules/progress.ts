import { phrase } from "../../../basics/phrase";
import { positionsBySide, type Progress } from "../../../engine/progress/progress";
import type { ClockChase } from "./chase";

/** A clock chase measures no distance, so one face counts as one space. */
export function clockProgress(chase: ClockChase): Progress {
  const { clock, die, round } = chase;
  // No round begins after the catch, but the hunters have run that last one.
  const run = clock < 1 ? round : round - 1;
  return {
    unit: "spaces",
    leads: [{ name: phrase("recap.clock"), value: clock }],
    escapeAt: die + 1,
    positions: positionsBySide(chase, run, Math.max(0, clock)),
  };
}
