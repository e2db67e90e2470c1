import { named, phrase } from "../../basics/phrase";
import { allSteps, chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import type { Line } from "../../engine/story/line";
import { chaptersOf } from "../../engine/story/recap";
import { say, t, type TextContext } from "../../foundry/i18n";
import { openSheet } from "../../foundry/module";
import { keepStory } from "../../foundry/storage/journal-entry";
import { perspectiveFor, textFor } from "../../foundry/storage/situation";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { castOf, dateOf } from "../archive/names";
import { layout } from "../parts/layout";
import { renderHtml } from "../parts/render";

interface Paragraph {
  text: string;
  isQuote: boolean;
  isBanner: boolean;
  remarks: string[];
  rows: { name: string; change: string }[];
}

const journalPiece = layout<{ chapters: { title: string; paragraphs: Paragraph[] }[] }>("story/journal");

function paragraphOf({ style, text, rolls = [], verdict, rows = [] }: Line, context: TextContext): Paragraph {
  const totals = rolls.flatMap(({ caption, total, words }) => {
    const result = words ?? total;
    return result === undefined ? [] : say(phrase("recap.roll", { caption, result }), context);
  });
  return {
    text: say(text, context),
    isQuote: style === "quote",
    isBanner: style === "banner",
    remarks: verdict ? [...totals, say(verdict, context)] : totals,
    rows: rows.map(({ runner, change }) => ({ name: say(named(runner), context), change: say(change, context) })),
  };
}

/** Every player may open it, so it keeps the secrets that a chat card does. */
export async function saveJournal(chase: StoredChase): Promise<void> {
  const { procedure, timeline } = chase;
  const perspective = perspectiveFor(chase, null);
  const context = textFor(chase, perspective);
  const chapters = chaptersOf(procedure, allSteps(timeline), perspective).map(({ title, lines }) => ({
    title: say(title, context),
    paragraphs: lines
      .filter(({ style, text, tally }) => style !== "aside" && !tally && text !== "")
      .map((line) => paragraphOf(line, context)),
  }));
  const name = t("recap.journalName", {
    name: titleOf(chaseOf(timeline)),
    cast: castOf(perspective),
    date: dateOf(chase),
  });
  const content = renderHtml(journalPiece({ chapters }));
  const journal = await keepStory(chase, name, content);
  if (journal) await openSheet(journal);
}
