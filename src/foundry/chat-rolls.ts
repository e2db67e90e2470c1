import type { Command } from "../rules/commands";
import { getCheck } from "../rules/decide";
import { CHECK_SLOTS, type CheckSlot, type Outcome, type Rolls } from "../rules/dice/outcome";
import { refuse } from "../rules/refusal";
import { chaseOf, stepsBack, type Timeline } from "../rules/timeline";
import { currentAdapter } from "../systems/registry";
import { readRoll, type Evaluated } from "./dice";
import { flagsOf } from "./module";

/** A roll without dice is only a typed number, unless the game system made it, as pf2e does for Assurance. */
function isSystemCheck(message: ChatMessage.Implementation): boolean {
  return currentAdapter()?.classify?.(message)?.kind === "check";
}

/** The roll of a message that could answer a check. The module's own cards cannot. */
export function rollOf(message: ChatMessage.Implementation | undefined): Evaluated | undefined {
  const [roll] = message?.rolls ?? [];
  // Foundry only stores evaluated rolls on a message.
  return roll && message && !flagsOf(message).chase && (roll.dice.length > 0 || isSystemCheck(message))
    ? (roll as Evaluated)
    : undefined;
}

export function isUsed(timeline: Timeline, message: string): boolean {
  for (const { entry } of stepsBack(timeline)) {
    if (
      entry.facts.some((fact) => "rolls" in fact && CHECK_SLOTS.some((slot) => fact.rolls?.[slot]?.message === message))
    )
      return true;
  }
  return false;
}

/** The total stays with those who could see the message. */
function outcomeOf(id: string, timeline: Timeline, sender: User.Stored): Outcome {
  const message = game.messages.get(id);
  const roll = rollOf(message);
  if (!message || !roll) refuse("refusal.notARoll");
  const author = message.author?.id;
  if (!sender.isGM && author !== sender.id) refuse("refusal.notYourRoll");
  if (isUsed(timeline, id)) refuse("refusal.rollUsed");
  const whisper = message.whisper.flatMap((user) => user ?? []);
  const seenBy =
    whisper.length > 0 ? [...new Set([...whisper, ...(author && !message.blind ? [author] : [])])] : undefined;
  return { total: readRoll(roll).total, source: "chat", message: id, seenBy };
}

/** The outcomes that a command takes from chat. An answer's is for the slot that its check waits on. */
export function rollsFromChat(timeline: Timeline, command: Command, sender: User.Stored): Rolls {
  const from: Partial<Record<CheckSlot, string>> =
    command.do === "reroll" ? { total: command.message } : (("from" in command ? command.from : undefined) ?? {});
  const main = command.do === "answer" ? getCheck(chaseOf(timeline), command.id).slot : "total";
  if (from.total !== undefined && from.total === from.search) refuse("refusal.rollUsed");
  const given: Rolls = {};
  for (const slot of CHECK_SLOTS) {
    const id = from[slot];
    if (id !== undefined) given[slot === "total" ? main : slot] = outcomeOf(id, timeline, sender);
  }
  return given;
}
