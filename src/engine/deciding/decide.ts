import { refuse } from "../../basics/refusal";
import { isAction, ruleFor } from "../commands";
import { closeChecks, dropStaleChecks, lowerHand, stopWaitingFor } from "../commands/open-checks";
import type { ActionRule, Command, PlainRule } from "../rules/command";
import { groundedIn } from "../rules/crews";
import { Draft, type Deciding, type DecisionContext } from "../rules/draft";
import type { Procedure } from "../rules/procedure";
import { stopsToNote } from "../rules/stops";
import { notesOn } from "../state/apply";
import { isInChase, type Chase } from "../state/chase";
import type { Fact, Setup } from "../state/facts";
import { noteScores } from "./scores";

/** The rule of a command that adds facts. The others act on the log, and have no place in a decision. */
export function factRuleFor(procedure: Procedure, command: Command): PlainRule | ActionRule<Command> {
  const rule = ruleFor(procedure, command);
  return rule.kind === "plain" || rule.kind === "action"
    ? rule
    : refuse(procedure.noSuchCommand, { command: command.do });
}

/** The facts that a command comes to. It throws a Refusal if the command cannot be carried out. */
export function* decide(
  procedure: Procedure,
  chase: Chase,
  command: Command,
  context: DecisionContext,
): Deciding<Fact[]> {
  const rule = factRuleFor(procedure, command);
  if (chase.status !== "running" && !rule.onlyAboutSecrets?.(command)) refuse("refusal.ended");
  const draft = new Draft<Chase, Fact>(procedure, chase, context);
  draft.totals = [...(command.totals ?? [])];
  noteScores(draft, command.scores);
  for (const fact of context.stops ?? stopsToNote({ procedure, chase, lookups: context.lookups })) draft.add(fact);
  if (rule.closesChecks) yield* closeChecks(draft, procedure);
  if (isAction(procedure, command)) stopWaitingFor(draft, command.by);
  yield* rule.decide(draft, command, procedure) ?? [];
  if (draft.facts.length === 0) refuse("refusal.nothingChanged");
  yield* settle(draft, procedure, chase);
  return draft.facts;
}

/** These facts, and what follows from them by itself. */
export function* followFrom(
  procedure: Procedure,
  chase: Chase,
  facts: Fact[],
  context: DecisionContext,
): Deciding<Fact[]> {
  const draft = new Draft<Chase, Fact>(procedure, chase, context);
  for (const fact of facts) draft.add(fact);
  yield* settle(draft, procedure, chase);
  return draft.facts;
}

/** What happens as soon as a chase starts. One that was split off begins with facts that it `inherits`. */
export function* decideStart(
  procedure: Procedure,
  setup: Setup,
  context: DecisionContext,
  inherits?: Fact[],
): Deciding<Fact[]> {
  const chase = procedure.begin(setup);
  const { lookups } = context;
  const facts = inherits ?? [...groundedIn(chase, lookups), ...stopsToNote({ procedure, chase, lookups })];
  return yield* followFrom(procedure, chase, facts, context);
}

function* settle(draft: Draft, procedure: Procedure, before: Chase): Deciding {
  yield* procedure.settle(draft) ?? [];
  for (const { runner } of draft.chase.hands) {
    const movedOn = draft.facts.some((fact) => notesOn(procedure, fact).phase === "ends");
    const present = draft.chase.runners.some((candidate) => candidate.id === runner && isInChase(candidate));
    if (movedOn || !present || draft.chase.status !== "running") lowerHand(draft, runner);
  }
  dropStaleChecks(draft, procedure, before);
}
