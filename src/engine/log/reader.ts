import * as v from "valibot";
import { Refusal, refuse, unlessRefused } from "../../basics/refusal";
import { isFact } from "../state/facts";
import { decode, unpack, WITHDRAWN, type Entry, type LogRules } from "./entry";
import { successorsOf } from "./forks";
import { advance, type Step, type Timeline } from "./timeline";

export type Log = Record<string, unknown>;

const Start = v.object({ kind: v.literal("start"), setup: v.object({ rules: v.string() }) });

export function getProcedure<Rules extends LogRules>(known: readonly Rules[], id: string): Rules {
  return known.find((procedure) => procedure.id === id) ?? refuse("damage.newerProcedure");
}

/** The procedure that a log's start names. Without a start, the first entry that cannot be read is the likely cause. */
function procedureOf<Rules extends LogRules>(known: readonly Rules[], log: Log): Rules {
  const texts = Object.values(log).filter((text) => text !== WITHDRAWN);
  for (const text of texts) {
    const data = unlessRefused(() => unpack(text));
    if (v.is(Start, data)) return getProcedure(known, data.setup.rules);
  }
  texts.forEach(unpack);
  return refuse("damage.noStart");
}

const Closing = v.object({
  kind: v.literal("step"),
  prev: v.string(),
  at: v.number(),
  amends: v.optional(v.never()),
  facts: v.array(v.object({ is: v.string() })),
});

/** When a chase ended, told from its last entry alone. Undefined if it has not, or if that leaves any doubt. */
export function plainEndOf(log: Log, latest = Object.keys(log).at(-1)): number | undefined {
  if (latest === undefined) return undefined;
  const last = unlessRefused(() => unpack(log[latest]));
  if (!v.is(Closing, last) || !last.facts.some((fact) => isFact(fact, "ended"))) return undefined;
  // Nothing may follow it, or rival it.
  const naming = (id: string): number => Object.values(log).filter((text) => String(text).includes(`"${id}"`)).length;
  return naming(latest) === 0 && naming(last.prev) === 1 ? last.at : undefined;
}

/** The entries that follow on soundly from the start. The rest of a damaged log cannot be built on. */
export function soundEntries(known: readonly LogRules[], log: Log, latest?: string): string[] {
  const rules = unlessRefused(() => procedureOf(known, log));
  if (!rules) return [];
  const readable = Object.entries(log).flatMap(
    ([id, text]) => unlessRefused(() => ({ ...decode(rules, text), id })) ?? [],
  );
  const next = successorsOf<Entry>(readable, { latest });
  const sound: string[] = [];
  let timeline: Timeline | null = null;
  try {
    for (let entry = next.get(null); entry; entry = next.get(entry.id)) {
      timeline = advance(rules, timeline, entry);
      sound.push(entry.id);
    }
  } catch {
    // This entry contradicts those before it, so they are all that is sound.
  }
  return sound;
}

/** Reads one chase's log, and on each later reading folds only what is new. */
export class LogReader<Rules extends LogRules> {
  #procedure: Rules | undefined;
  #texts = new Map<string, unknown>();
  #timeline: Timeline | null = null;
  /** The entries that have been folded. A fresh reading of the same log keeps to them where it can. */
  #standing = new Set<string>();
  /** The entry of each accepted request. */
  readonly accepted = new Map<string, Entry>();
  /** Every step that was ever made, undone ones too, by its entry. */
  readonly steps = new Map<string, Step>();
  /** The chase after the last entry that the ledger does not account for, if there is one. */
  beforeLedger: Timeline | undefined;

  constructor(private readonly known: readonly Rules[]) {}

  /** That of the log which was last read. */
  get procedure(): Rules {
    return this.#procedure ?? refuse("damage.noStart");
  }

  /** Throws a Refusal that names the damage. `latest` is the entry that reached the server last. */
  read(log: Log, latest?: string): Timeline {
    try {
      return this.#catchUp(log, latest);
    } catch (error) {
      this.#reset();
      if (error instanceof Refusal) throw error;
      // Facts that pass the schema can still contradict each other.
      return refuse("damage.contradiction", { cause: String(error) });
    }
  }

  /** The log holds this entry, whether or not it stands. */
  has(entry: string): boolean {
    return this.#texts.has(entry);
  }

  #reset(): void {
    this.#procedure = undefined;
    this.#timeline = null;
    this.beforeLedger = undefined;
    this.#standing = new Set();
    for (const known of [this.#texts, this.accepted, this.steps]) known.clear();
  }

  #catchUp(log: Log, latest?: string): Timeline {
    const ids = Object.keys(log);
    const entriesOf = (some: string[]): Entry[] => {
      const rules = (this.#procedure ??= procedureOf(this.known, log));
      return some.flatMap((id) => (log[id] === WITHDRAWN ? [] : [{ ...decode(rules, log[id]), id }]));
    };
    const standing = this.#standing;
    let fresh = ids.filter((id) => this.#texts.get(id) !== log[id]);
    let entries = entriesOf(fresh);
    const isRewritten = ids.length - fresh.length < this.#texts.size;
    // A writer has built on an entry that this reader took for the loser of a race.
    const isMisjudged = entries.some(({ prev }) => prev !== null && this.#texts.has(prev) && !standing.has(prev));
    if (isRewritten || isMisjudged) {
      this.#reset();
      [fresh, entries] = [ids, entriesOf(ids)];
    }
    for (const id of fresh) this.#texts.set(id, log[id]);
    const next = successorsOf(entries, { standing, latest });
    for (let entry = next.get(this.#timeline?.last ?? null); entry; entry = next.get(entry.id)) this.#follow(entry);
    if (entries.some(({ prev }) => prev !== null && !log[prev])) refuse("damage.brokenChain");
    return this.#timeline ?? refuse("damage.noStart");
  }

  #follow(entry: Entry): void {
    this.#timeline = advance(this.procedure, this.#timeline, entry);
    this.#standing.add(entry.id);
    if (!entry.ledger) this.beforeLedger = this.#timeline;
    this.accepted.set(entry.request, entry);
    if ("facts" in entry) this.steps.set(entry.id, this.#timeline.now.made);
  }
}
