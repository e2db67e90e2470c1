import { named, signed } from "../../../basics/phrase";
import { say, t, type TextContext } from "../../../foundry/i18n";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { DistanceLine } from "../rules/story";

const resultsPiece = layout<{
  headings: string[];
  rows: { name: string; change: string; totals: string; search?: string; tired?: string; inAll?: string }[];
}>("distance/results");

/** The table of what an obstacle did for everyone. */
export function resultsTable(line: DistanceLine, context: TextContext): Piece | undefined {
  const { results: rows, isTiring, hasRanks } = line;
  if (!rows) return undefined;

  const rolled = t(hasRanks ? "story.result.roll" : "story.result.total");
  return resultsPiece({
    headings: [t("story.result.runner"), rolled, ...(isTiring ? [t("purpose.fatigue")] : [])],
    rows: rows.map(({ runner, with: crew, change, totals, search, tired, fatigue }) => ({
      name: say([named(runner), ...crew], context),
      change: say(change, context),
      totals: say(totals, context),
      search: search === undefined ? undefined : say(search, context),
      tired: isTiring ? (tired === null ? "?" : say(signed(tired))) : undefined,
      inAll: fatigue === null ? undefined : t("story.result.inAll", { fatigue }),
    })),
  });
}
