import { t } from "../foundry/i18n";
import { openSheet } from "../foundry/module";
import { voiceFor } from "../foundry/sights";
import { findChase, type StoredChase } from "../foundry/store";
import { chaptersOf, chartOf } from "../rules/recap";
import type { Sight } from "../rules/sight";
import { chaseOf, type Timeline } from "../rules/timeline";
import { showPanel } from "./panel";
import { renderHtml } from "./templates";

/** The plot's corners in the chart's view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 508, 16, 124];

/** The ending's chart, with each value given its place. */
export function plot(timeline: Timeline, sight: Sight): object | null {
  const { series, labels, bounds, turns } = chartOf(timeline, sight);
  const values = [...series.flatMap((line) => line.values), bounds?.low, bounds?.high].filter(
    (value) => typeof value === "number",
  );
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const place = (value: number | null | undefined, at = 0): object | undefined =>
    typeof value === "number"
      ? {
          value,
          x: LEFT + ((RIGHT - LEFT) * at) / (labels.length - 1),
          y: BOTTOM - (BOTTOM - TOP) * ((value - low) / (high - low) || 0),
          turn: turns.some((turn) => turn.at === at),
        }
      : undefined;
  if (labels.length < 2) return null;
  return {
    lines: series.map(({ runner, values: own }) => ({ runner, points: own.map(place) })),
    low: place(bounds?.low),
    high: place(bounds?.high),
    ticks: labels.map((_, at) => place(low, at)),
    turns: turns.map(({ at, side }) => ({ side, when: labels[at] })),
  };
}

function storyFor(chase: StoredChase | undefined, user: User.Stored | null): { voice?: object; chapters?: object[] } {
  const voice = chase && voiceFor(chase, user);
  return { voice, chapters: voice && chaptersOf(chase.timeline, voice.sight) };
}

export async function showStory(chaseId: string): Promise<void> {
  await showPanel({
    form: "story",
    title: t("recap.story"),
    lasting: true,
    contents: () => storyFor(findChase(chaseId), game.user),
  });
}

/** Every player may open it, so it is told as a chat card is. */
export async function saveJournal(chase: StoredChase): Promise<void> {
  const { name: given, terrain } = chaseOf(chase.timeline);
  const name = t("recap.journalName", { name: given || terrain.name });
  const content = await renderHtml("journal", storyFor(chase, null));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal = await JournalEntry.create({ name, ownership, pages: [{ name, type: "text", text: { content } }] });
  if (journal) await openSheet(journal);
}
