import { LIMITS } from "../../basics/limits";
import { refuse } from "../../basics/refusal";
import { ruleFor } from "../commands";
import type { Change } from "../log/entry";
import { chaseOf, type Timeline } from "../log/timeline";
import type { Command } from "../rules/command";
import type { Deciding, DecisionContext } from "../rules/draft";
import type { Procedure } from "../rules/procedure";
import { changeRoll } from "./change-roll";
import { decide } from "./decide";
import { permit, type Sender } from "./permissions";
import { replayable } from "./replay";

/** The one way from a command to an entry in the log. It throws a Refusal, or gives the change to store. */
export function* carryOut(
  procedure: Procedure,
  timeline: Timeline,
  command: Command,
  sender: Sender,
  context: DecisionContext,
): Deciding<Change> {
  const chase = chaseOf(timeline);
  const { lookups } = context;
  const rule = ruleFor(procedure, command);
  const factRule = rule.kind === "plain" || rule.kind === "action" ? rule : undefined;
  // A mask or the veil can be put on or lifted at any time, so that an ending can be shown in full.
  const isAboutSecrets = factRule?.onlyAboutSecrets?.(command);
  if (chase.status !== "running" && factRule && !isAboutSecrets) refuse("refusal.ended");
  permit({ procedure, chase, lookups }, command, sender);
  // The start is an entry, but not a command.
  if (timeline.length > LIMITS.commands && !factRule?.endsChase && !isAboutSecrets)
    refuse("refusal.tooManyCommands", { limit: LIMITS.commands });
  if (rule.kind === "history") return rule.change(timeline, command, lookups);
  if (rule.kind === "rollChange") return yield* changeRoll(procedure, timeline, rule, command, context);
  const facts = yield* decide(procedure, chase, command, context);
  return { kind: "step", facts, command: replayable(procedure, command, facts) };
}
