import { refuse } from "../../basics/refusal";
import { apply, applyAll, notesOn, type FactNotes, type FactRules } from "../state/apply";
import { findRunner, type Chase, type ChaseRunner } from "../state/chase";
import type { Fact } from "../state/facts";
import type { Entry } from "./entry";

type StepEntry = Extract<Entry, { facts: unknown }>;

/** One command that stands, with the chase on either side of it. */
export interface Step {
  rules: FactRules;
  entry: StepEntry;
  before: Chase;
  after: Chase;
  previous: Step | null;
  /** For a roll change with steps after it: the later steps that it changed, and the chase as it left it. */
  knockOn?: { retold: Step[]; chase: Chase };
}

/** What one undo takes back. A roll change rewrites an earlier step, so `made` need not be `head`. */
export interface UndoPoint {
  head: Step;
  made: Step;
  /** The steps whose story a roll change rewrites, and those that it undid. */
  replaced?: Step[];
  rewound?: Step[];
  earlier: UndoPoint | null;
}

interface Undone {
  point: UndoPoint;
  later: Undone | null;
}

/** Linked lists, so that a command costs the same however long the chase has run. */
export interface Timeline {
  now: UndoPoint;
  undone: Undone | null;
  /** Runners whose joining was undone, as they last were, the latest first. Old cards still name them. */
  dropped: ChaseRunner[];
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

/** The steps that stand after this entry's, oldest first. */
export function stepsAfter(timeline: Timeline, id: string): Step[] {
  const later: Step[] = [];
  for (const step of stepsBack(timeline)) {
    if (step.entry.id === id) return later.reverse();
    later.push(step);
  }
  return refuse("damage.brokenChain");
}

export function stepToUndo({ now }: Timeline): Step | undefined {
  return now.earlier ? now.made : undefined;
}

export function stepToRedo({ undone }: Timeline): Step | undefined {
  return undone?.point.made;
}

interface FactInPlace {
  fact: Fact;
  before: Chase;
  after: Chase;
}

/** A new step is told by its card, by the news and by the Undo button, and it can hold thousands of facts. */
let lastRead: { step: Step; facts: FactInPlace[] } | undefined;

/** Each fact of a step, with the chase on either side of it. */
export function factsOf(step: Step): FactInPlace[] {
  if (lastRead?.step === step) return lastRead.facts;
  let after = step.before;
  const facts = step.entry.facts.map((fact) => ({
    fact,
    before: after,
    after: (after = apply(step.rules, after, fact)),
  }));
  lastRead = { step, facts };
  return facts;
}

function stepFrom(rules: FactRules, previous: Step | null, before: Chase, entry: StepEntry): Step {
  return { rules, entry, before, after: applyAll(rules, before, entry.facts), previous };
}

function stepAfter(previous: Step, entry: StepEntry): Step {
  return stepFrom(previous.rules, previous, previous.after, entry);
}

/** What the engine must know about each of a step's facts. */
export function notesIn({ rules, entry }: Step): FactNotes[] {
  return entry.facts.map((fact) => notesOn(rules, fact));
}

/** The secrets that outlast an undo are a step of their own, so that later roll changes carry them along. */
function withKeptSecrets(head: Step, { id, prev, request, user, at, keeps }: Entry & { keeps?: Fact[] }): Step {
  return keeps ? stepAfter(head, { id: `${id} keeps`, prev, request, user, at, kind: "step", facts: keeps }) : head;
}

function withChangedRoll(timeline: Timeline, entry: Extract<Entry, { kind: "step" }>, changedStep: string): UndoPoint {
  const later = stepsAfter(timeline, changedStep);
  const old = later[0]?.previous ?? timeline.now.head;
  const made = stepFrom(old.rules, old.previous, old.before, entry);
  const earlier = timeline.now;
  if (entry.rewinds) return { head: withKeptSecrets(made, entry), made, replaced: [old], rewound: later, earlier };
  const [replaced, retold] = [[old], [] as Step[]];
  let head = made;
  for (const step of later) {
    const facts = entry.reworked?.find(({ id }) => id === step.entry.id)?.facts;
    head = stepAfter(head, facts ? { ...step.entry, facts } : step.entry);
    if (facts ?? notesIn(step).some(({ tellsCounts }) => tellsCounts)) {
      replaced.push(step);
      retold.push(head);
    }
  }
  const knockOn = { retold, chase: head.after };
  return { head, made: later.length > 0 ? { ...made, knockOn } : made, replaced, earlier };
}

function follow(rules: FactRules, timeline: Timeline | null, entry: Entry): Pick<Timeline, "now" | "undone"> {
  if (!timeline) {
    const made =
      entry.kind === "start" ? stepFrom(rules, null, rules.begin(entry.setup), entry) : refuse("damage.noStart");
    return { now: { head: made, made, earlier: null }, undone: null };
  }
  const { now, undone } = timeline;
  switch (entry.kind) {
    case "undo": {
      const earlier = now.earlier ?? refuse("refusal.nothingToUndo");
      return { now: { ...earlier, head: withKeptSecrets(earlier.head, entry) }, undone: { point: now, later: undone } };
    }
    case "redo":
      return undone ? { now: undone.point, undone: undone.later } : refuse("refusal.nothingToRedo");
    case "step": {
      if (entry.amends) return { now: withChangedRoll(timeline, entry, entry.amends), undone: null };
      const made = stepAfter(now.head, entry);
      return { now: { head: made, made, earlier: now }, undone: null };
    }
    case "start":
      return refuse("damage.brokenChain");
  }
}

function droppedAfter(timeline: Timeline, entry: Entry, { head }: UndoPoint): Timeline["dropped"] {
  if (entry.kind !== "undo" && !("rewinds" in entry)) return timeline.dropped;
  const { runners, departed } = chaseOf(timeline);
  const gone = [...runners, ...departed].filter(({ id }) => !findRunner(head.after, id));
  return gone.length > 0 ? [...gone, ...timeline.dropped] : timeline.dropped;
}

export function advance(rules: FactRules, timeline: Timeline | null, entry: Entry): Timeline {
  const { now, undone } = follow(rules, timeline, entry);
  const dropped = timeline ? droppedAfter(timeline, entry, now) : [];
  return { now, undone, dropped, last: entry.id, length: (timeline?.length ?? 0) + 1 };
}
