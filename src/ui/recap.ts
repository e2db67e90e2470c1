import { t } from "../foundry/i18n";
import { openSheet } from "../foundry/module";
import { voiceFor } from "../foundry/sights";
import { findChase, type StoredChase } from "../foundry/store";
import { chaptersOf, chartOf, type Chapter } from "../rules/recap";
import type { Sight } from "../rules/sight";
import { abridge } from "../rules/story-line";
import { allSteps, chaseOf, type Step, type Timeline } from "../rules/timeline";
import { repaintLists, showPanel } from "./panel";
import { renderHtml } from "./templates";
import { asShown } from "./tracker/shown";
import type { Contents } from "./window";

/** Enough for the whole of most chases. */
const FACTS_A_PAGE = 150;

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

function storyFor(chase: StoredChase, user: User.Stored | null, steps: Step[]): { voice: object; chapters: Chapter[] } {
  const voice = voiceFor(chase, user);
  return { voice, chapters: chaptersOf(steps, voice.sight) };
}

/** Pages of about the same length, counted from the end, so that the last is always full. */
function pagesOf(steps: Step[]): Step[][] {
  const pages: Step[][] = [];
  let room = 0;
  for (const step of steps.toReversed()) {
    if (room <= 0) {
      pages.push([]);
      room = FACTS_A_PAGE;
    }
    pages.at(-1)?.unshift(step);
    room -= step.entry.facts.length;
  }
  return pages;
}

/** The window is repainted with every command, so it shows a long story one page at a time. */
export async function showStory(chaseId: string): Promise<void> {
  let page = 0;
  const turn = (by: number): void => {
    page += by;
    repaintLists();
  };
  const contents = (): Contents => {
    const chase = findChase(chaseId);
    if (!chase) return {};
    const shown = asShown(chase);
    const pages = pagesOf(allSteps(shown.timeline));
    page = Math.min(page, pages.length - 1);
    const { voice, chapters } = storyFor(shown, game.user, pages[page] ?? []);
    return {
      voice,
      chapters: chapters.map(({ title, lines }) => ({ title, lines: abridge(lines, FACTS_A_PAGE * 2) })),
      hasEarlier: page < pages.length - 1,
      hasLater: page > 0,
      actions: { turn },
    };
  };
  await showPanel({ form: "story", title: t("recap.story"), lasting: true, contents });
}

/** Every player may open it, so it is told as a chat card is. */
export async function saveJournal(chase: StoredChase): Promise<void> {
  const { name: given, terrain } = chaseOf(chase.timeline);
  const name = t("recap.journalName", { name: given || terrain.name });
  const content = renderHtml("journal", storyFor(chase, null, allSteps(chase.timeline)));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal = await JournalEntry.create({ name, ownership, pages: [{ name, type: "text", text: { content } }] });
  if (journal) await openSheet(journal);
}
