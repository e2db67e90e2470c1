import { best, sum } from "../../basics/fields";
import { amountsByType, type TypedAmount } from "../obstacles/damage";
import { findRunner, type Chase, type ChaseRunner, type RunnerOf } from "../state/chase";
import { isFact, type SharedFactOf } from "../state/facts";
import type { LogRules } from "./entry";
import type { LogReader } from "./reader";
import { rollsIn } from "./rolls";
import { chaseOf, notesIn, stepsBack, type Step, type Timeline } from "./timeline";

// What a chase costs its runners' actors, worked out from the steps that stand.

const SHARED_KINDS = ["damage", "condition", "heroPoint", "ammunition", "resource"];

export interface Cost {
  runner: string;
  /** One of `SHARED_KINDS`, or the name of a running total. */
  kind: string;
  /** Tells it from the runner's other costs of that kind. */
  key: string;
  /** For a hero point or ammunition, this is less what was paid outside the ledger, so it can be negative. */
  amount: number;
  parts?: TypedAmount[];
  /** As the obstacle words it. */
  condition?: string;
  /** Only one of a group takes it. */
  isSingle?: boolean;
  /** Whose ammunition it is, and the item, if none of it was left. */
  actor?: string;
  source?: string;
}

type Mishap = SharedFactOf<"mishap">;
export interface CostRules<State extends Chase = Chase> {
  /** What the running itself has cost a runner so far, by name. The GM can take it off its health, and nothing resists it. */
  runningTotalsOf?: (runner: RunnerOf<State>) => Record<string, number>;
}

type History = Pick<LogReader<LogRules & CostRules>, "procedure" | "steps" | "beforeLedger">;

/** These are taken as their step lands. The others wait for the GM. */
export function isAutomatic({ kind }: Pick<Cost, "kind">): boolean {
  return kind === "heroPoint" || kind === "ammunition" || kind === "resource";
}

/** It is kept on the runner, and so follows it through a split. */
export function isRunningTotal({ kind }: Pick<Cost, "kind">): boolean {
  return !SHARED_KINDS.includes(kind);
}

export function isSameCost(one: Pick<Cost, "runner" | "kind" | "key">, other: typeof one): boolean {
  return one.runner === other.runner && one.kind === other.kind && one.key === other.key;
}

/** An id is used again after an undo, so the key also says what the mishap does. */
export function keyOfMishap(mishap: Mishap): string {
  return [mishap.id, mishap.runner, damageOf(mishap), mishap.condition].join(" ");
}

function costsOfMishap(mishap: Mishap): Cost[] {
  const { runner, condition, level = 1, isSingle } = mishap;
  const [key, amount] = [keyOfMishap(mishap), damageOf(mishap)];
  const parts = damageByType(mishap);
  return [
    ...(amount > 0 ? [{ runner, kind: "damage", key, amount, parts, isSingle } as const] : []),
    ...(condition ? [{ runner, kind: "condition", key, amount: level, condition } as const] : []),
  ];
}

/** What the GM can put on actors. */
export function harmsIn(procedure: CostRules, timeline: Timeline): Cost[] {
  const chase = chaseOf(timeline);
  const runners = [...chase.runners, ...chase.departed].filter((runner) => findRunner(chase, runner.id) === runner);
  const totalsOf = (runner: ChaseRunner): Cost[] =>
    Object.entries(procedure.runningTotalsOf?.(runner) ?? {})
      .filter(([, amount]) => amount)
      .map(([kind, amount]) => ({ runner: runner.id, kind, key: "", amount }));
  return [...chase.mishaps.flatMap(costsOfMishap), ...runners.flatMap(totalsOf)];
}

function ammunitionIn({ entry }: Step): Cost[] {
  const spent = (entry.kind === "step" && entry.spent) || [];
  return spent.map(({ item, shots, ...whose }) => ({ ...whose, kind: "ammunition", key: item, amount: shots }));
}

function heroPointsIn(step: Step): Cost[] {
  return rollsIn(step).flatMap(({ outcome: { heroPoint, runner } }) =>
    heroPoint && runner ? [{ runner, kind: "heroPoint", key: "", amount: 1 }] : [],
  );
}

/** A power that fell short under the veil has cost nothing (S3). */
function resourcesIn({ entry }: Step): Cost[] {
  return entry.facts.flatMap((fact) => {
    const isOwed = isFact(fact, "powerUsed") && !fact.paid && !fact.isShort;
    if (!isOwed && !isFact(fact, "shot")) return [];
    const costs = "power" in fact ? fact.power.costs : fact.costs;
    return (costs ?? []).map(({ resource: key, amount }) => ({ runner: fact.by, kind: "resource", key, amount }));
  });
}

/** A step, and each one that it replaced as its rolls were changed. */
function versionsOf(step: Step, history: History): Step[] {
  const replaced = step.entry.kind === "step" && step.entry.amends && history.steps.get(step.entry.amends);
  return replaced ? [step, ...versionsOf(replaced, history)] : [step];
}

/** What was spent on a roll stays spent when that roll is corrected. */
function spendingIn(timeline: Timeline, history: History): Cost[] {
  return [...stepsBack(timeline)].flatMap((step) => {
    const versions = versionsOf(step, history);
    const rerolls = versions.length > 1 ? versions.map(heroPointsIn) : [];
    return [...resourcesIn(step), ...versions.flatMap(ammunitionIn), ...(best(rerolls, ({ length }) => length) ?? [])];
  });
}

/** The game system takes ammunition as it rolls, and what stood before the ledger had been paid. */
function paidElsewhere(history: History): Cost[] {
  const since = [...history.steps.values()].filter(({ entry }) => entry.ledger);
  return [...(history.beforeLedger ? spendingIn(history.beforeLedger, history) : []), ...since.flatMap(ammunitionIn)];
}

export function costsIn(timeline: Timeline, history: History): Cost[] {
  const credits = paidElsewhere(history).map((cost) => ({ ...cost, amount: -cost.amount }));
  const totals: Cost[] = [];
  for (const cost of [...spendingIn(timeline, history), ...credits]) {
    const total = totals.find((other) => isSameCost(cost, other) && cost.actor === other.actor);
    if (total) Object.assign(total, { amount: total.amount + cost.amount, source: total.source ?? cost.source });
    else totals.push(cost);
  }
  return [...harmsIn(history.procedure, timeline), ...totals];
}

/** The keys of the mishaps of this phase and the last. An older condition that has not been applied is past (O5). */
export function recentMishaps(latestFirst: Iterable<Step>): Set<string> {
  const keys = new Set<string>();
  let phasesEnded = 0;
  for (const step of latestFirst) {
    if (notesIn(step).some(({ phase }) => phase === "ends") && ++phasesEnded === 2) break;
    for (const fact of step.entry.facts) if (isFact(fact, "mishap")) keys.add(keyOfMishap(fact));
  }
  return keys;
}

function damageByType({ rolls, damageParts, share = 1 }: Mishap): TypedAmount[] {
  const parts = rolls.damage ? amountsByType(rolls.damage, damageParts) : [];
  return parts.map(({ amount, type }) => ({ amount: Math.floor(amount * share), type }));
}

/** Dice with a penalty can come to less than nothing. */
export function damageOf(mishap: Mishap): number {
  return Math.max(0, sum(damageByType(mishap).map(({ amount }) => amount)));
}
