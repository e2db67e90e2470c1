import { amend, replayable } from "./amend";
import { momentOf } from "./chase";
import type { Command } from "./commands";
import { decide } from "./decide";
import type { Context, Deciding } from "./draft";
import { LIMITS } from "./limits";
import type { Change } from "./log";
import { permit, type Sender } from "./permissions";
import { refuse } from "./refusal";
import { chaseOf, type Timeline } from "./timeline";

/** Commands that mean the same in any round. */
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

/** Where the chase stood when a command was given. Ending a turn must not end the next one as well. */
export function momentFor(timeline: Timeline, command: Command): string {
  const chase = chaseOf(timeline);
  if (TIMELESS.includes(command.do)) return "";
  return command.do === "endTurn" && chase.rules === "clock"
    ? `${momentOf(chase)}.${chase.turn ?? ""}`
    : momentOf(chase);
}

/** The one way from a command to an entry in the log. It throws a Refusal, or gives the change to store. */
export function* judge(timeline: Timeline, command: Command, sender: Sender, context: Context): Deciding<Change> {
  const chase = chaseOf(timeline);
  if (chase.status !== "running" && command.do !== "undo" && command.do !== "redo") refuse("refusal.ended");
  permit(chase, command, sender, context.lookups);
  // The start is an entry, but not a command.
  if (timeline.length > LIMITS.commands && command.do !== "end")
    refuse("refusal.tooManyCommands", { limit: LIMITS.commands });
  if (command.do === "undo") return timeline.now.earlier ? { kind: "undo" } : refuse("refusal.nothingToUndo");
  if (command.do === "redo") return timeline.undone ? { kind: "redo" } : refuse("refusal.nothingToRedo");
  if (command.do === "fate" || command.do === "reroll" || command.do === "aside")
    return yield* amend(timeline, command, context);
  const facts = yield* decide(chase, command, context);
  return { kind: "step", facts, command: replayable(command, facts) };
}
