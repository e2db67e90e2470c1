import { canStillChange, takes } from "../../rules/amend";
import { recentRolls, type PastRoll } from "../../rules/rolls";
import type { Desk } from "./desk";

/** How far back the buttons for spending a point and for setting a result aside reach, within a round or an obstacle. */
const STEPS_RECONSIDERED = 30;
const STEPS_CORRECTED = 100;
const POINTS = ["fate", "heroPoint"] as const;

/** The typed totals that this user may mend, the newest first. */
export function correctableRolls({ stored, sight, mayType }: Desk): PastRoll[] {
  if (!mayType) return [];
  return recentRolls(stored.timeline, STEPS_CORRECTED).filter((roll) => {
    const { source, runner: id } = roll.outcome;
    if (source !== "typed" || !takes("reroll", sight.chase, roll, sight.lookups)) return false;
    const runner = id === undefined ? undefined : sight.runner(id);
    return sight.viewer.isGM || (runner !== undefined && sight.plays(runner) && sight.sees(roll.outcome));
  });
}

/** What can still be done about a runner's last check: a fate point (R6), a hero point (R11), or setting its result aside (C21). */
export function secondThoughts({ stored, chase, sight }: Desk, by: string | undefined): object | undefined {
  const { timeline } = stored;
  const roll = recentRolls(timeline, STEPS_RECONSIDERED, ["roundBegan", "drawn"]).find(
    ({ outcome, slot }) => by !== undefined && outcome.runner === by && slot !== "fatigue",
  );
  if (!roll) return undefined;
  const { lookups } = sight;
  const point = sight.sees(roll.outcome) && POINTS.find((kind) => takes(kind, chase, roll, lookups));
  const aside = sight.viewer.isGM && takes("aside", chase, roll, lookups);
  if (!point && !aside) return undefined;
  const needsUndo = point && !canStillChange(timeline, roll, { lookups });
  return { by, roll: roll.id, point, aside, needsUndo, total: roll.outcome.total };
}
