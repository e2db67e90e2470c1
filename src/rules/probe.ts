import type { Chase } from "./chase";
import type { Command } from "./commands";
import { decide } from "./decide";
import type { Spec } from "./dice/roll";
import type { Context, RollAsk } from "./draft";
import type { Phrase } from "./phrase";
import { reasonOf } from "./refusal";

/** Any total will do: no command's list of rolls depends on how an earlier one fell. */
export const PLACEHOLDER = { total: 10, name: "?", hide: false };

/** The rolls that a command would take, in order, without making any. It throws the command's Refusal. */
export function* rollsOf(chase: Chase, command: Command, context: Context): Generator<RollAsk> {
  const deciding = decide(chase, command, { ...context, probing: true });
  for (let step = deciding.next(); !step.done; step = deciding.next(PLACEHOLDER)) {
    if (step.value.kind === "roll") yield step.value;
  }
}

/** Why a command would be refused before its first roll, or null if it would not. */
export function objectionTo(chase: Chase, command: Command, context: Context): Phrase | null {
  try {
    const [first] = rollsOf(chase, command, context);
    if (!chase.dice.typed) first?.spec();
    return null;
  } catch (error) {
    return reasonOf(error);
  }
}

/** The roll that is asked for, unless the runner has no number for it. */
export function specIfKnown(ask: RollAsk): Spec | undefined {
  try {
    return ask.spec();
  } catch (error) {
    reasonOf(error);
    return undefined;
  }
}
