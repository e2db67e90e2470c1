import { phrase } from "../../../basics/phrase";
import { placesBySide, type Progress } from "../../../engine/progress/progress";
import type { ClockChase } from "./chase";

/** A clock chase has no distances, so one face counts as one space. */
export function clockProgress(chase: ClockChase): Progress {
  const { clock, die, round } = chase;
  return {
    unit: "spaces",
    leads: [{ name: phrase("recap.clock"), value: clock }],
    escapeAt: die + 1,
    places: placesBySide(chase, round - 1, Math.max(0, clock)),
  };
}
