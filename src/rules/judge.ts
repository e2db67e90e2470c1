import { amend } from "./amend";
import { isAmendment, type Command, type CommandOf } from "./commands";
import { decide, isAboutSecrets } from "./decide";
import type { Context, Deciding } from "./draft";
import { LIMITS } from "./limits";
import type { Change } from "./log";
import { permit, type Sender } from "./permissions";
import { refuse } from "./refusal";
import { replayable } from "./replay";
import { secretsToKeep } from "./secrets";
import { chaseOf, stepToRedo, stepToUndo, type Timeline } from "./timeline";

/** A command that names its step is refused once another has taken that step's place. */
function travel(timeline: Timeline, { do: kind, step }: CommandOf<"undo" | "redo">, { lookups }: Context): Change {
  const found = kind === "undo" ? stepToUndo(timeline) : stepToRedo(timeline);
  if (step !== undefined && step !== found?.entry.id) refuse(`refusal.otherStep.${kind}`);
  if (kind === "redo") return found ? { kind } : refuse("refusal.nothingToRedo");
  const earlier = timeline.now.earlier ?? refuse("refusal.nothingToUndo");
  return { kind, keeps: secretsToKeep(chaseOf(timeline), earlier.head.after, lookups) };
}

/** The one way from a command to an entry in the log. It throws a Refusal, or gives the change to store. */
export function* judge(timeline: Timeline, command: Command, sender: Sender, context: Context): Deciding<Change> {
  const chase = chaseOf(timeline);
  const travels = command.do === "undo" || command.do === "redo";
  if (chase.status !== "running" && !travels && !isAmendment(command) && !isAboutSecrets(command))
    refuse("refusal.ended");
  permit(chase, command, sender, context.lookups);
  // The start is an entry, but not a command.
  if (timeline.length > LIMITS.commands && command.do !== "end" && !isAboutSecrets(command))
    refuse("refusal.tooManyCommands", { limit: LIMITS.commands });
  if (travels) return travel(timeline, command, context);
  if (isAmendment(command)) return yield* amend(timeline, command, context);
  const facts = yield* decide(chase, command, context);
  return { kind: "step", facts, command: replayable(command, facts) };
}
