import { chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import { abridge, type Line } from "../../engine/story/line";
import { storyOf } from "../../engine/story/story";
import { storyOfTurn } from "../../engine/story/turn";
import type { MarkedStep } from "../../foundry/chat/card-state";
import type { RenderCard } from "../../foundry/chat/card-writes";
import { say, t } from "../../foundry/i18n";
import { familyOf } from "../../foundry/storage/family";
import { voiceFor } from "../../foundry/storage/situation";
import { runningChases } from "../../foundry/storage/store";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { coloursFor } from "../parts/colours";
import { layout, type Piece } from "../parts/layout";
import { renderHtml } from "../parts/render";
import { storyLines } from "../story/lines";

/** One command can act for a hundred runners, and every browser keeps every card. */
const MOST_LINES = 40;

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

/** The name on the chase's tab, wherever a reader could take the card for another chase's. */
function labelFor(chase: StoredChase): string | undefined {
  const isAlone = familyOf(chase).length === 1 && runningChases().every(({ id }) => id === chase.id);
  return isAlone ? undefined : say(titleOf(chaseOf(chase.timeline)));
}

function onlyDiceFor(audience: string[], lines: Line[]): Line[] {
  const kept = lines.map((line) => ({
    ...line,
    rolls: line.rolls?.filter(({ outcome }) => outcome?.seenBy?.join() === audience.join()),
  }));
  return kept.filter(({ rolls }) => rolls?.length);
}

/** Steps are told together while they follow one another, and hold or fall together. */
function runsOf(steps: MarkedStep[]): MarkedStep[][] {
  const runs: MarkedStep[][] = [];
  for (const next of steps) {
    const last = runs.at(-1)?.at(-1);
    if (last?.mark === next.mark && last.step.entry.id === next.step.previous?.entry.id) runs.at(-1)?.push(next);
    else runs.push([next]);
  }
  return runs;
}

/** Everyone gets the same HTML, so a card tells only what every one of its readers may know. */
export const renderCard: RenderCard = (chase, marked, seenBy, reader) => {
  const { procedure } = chase;
  const parts = runsOf(marked).flatMap((run) => {
    const [steps, mark] = [run.map(({ step }) => step), run[0]?.mark];
    const common = voiceFor(chase, seenBy?.[0] ? { id: seenBy[0], isGM: false } : null, steps.at(-1));
    const voice = { ...common, perspective: common.perspective.with(reader) };
    const story = seenBy
      ? onlyDiceFor(
          seenBy,
          steps.flatMap((step) => storyOf(procedure, step, voice.perspective)),
        )
      : storyOfTurn(procedure, steps, voice.perspective);
    // A card stops growing before it is this long, so only a step that acts for a crowd is cut short.
    const lines = abridge(story, MOST_LINES * Math.min(steps.length, 2));
    const show = (some: Line[]): Piece[] => storyLines(some, procedure, voice);
    return lines.length > 0 ? { mark: mark && t(`card.mark.${mark}`), lines, show } : [];
  });
  const [first] = parts;
  if (!first) return null;
  const { lines, show } = first;
  const mark = parts.every((part) => part.mark === first.mark) ? first.mark : "";
  const opens = parts.some((part) => !part.mark && part.lines.some(({ style }) => style === "banner"));
  // The table of an obstacle's result repeats the totals, so the dice of many answers are folded away above it.
  const result = lines.findIndex(({ rows }) => rows);
  const isLong = lines.filter(({ style }) => style === "action").length > 1 && result > 0;
  const folded = isLong ? lines.slice(0, result).filter(({ isProminent }) => !isProminent) : [];
  const card = cardPiece({
    lang: game.i18n.lang,
    colours: coloursFor(voiceFor(chase, null).perspective),
    title: labelFor(chase),
    mark,
    folded: isLong ? { summary: t("card.rolls"), lines: show(folded) } : undefined,
    lines:
      parts.length > 1
        ? parts.map((part) => partPiece({ mark: mark ? "" : part.mark, lines: part.show(part.lines) }))
        : show(lines.filter((line) => !folded.includes(line))),
    opener: opens ? { chase: chase.id, label: t("open") } : undefined,
  });
  return renderHtml(card);
};
