import { cached } from "../../basics/memo";
import { costsIn, harmsIn, isAutomatic, isRunningTotal, isSameCost, type Cost } from "../../engine/log/costs";
import { chaseOf, type Timeline } from "../../engine/log/timeline";
import { tokensOf, type Runner } from "../../engine/runners/runner";
import { findToken } from "../actors/documents";
import { actorsOf, leadOf } from "../actors/standing";
import { everyRunnerOf, latestOf, rootIdOf, stayingIn } from "../storage/family";
import { parentOf } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { ledgerOf, type LedgerLine } from "./lines";
import { levelOn } from "./pending-writes";

// What a chase costs each of its actors, beside what has been applied to them.

/** One cost on one actor. A cost whose step no longer stands has an amount of 0. */
export interface Account {
  actor: Actor.Implementation;
  /** The chase that its line is booked to. */
  chase: string;
  cost: Cost;
  line?: LedgerLine;
}

/** The runner only borrows its numbers from this actor, whose unlinked tokens would all share its harm. */
function isTemplate(actor: Actor.Implementation, runner: Runner): boolean {
  if (actor.prototypeToken.actorLink || (actor.hasPlayerOwner && !runner.token)) return false;
  return !tokensOf(runner).some((token) => findToken(token)?.actor === actor);
}

/** Every member of a group takes a mishap, but only one of them takes an arrow, or pays a point or a shot. */
function payersOf(stored: StoredChase, runner: Runner, cost: Cost, booked: Account[]): Actor.Implementation[] {
  const actors = actorsOf(runner);
  const payers = booked.filter((account) => isSameCost(account.cost, cost)).map(({ actor }) => actor);
  const canBeHarmed = (actor: Actor.Implementation): boolean => payers.includes(actor) || !isTemplate(actor, runner);
  if (!isAutomatic(cost) && !cost.isSingle) return actors.filter(canBeHarmed);
  if (cost.actor) return actors.filter(({ uuid }) => uuid === cost.actor);
  const payer = payers[0] ?? leadOf(runner, chaseOf(stored.timeline).dice);
  return payer && (isAutomatic(cost) || canBeHarmed(payer)) ? [payer] : [];
}

/** The harm that stood in a copied chase is on the original's lines, and must not be applied again. */
function isFromOriginal({ originals, procedure, reader: { beforeLedger } }: StoredChase, line: LedgerLine): boolean {
  if (!beforeLedger || !originals.includes(line.chase)) return false;
  return harmsIn(procedure, beforeLedger).some((cost) => isSameCost(cost, line));
}

function accountsFor(stored: StoredChase, runner: Runner, costs: Cost[]): Account[] {
  // A running total belongs to the chase that its runner is in now.
  const chaseFor = (cost: Pick<Cost, "kind">): string => (isRunningTotal(cost) ? rootIdOf(stored) : stored.id);
  const isHere = (one: Cost | LedgerLine): boolean =>
    one.runner === runner.id && (!isRunningTotal(one) || latestOf(stored, runner) === runner);
  const booked = actorsOf(runner).flatMap((actor) =>
    ledgerOf(actor, chaseOf(stored.timeline).dice)
      .lines.filter((line) => isHere(line) && (line.chase === chaseFor(line) || isFromOriginal(stored, line)))
      .map((line): Account => {
        const { kind, key, condition } = line;
        return { actor, chase: line.chase, line, cost: { runner: runner.id, kind, key, condition, amount: 0 } };
      }),
  );
  const accounts = [...booked];
  for (const cost of costs.filter(isHere))
    for (const actor of payersOf(stored, runner, cost, booked)) {
      const known = booked.find((account) => account.actor === actor && isSameCost(account.cost, cost));
      if (known) known.cost = cost;
      else accounts.push({ actor, chase: chaseFor(cost), cost });
    }
  return accounts;
}

/** Costs also depend on the reader's steps, but those never change without the chase getting a new timeline. */
const knownCosts = new WeakMap<Timeline, Cost[]>();

export function accountsOf(stored: StoredChase): Account[] {
  const costs = cached(knownCosts, stored.timeline, () => costsIn(stored.timeline, stored.reader));
  return everyRunnerOf(stored).flatMap((runner) => accountsFor(stored, runner, costs));
}

/** How much of its cost is known to have been applied to the actor. */
export function appliedOn({ line }: Account): number {
  return line && line.stage !== "pending" ? line.amount : 0;
}

/** Its condition has come off again. */
export function isOff({ line }: Account): boolean {
  return line?.stage === "over" || line?.stage === "cured";
}

function onlyFor(runners: Runner[], accounts: Account[]): Account[] {
  return accounts.filter(({ cost }) => runners.some(({ id }) => id === cost.runner));
}

/** What a split chase's runners were dealt before they left. */
export function inheritedBy(stored: StoredChase): Account[] {
  const parent = parentOf(stored);
  return parent ? onlyFor(everyRunnerOf(stored), [...inheritedBy(parent), ...accountsOf(parent)]) : [];
}

/** A runner's accounts are for the chase that it is in now, wherever they were run up. */
export function accountsHere(stored: StoredChase): Account[] {
  return onlyFor(stayingIn(stored), [...inheritedBy(stored), ...accountsOf(stored)]);
}

/** The conditions that are on this chase's runners because of it, or of one that they split from. */
export function conditionsLeft(stored: StoredChase): Account[] {
  return accountsHere(stored).filter(
    ({ actor, line }) => line?.status && levelOn(actor, line.status) > line.status.base,
  );
}

/** A condition that came off at an ending can be applied again once that ending has been undone. */
export function endedTooSoon(stored: StoredChase): Account[] {
  const isRunning = chaseOf(stored.timeline).status === "running";
  return isRunning ? accountsHere(stored).filter(({ line }) => line?.stage === "over") : [];
}

/** A line from before the ledger is left alone until less is owed than was then. */
function isSettled({ procedure, reader: { beforeLedger } }: StoredChase, { cost, line }: Account): boolean {
  const then = line?.isOld && beforeLedger && harmsIn(procedure, beforeLedger).find((old) => isSameCost(old, cost));
  return !!line?.isOld && cost.amount >= (then ? then.amount : 0);
}

/** How much should be applied to the actor, going by the steps that stand. Harm never goes beyond what the GM has put on. */
export function settlementOf(stored: StoredChase, account: Account): Pick<LedgerLine, "amount" | "undone"> {
  const { cost, line } = account;
  if (isAutomatic(cost)) return { amount: cost.amount };
  if (!line || isSettled(stored, account)) return { amount: line?.amount ?? 0 };
  const steps = stored.reader.steps.size;
  const applied = line.undone?.steps === steps ? line.undone.amount : line.amount;
  return cost.amount < applied ? { amount: cost.amount, undone: { amount: applied, steps } } : { amount: applied };
}
