import { named, signed } from "../../../basics/phrase";
import { say, t, type Voice } from "../../../foundry/i18n";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { DistanceRow } from "../rules/story";

const resultsPiece = layout<{
  headings: string[];
  rows: { name: string; change: string; totals: string; search?: string; tired: string; inAll?: string }[];
}>("distance/results");

/** The table of what an obstacle did for everyone. */
export function resultsTable(rows: DistanceRow[], voice: Voice): Piece {
  return resultsPiece({
    headings: [t("story.result.runner"), t("story.result.total"), t("purpose.fatigue")],
    rows: rows.map(({ runner, change, totals, search, tired, fatigue }) => ({
      name: say(named(runner), voice),
      change: say(change, voice),
      totals: say(totals, voice),
      search: search === undefined ? undefined : say(search, voice),
      tired: tired === null ? "?" : signed(tired),
      inAll: fatigue === null ? undefined : t("story.result.inAll", { fatigue }),
    })),
  });
}
