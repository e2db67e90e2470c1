import { named, signed } from "../../../basics/phrase";
import { diceKindOf } from "../../../dice/presets";
import { say, t, type Voice } from "../../../foundry/i18n";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { DistanceLine } from "../rules/story";

const resultsPiece = layout<{
  headings: string[];
  rows: { name: string; change: string; totals: string; search?: string; tired?: string; inAll?: string }[];
}>("distance/results");

/** The table of what an obstacle did for everyone. */
export function resultsTable({ rows, isTiring }: DistanceLine, voice: Voice): Piece | undefined {
  if (!rows) return undefined;
  const isRead = voice.perspective && diceKindOf(voice.perspective.chase.dice).has.ranks;
  const rolled = t(isRead ? "story.result.roll" : "story.result.total");
  return resultsPiece({
    headings: [t("story.result.runner"), rolled, ...(isTiring ? [t("purpose.fatigue")] : [])],
    rows: rows.map(({ runner, with: crew, change, totals, search, tired, fatigue }) => ({
      name: say([named(runner), ...crew], voice),
      change: say(change, voice),
      totals: say(totals, voice),
      search: search === undefined ? undefined : say(search, voice),
      tired: isTiring ? (tired === null ? "?" : say(signed(tired))) : undefined,
      inAll: fatigue === null ? undefined : t("story.result.inAll", { fatigue }),
    })),
  });
}
