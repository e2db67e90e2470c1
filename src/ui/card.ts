import type { RenderCard } from "../foundry/chat";
import { t } from "../foundry/i18n";
import { voiceFor } from "../foundry/sights";
import { storyOf } from "../rules/story";
import type { Line } from "../rules/story-line";
import { presentLine } from "./lines";
import { renderHtml } from "./templates";

function onlyDiceFor(audience: string[], lines: Line[]): Line[] {
  const kept = lines.map((line) => ({
    ...line,
    rolls: line.rolls?.filter(({ outcome }) => outcome?.seenBy?.join() === audience.join()),
  }));
  return kept.filter(({ rolls }) => rolls?.length);
}

/** Everyone gets the same HTML, so a card tells only what every one of its readers may know. */
export const renderCard: RenderCard = async (chase, step, mark, seenBy) => {
  const voice = voiceFor(chase, seenBy?.[0] ? { id: seenBy[0], isGM: false } : null, step);
  const story = storyOf(step, voice.sight);
  const lines = seenBy ? onlyDiceFor(seenBy, story) : story;
  if (lines.length === 0) return null;
  const opens = !mark && lines.some(({ style }) => style === "banner");
  return await renderHtml("card", {
    chase: chase.id,
    opens,
    mark: mark && t(`card.${mark}`),
    lines: lines.map((line) => presentLine(line, voice)),
  });
};

export function bindCard(html: HTMLElement, open: (chaseId: string) => unknown): void {
  const button = html.querySelector<HTMLElement>("[data-chase-tracker-open]");
  button?.addEventListener("click", () => open(button.dataset.chaseTrackerOpen ?? ""));
}
