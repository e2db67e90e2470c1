import * as v from "valibot";
import { Command } from "./commands";
import { Fact, Setup } from "./facts";
import { Flag, Id } from "./fields";
import { successorsOf } from "./forks";
import { parse, Refusal, refuse } from "./refusal";
import { expand, shorten } from "./shorthand";
import { advance, type Step, type Timeline } from "./timeline";

export const FORMAT = 1;

const facts = v.array(Fact);
/** The masks and the veil that outlast the steps which an entry takes back. */
const keeps = v.optional(facts);
const Change = v.variant("kind", [
  v.object({ kind: v.literal("start"), setup: Setup, facts }),
  v.object({
    kind: v.literal("step"),
    facts,
    /** Kept so that the step can be decided again if an earlier roll changes. */
    command: v.optional(Command),
    /** The entry that this one replaces, and the later steps that came out differently for it. */
    amends: v.optional(Id),
    reworked: v.optional(v.array(v.object({ id: Id, facts }))),
    /** The later steps are undone instead. */
    rewinds: Flag,
    keeps,
  }),
  v.object({ kind: v.literal("undo"), keeps }),
  v.object({ kind: v.literal("redo") }),
]);
export type Change = v.InferOutput<typeof Change>;

const Stamp = v.object({
  prev: v.nullable(Id),
  request: Id,
  user: Id,
  at: v.number(),
  /** When the newest chat message was made, by the server's clock, which tells the rolls that came afterwards. */
  chat: v.optional(v.number()),
});
export type Stamp = v.InferOutput<typeof Stamp>;
export type Entry = Change & Stamp & { id: string };

/** Entries are text, so that Foundry neither expands nor merges what is inside them. */
export function encode(stamp: Stamp, change: Change): string {
  return shorten(JSON.stringify({ ...stamp, ...change }));
}

/** What a writer leaves in place of an entry that lost a race. */
export const WITHDRAWN = "";

const EntryText = v.pipe(v.string(), v.transform(expand), v.parseJson(), v.intersect([Stamp, Change]));

/** A writer reads each entry twice in a row: to check it, and as it lands. */
let lastDecoded: { text: unknown; entry: Change & Stamp } | undefined;

export function decode(text: unknown): Change & Stamp {
  if (!lastDecoded || lastDecoded.text !== text) lastDecoded = { text, entry: parse(EntryText, text) };
  return lastDecoded.entry;
}

/** The entries that follow on soundly from the start. The rest of a damaged log cannot be built on. */
export function soundEntries(log: Record<string, unknown>, latest?: string): string[] {
  const readable = Object.entries(log).flatMap(([id, text]) => {
    const { success, output } = v.safeParse(EntryText, text);
    return success ? [{ ...output, id }] : [];
  });
  const next = successorsOf<Entry>(readable, { latest });
  const sound: string[] = [];
  let timeline: Timeline | null = null;
  try {
    for (let entry = next.get(null); entry; entry = next.get(entry.id)) {
      timeline = advance(timeline, entry);
      sound.push(entry.id);
    }
  } catch {
    // This entry contradicts those before it, so they are all that is sound.
  }
  return sound;
}

/** Reads one chase's log, and on each later reading folds only what is new. */
export class LogReader {
  #texts = new Map<string, unknown>();
  #timeline: Timeline | null = null;
  /** The entries that have been folded. A fresh reading of the same log keeps to them where it can. */
  #standing = new Set<string>();
  /** The entry of each accepted request. */
  readonly accepted = new Map<string, Entry>();
  /** Every step that was ever made, undone ones too, by its entry. */
  readonly steps = new Map<string, Step>();

  /** Throws a Refusal that names the damage. `latest` is the entry that reached the server last. */
  read(log: Record<string, unknown>, latest?: string): Timeline {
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
    this.#timeline = null;
    this.#standing = new Set();
    for (const known of [this.#texts, this.accepted, this.steps]) known.clear();
  }

  #catchUp(log: Record<string, unknown>, latest?: string): Timeline {
    const ids = Object.keys(log);
    const entriesOf = (some: string[]): Entry[] =>
      some.flatMap((id) => (log[id] === WITHDRAWN ? [] : [{ ...decode(log[id]), id }]));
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
    this.#timeline = advance(this.#timeline, entry);
    this.#standing.add(entry.id);
    this.accepted.set(entry.request, entry);
    if ("facts" in entry) this.steps.set(entry.id, this.#timeline.now.made);
  }
}
