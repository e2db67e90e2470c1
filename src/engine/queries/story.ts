import { allSteps, stepsBack, type Step } from "../log/timeline";
import { peopleIn } from "../state/chase";
import { isFact } from "../state/facts";
import { captorsIn, fateOf, fatesOf, gotAway, type Fate } from "../story/fates";
import { abridge, type Line } from "../story/line";
import { chaptersOf, chartOf, type Chapter, type Chart } from "../story/recap";
import { storyOf } from "../story/story";
import type { Asker } from "./asker";

// What has happened, as one viewer is told it.

/** Silent steps, such as masking a runner, are looked past, but not for ever. */
const STEPS_SEARCHED = 10;

/** Enough for the whole of most chases. */
const FACTS_A_PAGE = 150;

/** Pages of about the same length, counted from the end, so that the last is always full. */
function pagesOf(steps: Step[]): Step[][] {
  const pages: Step[][] = [];
  let room = 0;
  for (const step of steps.toReversed()) {
    if (room <= 0) {
      pages.push([]);
      room = FACTS_A_PAGE;
    }
    pages.at(-1)?.unshift(step);
    room -= step.entry.facts.length;
  }
  return pages;
}

/** One page of the whole story, counted from the last, and how many there are. */
export function storyPage(
  { procedure, timeline, perspective }: Asker,
  page: number,
): { chapters: Chapter[]; pages: number } {
  const pages = pagesOf(allSteps(timeline));
  const chapters = chaptersOf(procedure, pages[page] ?? pages.at(-1) ?? [], perspective);
  return {
    chapters: chapters.map(({ title, lines }) => ({ title, lines: abridge(lines, FACTS_A_PAGE * 2) })),
    pages: pages.length,
  };
}

/** What the last entry brought. There is nothing for an undo or a redo. */
export function latestStory({ procedure, timeline: { now, last }, perspective }: Asker): Line[] | undefined {
  return now.made.entry.id === last ? storyOf(procedure, now.made, perspective) : undefined;
}

/** The story of each of the latest steps, the newest first. */
export function* recentStories({ procedure, timeline, perspective }: Asker): Generator<Line[]> {
  let searched = 0;
  const { made } = timeline.now;
  // A changed roll is the latest news, though its step lies further back.
  for (const step of made.knockOn ? [made] : stepsBack(timeline)) {
    yield storyOf(procedure, step, perspective);
    if (++searched === STEPS_SEARCHED) return;
  }
}

export function leadChart({ procedure, timeline, perspective }: Asker): Chart {
  return chartOf(procedure, timeline, perspective);
}

interface EndingStory extends Record<"people" | "captors" | "caught" | "away", string[]> {
  lines: Line[];
  lastWord?: string;
}

/** Who made the catch, who was caught and who got away, in ids and in words, and the GM's last word. */
export function endingTold({ procedure, chase, timeline, perspective }: Asker): EndingStory {
  const facts = [...stepsBack(timeline)].flatMap(({ entry }) => entry.facts);
  const idsWith = (fits: (fate: Fate | undefined) => boolean): string[] =>
    peopleIn(chase).flatMap((runner) => (fits(fateOf(procedure, chase, runner)) ? runner.id : []));
  return {
    people: idsWith(() => true),
    captors: captorsIn(procedure, chase).map(({ id }) => id),
    caught: idsWith((fate) => fate === "caught"),
    away: idsWith(gotAway),
    lines: fatesOf(procedure, chase, perspective),
    lastWord: facts.find((fact) => isFact(fact, "ended"))?.text,
  };
}
