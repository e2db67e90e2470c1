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
export function* rollsOf(chase: Chase, command: Command, context: Context): Generator<RollAsk, undefined> {
  const deciding = decide(chase, command, { ...context, probing: true });
  for (let step = deciding.next(); !step.done; step = deciding.next(PLACEHOLDER)) {
    if (step.value.kind === "roll") yield step.value;
  }
}

/** What can be told of a command before any die is thrown. */
export interface Prospect {
  /** Why it would be refused. */
  objection?: Phrase;
  /** An average runner's number would stand in for one of its own checks. */
  average?: boolean;
}

export function prospectOf(chase: Chase, command: Command, context: Context): Prospect {
  try {
    const rolls = rollsOf(chase, command, context);
    const next = (): RollAsk | undefined => rolls.next().value;
    // Only a pursuit has a second check, which is its search.
    const asks = command.do === "pursue" ? [next(), next()] : [next()];
    if (chase.dice.typed) return {};
    const specs = asks.map((ask) => ({ own: ask?.own, origin: ask?.spec().origin }));
    return { average: specs.some(({ own, origin }) => own && origin === "average") };
  } catch (error) {
    return { objection: reasonOf(error) };
  }
}

export function objectionTo(chase: Chase, command: Command, context: Context): Phrase | null {
  return prospectOf(chase, command, context).objection ?? null;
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
