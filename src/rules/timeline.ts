import { apply, begin } from "./apply";
import type { Chase } from "./chase";
import type { Fact } from "./facts";
import type { Entry } from "./log";
import { refuse } from "./refusal";

export type StepEntry = Extract<Entry, { facts: unknown }>;

/** One command that stands, with the chase on either side of it. */
export interface Step {
  entry: StepEntry;
  before: Chase;
  after: Chase;
  previous: Step | null;
}

/** What one undo takes back. An amendment rewrites an earlier step, so `made` need not be `head`. */
export interface Move {
  head: Step;
  made: Step;
  replaced?: Step;
  earlier: Move | null;
}

interface Undone {
  move: Move;
  later: Undone | null;
}

/** Linked lists, so that a command costs the same however long the chase has run. */
export interface Timeline {
  now: Move;
  undone: Undone | null;
  /** The id of the log's last entry, and how many it has. */
  last: string;
  length: number;
}

export function chaseOf({ now }: Timeline): Chase {
  return now.head.after;
}

/** The steps that stand, newest first. */
export function* stepsBack({ now }: Timeline): Generator<Step> {
  for (let step: Step | null = now.head; step; step = step.previous) yield step;
}

export function allSteps(timeline: Timeline): Step[] {
  return [...stepsBack(timeline)].reverse();
}

/** Each fact of a step, with the chase on either side of it. */
export function* factsOf({ entry, before }: Step): Generator<{ fact: Fact; before: Chase; after: Chase }> {
  for (const fact of entry.facts) {
    const after = apply(before, fact);
    yield { fact, before, after };
    before = after;
  }
}

function stepFrom(previous: Step | null, before: Chase, entry: StepEntry): Step {
  return { entry, before, after: entry.facts.reduce(apply, before), previous };
}

function amend(timeline: Timeline, entry: StepEntry, amended: string): Move {
  const later: Step[] = [];
  for (const step of stepsBack(timeline)) {
    if (step.entry.id === amended) {
      const made = stepFrom(step.previous, step.before, entry);
      const head = later.reduceRight((previous, next) => stepFrom(previous, previous.after, next.entry), made);
      return { head, made, replaced: step, earlier: timeline.now };
    }
    later.push(step);
  }
  return refuse("damage.brokenChain");
}

function move(timeline: Timeline | null, entry: Entry): Pick<Timeline, "now" | "undone"> {
  if (!timeline) {
    const made = entry.kind === "start" ? stepFrom(null, begin(entry.setup), entry) : refuse("damage.noStart");
    return { now: { head: made, made, earlier: null }, undone: null };
  }
  const { now, undone } = timeline;
  switch (entry.kind) {
    case "undo":
      return { now: now.earlier ?? refuse("refusal.nothingToUndo"), undone: { move: now, later: undone } };
    case "redo":
      return undone ? { now: undone.move, undone: undone.later } : refuse("refusal.nothingToRedo");
    case "step": {
      if (entry.amends) return { now: amend(timeline, entry, entry.amends), undone: null };
      const made = stepFrom(now.head, now.head.after, entry);
      return { now: { head: made, made, earlier: now }, undone: null };
    }
    case "start":
      return refuse("damage.brokenChain");
  }
}

export function advance(timeline: Timeline | null, entry: Entry): Timeline {
  return { ...move(timeline, entry), last: entry.id, length: (timeline?.length ?? 0) + 1 };
}
