import { SIDES } from "../../basics/fields";
import type { Outcome } from "../../dice/outcome";
import { notesOn, type FactNotes } from "../state/apply";
import { isFact, type Fact } from "../state/facts";
import { isCost, slotsOf } from "../state/slots";
import { notesIn, stepsBack, type Step, type Timeline } from "./timeline";

/** One roll in a chase's history. */
export interface PastRoll<Own extends Fact = Fact> {
  /** What commands call it. */
  id: string;
  step: Step;
  fact: Own;
  notes: FactNotes;
  /** Initiative is rolled by a side. */
  slot: string;
  isCost: boolean;
  outcome: Outcome;
}

/** An action that waited for the other side was rolled in the step that opened its check. */
function wasRolledEarlier({ action: done }: FactNotes, { before, entry }: Step): boolean {
  const closes = (id: string): boolean => entry.facts.some((fact) => isFact(fact, "checkClosed") && fact.id === id);
  return before.checks.some(
    ({ id, action, rolls }) => rolls.total && action.by === done?.by && action.do === done.do && closes(id),
  );
}

/** A step's rolls, in the order in which they were made. */
export function rollsIn(step: Step): PastRoll[] {
  const slots = [...slotsOf(step.rules), ...SIDES];
  const rolls: PastRoll[] = [];
  for (const fact of step.entry.facts) {
    const notes = notesOn(step.rules, fact);
    for (const slot of slots) {
      const outcome = notes.rolls?.[slot];
      if (!outcome || (slot === "total" && wasRolledEarlier(notes, step))) continue;
      const id = `${step.entry.id}.${rolls.length}`;
      rolls.push({ id, step, fact, notes, slot, outcome, isCost: isCost(step.rules, slot) });
    }
  }
  return rolls;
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

/** The rolls of the latest steps, the newest step first. `thisPhase` stops short of the one that began the phase. */
export function recentRolls(timeline: Timeline, steps: number, { thisPhase = false } = {}): PastRoll[] {
  const recent: Step[] = [];
  for (const step of stepsBack(timeline)) {
    if (recent.length === steps || (thisPhase && notesIn(step).some(({ phase }) => phase === "begins"))) break;
    recent.push(step);
  }
  return recent.flatMap(rollsIn);
}

/** A runner's latest check. */
export function lastCheckOf(timeline: Timeline, runner: string): PastRoll | undefined {
  return findRoll(timeline, (roll) => roll.outcome.runner === runner && !roll.isCost);
}
