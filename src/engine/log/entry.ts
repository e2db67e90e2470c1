import * as v from "valibot";
import { Flag } from "../../basics/fields";
import { memoByObject } from "../../basics/memo";
import { migrate, newestFormat, type Migrations } from "../../basics/migrate";
import { parse } from "../../basics/refusal";
import type { FactRules } from "../state/apply";
import type { Chase } from "../state/chase";
import type { Fact, Setup } from "../state/facts";
import { spellOutFormat1 } from "./format-1";

// One entry of the log, as it is stored. Each says its own format, so an old chase is played on without being rewritten.

const MIGRATIONS: Migrations<string> = [spellOutFormat1];
export const FORMAT = newestFormat(MIGRATIONS);

/** What a writer leaves in place of an entry that lost a race. */
export const WITHDRAWN = "";

/** Ammunition that the game system took for a step's attack. `source` is the item as JSON, if none of it was left. */
export const Spent = v.object({
  runner: v.string(),
  actor: v.string(),
  item: v.string(),
  shots: v.number(),
  source: v.optional(v.string()),
});
export type Spent = v.InferOutput<typeof Spent>;

/** What one accepted request does to the chase. `keeps` are the secrets, such as masks, that outlast what it takes back. */
export type Change =
  | { kind: "start"; setup: Setup; facts: Fact[] }
  | {
      kind: "step";
      facts: Fact[];
      /** Kept so that the step can be decided again if an earlier roll changes. It is read as a command only then. */
      command?: { do: string };
      /** The entry that this one replaces, and the later steps that came out differently for it. */
      amends?: string;
      reworked?: { id: string; facts: Fact[] }[];
      /** The later steps are undone instead. */
      rewinds?: boolean;
      keeps?: Fact[];
      spent?: Spent[];
    }
  | { kind: "undo"; keeps?: Fact[] }
  | { kind: "redo" };

const Stamp = v.object({
  prev: v.nullable(v.string()),
  request: v.string(),
  user: v.string(),
  at: v.number(),
  /** When the newest chat message was made, by the server's clock, which tells the rolls that came afterwards. */
  chat: v.optional(v.number()),
  /** The ledger accounts for it. An entry without this counts as settled. */
  ledger: Flag,
});
type Stamp = v.InferOutput<typeof Stamp>;
export type Entry = Change & Stamp & { id: string };

/** How a procedure is stored. */
export interface LogRules<State extends Chase = Chase, Own extends Fact = Fact, Start = Setup> extends FactRules<
  State,
  Own,
  Start
> {
  /** Its name in the API and in the log. */
  id: string;
  stored: { setup: v.GenericSchema<unknown, Start>; fact: v.GenericSchema<unknown, Own> };
}

function entrySchemaOf({ stored: { setup, fact } }: LogRules): v.GenericSchema<unknown, Change & Stamp> {
  const facts = v.array(fact);
  const keeps = v.optional(facts);
  return v.variant("kind", [
    v.object({ kind: v.literal("start"), ...Stamp.entries, setup, facts }),
    v.object({
      kind: v.literal("step"),
      ...Stamp.entries,
      facts,
      command: v.optional(v.looseObject({ do: v.string() })),
      amends: v.optional(v.string()),
      reworked: v.optional(v.array(v.object({ id: v.string(), facts }))),
      rewinds: Flag,
      keeps,
      spent: v.optional(v.array(Spent)),
    }),
    v.object({ kind: v.literal("undo"), ...Stamp.entries, keeps }),
    v.object({ kind: v.literal("redo"), ...Stamp.entries }),
  ]);
}

/** Entries are text, so that Foundry neither expands nor merges what is inside them. */
export function encode(stamp: Stamp, change: Change): string {
  return JSON.stringify({ format: FORMAT, ...stamp, ...change });
}

/** The entry as one that counts as settled. Its stamp comes before any words, in which a quote would be escaped. */
export function asSettled(text: string): string {
  return text.replace(',"ledger":true', "");
}

const Json = v.pipe(v.string(), v.parseJson());

/** An entry's data in today's format, not yet checked. An entry of format 1 does not begin by saying so. */
export function unpack(stored: unknown): unknown {
  const text = parse(v.string(), stored);
  const [, format = 1] = /^\{"format":([1-9]\d*)/.exec(text) ?? [];
  return parse(Json, migrate(text, Number(format), MIGRATIONS));
}

const schemaOf = memoByObject(entrySchemaOf);
/** A writer reads each entry twice in a row: to check it, and as it lands. */
let lastDecoded: { rules: LogRules; text: unknown; entry: Change & Stamp } | undefined;

export function decode(rules: LogRules, text: unknown): Change & Stamp {
  if (lastDecoded?.rules === rules && lastDecoded.text === text) return lastDecoded.entry;
  lastDecoded = { rules, text, entry: parse(schemaOf(rules), unpack(text)) };
  return lastDecoded.entry;
}
