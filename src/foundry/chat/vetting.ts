import { edgeOfFormula, isFormulaOf } from "../../dice/formula";
import type { RollSpec } from "../../dice/roll";
import { isCommand, type SharedCommandOf } from "../../engine/commands";
import { rollToChange } from "../../engine/deciding/change-roll";
import { rollsOf, specIfKnown } from "../../engine/deciding/dry-run";
import { chaseOf, stepsBack, type Step } from "../../engine/log/timeline";
import type { Command } from "../../engine/rules/command";
import type { RollNeed } from "../../engine/rules/draft";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { findRunner } from "../../engine/state/chase";
import { isFact, type Fact } from "../../engine/state/facts";
import type { RollKind } from "../../systems/adapter";
import { adapterFor, currentAdapter } from "../../systems/registry";
import { actorOf, findToken } from "../actors/documents";
import { lookupsFor, situationOf } from "../storage/situation";
import type { StoredChase } from "../storage/stored-chase";
import { isUsed, messagesOf, rollOf, timeOf } from "./chat-rolls";

// Whether a roll in chat is plainly the one that a chase asked for. Any other needs a GM's word.

type Message = ChatMessage.Stored;

/** Why a roll cannot count by itself. */
type Doubt = "early" | "formula" | "check" | "advantage" | "disadvantage" | "again" | "noReroll";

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
function requestFor({ procedure, timeline }: StoredChase, command: Command, { runner }: RollNeed): Step | undefined {
  const asks = (fact: Fact): boolean => {
    if (isCommand(command, "answer")) return isFact(fact, "checkOpened") && fact.check.id === command.id;
    if (isFact(fact, "checkOpened")) return fact.check.runner === runner;
    const { givesTurn = false, action } = procedure.notesOn(fact);
    return givesTurn || (action !== undefined && action.by === runner);
  };
  for (const step of stepsBack(timeline)) if (step.entry.facts.some(asks)) return step;
  return undefined;
}

/** The check that the GM named, or else any that serves the purpose. */
function isThatCheck(stored: StoredChase, message: Message, need: RollNeed, spec: RollSpec, named: boolean): boolean {
  const chase = chaseOf(stored.timeline);
  const runner = findRunner(chase, need.runner);
  const { kind, check } = kindOf(message) ?? {};
  if (!runner || kind === "other" || !speaksFor(message, runner) || !adapterFor(chase.dice.profile)) return false;
  if (named) return check === spec.about?.check;
  const sheet = lookupsFor(stored).sheet(runner, chase.dice);
  const uses = kind === "attack" ? [kind] : sheet?.checks.find(({ id }) => id === check)?.uses;
  return uses?.some((use) => use === need.purpose) ?? false;
}

function doubtCheck(stored: StoredChase, command: Command, need: RollNeed, message: Message): Doubt | undefined {
  const request = requestFor(stored, command, need);
  const spec = specIfKnown(need);
  if (!spec) return "formula";
  const check = isCommand(command, "answer") && chaseOf(stored.timeline).checks.find(({ id }) => id === command.id);
  const choices = check && check.slot !== "against" ? check.action : command;
  const doubtOf = (rolled: Message): Doubt | undefined => {
    const formula = rollOf(rolled)?.formula ?? "";
    if (!cameAfter(rolled, request)) return "early";
    if (!kindOf(rolled)) return isFormulaOf(spec, formula) ? undefined : "formula";
    if (!isThatCheck(stored, rolled, need, spec, !!choices.check || need.purpose === "approach")) return "check";
    const edge = Math.sign(spec.about?.edge ?? 0);
    if (edge === 0 || edge === (kindOf(rolled)?.die?.edge ?? edgeOfFormula(formula))) return undefined;
    return edge > 0 ? "advantage" : "disadvantage";
  };
  const isEarlierTry = (other: Message): boolean =>
    timeOf(other) < timeOf(message) &&
    other.author === message.author &&
    !doubtOf(other) &&
    !!rollOf(other) &&
    !isUsed(stored.timeline, other.id);
  return doubtOf(message) ?? (game.messages.some(isEarlierTry) ? "again" : undefined);
}

/** A system that rerolls takes the first message away, and marks the new one. */
function doubtReroll(stored: StoredChase, command: SharedCommandOf<"reroll">, message: Message): Doubt | undefined {
  const { outcome, step } = rollToChange(stored.timeline, command);
  const runner = findRunner(chaseOf(stored.timeline), outcome.runner);
  const { reroll, check } = kindOf(message) ?? {};
  const replaces = outcome.message !== undefined && !game.messages.has(outcome.message);
  const isSame = (outcome.rolledAs ?? check) === check && runner && speaksFor(message, runner);
  return reroll && replaces && isSame && cameAfter(message, step) ? undefined : "noReroll";
}

/** Why a command's rolls from chat cannot count by themselves. It throws the command's own Refusal. */
export function doubtChatRolls(stored: StoredChase, command: Command): Doubt | undefined {
  const given = messagesOf(stored.timeline, command);
  if (given.length === 0) return undefined;
  const needs = isCommand(command, "reroll") ? [] : [...rollsOf(situationOf(stored), command)];
  const doubts = given.flatMap(({ slot, id }) => {
    const [message, need] = [game.messages.get(id), needs.find((one) => one.slot === slot)];
    if (message && isCommand(command, "reroll")) return doubtReroll(stored, command, message) ?? [];
    return (message && need && doubtCheck(stored, command, need, message)) ?? [];
  });
  return doubts[0];
}
