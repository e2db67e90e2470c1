import { phrase, type Part } from "../../basics/phrase";
import { stepsBack, type Step } from "../../engine/log/timeline";
import type { Line } from "../../engine/story/line";
import { storyOf } from "../../engine/story/story";
import { say, saySentences, t, type Voice } from "../../foundry/i18n";
import { voiceFor } from "../../foundry/storage/situation";
import type { Tracker } from "./tracker";

/** Silent steps, such as masking a runner, are looked past, but not for ever. */
const STEPS_SEARCHED = 10;
/** More than anyone would listen to. */
const MOST_SENTENCES = 12;

/** Where a step ended a phase, the result is the news. Of several actions, only who did what is. */
function headlines(lines: Line[]): Part[] {
  const single = lines.filter(({ style }) => style === "action").length === 1;
  const banner = lines.findIndex(({ style }) => style === "banner");
  return lines.slice(Math.max(0, banner)).flatMap(({ style, text, rolls = [], rows }): Part[] => {
    if (rows)
      return rows.flatMap(({ runner, change, side }) =>
        side === "prey" ? phrase("log.row", { name: { runner }, change }) : [],
      );
    if (style === "quote" || (style === "effect" && banner < 0 && !single && lines[0]?.style === "action")) return [];
    const { total, words } = (single && style === "action" && rolls[0]) || {};
    if (words !== undefined) return [text, phrase("log.result", { words })];
    return total === undefined ? [text] : [text, phrase("log.total", { total })];
  });
}

function sentencesOf(parts: Part[], voice: Voice): string {
  const sentences = parts.slice(0, MOST_SENTENCES).map((part) => say(part, voice));
  return saySentences(sentences.map((text) => (/[\p{L}\d]$/u.test(text) ? t("log.sentence", { text }) : text)));
}

/** What a step was, in a line. It may have been undone. */
export function headlineOf({ stored }: Tracker, step: Step): string {
  const voice = voiceFor(stored, game.user, step);
  const lines = storyOf(stored.procedure, step, voice.perspective);
  const first = lines.find(({ style }) => style === "banner") ?? lines[0];
  const told = [...new Set([lines[0], first])].flatMap((line) => (line ? [line.text] : []));
  const amended = "amends" in step.entry ? [phrase("log.amended")] : [];
  return sentencesOf([...amended, ...told], voice) || t("log.quietStep");
}

/** The latest thing that happened, for screen readers and the big view. */
export function latestNews({ stored, perspective, voice }: Tracker): string {
  let searched = 0;
  const { made } = stored.timeline.now;
  // An amendment is the latest news, though its step lies further back.
  for (const step of made.sequel ? [made] : stepsBack(stored.timeline)) {
    const news = sentencesOf(headlines(storyOf(stored.procedure, step, perspective)), voice);
    if (news || ++searched === STEPS_SEARCHED) return news;
  }
  return "";
}
