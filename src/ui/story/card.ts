import type { Line } from "../../engine/story/line";
import type { CardStory } from "../../foundry/chat/card-story";
import { t } from "../../foundry/i18n";
import { coloursFor, layout, type Piece } from "../parts/layout";
import { storyLines } from "./lines";

const cardPiece = layout<{
  lang: string;
  colours: string;
  title?: string;
  /** Why it no longer holds. */
  mark?: string;
  folded?: { summary: string; lines: Piece[] };
  lines: Piece[];
  opener?: { chase: string; label: string };
}>("chat/card");

const partPiece = layout<{ mark?: string; lines: Piece[] }>("chat/part");

export function cardOf(story: CardStory): Piece | undefined {
  const parts = story.parts.map(({ mark, lines, context }) => ({
    mark: mark && t(`card.mark.${mark}`),
    lines,
    show: (some: Line[]) => storyLines(some, context),
  }));
  const [first] = parts;
  if (!first) return undefined;
  const { lines, show } = first;
  const mark = parts.every((part) => part.mark === first.mark) ? first.mark : "";
  const opens = parts.some((part) => !part.mark && part.lines.some(({ style }) => style === "banner"));
  // The table of an obstacle's result repeats the totals, so the dice of many answers are folded away above it.
  const result = lines.findIndex(({ rows }) => rows);
  const isLong = lines.filter(({ style }) => style === "action").length > 1 && result > 0;
  const folded = isLong ? lines.slice(0, result).filter(({ isProminent }) => !isProminent) : [];
  return cardPiece({
    lang: game.i18n.lang,
    colours: coloursFor(story.side),
    title: story.title,
    mark,
    folded: isLong ? { summary: t("card.rolls"), lines: show(folded) } : undefined,
    lines:
      parts.length > 1
        ? parts.map((part) => partPiece({ mark: mark ? "" : part.mark, lines: part.show(part.lines) }))
        : show(lines.filter((line) => !folded.includes(line))),
    opener: opens ? { chase: story.chase, label: t("open") } : undefined,
  });
}
