import type { Spent } from "../../engine/log/entry";
import { chaseOf } from "../../engine/log/timeline";
import type { RollNeed } from "../../engine/rules/draft";
import { findRunner } from "../../engine/state/chase";
import { adapterFor, currentAdapter } from "../../systems/registry";
import { leadOf } from "../actors/standing";
import { reportFailure } from "../failures";
import { noteSpending } from "../ledger/ammunition";
import type { StoredChase } from "../storage/stored-chase";
import { atMost } from "../transport/connection";
import { throwDice, type DamageRoll, type Evaluated, type RollSource } from "./dice";

// A check is the game system's own roll, so that effects, bonus dice and features count (R11).

/** How long a system's rolls may hold up everyone's clicks, in all. */
const LONGEST_WAIT_MS = 1500;
const QUICK_ROLL_MS = 200;

/** The actor whose own check this is. A typed number, an average and a number that a friend lends are no actor's. */
export function rollerOf({ timeline }: StoredChase, need: RollNeed): Actor.Implementation | undefined {
  const chase = chaseOf(timeline);
  const runner = adapterFor(chase.dice.profile) && findRunner(chase, need.runner);
  if (!runner) return undefined;
  const { origin, about } = need.spec();
  return origin === "sheet" && !about?.helpers ? leadOf(runner, chase.dice) : undefined;
}

export function isSystemCheck(stored: StoredChase, need: RollNeed): boolean {
  return !!adapterFor(chaseOf(stored.timeline).dice.profile)?.rollQuietly && !!rollerOf(stored, need);
}

/** What another module would ask a player is not for a GM who rolls in their place. */
export function isForAnother({ npc }: RollNeed): boolean {
  return game.user.isGM && !npc;
}

/** This user enters d20s by hand, and no system can be told not to ask for them. */
function wouldAsk(): boolean {
  return Roll.identifyFulfillableTerms(new Roll("1d20").terms).length > 0;
}

/** A system would take a card with a Roll of its own kind for its own message. */
function plainRoll({ terms }: Roll): Evaluated {
  return Roll.fromTerms(terms) as Evaluated;
}

/** A system that declines or fails leaves the roll to the tracker, so that the chase goes on. */
async function rollBySystem(stored: StoredChase, need: RollNeed, interactive: boolean): Promise<Evaluated | undefined> {
  const rollQuietly = adapterFor(chaseOf(stored.timeline).dice.profile)?.rollQuietly;
  const actor = rollQuietly && rollerOf(stored, need);
  if (!actor?.isOwner || (!interactive && wouldAsk())) return undefined;
  const { check, edge = 0 } = need.spec().about ?? {};
  if (check === undefined) return undefined;
  const unattended = !interactive || isForAnother(need);
  try {
    const made = await rollQuietly?.(actor, check, edge, { unattended });
    return made ? plainRoll(made) : undefined;
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

/** The same goes for a power's damage. */
async function damageBySystem(
  { timeline }: StoredChase,
  { runner: id, damageOf }: RollNeed,
): Promise<DamageRoll[] | undefined> {
  const chase = chaseOf(timeline);
  const runner = findRunner(chase, id);
  const actor = runner && leadOf(runner, chase.dice);
  if (!actor || !damageOf || wouldAsk()) return undefined;
  const {
    power: { id: power, costs = [] },
    isCritical,
  } = damageOf;
  try {
    const made = await currentAdapter()?.powers?.rollDamage?.(actor, power, { isCritical, costs });
    return made?.length ? made.map(({ roll, type }) => ({ roll: plainRoll(roll), type })) : undefined;
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

/** The dice of whoever clicked. `interactive` lets them be asked, and `spent` is told what their attacks use up. */
export function sendersDice(stored: StoredChase, interactive: boolean, spent: Spent[]): RollSource {
  return {
    bySystem: (need) =>
      noteSpending(rollerOf(stored, need), need, spent, () => rollBySystem(stored, need, interactive)),
    byFormula: (formula) => throwDice(formula, interactive),
  };
}

/** The dice of one command in the writer's queue. Once the system has kept it waiting, the tracker rolls the rest. */
export function writersDice(stored: StoredChase | undefined): RollSource {
  let timeLeft = LONGEST_WAIT_MS;
  const inTime = async <Made>(roll: () => Promise<Made>): Promise<Made | undefined> => {
    if (timeLeft <= 0) return undefined;
    const began = performance.now();
    const made = await atMost(timeLeft, roll());
    const waited = performance.now() - began;
    // Thousands of quick rolls are work, and no wait.
    if (waited > QUICK_ROLL_MS) timeLeft -= waited;
    return made;
  };
  return {
    bySystem: stored && ((need) => inTime(() => rollBySystem(stored, need, false))),
    damage: stored && ((need) => inTime(() => damageBySystem(stored, need))),
    byFormula: (formula) => throwDice(formula, false),
  };
}
