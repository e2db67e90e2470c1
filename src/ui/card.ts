import type { RenderCard } from "../foundry/chat";
import { diceLanding } from "../foundry/dice-so-nice";
import { familyOf } from "../foundry/family";
import { flagsOf } from "../foundry/module";
import { voiceFor } from "../foundry/sights";
import { findChase, runningChases, type StoredChase } from "../foundry/store";
import { storyOf } from "../rules/story";
import { abridge, type Line } from "../rules/story-line";
import { chaseOf } from "../rules/timeline";
import { renderHtml } from "./templates";

/** One command can act for a hundred runners, and every browser keeps every card. */
const MOST_LINES = 40;

/** The name on the chase's tab, wherever a reader could take the card for another chase's. */
function titleOf(chase: StoredChase): string | undefined {
  const isAlone = familyOf(chase).length === 1 && runningChases().every(({ id }) => id === chase.id);
  const { name, terrain } = chaseOf(chase.timeline);
  return isAlone ? undefined : name || terrain.name;
}

function onlyDiceFor(audience: string[], lines: Line[]): Line[] {
  const kept = lines.map((line) => ({
    ...line,
    rolls: line.rolls?.filter(({ outcome }) => outcome?.seenBy?.join() === audience.join()),
  }));
  return kept.filter(({ rolls }) => rolls?.length);
}

/** Everyone gets the same HTML, so a card tells only what every one of its readers may know. */
export const renderCard: RenderCard = (chase, step, mark, seenBy) => {
  const voice = voiceFor(chase, seenBy?.[0] ? { id: seenBy[0], isGM: false } : null, step);
  const story = storyOf(step, voice.sight);
  const lines = abridge(seenBy ? onlyDiceFor(seenBy, story) : story, MOST_LINES);
  const opens = lines.some(({ style }) => style === "banner");
  // The table of an obstacle's result repeats the totals, so the dice of many answers are folded away above it.
  const result = lines.findIndex(({ rows }) => rows);
  const folded =
    lines.filter(({ style }) => style === "action").length > 1 && result > 0 ? lines.splice(0, result) : null;
  const data = { voice, chase: chase.id, title: titleOf(chase), opens, mark, lines, folded };
  return lines.length > 0 ? renderHtml("card", data) : null;
};

/** Dice So Nice holds back a card that carries dice. One whose dice are on another message must wait as well. */
function holdBack(message: ChatMessage.Implementation, html: HTMLElement): void {
  const { chase, entry } = flagsOf(message);
  const step = message.isRoll ? undefined : findChase(String(chase))?.reader.steps.get(String(entry));
  const landing = step && diceLanding(step);
  if (!landing) return;
  html.style.visibility = "hidden";
  void landing.then(() => (html.style.visibility = ""));
}

export function bindCard(
  message: ChatMessage.Implementation,
  html: HTMLElement,
  open: (chaseId?: string) => unknown,
): void {
  if (!flagsOf(message).chase) return;
  holdBack(message, html);
  const button = html.querySelector<HTMLElement>("[data-chase-tracker-open]");
  button?.addEventListener("click", () => open(button.dataset.chaseTrackerOpen));
}
