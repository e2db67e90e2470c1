import { ROLL_SLOTS, type Outcome, type Rolls } from "./dice/outcome";
import type { Fact } from "./facts";
import { SIDES, type Side } from "./fields";
import { stepsBack, type Step, type Timeline } from "./timeline";

/** One roll in a chase's history. */
export interface PastRoll {
  /** What commands call it. */
  id: string;
  step: Step;
  fact: Fact;
  /** Initiative is rolled by a side. */
  slot: keyof Rolls | Side;
  outcome: Outcome;
}

/** An attack or a Contest that waited for the other side was rolled in the step that opened its check. */
function wasRolledEarlier(fact: Fact, { before, entry }: Step): boolean {
  if (fact.is !== "acted") return false;
  const closes = (id: string): boolean => entry.facts.some((other) => other.is === "checkClosed" && other.id === id);
  return before.checks.some(
    ({ id, action, rolls }) => rolls.total && action.by === fact.by && action.do === fact.tactic && closes(id),
  );
}

function outcomesIn(fact: Fact, step: Step): Pick<PastRoll, "slot" | "outcome">[] {
  if (fact.is === "initiative") return SIDES.map((slot) => ({ slot, outcome: fact[slot] }));
  if (!("rolls" in fact)) return [];
  return ROLL_SLOTS.flatMap((slot) => {
    const outcome = fact.rolls?.[slot];
    return outcome && !(slot === "total" && wasRolledEarlier(fact, step)) ? [{ slot, outcome }] : [];
  });
}

/** A step's rolls, in the order in which they were made. */
export function rollsIn(step: Step): PastRoll[] {
  return step.entry.facts
    .flatMap((fact) => outcomesIn(fact, step).map((roll) => ({ ...roll, fact })))
    .map((roll, place) => ({ ...roll, step, id: `${step.entry.id}.${place}` }));
}

/** The newest roll that fits. Of one action's rolls, it is the first that fits. */
export function findRoll(timeline: Timeline, fits: (roll: PastRoll) => boolean): PastRoll | undefined {
  for (const step of stepsBack(timeline)) {
    const fitting = rollsIn(step).filter(fits);
    const found = fitting.find(({ fact }) => fact === fitting.at(-1)?.fact);
    if (found) return found;
  }
  return undefined;
}

/** The rolls of the latest steps, the newest step first. It stops short of a step that holds a fact of these kinds. */
export function recentRolls(timeline: Timeline, steps: number, since: Fact["is"][] = []): PastRoll[] {
  const recent: Step[] = [];
  for (const step of stepsBack(timeline)) {
    if (recent.length === steps || step.entry.facts.some(({ is }) => since.includes(is))) break;
    recent.push(step);
  }
  return recent.flatMap(rollsIn);
}

/** A runner's latest check. */
export function lastCheckOf(timeline: Timeline, runner: string): PastRoll | undefined {
  return findRoll(timeline, ({ outcome, slot }) => outcome.runner === runner && slot !== "fatigue");
}
