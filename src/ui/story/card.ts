import { beatsOf } from "../../engine/story/beats";
import type { CardStory } from "../../foundry/chat/card-story";
import { t } from "../../foundry/i18n";
import { classes, coloursFor, layout, type Piece } from "../parts/layout";
import { beatOf } from "./lines";

const cardPiece = layout<{
  lang: string;
  classes: string;
  title?: string;
  /** Why it no longer holds. */
  mark?: string;
  lines: Piece[];
}>("chat/card");
const partPiece = layout<{ mark?: string; lines: Piece[] }>("chat/part");
const openerPiece = layout<{ line: Piece; chase: string; label: string }>("chat/opener");

export function cardOf({ parts, chase, side, title }: CardStory): Piece | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const wordFor = (mark: typeof first.mark): string | undefined => mark && t(`card.mark.${mark}`);
  const mark = parts.every((part) => part.mark === first.mark) ? wordFor(first.mark) : undefined;
  const lines = parts.flatMap((part) => {
    const beats = beatsOf(part.lines);
    const turningPoint = !part.mark && beats.findLast(({ head }) => head.style === "banner");
    const shown = beats.map((beat) => {
      const line = beatOf(beat, part.context);
      return beat === turningPoint ? openerPiece({ line, chase, label: t("open") }) : line;
    });
    return parts.length > 1 ? partPiece({ mark: mark ? undefined : wordFor(part.mark), lines: shown }) : shown;
  });
  const looks = classes(coloursFor(side), mark && "ct-void", first.lines[0]?.opensPhase && "ct-opens");
  return cardPiece({ lang: game.i18n.lang, classes: looks, title, mark, lines });
}
