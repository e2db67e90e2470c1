import { rollToAmend } from "../rules/amend";
import { findRunner } from "../rules/chase";
import type { Command, CommandOf } from "../rules/commands";
import { edgeOfFormula, isFormulaOf } from "../rules/dice/formula";
import type { Spec } from "../rules/dice/roll";
import type { RollAsk } from "../rules/draft";
import type { Fact } from "../rules/facts";
import { phrase, type Phrase } from "../rules/phrase";
import { rollsOf, specIfKnown } from "../rules/probe";
import { tokensOf, type Runner } from "../rules/runner";
import { chaseOf, stepsBack, type Step } from "../rules/timeline";
import type { RollKind } from "../systems/adapter";
import { adapterFor, currentAdapter } from "../systems/registry";
import { isUsed, messagesOf, rollOf, timeOf } from "./chat-rolls";
import { actorOf, findToken } from "./documents";
import { lookupsFor } from "./sights";
import type { StoredChase } from "./store";

// Whether a roll in chat is plainly the one that a chase asked for. Any other needs a GM's word.

type Message = ChatMessage.Stored;

export function kindOf(message: Message): RollKind | null {
  if (foundry.utils.getProperty(message.flags, "core.initiativeRoll")) return { kind: "other" };
  return currentAdapter()?.classify?.(message) ?? null;
}

/** A token counts before its actor, which unlinked tokens share. Null when the message names neither. */
export function speaksFor({ speaker }: Message, runner: Runner): boolean | null {
  const actor = actorOf(runner);
  if (!actor || (!speaker.token && !speaker.actor)) return null;
  if (!actor.isToken) return speaker.actor === actor.id;
  return tokensOf(runner).some((uuid) => findToken(uuid)?.id === speaker.token);
}

function cameAfter(message: Message, step: Step | undefined): boolean {
  return !step || timeOf(message) > (step.entry.chat ?? step.entry.at);
}

/** The step that opened the check or, for a plain action, that gave the runner this chance to act. */
function requestFor({ timeline }: StoredChase, command: Command, runner: string | undefined): Step | undefined {
  const asks = (fact: Fact): boolean => {
    if (command.do === "answer") return fact.is === "checkOpened" && fact.check.id === command.id;
    if (fact.is === "checkOpened") return fact.check.runner === runner;
    return fact.is === "turnBegan" || fact.is === "drawn" || (fact.is === "acted" && fact.by === runner);
  };
  for (const step of stepsBack(timeline)) if (step.entry.facts.some(asks)) return step;
  return undefined;
}

/** The check that the GM named, or else any that serves the purpose. */
function isSystemCheck(stored: StoredChase, message: Message, ask: RollAsk, spec: Spec, named: boolean): boolean {
  const chase = chaseOf(stored.timeline);
  const runner = findRunner(chase, ask.runner ?? "");
  const { kind, check } = kindOf(message) ?? {};
  if (!runner || kind === "other" || !speaksFor(message, runner) || !adapterFor(chase.dice.profile)) return false;
  if (named) return check === spec.about?.check;
  const sheet = lookupsFor(stored).sheet(runner, chase.dice);
  const uses = kind === "attack" ? [kind] : sheet?.checks.find(({ id }) => id === check)?.uses;
  return uses?.some((use) => use === ask.purpose) ?? false;
}

function doubtCheck(stored: StoredChase, command: Command, ask: RollAsk, message: Message): Phrase | undefined {
  const request = requestFor(stored, command, ask.runner);
  const spec = specIfKnown(ask);
  if (!spec) return phrase("appeal.why.formula");
  const check = command.do === "answer" && chaseOf(stored.timeline).checks.find(({ id }) => id === command.id);
  const choices = check && check.slot !== "against" ? check.action : command;
  const doubtOf = (rolled: Message): Phrase | undefined => {
    const formula = rollOf(rolled)?.formula ?? "";
    if (!cameAfter(rolled, request)) return phrase("appeal.why.early");
    if (!kindOf(rolled)) return isFormulaOf(spec, formula) ? undefined : phrase("appeal.why.formula");
    if (!isSystemCheck(stored, rolled, ask, spec, "check" in choices && !!choices.check))
      return phrase("appeal.why.check");
    const edge = Math.sign(spec.about?.edge ?? 0);
    if (edge === 0 || edge === edgeOfFormula(formula)) return undefined;
    return phrase(edge > 0 ? "appeal.why.advantage" : "appeal.why.disadvantage");
  };
  const isEarlierTry = (other: Message): boolean =>
    timeOf(other) < timeOf(message) &&
    other.author === message.author &&
    !doubtOf(other) &&
    !!rollOf(other) &&
    !isUsed(stored.timeline, other.id);
  return doubtOf(message) ?? (game.messages.some(isEarlierTry) ? phrase("appeal.why.again") : undefined);
}

/** A system that rerolls takes the first message away, and marks the new one. */
function doubtReroll(stored: StoredChase, command: CommandOf<"reroll">, message: Message): Phrase | undefined {
  const { outcome, step } = rollToAmend(stored.timeline, command);
  const runner = findRunner(chaseOf(stored.timeline), outcome.runner ?? "");
  const { reroll, check } = kindOf(message) ?? {};
  const replaces = outcome.message !== undefined && !game.messages.has(outcome.message);
  const isSame = (outcome.rolledAs ?? check) === check && runner && speaksFor(message, runner);
  return reroll && replaces && isSame && cameAfter(message, step) ? undefined : phrase("appeal.why.noReroll");
}

/** Why a command's rolls from chat cannot count by themselves. It throws the command's own Refusal. */
export function doubtChatRolls(stored: StoredChase, command: Command): Phrase | undefined {
  const given = messagesOf(stored.timeline, command);
  if (given.length === 0) return undefined;
  const lookups = lookupsFor(stored);
  const asks = command.do === "reroll" ? [] : [...rollsOf(chaseOf(stored.timeline), command, { lookups })];
  const doubts = given.flatMap(({ slot, id }) => {
    const [message, ask] = [game.messages.get(id), asks.find((one) => one.slot === slot)];
    if (message && command.do === "reroll") return doubtReroll(stored, command, message) ?? [];
    return (message && ask && doubtCheck(stored, command, ask, message)) ?? [];
  });
  return doubts[0];
}
