import * as v from "valibot";
import { Amount } from "../../basics/fields";
import { LIMITS } from "../../basics/limits";
import { refuse } from "../../basics/refusal";
import { naturalOf } from "../../dice/naturals";
import type { Outcome } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import { isCommand } from "../../engine/commands";
import { findRoll } from "../../engine/log/rolls";
import { chaseOf, type Timeline } from "../../engine/log/timeline";
import type { Command } from "../../engine/rules/command";
import { getCheck } from "../../engine/state/chase";
import { checkSlotsOf, type Rolls } from "../../engine/state/slots";
import type { RollKind } from "../../systems/adapter";
import { currentAdapter } from "../../systems/registry";
import { flagsOf } from "../module";
import { readRoll, withGms, type Evaluated } from "../rolls/dice";
import { runningChases } from "../storage/store";

function rollShowing({ sides, result }: NonNullable<RollKind["die"]>): Evaluated {
  const die = { class: "Die", number: 1, faces: sides, results: [{ result, active: true }], evaluated: true };
  const data = { class: "Roll", formula: `1d${sides}`, terms: [die], total: result, evaluated: true };
  // The typings want fields that Foundry fills in.
  return Roll.fromData(data as object as Roll.Data) as Evaluated;
}

/** The roll of a message that could answer a check. The module's own cards cannot. */
export function rollOf(message: ChatMessage.Implementation | undefined): Evaluated | undefined {
  // Foundry only stores evaluated rolls on a message.
  const roll = message?.rolls[0] as Evaluated | undefined;
  if (!message || flagsOf(message).chase) return undefined;
  const kind = currentAdapter()?.classify?.(message);
  if (kind?.isMiscounted) return undefined;
  if (kind?.die) return rollShowing(kind.die);
  // A roll without dice is only a typed number, unless the game system made it, as pf2e does for Assurance.
  return roll?.dice.length || kind?.kind === "check" ? roll : undefined;
}

/** The roll stands in this chase, or in another that is running. */
export function isUsed(timeline: Timeline, id: string): boolean {
  const timelines = new Set([timeline, ...runningChases().map((chase) => chase.timeline)]);
  return [...timelines].some((each) => findRoll(each, ({ outcome }) => outcome.message === id));
}

/** When the server received a message. No two browsers' clocks agree, so its own timestamp says less. */
export function timeOf(message: ChatMessage.Implementation | undefined): number {
  return message?._stats.createdTime ?? 0;
}

/** The total stays with the GMs, and with those who could see the message. */
function outcomeOf(id: string, timeline: Timeline, sender: User.Stored): Outcome {
  const message = game.messages.get(id);
  const roll = rollOf(message);
  if (!message || !roll) refuse("refusal.notARoll");
  const author = message.author?.id;
  if (!sender.isGM && author !== sender.id) refuse("refusal.notYourRoll");
  if (isUsed(timeline, id)) refuse("refusal.rollUsed");
  if (!v.is(Amount, roll.total)) refuse("refusal.rollTooLarge");
  const { whisper, blind } = message;
  const seenBy = whisper.length > 0 ? [...whisper, blind ? null : author].flatMap((user) => user ?? []) : undefined;
  const formula = roll.formula.slice(0, LIMITS.text);
  const { check, die } = currentAdapter()?.classify?.(message) ?? {};
  const { total, faces } = readRoll(roll);
  return {
    total,
    natural: naturalOf(faces),
    // Dice that are read, and not added up, are read from how they fell.
    faces: diceKindOf(chaseOf(timeline).dice).has.ranks ? faces.slice(0, LIMITS.dice) : undefined,
    edge: die && die.edge !== 0 ? die.edge : undefined,
    source: "chat",
    message: id,
    formula,
    rolledAs: check,
    seenBy: withGms(seenBy),
  };
}

/** The messages that a command takes its rolls from. An answer's is for the slot that its check waits on. */
export function messagesOf(timeline: Timeline, command: Command): { slot: string; id: string }[] {
  const from: Partial<Record<string, string>> = isCommand(command, "reroll")
    ? { total: command.message }
    : (command.from ?? {});
  const main = isCommand(command, "answer") ? getCheck(chaseOf(timeline), command.id).slot : "total";
  return checkSlotsOf(timeline.now.head.rules).flatMap((slot) => {
    const id = from[slot];
    return id === undefined ? [] : [{ slot: slot === "total" ? main : slot, id }];
  });
}

export function rollsFromChat(timeline: Timeline, command: Command, sender: User.Stored): Rolls {
  const messages = messagesOf(timeline, command);
  if (new Set(messages.map(({ id }) => id)).size < messages.length) refuse("refusal.rollUsed");
  return Object.fromEntries(messages.map(({ slot, id }) => [slot, outcomeOf(id, timeline, sender)]));
}

export function findMessage(id: string | null | undefined): ChatMessage.Stored | undefined {
  return id ? game.messages.get(id) : undefined;
}
