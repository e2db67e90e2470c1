import { phrase, type Part } from "../../basics/phrase";
import type { Line } from "../../engine/story/line";
import { say, saySentences, t, type TextContext } from "../../foundry/i18n";
import type { Tracker } from "./tracker";

/** More than anyone would listen to. */
const MOST_SENTENCES = 12;

/** Where a step ended a phase, the result is the news. Of several actions, only who did what is. */
function headlines(lines: Line[]): Part[] {
  const single = lines.filter(({ style }) => style === "action").length === 1;
  const banner = lines.findIndex(({ style }) => style === "banner");
  return lines.slice(Math.max(0, banner)).flatMap(({ style, text, runner: by, rolls = [], rows }): Part[] => {
    if (rows)
      return rows.flatMap(({ runner, change, side }) =>
        side === "prey" ? phrase("log.row", { name: { runner }, change }) : [],
      );
    if (style === "quote" || (style === "effect" && banner < 0 && !single && lines[0]?.style === "action")) return [];
    // A snare's only roll is its target's.
    const isOwn = (rolls[0]?.outcome?.runner ?? by) === by;
    const { total, words } = (single && style === "action" && isOwn && rolls[0]) || {};
    if (words !== undefined) return [text, phrase("log.result", { words })];
    return total === undefined ? [text] : [text, phrase("log.total", { total })];
  });
}

export function sentencesOfNews(parts: Part[], context: TextContext): string {
  const sentences = parts.slice(0, MOST_SENTENCES).map((part) => say(part, context));
  return saySentences(sentences.map((text) => (/[\p{L}\d]$/u.test(text) ? t("log.sentence", { text }) : text)));
}

/** The latest thing that happened, for screen readers and the big view. */
export function latestNews(tracker: Tracker): string {
  for (const lines of tracker.query.recentStories()) {
    const news = sentencesOfNews(headlines(lines), tracker);
    if (news) return news;
  }
  return "";
}
