import * as v from "valibot";
import { LIMITS } from "../../basics/limits";
import { phrase } from "../../basics/phrase";
import { asRefusal, reasonOf, Refusal, refuse, refuseAs } from "../../basics/refusal";
import type { Dice } from "../../dice/profile";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { TableDraw } from "../../engine/rules/draft";
import { cutShort, runTogether } from "../../reading/rows/prose";
import type { Vocabulary } from "../../reading/vocabulary";
import { vocabularyOf } from "../actors/vocabulary";
import { shippedIdOf } from "../shipped";
import { allowsHiding, rulesOf, type Rules } from "./row-rules";
import { asCount, couldRead, isCount, readPointer, readRow, rollWording, type Wording, type Words } from "./row-text";
import { mention, rangeOf, rollRows, rowsFor } from "./table-roll";
import { getInnerTable, getTable, tableUuidOf } from "./terrains";

type Table = RollTable.Implementation;
type Row = TableResult.Implementation;

/** How many tables deep pointers are followed, and how many rows can make up one obstacle. */
const DEEPEST = 6;
const MOST_ROWS = 8;
/** Many rows can share a name, so a redraw may need several tries to find another. */
const MOST_REDRAWS = 20;
const TWICE =
  /\b(?:re)?(?:roll|draw) (?:again |on (?:\w+ ){1,3})?(?:twice|two (?:more )?times)\b(?!,? and (?:take|keep))/i;
/** A row that says to roll twice, and is shorter than this, says nothing else. */
const LONGEST_INSTRUCTION = 80;
/** Words alone that send the reader back to the same table. */
const AGAIN =
  /^(?:re-?roll|roll(?= again| twice| two))(?: again| twice| more| two (?:more )?times)*(?: on (?:this|the same) \w+)?(?:[,;.]? (?:and )?(?:combin|ignor|re-?roll)[^.]*)?[.!]?$/i;

/** A row that came up. One that only points to a table has no name. */
interface Found {
  key: string;
  wording: Wording;
  hide: boolean;
  rules: Rules;
  /** Its table draws without replacement. */
  once: boolean;
}

function keyOf(table: Table, row: Row): string {
  return [table.id, row.id].join(".");
}

/** Rows that hold the same lead to the same place. */
function contentOf({ name, description, img, documentUuid }: Row): string {
  return [name, description, img, documentUuid].join("\n");
}

/** Foundry's way to roll twice is two pointers on one face, but many tables have one, and words that say so. */
function rowsToFollow(rows: Row[]): Row[] {
  const pointers = rows.filter(tableUuidOf);
  const instructions = rows.filter(({ name, description }) => TWICE.test(`${name} ${description}`));
  if (pointers.length === 0 || instructions.length === 0) return rows;
  const isOnlyInstruction = (row: Row): boolean =>
    instructions.includes(row) &&
    !pointers.includes(row) &&
    row.name.length + row.description.length < LONGEST_INSTRUCTION;
  return [...rows.filter((row) => !isOnlyInstruction(row)), ...(pointers.length === 1 ? pointers : [])];
}

/** The search for one obstacle, through any tables that its rows point to. */
class Search {
  readonly #barred: Set<string>;
  /** The depth from which each table has given nothing. It keeps loops from being tried over and over. */
  readonly #deadEnds = new Map<string, number>();
  #named = 0;

  /** A `route` is never rolled on, since that would show an obstacle before it is reached. */
  constructor(
    barred: string[],
    private readonly vocabulary: Vocabulary,
    private readonly route?: Table,
  ) {
    this.#barred = new Set(barred);
  }

