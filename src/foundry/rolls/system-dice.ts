import { findRunner } from "../../engine/chase";
import type { RollNeed } from "../../engine/deciding/draft";
import { chaseOf } from "../../engine/log/timeline";
import { adapterFor } from "../../systems/registry";
import { leadOf } from "../actors/standing";
import { reportFailure } from "../failures";
import type { StoredChase } from "../storage/stored-chase";
import { throwDice, type Evaluated, type Thrower } from "./dice";

// A check is the game system's own roll, so that effects, bonus dice and features count (R11).

/** The actor whose own check this is. A typed number, an average and a number that a friend lends are no actor's. */
export function rollerOf({ timeline }: StoredChase, need: RollNeed): Actor.Implementation | undefined {
  const chase = chaseOf(timeline);
  const runner = adapterFor(chase.dice.profile) && findRunner(chase, need.runner ?? "");
  if (!runner) return undefined;
  const { origin, about } = need.spec();
  return origin === "sheet" && !about?.helpers ? leadOf(runner, chase.dice) : undefined;
}

export function isSystemCheck(stored: StoredChase, need: RollNeed): boolean {
  return !!adapterFor(chaseOf(stored.timeline).dice.profile)?.rollQuietly && !!rollerOf(stored, need);
}

/** This user enters d20s by hand, and no system can be told not to ask for them. */
function wouldAsk(): boolean {
  return Roll.identifyFulfillableTerms(new Roll("1d20").terms).length > 0;
}

/** A system that declines or fails leaves the roll to the tracker, so that the chase goes on. */
async function rollBySystem(stored: StoredChase, need: RollNeed, interactive: boolean): Promise<Evaluated | undefined> {
  const rollQuietly = adapterFor(chaseOf(stored.timeline).dice.profile)?.rollQuietly;
  const actor = rollQuietly && rollerOf(stored, need);
  if (!actor?.isOwner || (!interactive && wouldAsk())) return undefined;
  const { check = "", edge = 0 } = need.spec().about ?? {};
  try {
    const made = await rollQuietly?.(actor, check, edge);
    // A plain Roll, since a system would take a card with one of its own for its own message.
    return made ? (Roll.fromTerms(made.terms) as Evaluated) : undefined;
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

/** Throws dice in this tab. `interactive` lets Foundry ask the user for their real dice. */
export function throwing(stored: StoredChase | undefined, interactive: boolean): Thrower {
  return {
    bySystem: stored && ((need) => rollBySystem(stored, need, interactive)),
    byFormula: (formula) => throwDice(formula, interactive),
  };
}
