import { runsOf } from "../../basics/collections";
import type { Side } from "../../basics/fields";
import { chaseOf } from "../../engine/log/timeline";
import { titleOf } from "../../engine/state/chase";
import { abridge, type Line } from "../../engine/story/line";
import { storyOf } from "../../engine/story/story";
import { say } from "../i18n";
import { familyOf } from "../storage/family";
import { perspectiveFor, textFor, type ChaseText } from "../storage/situation";
import { runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import type { MarkedStep } from "./card-state";
import type { RenderCard } from "./card-writes";

// What a card tells. Everyone gets the same HTML, so that is only what every one of its readers may know.

/** One command can act for a hundred runners, and every browser keeps every card. */
const MOST_LINES = 60;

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

/** Steps make one part of a card while they follow one another, and have the same mark. */
function continues(next: MarkedStep, last: MarkedStep): boolean {
  return last.mark === next.mark && last.step.entry.id === next.step.previous?.entry.id;
}

export interface CardStory {
  chase: string;
  title?: string;
  /** The side whose colours it has. */
  side: Side;
  /** Each part holds or falls as a whole, and its `mark` says why it no longer holds. */
  parts: { mark: MarkedStep["mark"] | undefined; lines: Line[]; context: ChaseText }[];
}

export function cardStoryOf(...[chase, marked, seenBy, reader]: Parameters<RenderCard>): CardStory {
  const { procedure } = chase;
  const viewer = seenBy?.[0] ? { id: seenBy[0], isGM: false } : null;
  const parts = runsOf(marked, continues).flatMap((run) => {
    const steps = run.map(({ step }) => step);
    const perspective = perspectiveFor(chase, viewer, steps.at(-1)).with(reader);
    const lines = steps.flatMap((step) => {
      const story = storyOf(procedure, step, perspective);
      return abridge(seenBy ? onlyDiceFor(seenBy, story) : story, MOST_LINES);
    });
    return lines.length > 0 ? { mark: run[0]?.mark, lines, context: textFor(chase, perspective) } : [];
  });
  return { chase: chase.id, title: labelFor(chase), side: perspectiveFor(chase, null).side, parts };
}
