import { chancesOf } from "../rules/dice/distribution";
import type { DrawAsk } from "../rules/draft";
import { sum } from "../rules/fields";
import { LIMITS } from "../rules/limits";
import { refuse } from "../rules/refusal";
import type { Hazard } from "../rules/terrain";
import { checkFormula } from "./formulas";
import { flagsOf } from "./module";
import { labelOf, readRow } from "./row-text";
import { getTable } from "./terrains";

type Table = RollTable.Implementation;
type Row = TableResult.Implementation;

const MAX_TRIES = 2000;

/** The writer must never wait for someone to enter dice by hand, and RollTable#roll takes no option for that. */
function quietRoll(formula: string): Roll {
  class QuietRoll extends Roll {
    override evaluate(options?: Roll.Options): Promise<Roll.Evaluated<this>> {
      return super.evaluate({ ...options, allowInteractive: false });
    }
  }
  return new QuietRoll(formula);
}

export function allowsHiding(row: Row): boolean {
  return flagsOf(row).hide === true;
}

function keyOf(table: Table, row: Row): string {
  return `${table.id ?? ""}.${row.id ?? ""}`;
}

/** The typings take a range for a list of ranges. */
export function rangeOf({ range }: Row): { low: number; high: number } {
  return { low: Number(range[0]), high: Number(range[1]) };
}

function covers(row: Row, total: number): boolean {
  const { low, high } = rangeOf(row);
  return total >= low && total <= high;
}

/** Foundry would quietly roll again, and the GM would never learn that a row is missing. */
function checkRanges(table: Table, formula: string): void {
  const rows = table.results.contents;
  const top = formula.includes("x") ? Math.max(...rows.map((row) => rangeOf(row).high)) : Infinity;
  const totals = chancesOf({ dice: formula, bonus: 0 })?.map(({ total }) => total) ?? [];
  const missed = totals.filter((total) => total <= top && !rows.some((row) => covers(row, total)));
  if (missed.length > 0) refuse("table.gap", { table: table.name, total: Math.min(...missed) });
}

/** Rolling a table with no formula would rewrite it, which a locked compendium refuses. Its weights say enough. */
async function rollByWeight(rows: Row[]): Promise<Row[]> {
  let { total: left } = await quietRoll(`1d${sum(rows.map(({ weight }) => weight))}`).evaluate();
  return rows.filter((row) => left > 0 && (left -= row.weight) <= 0);
}

async function rollRows(table: Table, { used, avoid, roll }: Pick<DrawAsk, "used" | "avoid" | "roll">): Promise<Row[]> {
  const data = { table: table.name };
  if (table.results.size === 0) refuse("table.empty", data);
  if (roll !== undefined) {
    const named = table.results.filter((row) => covers(row, roll));
    return named.length > 0 ? named : refuse("table.noRow", { ...data, total: roll });
  }
  const formula = table.formula?.trim() ?? "";
  const reachable = formula ? chancesOf({ dice: formula, bonus: 0 }) : null;
  const left = table.results.filter(
    (row) =>
      !row.drawn && !used.includes(keyOf(table, row)) && (reachable?.some(({ total }) => covers(row, total)) ?? true),
  );
  if (formula) checkFormula(formula);
  if (formula) checkRanges(table, formula);
  if (left.length === 0) refuse("table.usedUp", data);
  const others = left.filter((row) => labelOf(row) !== avoid);
  const wanted = others.length > 0 ? others : left;
  if (!formula) return await rollByWeight(wanted);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { results } = await table.roll({ roll: quietRoll(formula), recursive: false });
    const drawn = wanted.filter((row) => results.some(({ id }) => id === row.id));
    if (drawn.length > 0) return drawn;
    if (results.length === 0) break;
  }
  return refuse("table.usedUp", data);
}

function join(hazards: Hazard[]): Hazard {
  const all = (part: (hazard: Hazard) => string | undefined, between: string): string =>
    hazards.map(part).filter(Boolean).join(between).slice(0, LIMITS.text);
  const rows = hazards.flatMap((hazard) => hazard.rows ?? []);
  return {
    name: all(({ name }) => name, " + "),
    text: all(({ text }) => text, " ") || undefined,
    hide: hazards.some(({ hide }) => hide),
    rows: rows.length > 0 ? rows : undefined,
  };
}

/** What one row stands for. A row that points to another table is drawn from that one. */
export async function hazardOfRow(table: Table, row: Row, used: string[], within: Table[] = []): Promise<Hazard> {
  const own = { name: "", hide: allowsHiding(row), rows: table.replacement ? undefined : [keyOf(table, row)] };
  const uuid = row.type === "document" ? (row.documentUuid ?? "") : "";
  if (/(^|\.)RollTable\.\w+$/.test(uuid)) {
    const inner = await getTable({ uuid, name: row.name || uuid });
    if ([...within, table].some((outer) => outer.uuid === inner.uuid)) refuse("table.loop", { table: inner.name });
    return join([own, await drawFrom(inner, { used }, [...within, table])]);
  }
  const words = await readRow(row);
  const linked = words.name || !uuid ? null : await fromUuid(uuid);
  const name = words.name || (linked && "name" in linked && typeof linked.name === "string" ? linked.name : "");
  return name
    ? join([{ ...own, ...words, name }])
    : refuse("table.blankRow", { table: table.name, total: rangeOf(row).low });
}

async function drawFrom(table: Table, ask: Pick<DrawAsk, "used" | "avoid" | "roll">, within: Table[]): Promise<Hazard> {
  const rows = await rollRows(table, ask);
  return join(await Promise.all(rows.map((row) => hazardOfRow(table, row, ask.used, within))));
}

/** Nothing is posted or marked as drawn, so a preview leaves no trace and undo puts a row back. */
export async function drawHazard(ask: Pick<DrawAsk, "terrain" | "used" | "avoid" | "roll">): Promise<Hazard> {
  return await drawFrom(await getTable(ask.terrain), ask, []);
}
