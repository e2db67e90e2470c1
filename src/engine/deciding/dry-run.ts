import { asRefusal, reasonOf, unlessRefused, type Reason } from "../../basics/refusal";
import type { RollSpec } from "../../dice/roll";
import { ruleFor } from "../commands";
import type { Command } from "../rules/command";
import type { RollNeed } from "../rules/draft";
import type { Situation } from "../rules/procedure";
import { decide } from "./decide";

// Deciding a command without throwing any dice, to learn what it would roll or why it would be refused.

/** Stands for any roll or draw whose result is not known yet. It counts as read, since not all dice can show it. */
export const STAND_IN = { total: 10, shown: 10, name: "?", hide: false };

/**
 * The rolls that a command is known to take, in order. The list stops short of one that depends on a total still to
 * come, so asking again with those totals typed can give more. It throws the command's Refusal.
 */
export function* rollsOf({ procedure, chase, lookups }: Situation, command: Command): Generator<RollNeed, undefined> {
  const deciding = decide(procedure, chase, command, { lookups, dryRun: true });
  let isGuessing = false;
  for (let step = deciding.next(); !step.done; step = deciding.next(STAND_IN)) {
    if (step.value.kind !== "roll") continue;
    if (step.value.contingent && isGuessing) return;
    yield step.value;
    isGuessing = true;
  }
}

/** What can be told of a command before any die is thrown. */
export interface DryRun {
  /** Why it would be refused. */
  objection?: Reason;
  /** That is because one of its checks has no number, which the GM can mend. */
  lacksNumber?: boolean;
  /** The first roll that it takes. */
  roll?: RollNeed;
  /** An average runner's number would stand in for one of its own checks. */
  average?: boolean;
}

export function dryRunOf(situation: Situation, command: Command): DryRun {
  try {
    const rule = ruleFor(situation.procedure, command);
    const rolls = rollsOf(situation, command);
    const needs = Array.from({ length: (rule.kind === "action" && rule.ownChecks) || 1 }, () => rolls.next().value);
    if (situation.chase.dice.typed) return { roll: needs[0] };

    const specs = needs.map((need) => ({ own: need?.own, origin: need?.spec().origin }));
    return { roll: needs[0], average: specs.some(({ own, origin }) => own && origin === "average") };
  } catch (error) {
    return { objection: reasonOf(error), lacksNumber: asRefusal(error).code === "noNumber" };
  }
}

/** The roll that is needed, unless the runner has no number for it. */
export function specIfKnown(need: RollNeed): RollSpec | undefined {
  return unlessRefused(need.spec);
}
