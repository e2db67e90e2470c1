import type { Chase } from "./chase";
import { isAction, type Command } from "./commands";
import { decide, followFrom } from "./decide";
import type { Outcome } from "./dice/outcome";
import type { Context, Deciding, Earlier, RollAsk } from "./draft";
import { Fact } from "./facts";
import { momentFor } from "./moment";
import { parse, refuse } from "./refusal";
import { rollsIn } from "./rolls";
import type { Hazard } from "./terrain";
import type { Step } from "./timeline";

// Deciding a step again, on a chase that a changed roll has left different, with the dice and draws that it had.

/** What an action must keep to be decided again. How it was rolled is in its outcomes. */
const ACTION_FIELDS = ["do", "by", "id", "target", "what", "obstacle", "against", "free", "risky", "waive", "text"];
/** Facts that hold whatever anyone has rolled. */
const STANDING: Fact["is"][] = ["handRaised", "handLowered", "edited", "optionsSet"];

function standsAlone(facts: Fact[]): boolean {
  return facts.every(({ is }) => STANDING.includes(is));
}

/** What must be stored of a command to decide it again. A split has begun another chase, and cannot be. */
export function replayable(command: Command, facts: Fact[]): Command | undefined {
  if (command.do === "split" || standsAlone(facts)) return undefined;
  const isKept = (field: string): boolean =>
    isAction(command) || command.do === "answer" ? ACTION_FIELDS.includes(field) : field !== "totals";
  // The fields left out are all optional, so what remains is still that command.
  return Object.fromEntries(Object.entries(command).filter(([field]) => isKept(field))) as Command;
}

/** An action that left its aim to the rules must not find another. */
function aimed(command: Command, facts: Fact[]): Command {
  const acted = facts.find((fact) => fact.is === "acted");
  const against = acted?.rolls?.against?.total;
  if (command.do === "evade") return { ...command, obstacle: acted?.obstacle };
  if (command.do === "attack") return { against, ...command, target: acted?.target ?? command.target };
  return command.do === "contest" && acted ? { ...command, target: acted.target, what: acted.what } : command;
}

function idsIn(facts: Fact[]): string[] {
  return facts.flatMap((fact) => {
    if (fact.is === "deedDone") return fact.deed.id;
    if (fact.is === "obstaclePlaced") return fact.obstacle.id;
    if (fact.is === "checkOpened") return fact.check.id;
    return fact.is === "drawn" ? fact.id : [];
  });
}

function hazardsIn(facts: Fact[]): Hazard[] {
  return facts.flatMap((fact) => {
    if (fact.is === "obstaclePlaced") return fact.obstacle.maker ? [] : (fact.obstacle.hazard ?? []);
    if (fact.is === "obstacleChanged") return fact.obstacle.hazard ?? [];
    return fact.is === "drawn" ? fact.hazard : [];
  });
}

/** A step's rolls, its draws or its ids. They are first dealt in order, to learn the terms on which each was had. */
class Stock<Item> {
  readonly #byTerms = new Map<string, Item[]>();
  #dealt = 0;

  constructor(private readonly items: Item[]) {}

  deal(terms: string): Item | undefined {
    const item = this.items[this.#dealt++];
    if (item !== undefined) this.#byTerms.set(terms, [...(this.#byTerms.get(terms) ?? []), item]);
    return item;
  }

  take(terms: string): Item | undefined {
    return this.#byTerms.get(terms)?.shift();
  }
}

function termsOf({ runner, slot, purpose, edge = 0 }: Omit<RollAsk, "kind">): string {
  return `${runner ?? slot} ${purpose} ${edge}`;
}

export function sameFacts(some: Fact[], others: Fact[]): boolean {
  // Parsing puts the fields in one order.
  const textOf = (facts: Fact[]): string => JSON.stringify(facts.map((fact) => parse(Fact, fact)));
  return some.length === others.length && textOf(some) === textOf(others);
}

/** The roll that is to change, and what it becomes. */
export interface Swap {
  old: Outcome;
  outcome: Outcome;
}

/**
 * The step's facts, had it been decided on `chase`. Only a draw or initiative that it did not need before is made
 * anew. It throws a Refusal if the step is no longer allowed, or would need other dice.
 */
export function* decideAgain(step: Step, chase: Chase, context: Context, swap?: Swap): Deciding<Fact[]> {
  const { entry, before } = step;
  const { facts } = entry;
  const stored = entry.kind === "step" ? entry.command : undefined;
  if (!stored) return standsAlone(facts) ? yield* followFrom(chase, facts, context) : refuse("refusal.builtOn");
  const command = aimed(stored, facts);
  if (momentFor(before, command) !== momentFor(chase, command)) refuse("refusal.builtOn");

  const rolled = rollsIn(step).flatMap(({ outcome }) => (outcome.source === "waived" ? [] : outcome));
  const [rolls, hazards, ids] = [new Stock(rolled), new Stock(hazardsIn(facts)), new Stock(idsIn(facts))];
  const acted = facts.find((fact) => fact.is === "acted");
  const asItWas: Context = {
    ...context,
    given: undefined,
    askDefence: facts.some((fact) => fact.is === "checkOpened" && fact.check.slot === "against"),
    aside: acted?.aside && { narrator: acted.aside, text: acted.text },
  };
  const dealing: Earlier = {
    roll: (ask) => {
      const outcome = rolls.deal(termsOf(ask));
      return outcome && outcome.runner === ask.runner ? outcome : refuse("refusal.builtOn");
    },
    hazard: (terms) => hazards.deal(terms),
    id: (terms) => ids.deal(terms),
  };
  const first = decide(before, command, { ...asItWas, earlier: dealing }).next();
  // An armour class or an owner that has changed since must not alter a step whose own rolls stand.
  if (!first.done || (!swap && !sameFacts(first.value, facts))) refuse("refusal.builtOn");

  const earlier: Earlier = {
    roll: (ask) => {
      const outcome = rolls.take(termsOf(ask));
      if (!outcome && ask.purpose !== "initiative") refuse("refusal.builtOn");
      return swap && outcome === swap.old ? swap.outcome : outcome;
    },
    hazard: (terms) => hazards.take(terms),
    id: (terms) => ids.take(terms),
  };
  return yield* decide(chase, command, { ...asItWas, aside: context.aside ?? asItWas.aside, earlier });
}
