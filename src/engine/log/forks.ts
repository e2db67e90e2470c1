import { groupBy } from "../../basics/collections";

// Of two entries with one predecessor, the first to reach the server stands. Foundry may not keep a log's keys in that
// order, so a reader that did not see them arrive has to tell by other means.

interface Link {
  id: string;
  prev: string | null;
}

interface Hints {
  /** Entries that this reader has already taken to stand. */
  standing?: ReadonlySet<string>;
  /** The entry that reached the server last, which therefore won no race. */
  latest?: string;
}

/** The entry that stands after each predecessor. Writers only build on one that stands, so the longer chain wins. */
export function successorsOf<Entry extends Link>(
  entries: Entry[],
  { standing, latest }: Hints,
): Map<string | null, Entry> {
  const rivals = groupBy(entries, ({ prev }) => prev);
  const ids = new Set<string | null>(entries.map(({ id }) => id));
  // Each entry comes after its predecessor here, since the loop also visits what it adds.
  const ordered = entries.filter(({ prev }) => !ids.has(prev));
  for (const { id } of ordered) ordered.push(...(rivals.get(id) ?? []));

  const followers = new Map<string | null, number>();
  const next = new Map<string | null, Entry>();
  const lengthOf = ({ id }: Link): number => 1 + (followers.get(id) ?? 0);
  const priorityOf = ({ id }: Link): number => (standing?.has(id) ? 2 : id === latest ? 0 : 1);
  for (const entry of ordered.reverse()) {
    const rival = next.get(entry.prev);
    if (rival && (lengthOf(entry) - lengthOf(rival) || priorityOf(entry) - priorityOf(rival)) < 0) continue;
    next.set(entry.prev, entry);
    followers.set(entry.prev, lengthOf(entry));
  }
  return next;
}
