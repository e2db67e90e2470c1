import { filledIn } from "../../basics/fields";
import { parse, refuseAs } from "../../basics/refusal";
import type { Outcome } from "../../dice/outcome";
import { isCheck, momentFor, readCommand } from "../commands";
import { rollsIn } from "../log/rolls";
import { notesIn, type Step } from "../log/timeline";
import type { Command } from "../rules/command";
import type { Deciding, DecisionContext, Replayed, RollNeed } from "../rules/draft";
import { ROLL_FIELDS } from "../rules/inputs";
import type { Procedure } from "../rules/procedure";
import type { Chase } from "../state/chase";
import { isFact, type Fact, type SharedFact } from "../state/facts";
import { ownSlotsOf } from "../state/slots";
import { decide, factRuleFor, followFrom } from "./decide";

// Deciding a step again, on a chase that a changed roll has left different, with the dice and draws that it had.

/** How a roll was made is in its outcome, so a stored command leaves these out. */
const UNSTORED_FIELDS = Object.keys(ROLL_FIELDS).filter((field) => !["against", "text", "scores"].includes(field));
/** Facts that hold whatever anyone has rolled. */
const INDEPENDENT_FACTS: string[] = ["handRaised", "handLowered", "edited", "optionsSet"] satisfies SharedFact["is"][];

function areIndependent(facts: Fact[]): boolean {
  return facts.every(({ is }) => INDEPENDENT_FACTS.includes(is));
}

/** What must be stored of a command to decide it again. */
export function replayable(procedure: Procedure, command: Command, facts: Fact[]): { do: string } | undefined {
  if (factRuleFor(procedure, command).isIrreversible || areIndependent(facts)) return undefined;
  const unstored = isCheck(procedure, command) ? [...UNSTORED_FIELDS, ...ownSlotsOf(procedure)] : ["totals"];
  return { do: command.do, ...filledIn(command, (field) => !unstored.includes(field)) };
}

/** A step's rolls, its draws or its ids. A first pass takes them in order, to learn the terms on which each was had. */
class Recording<Item> {
  readonly #byTerms = new Map<string, Item[]>();
  #recorded = 0;

  constructor(private readonly items: Item[]) {}

  record(terms: string): Item | undefined {
    const item = this.items[this.#recorded++];
    if (item !== undefined) this.#byTerms.set(terms, [...(this.#byTerms.get(terms) ?? []), item]);
    return item;
  }

  take(terms: string): Item | undefined {
    return this.#byTerms.get(terms)?.shift();
  }
}

function termsOf({ runner, slot, purpose, edge = 0, damageOf }: Omit<RollNeed, "kind">): string {
  return [runner ?? slot, purpose, edge, damageOf?.isCritical].join(" ");
}

export function sameFacts({ stored }: Procedure, some: Fact[], others: Fact[]): boolean {
  // Parsing puts the fields in one order.
  const textOf = (facts: Fact[]): string => JSON.stringify(facts.map((fact) => parse(stored.fact, fact)));
  return some.length === others.length && textOf(some) === textOf(others);
}

/** The roll that is to change, what it becomes, and any fields that its command now gets. */
export interface Swap {
  old: Outcome;
  outcome: Outcome;
  fields?: object;
}

/**
 * The step's facts, had it been decided on `chase`. Only a draw or a contingent roll that it did not need before is made
 * anew. It throws a Refusal if the step is no longer allowed, or would need other dice.
 */
export function* decideAgain(
  procedure: Procedure,
  step: Step,
  chase: Chase,
  context: DecisionContext,
  swap?: Swap,
): Deciding<Fact[]> {
  const { entry, before } = step;
  const { facts } = entry;
  if (entry.kind !== "step" || !entry.command)
    return areIndependent(facts) ? yield* followFrom(procedure, chase, facts, context) : needUndo();
  const stored = readCommand(procedure, entry.command);
  const command = { ...stored, ...factRuleFor(procedure, stored).again?.(stored, facts) };
  if (momentFor(procedure, before, command) !== momentFor(procedure, chase, command)) needUndo();

  const notes = notesIn(step);
  const rolls = new Recording(rollsIn(step).flatMap(({ outcome }) => (outcome.source === "waived" ? [] : outcome)));
  const obstacles = new Recording(notes.flatMap(({ drawn }) => drawn ?? []));
  const ids = new Recording(notes.flatMap(({ id }) => id ?? []));
  const asItWas: DecisionContext = {
    ...context,
    given: undefined,
    // One that lets a runner run on is the command's own.
    stops: facts.filter((fact) => isFact(fact, "stopSet")).filter(({ stop }) => stop?.phases !== 0),
    askDefence: facts.some((fact) => isFact(fact, "checkOpened") && fact.check.slot === "against"),
  };
  const recording: Replayed = {
    roll: (need) => {
      const outcome = rolls.record(termsOf(need));
      return outcome && outcome.runner === need.runner ? outcome : needUndo();
    },
    obstacle: (terms) => obstacles.record(terms),
    id: (terms) => ids.record(terms),
  };
  const first = decide(procedure, before, command, { ...asItWas, earlier: recording }).next();
  // An armour class or an owner that has changed since must not alter a step whose own rolls stand.
  if (!first.done || (!swap && !sameFacts(procedure, first.value, facts))) needUndo();

  const earlier: Replayed = {
    roll: (need) => {
      const outcome = rolls.take(termsOf(need));
      if (!outcome && !need.contingent) needUndo();
      return swap && outcome === swap.old ? swap.outcome : outcome;
    },
    obstacle: (terms) => obstacles.take(terms),
    id: (terms) => ids.take(terms),
  };
  return yield* decide(procedure, chase, { ...command, ...swap?.fields }, { ...asItWas, earlier });
}

/** Refuses a change that the later steps cannot follow. */
export function needUndo(): never {
  return refuseAs("needsUndo", "refusal.builtOn");
}
