import { phrase, type Phrase } from "../../../basics/phrase";
import { refuse } from "../../../basics/refusal";
import { awaitsDefence } from "../../../engine/state/chase";
import type { ClockChase } from "./chase";
import type { ClockCommand } from "./commands";
import type { ClockFact, ClockSetup } from "./facts";

// What the commands that every chase has mean for the clock.

/** A split-off chase begins a new round, in which each obstacle falls due in its side's turn. */
export function inheritedObstacles({ obstacles, roundObstacle }: ClockChase, ids: string[]): ClockFact[] {
  const placed = obstacles.map(({ maker, ...rest }): ClockFact => ({
    is: "obstaclePlaced",
    obstacle: { ...rest, due: false, maker: ids.find((id) => id === maker) },
  }));
  return roundObstacle ? [{ is: "roundObstacle", id: roundObstacle.id, hazard: roundObstacle }, ...placed] : placed;
}

/** A clock that is set off the die ends the chase at once. */
export function doubtClockCommand({ die }: ClockChase, command: ClockCommand): Phrase | undefined {
  const clock = command.do === "adjust" ? command.clock : undefined;
  return clock !== undefined && (clock < 1 || clock > die) ? phrase("doubt.clock", { clock, die }) : undefined;
}

export function requireNoMarks({ obstacles, deeds, checks }: ClockChase): void {
  const isStanding = obstacles.some(({ tn }) => tn) || deeds.some(({ mark }) => mark) || checks.some(awaitsDefence);
  if (isStanding) refuse("refusal.standingRolls");
}

export function checkClockSetup({ die, clock }: ClockSetup): void {
  if (!Number.isInteger(die) || die < 4 || die > 20) refuse("refusal.badDie");
  if (!Number.isInteger(clock) || clock < 1 || clock > die) refuse("refusal.badClock", { die });
}
