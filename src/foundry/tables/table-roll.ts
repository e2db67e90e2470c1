import { groupBy } from "../../basics/collections";
import { sum } from "../../basics/fields";
import { phrase } from "../../basics/phrase";
import { refuse, refuseAs, type Reason } from "../../basics/refusal";
import { chancesOf } from "../../dice/distribution";
import { notify, t } from "../i18n";
import { flagsOf } from "../module";
import { problemWith, totalOf } from "./table-dice";

// Which rows of one table come up. RollTable#roll is no use here: it cannot leave out the rows that a chase has used, it
// rewrites a table with no formula, and it may roll thousands of times to find a rare row.

type Table = RollTable.Implementation;
type Row = TableResult.Implementation;

interface Span {
  row: Row;
  low: number;
  high: number;
}

interface TotalChance {
  total: number;
  chance: number;
}

/** After this many rolls that find nothing, a total is chosen from among those that would. */
const MOST_ROLLS = 8;

const mentioned = new Set<string>();

/** A problem that does not stop a draw is mentioned once for each table, until the page is reloaded. */
export function mention(table: Table, cause: Reason): void {
  const problem = `${table.uuid} ${typeof cause === "string" ? cause : cause.key}`;
  if (!mentioned.has(problem)) notify("info", t("table.rolledAgain", { cause }));
  mentioned.add(problem);
}

/** The typings take a range for a list of ranges. */
export function rangeOf({ range }: Row): { low: number; high: number } {
  return { low: Number(range[0]), high: Number(range[1]) };
}

/** A table with no formula goes by its weights. As in Foundry, an `@` path counts as 0. */
function layoutOf(table: Table): { formula: string; spans: Span[] } {
  if (table.results.size === 0) refuse("table.empty", { table: table.name });
  const formula = (table.formula ?? "").replace(/@[\w.]+/g, "0").trim();
  if (formula) return { formula, spans: table.results.map((row) => ({ row, ...rangeOf(row) })) };
  let top = 0;
  const spans = table.results.map((row) => ({ row, low: top + 1, high: (top += row.weight) }));
  return { formula: `1d${top}`, spans };
}

/** A table's rows in the order of their ranges. Those that begin at the same number share a place (O10). */
export function placesOf(table: Table): Row[][] {
  const spans = table.results.size > 0 ? layoutOf(table).spans : [];
  const inOrder = spans.toSorted((a, b) => a.low - b.low || branchOf(a.row) - branchOf(b.row));
  return [...groupBy(inOrder, ({ low }) => low).values()].map((place) => place.map(({ row }) => row));
}

/** Foundry keeps no order among the rows of one range, so the editor notes it. */
function branchOf(row: Row): number {
  return Number(flagsOf(row).branch ?? 0);
}

function covers(spans: Span[], total: number): boolean {
  return spans.some(({ low, high }) => total >= low && total <= high);
}

function rowsAt(spans: Span[], total: number): Row[] {
  return spans.filter(({ low, high }) => total >= low && total <= high).map(({ row }) => row);
}

/** The rows for a die that was rolled elsewhere. */
export function rowsFor(table: Table, total: number): Row[] {
  const rows = rowsAt(layoutOf(table).spans, total);
  return rows.length > 0
    ? rows
    : refuse("table.noRow", { table: { terrain: { uuid: table.uuid, name: table.name } }, total });
}

/** Where a formula's odds cannot be worked out, each row counts for as much of its range as the dice can reach. */
async function roughOdds(formula: string, spans: Span[]): Promise<TotalChance[]> {
  const ends = problemWith(formula)
    ? [-Infinity, Infinity]
    : [await totalOf(formula, { minimize: true }), await totalOf(formula, { maximize: true })];
  return spans.flatMap(({ low, high }) => {
    const total = Math.max(low, Math.min(...ends));
    const chance = Math.min(high, Math.max(...ends)) - total + 1;
    return chance >= 1 ? { total, chance } : [];
  });
}

function choose(odds: TotalChance[]): number | undefined {
  let left = CONFIG.Dice.randomUniform() * sum(odds.map(({ chance }) => chance));
  return (odds.find(({ chance }) => (left -= chance) < 0) ?? odds.at(-1))?.total;
}

/** Rolls until some row that `isLeft` comes up, and refuses only if none can. */
export async function rollRows(table: Table, isLeft: (row: Row) => boolean): Promise<Row[]> {
  const { formula, spans } = layoutOf(table);
  const data = { table: table.name, formula: table.formula ?? "" };
  const problemCode = problemWith(formula);
  if (problemCode === "invalid") refuseAs("invalid", "formula.invalid", data);
  const exact = problemCode ? null : chancesOf({ dice: formula, bonus: 0 });
  const oddsOf = async (among: Span[]): Promise<TotalChance[]> =>
    exact?.filter(({ total }) => covers(among, total)) ?? (await roughOdds(formula, among));
  const left = spans.filter(({ row }) => !row.drawn && isLeft(row));
  const odds = await oddsOf(left);
  if (odds.length === 0 && (await oddsOf(spans)).length === 0) refuse("table.outOfReach", data);
  if (odds.length === 0) refuseAs("exhausted", "table.usedUp", data);

  // Dice that explode always outrun the last row.
  const isGap = (total: number): boolean =>
    !covers(spans, total) && (!/x/i.test(formula) || spans.some(({ high }) => high > total));
  const mentionGap = (total: number): void => mention(table, phrase("table.noRow", { ...data, total }));
  const gap = exact?.find(({ total }) => isGap(total));
  if (gap) mentionGap(gap.total);

  for (let rolls = 0; rolls < MOST_ROLLS && !problemCode; rolls++) {
    const total = await totalOf(formula);
    if (covers(left, total)) return rowsAt(left, total);
    if (isGap(total)) mentionGap(total);
  }
  return rowsAt(left, choose(odds) ?? NaN);
}
