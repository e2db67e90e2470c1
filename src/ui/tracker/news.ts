import { say } from "../../foundry/i18n";
import { phrase, type Part } from "../../rules/phrase";
import { storyOf } from "../../rules/story";
import type { Line } from "../../rules/story-line";
import { stepsBack } from "../../rules/timeline";
import type { Desk } from "./desk";

/** Silent steps, such as masking a runner, are looked past, but not for ever. */
const STEPS_SEARCHED = 10;

/** Where a step ended a round or an obstacle, the result is the news. Of several actions, only who did what is. */
function headlines(lines: Line[]): Part[] {
  const single = lines.filter(({ style }) => style === "action").length === 1;
  const banner = lines.findIndex(({ style }) => style === "banner");
  return lines.slice(Math.max(0, banner)).flatMap(({ style, text, rolls = [], rows }): Part[] => {
    if (rows)
      return rows.flatMap(({ runner, change, side }) =>
        side === "prey" ? phrase("log.row", { name: { runner }, change }) : [],
      );
    if (style === "quote" || (style === "effect" && banner < 0 && !single && lines[0]?.style === "action")) return [];
    const total = single && style === "action" ? rolls[0]?.outcome : undefined;
    return total && total.source !== "waived" ? [text, phrase("log.total", { total: total.total })] : [text];
  });
}

/** The latest thing that happened, for the tracker's foot and for screen readers. */
export function latestNews({ stored, sight, voice }: Desk): string {
  let searched = 0;
  for (const step of stepsBack(stored.timeline)) {
    const sentences = headlines(storyOf(step, sight)).map((part) => say(part, voice).replace(/(?<=[\p{L}\d])$/u, "."));
    if (sentences.length > 0 || ++searched === STEPS_SEARCHED) return sentences.join(" ");
  }
  return "";
}