  /** Rows that lead nowhere are set aside, with all their like, and the table is rolled again. */
  async roll(table: Table, depth = 0): Promise<Found[]> {
    const failed = new Set<string>();
    const problems: Refusal[] = [];
    const isLeft = (row: Row): boolean =>
      !this.#barred.has(keyOf(table, row)) && (failed.size === 0 || !failed.has(contentOf(row)));
    for (;;) {
      const rows = await rollRows(table, isLeft).catch((error: unknown) => {
        const refusal = asRefusal(error);
        throw problems[0] ?? refusal;
      });
      const found = await this.#follow(table, rows, depth, problems);
      if (found.length > 0) {
        // Running out, or running too deep, is no mistake in the table.
        for (const { code, reason } of problems) if (code !== "exhausted") mention(table, reason);
        return found;
      }
      for (const row of rows) failed.add(contentOf(row));
    }
  }

  /** Rows that the GM chose are not swapped for others, so they refuse if they lead nowhere. */
  async followChosen(table: Table, rows: Row[]): Promise<Found[]> {
    const problems: Refusal[] = [];
    const found = await this.#follow(table, rows, 0, problems);
    if (found.length === 0) throw problems[0] ?? new Refusal(phrase("table.empty", { table: table.name }));
    return found;
  }

  /** What the rows of one roll stand for. `problems` is told why any of them gave nothing. */
  async #follow(table: Table, rows: Row[], depth: number, problems: Refusal[]): Promise<Found[]> {
    const found: Found[] = [];
    for (const row of rowsToFollow(rows)) {
      if (this.#named >= MOST_ROWS) break;
      try {
        found.push(...(await this.#followRow(table, row, depth)));
      } catch (error) {
        problems.push(asRefusal(error));
      }
    }
    return [...new Map(found.map((part) => [part.key, part])).values()];
  }

  /** A second roll that finds nothing left does not spoil the first. */
  async #rollAgain(table: Table, twice: boolean, depth: number): Promise<Found[]> {
    const first = await this.roll(table, depth);
    const second = twice ? await this.roll(table, depth).catch(asRefusal) : [];
    return Array.isArray(second) ? [...first, ...second] : first;
  }

  async #followRow(table: Table, row: Row, depth: number): Promise<Found[]> {
    const own = {
      key: keyOf(table, row),
      hide: allowsHiding(row),
      rules: rulesOf(row, this.vocabulary),
      once: !table.replacement,
    };
    const uuid = tableUuidOf(row);
    if (!uuid) {
      const wording = await readRow(row);
      if (!wording.name) refuse("table.blankRow", { table: table.name, total: rangeOf(row).low });
      this.#barred.add(own.key);
      const words = `${wording.name} ${wording.text}`.trim();
      if (AGAIN.test(words) && table !== this.route) return await this.#rollAgain(table, TWICE.test(words), depth);
      this.#named++;
      return [{ ...own, wording }];
    }
    const inner = await getInnerTable(table, uuid, row.name);
    if (inner.uuid === this.route?.uuid || depth >= (this.#deadEnds.get(uuid) ?? DEEPEST))
      refuseAs("exhausted", "table.loop", { table: table.name });
    const found = await this.roll(inner, depth + 1).catch((error: unknown) => {
      this.#deadEnds.set(uuid, depth);
      throw error;
    });
    if (own.once) this.#barred.add(own.key);
    return [{ ...own, wording: await readPointer(row) }, ...found];
  }
}

function nameOf(parts: Words[]): string {
  const named = parts.filter(({ name }) => name);
  const separatorAfter = (part: Words | undefined): string => (part ? (isCount(part) ? " " : " + ") : "");
  return named.map(({ name }, place) => separatorAfter(named[place - 1]) + name).join("");
}

function wordingsOf(found: Found[]): Wording[] {
  return found.map(({ wording }, place) => (place < found.length - 1 ? asCount(wording) : wording));
}

function namedKeysOf(found: Found[]): string[] {
  return found.filter(({ wording }) => wording.name).map(({ key }) => key);
}

async function obstacleOf(found: Found[]): Promise<Obstacle> {
  const parts: Words[] = [];
  for (const wording of wordingsOf(found)) parts.push(await rollWording(wording));
  const joined = (texts: string[]): string | undefined => cutShort(runTogether(texts), LIMITS.text) || undefined;
  // Of several rows, the first that has ways past says how to get by them all.
  const { approaches, mishap, points } =
    (found.find(({ rules }) => rules.approaches?.length) ?? found.at(-1))?.rules ?? {};
  const rows = found.filter(({ once }) => once).map(({ key }) => key);
  return {
    name: cutShort(nameOf(parts), LIMITS.text),
    text: joined(parts.map(({ text }) => text)),
    secret: joined([...parts.map(({ secret }) => secret), ...found.flatMap(({ rules }) => rules.secret ?? [])]),
    img: found.find(({ wording }) => wording.img)?.wording.img?.slice(0, LIMITS.text),
    approaches,
    mishap,
    points,
    hide: found.some(({ hide }) => hide),
    rows: rows.length > 0 ? rows : undefined,
    from: namedKeysOf(found),
  };
}

/** What one row stands for. A row that points to another table is drawn from that one. */
export async function obstacleOfRow(table: Table, row: Row, used: string[], dice: Dice): Promise<Obstacle> {
  return await obstacleOf(await new Search(used, vocabularyOf(dice)).followChosen(table, [row]));
}

/** The same for a row of a table that is played in order. */
export async function obstacleOnRoute(route: Table, row: Row, vocabulary: Vocabulary): Promise<Obstacle> {
  const rows = await new Search([], vocabulary, route).followChosen(route, [row]).catch((error: unknown) => {
    // A route that comes from another world comes without the tables that it points to.
    const reason = reasonOf(error);
    if (v.is(v.object({ key: v.literal("table.missing") }), reason)) refuse("route.needsTable", { cause: reason });
    throw error;
  });
  const obstacle = await obstacleOf(rows);
  return { ...obstacle, rows: undefined, from: undefined };
}

/** The rows of the last obstacle, and in a shipped terrain all that have come more often than another (O12). */
function restingRowsOf(table: Table, drawn: string[][]): string[] {
  const [all, keys] = [drawn.flat(), shippedIdOf(table.uuid) ? table.results.map((row) => keyOf(table, row)) : []];
  const timesOf = (key: string): number => all.filter((one) => one === key).length;
  const fewest = Math.min(...keys.map(timesOf));
  return [...(drawn.at(-1) ?? []), ...keys.filter((key) => timesOf(key) > fewest)];
}

async function findAnother(table: Table, { used, avoid = [] }: TableDraw, vocabulary: Vocabulary): Promise<Found[]> {
  const barred = [...used];
  const isAvoided = (rows: Found[]): boolean => avoid.some((name) => couldRead(nameOf(wordingsOf(rows)), name));
  let found = await new Search(barred, vocabulary).roll(table);
  for (let tries = 0; tries < MOST_REDRAWS && isAvoided(found); tries++) {
    barred.push(...namedKeysOf(found));
    const other = await new Search(barred, vocabulary).roll(table).catch(asRefusal);
    if (!Array.isArray(other)) break;
    found = other;
  }
  return found;
}

/** Nothing is posted or marked as drawn, so a preview leaves no trace and undo puts a row back. */
export async function drawObstacle(need: TableDraw): Promise<Obstacle> {
  const [table, vocabulary] = [await getTable(need.terrain), vocabularyOf(need.dice)];
  if (need.roll !== undefined)
    return await obstacleOf(await new Search(need.used, vocabulary).followChosen(table, rowsFor(table, need.roll)));
  const resting = restingRowsOf(table, need.drawn ?? []);
  const found = await findAnother(table, { ...need, used: [...need.used, ...resting] }, vocabulary).catch(
    (error: unknown) => {
      if (resting.length === 0) throw error;
      // The table has no other row.
      return findAnother(table, need, vocabulary);
    },
  );
  return await obstacleOf(found);
}
