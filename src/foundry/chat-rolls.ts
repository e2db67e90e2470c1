import type { Command } from "../rules/commands";
import { getCheck } from "../rules/decide";
import { CHECK_SLOTS, type CheckSlot, type Outcome, type Rolls } from "../rules/dice/outcome";
import { refuse } from "../rules/refusal";
import { allSteps, chaseOf, type Step, type Timeline } from "../rules/timeline";
import { currentAdapter } from "../systems/registry";
import { readRoll, type Evaluated } from "./dice";
import { flagsOf } from "./module";

/** The roll of a message that could answer a check. The module's own cards cannot. */
export function rollOf(message: ChatMessage.Implementation | undefined): Evaluated | undefined {
  // Foundry only stores evaluated rolls on a message.
  const roll = message?.rolls[0] as Evaluated | undefined;
  if (!message || flagsOf(message).chase) return undefined;
  // A roll without dice is only a typed number, unless the game system made it, as pf2e does for Assurance.
  return roll?.dice.length || currentAdapter()?.classify?.(message)?.kind === "check" ? roll : undefined;
}

export function outcomesOf({ entry }: Step): Outcome[] {
  return entry.facts
    .flatMap((fact) =>
      "rolls" in fact ? Object.values(fact.rolls ?? {}) : fact.is === "initiative" ? [fact.prey, fact.hunters] : [],
    )
    .filter(Boolean);
}

export function isUsed(timeline: Timeline, id: string): boolean {
  return allSteps(timeline)
    .flatMap(outcomesOf)
    .some(({ message }) => message === id);
}

/** The total stays with those who could see the message. */
function outcomeOf(id: string, timeline: Timeline, sender: User.Stored): Outcome {
  const message = game.messages.get(id);
  const roll = rollOf(message);
  if (!message || !roll) refuse("refusal.notARoll");
  const author = message.author?.id;
  if (!sender.isGM && author !== sender.id) refuse("refusal.notYourRoll");
  if (isUsed(timeline, id)) refuse("refusal.rollUsed");
  const { whisper, blind } = message;
  const seenBy = whisper.length > 0 ? [...whisper, blind ? null : author].flatMap((user) => user ?? []) : undefined;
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
