import * as v from "valibot";
import { Command } from "./commands";
import { Fact, Setup } from "./facts";
import { Id } from "./fields";
import { parse, Refusal, refuse } from "./refusal";
import { expand, shorten } from "./shorthand";
import { advance, type Step, type Timeline } from "./timeline";

export const FORMAT = 1;

const facts = v.array(Fact);
const Change = v.variant("kind", [
  v.object({ kind: v.literal("start"), setup: Setup, facts }),
  // `command` is kept only where a roll could still be amended, and `amends` names the entry that this one replaces.
  v.object({ kind: v.literal("step"), facts, command: v.optional(Command), amends: v.optional(Id) }),
  v.object({ kind: v.picklist(["undo", "redo"]) }),
]);
export type Change = v.InferOutput<typeof Change>;

const Stamp = v.object({ prev: v.nullable(Id), request: Id, user: Id, at: v.number() });
export type Stamp = v.InferOutput<typeof Stamp>;
export type Entry = Change & Stamp & { id: string };

/** Entries are text, so that Foundry neither expands nor merges what is inside them. */
export function encode(stamp: Stamp, change: Change): string {
  return shorten(JSON.stringify({ ...stamp, ...change }));
}

/** What a writer leaves in place of an entry that lost a race. */
export const WITHDRAWN = "";

const EntryText = v.pipe(v.string(), v.transform(expand), v.parseJson(), v.intersect([Stamp, Change]));

export function decode(text: unknown): Change & Stamp {
  return parse(EntryText, text);
}

/** Reads one chase's log, and on each later reading folds only what is new. */
export class LogReader {
  #texts = new Map<string, unknown>();
  #timeline: Timeline | null = null;
  /** The entry of each accepted request. */
  readonly accepted = new Map<string, Entry>();
  /** Every step that was ever made, undone ones too, by its entry. */
  readonly steps = new Map<string, Step>();

  /** Throws a Refusal that names the damage. */
  read(log: Record<string, unknown>): Timeline {
    try {
      return this.#catchUp(log);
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
    for (const known of [this.#texts, this.accepted, this.steps]) known.clear();
  }

  #catchUp(log: Record<string, unknown>): Timeline {
    const ids = Object.keys(log);
    let fresh = ids.filter((id) => this.#texts.get(id) !== log[id]);
    if (ids.length - fresh.length < this.#texts.size) {
      this.#reset();
      fresh = ids;
    }
    const next = new Map<string | null, Entry>();
    for (const id of fresh) {
      this.#texts.set(id, log[id]);
      if (log[id] === WITHDRAWN) continue;
      const entry = { ...decode(log[id]), id };
      // Of two entries with one predecessor, the first to reach the server stands. Keys are in that order.
      if (!next.has(entry.prev)) next.set(entry.prev, entry);
    }
    for (let entry = next.get(this.#timeline?.last ?? null); entry; entry = next.get(entry.id)) this.#follow(entry);
    if ([...next.keys()].some((prev) => prev !== null && !log[prev])) refuse("damage.brokenChain");
    return this.#timeline ?? refuse("damage.noStart");
  }

  #follow(entry: Entry): void {
    this.#timeline = advance(this.#timeline, entry);
    this.accepted.set(entry.request, entry);
    if ("facts" in entry) this.steps.set(entry.id, this.#timeline.now.made);
  }
}
