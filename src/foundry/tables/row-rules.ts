import * as v from "valibot";
import { sum } from "../../basics/fields";
import { parse, reasonOf, refuse, unlessRefused } from "../../basics/refusal";
import type { Dice } from "../../dice/profile";
import { ObstacleInput } from "../../engine/obstacles/inputs";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { Terrain } from "../../engine/obstacles/terrain";
import { passagesOfRow } from "../../reading/rows/passages";
import { readRules } from "../../reading/rows/rules";
import type { Vocabulary } from "../../reading/vocabulary";
import { vocabularyOf } from "../actors/vocabulary";
import { flagsOf, isRecord } from "../module";
import { rangeOf } from "./table-roll";
import { findTable } from "./terrains";

// The rules of a row: those in our flags, or else those in its words (O6).

type Row = TableResult.Implementation;

/** A row keeps its whole note, of which a chase takes what fits. */
const OwnRules = v.object({
  ...v.omit(ObstacleInput, ["name", "text", "img", "hide", "rows", "from"]).entries,
  secret: v.optional(v.string()),
});
export type Rules = v.InferOutput<typeof OwnRules>;

/** Foundry merges what is written into flags, so null stands for a field that has been emptied. */
function withoutNulls(flags: Record<string, unknown>): Record<string, unknown> {
  const kept = Object.entries(flags).filter(([, value]) => value !== null);
  return Object.fromEntries(kept.map(([name, value]) => [name, isRecord(value) ? withoutNulls(value) : value]));
}

function ownRulesOf(row: Row): Rules {
  try {
    return parse(OwnRules, withoutNulls(flagsOf(row)));
  } catch (error) {
    return refuse("table.badRules", { table: row.parent?.name ?? "", total: rangeOf(row).low, cause: reasonOf(error) });
  }
}

/** What a row keeps for the GM must not come back as a button, so only its open words are read. */
function rulesInWords(row: Row, vocabulary: Vocabulary): Rules {
  const passages = passagesOfRow(row.name, row.description);
  const words = passages.map(({ text, secret }) => (secret ? " " : text)).join("");
  const { approaches, mishap, points, areDifficultiesSecret: isSecret } = readRules(words, vocabulary);
  return approaches.length > 0
    ? { approaches: approaches.map((approach) => ({ ...approach, isSecret })), mishap, points }
    : { points };
}

/** It refuses flags that cannot be read. */
export function rulesOf(row: Row, vocabulary: Vocabulary): Rules {
  const own = ownRulesOf(row);
  return own.approaches ? own : { ...rulesInWords(row, vocabulary), ...own };
}

/** So many rows are enough to tell what a table is like. */
const MOST_TYPICAL = 60;

/** The rules of a terrain's rows, each about as often as it comes up, for a forecast to draw on. */
export async function typicalOf({ uuid }: Terrain, dice: Pick<Dice, "profile">): Promise<Obstacle[]> {
  const rows = (await findTable(uuid))?.results.contents.slice(0, MOST_TYPICAL) ?? [];
  const vocabulary = vocabularyOf(dice);
  const widths = rows.map((row) => Math.max(1, rangeOf(row).high - rangeOf(row).low + 1));
  const scale = Math.min(1, MOST_TYPICAL / sum(widths));
  return rows.flatMap((row, place) => {
    const obstacle = { name: "", hide: allowsHiding(row), ...unlessRefused(() => rulesOf(row, vocabulary)) };
    return Array.from({ length: Math.ceil((widths[place] ?? 1) * scale) }, () => obstacle);
  });
}

export function allowsHiding(row: Row): boolean {
  return flagsOf(row).hide === true;
}
