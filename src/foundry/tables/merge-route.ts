import { changes } from "../../basics/fields";
import { changesIn, type RowFields, type WrittenRoute, type WrittenRow, type WrittenWay } from "./written-route";

// Laying one GM's changes to a route over those that another GM, or Foundry's sheet, has saved meanwhile.

type Match = (one: WrittenWay, other: WrittenWay) => boolean;

const sameLabel: Match = (one, other) => one.label.trim() === other.label.trim();
const sameWay: Match = (one, other) => sameLabel(one, other) && one.check === other.check;

/** Ways have no ids, so each is known again by the first of these that fits. */
const MATCHES: Match[] = [
  (one, other) => changes(one, other) === null,
  sameWay,
  (one, other) => one.label !== "" && sameLabel(one, other),
  (one, other) => one.check === other.check,
  () => true,
];

/** What each of the `old` ways has become, if it is still there, and the ways that are new. */
function matchWays(
  old: WrittenWay[],
  ways: WrittenWay[],
): { matches: Map<WrittenWay, WrittenWay>; added: WrittenWay[] } {
  const matches = new Map<WrittenWay, WrittenWay>();
  let added = ways.filter(({ label, check, difficulty }) => label.trim() || check || difficulty.trim());
  for (const isLike of MATCHES)
    for (const way of old.filter((one) => !matches.has(one))) {
      const match = added.find((one) => isLike(way, one));
      if (match) matches.set(way, match);
      added = added.filter((one) => one !== match);
    }
  return { matches, added };
}

/** A way that one GM has removed stays removed, unless the other has worked on it. */
function mergedWays(old: WrittenWay[], myWays: WrittenWay[], theirWays: WrittenWay[]): WrittenWay[] {
  const [mine, theirs] = [matchWays(old, myWays), matchWays(old, theirWays)];
  const kept = old.flatMap((way) => {
    const [my, their] = [mine.matches.get(way), theirs.matches.get(way)];
    if (my && their) return { ...their, ...changes(my, way) };
    const left = my ?? their;
    return left && changes(left, way) ? left : [];
  });
  // After a Save that went unanswered, their new ways are this GM's own.
  const theirOwn = theirs.added.filter((their) => !mine.added.some((my) => sameWay(my, their)));
  return [...kept, ...theirOwn, ...mine.added];
}

function mergedFields(mine: WrittenRow, theirs: RowFields): RowFields {
  const [changed, old] = [changesIn(mine), mine.source?.fields];
  const haveBoth = old && changed.ways && changes({ ways: theirs.ways }, old);
  return { ...theirs, ...changed, ...(haveBoth && { ways: mergedWays(old.ways, mine.fields.ways, theirs.ways) }) };
}

function sameRowIn(row: WrittenRow, among: WrittenRow[]): WrittenRow | undefined {
  return among.find(({ id }) => id === row.id);
}

/** Puts the `wanted` rows of another order among these. Each follows the row that it followed there, unless it came last. */
function interleaved(rows: WrittenRow[], other: WrittenRow[], wanted: (row: WrittenRow) => boolean): WrittenRow[] {
  const all = [...rows];
  for (const [at, row] of other.entries()) {
    if (sameRowIn(row, rows) || !wanted(row)) continue;
    const earlier = other.slice(0, at);
    const before = earlier.findLast((one) => sameRowIn(one, all));
    // A branch whose fork is gone must not make one with a stranger.
    const isBranch =
      row.isBranch && !!before && earlier.slice(earlier.indexOf(before) + 1).every((one) => one.isBranch);
    const isLast = !isBranch && !other.slice(at).some((one) => sameRowIn(one, rows));
    const after = all.findIndex(({ id }) => id === before?.id);
    const nextPlace = all.findIndex((one, place) => place > after && !one.isBranch);
    all.splice(isLast || nextPlace < 0 ? all.length : nextPlace, 0, { ...row, isBranch });
  }
  return all;
}

/** Some of the rows that were in the table at first have been moved or forked, and not only added to or removed. */
function isRearranged(rows: WrittenRow[], { savedRows, rows: mine }: WrittenRoute): boolean {
  const old = rows.filter((row) => savedRows.includes(row.id) && sameRowIn(row, mine));
  const order = savedRows.filter((id) => old.some((row) => row.id === id));
  return old.some((row, at) => row.id !== order[at] || row.isBranch !== sameRowIn(row, mine)?.source?.isBranch);
}

/** The GM's changes, laid over the table as it now is. */
export function rebased(written: WrittenRoute, now: WrittenRoute): WrittenRoute {
  const edited = (row: WrittenRow): WrittenRow => {
    const [mine, theirs] = [sameRowIn(row, written.rows) ?? row, sameRowIn(row, now.rows)];
    const merged = theirs && { source: theirs.source, fields: mergedFields(mine, theirs.fields) };
    return { ...mine, isBranch: row.isBranch, ...merged };
  };
  const isNew = ({ id }: WrittenRow): boolean => !written.savedRows.includes(id);
  // A row that was deleted there stays deleted, unless it has been worked on here.
  const isKept = (row: WrittenRow): boolean => isNew(row) || Object.keys(changesIn(row)).length > 0;
  const hasMyOrder = written.isReordered && (isRearranged(written.rows, written) || !isRearranged(now.rows, written));
  const isLeftHere = (row: WrittenRow): boolean => !!sameRowIn(row, now.rows) || isKept(row);
  const isLeftThere = (row: WrittenRow): boolean => !!sameRowIn(row, written.rows) || isNew(row);
  const rows = hasMyOrder
    ? interleaved(interleaved([], written.rows, isLeftHere), now.rows, isNew)
    : interleaved(interleaved([], now.rows, isLeftThere), written.rows, isKept);
  const heading = { ...now.heading, ...(written.savedHeading && changes(written.heading, written.savedHeading)) };
  return { ...written, heading, savedHeading: now.savedHeading, rows: rows.map(edited), savedRows: now.savedRows };
}
