import type { Chase } from "./chase";
import { isAmendment, type Command } from "./commands";

/** Commands that mean the same in any round, or that name the step or the roll that they are for. */
const TIMELESS: Command["do"][] = [
  "undo",
  "redo",
  "end",
  "edit",
  "options",
  "add",
  "remove",
  "out",
  "back",
  "hand",
  "lower",
  "hazard",
  "stall",
];

/** Names the stretch of play that a command belongs to, so that a late one cannot land in the next. */
export function momentFor(chase: Chase, command: Command): string {
  if (TIMELESS.includes(command.do) || (isAmendment(command) && command.roll)) return "";
  if (chase.rules === "distance") return `${chase.passed}.${chase.obstacle?.id ?? ""}`;
  // Ending a turn must not end the next one as well.
  return command.do === "endTurn" ? `${chase.round}.${chase.turn ?? ""}` : `${chase.round}`;
}
