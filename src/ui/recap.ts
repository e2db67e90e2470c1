import { say, t, type Voice } from "../foundry/i18n";
import { openSheet } from "../foundry/module";
import { voiceFor } from "../foundry/sights";
import { findChase, type StoredChase } from "../foundry/store";
import { named, phrase } from "../rules/phrase";
import { chaptersOf, chartOf } from "../rules/recap";
import type { Timeline } from "../rules/timeline";
import { presentLine } from "./lines";
import { showList } from "./list-window";
import { renderHtml } from "./templates";

const CHART = { left: 64, right: 508, top: 16, bottom: 124 };
const LINE_STYLES = 4;
const MOST_TICKS = 16;

/** Coordinates for the ending's chart, and the same in words. */
export function presentChart(timeline: Timeline, voice: Required<Voice>): object | null {
  const { series, labels, bounds, turns } = chartOf(timeline, voice.sight);
  if (labels.length < 2) return null;
  const values = [...series.flatMap((line) => line.values), bounds?.low, bounds?.high].filter(
    (value) => typeof value === "number",
  );
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (at: number): number => Math.round(CHART.left + ((CHART.right - CHART.left) * at) / (labels.length - 1));
  const y = (value: number): number =>
    Math.round(CHART.bottom - (CHART.bottom - CHART.top) * (high > low ? (value - low) / (high - low) : 0.5));
  const figure = (value: number): string =>
    bounds ? say(voice.sight.chase.rules === "clock" ? value : { metres: value }, voice) : "";
  const lines = series.map(({ runner, values: own }, index) => {
    const points = own.flatMap((value, at) =>
      value === null
        ? []
        : [{ x: x(at), y: y(value), figure: figure(value), turn: turns.some((turn) => turn.at === at) }],
    );
    const name = runner === undefined ? t("recap.clock") : say(named(runner), voice);
    const words = t("recap.series", { name, values: say(points.map((point) => point.figure)) });
    return {
      name,
      words,
      points,
      style: index % LINE_STYLES,
      path: points.map((point) => `${point.x},${point.y}`).join(" "),
      figures: series.length === 1 && labels.length <= MOST_TICKS,
    };
  });
  const limit = (value: number | null | undefined, label: string): object[] =>
    typeof value === "number" ? [{ y: y(value), label }] : [];
  return {
    ...CHART,
    lines,
    legend: series.length > 1,
    label: [t("recap.chart"), ...(bounds ? lines.map(({ words }) => words) : [])].join(" "),
    limits: [...limit(bounds?.low, t("clock.caught")), ...limit(bounds?.high, t("clock.escaped"))],
    ticks: labels.flatMap((_, at) =>
      at % Math.ceil(labels.length / MOST_TICKS) === 0 ? [{ x: x(at), label: at === 0 ? t("recap.start") : at }] : [],
    ),
    turns: turns.map(({ at, side }) => say(phrase(`recap.turn.${side}`, { when: labels[at] ?? "" }), voice)),
  };
}

function presentChapters(chase: StoredChase, user: User.Stored | null): object[] {
  const voice = voiceFor(chase, user);
  return chaptersOf(chase.timeline, voice.sight).map(({ title, lines }) => ({
    title: say(title, voice),
    lines: lines.map((line) => presentLine(line, voice)),
  }));
}

export async function showStory(chaseId: string): Promise<void> {
  await showList("story", t("recap.story"), () => {
    const chase = findChase(chaseId);
    return { chapters: chase ? presentChapters(chase, game.user) : [] };
  });
}

/** Every player may open it, so it is told as a chat card is. */
export async function saveJournal(chase: StoredChase): Promise<void> {
  const { name: given, terrain } = voiceFor(chase, null).sight.chase;
  const name = t("recap.journalName", { name: given || terrain.name });
  const content = await renderHtml("journal", { chapters: presentChapters(chase, null) });
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal = await JournalEntry.create({ name, ownership, pages: [{ name, type: "text", text: { content } }] });
  if (journal) await openSheet(journal);
}
