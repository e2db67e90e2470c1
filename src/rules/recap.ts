import type { Chase } from "./chase";
import { gapOf } from "./distance/track";
import type { Fact } from "./facts";
import { sum } from "./fields";
import { phrase, type Phrase } from "./phrase";
import type { Sight } from "./sight";
import { passagesOf } from "./story";
import type { Line } from "./story-line";
import { allSteps, factsOf, type Step, type Timeline } from "./timeline";

export interface Series {
  /** The prey whose gap this is. The clock has none. */
  runner?: string;
  /** Its value at the start and after each round or obstacle. Null once a prey is out of the chase. */
  values: (number | null)[];
}

export interface Chart {
  series: Series[];
  /** What each point after the start stands for. */
  labels: Phrase[];
  /** Where the prey are caught and where they get away. Null while veiled, when values only count who gained. */
  bounds: { low: number; high: number | null } | null;
  /** The points at which the advantage changed sides, and who took it. */
  turns: { at: number; side: "prey" | "hunters" }[];
}

/** The round or obstacle that is under way, or that comes next. */
function numberOf(chase: Chase): number {
  return chase.rules === "clock" ? chase.round : chase.passed + 1;
}

export function whenOf(chase: Chase): Phrase {
  return phrase(chase.rules === "clock" ? "recap.round" : "recap.obstacle", { number: numberOf(chase) });
}

function labelOf(chase: Chase): Phrase {
  const number = numberOf(chase);
  return chase.rules === "clock"
    ? phrase("recap.round", { number })
    : phrase("story.drawn", { number, obstacle: chase.obstacle?.name ?? "" });
}

function isMilestone({ is }: Fact): boolean {
  return is === "roundEnded" || is === "resolved";
}

/** The chase at the start, and on either side of the end of each round or obstacle. */
function milestones(timeline: Timeline): { before: Chase; after: Chase; label: Phrase }[] {
  return allSteps(timeline).flatMap((step) => [
    ...(step.entry.kind === "start" ? [{ before: step.before, after: step.before, label: phrase("recap.start") }] : []),
    ...(step.entry.facts.some(isMilestone) ? factsOf(step) : [])
      .filter(({ fact }) => isMilestone(fact))
      .map(({ before, after }) => ({ before, after, label: labelOf(before) })),
  ]);
}

function valueOf(chase: Chase, id: string | undefined): number | null {
  if (chase.rules === "clock") return chase.clock;
  const runner = chase.runners.find((candidate) => candidate.id === id);
  return runner && runner.finalGap === undefined ? gapOf(chase, runner) / 3 : null;
}

function changesOf(values: (number | null)[]): number[] {
  return values.map((value, at) => (value === null ? 0 : value - (values[at - 1] ?? value)));
}

/** Only who won each round or obstacle, which everyone was told. Where the GM moved things in between is left out. */
function veiledValues(points: { before: Chase; after: Chase }[], id: string | undefined): (number | null)[] {
  let level = 0;
  return points.map(({ before, after }) => {
    const value = valueOf(after, id);
    return value === null ? null : (level += Math.sign(value - (valueOf(before, id) ?? value)));
  });
}

export function chartOf(timeline: Timeline, sight: Sight): Chart {
  const { chase } = sight;
  const points = milestones(timeline);
  const ids =
    chase.rules === "clock" ? [undefined] : chase.runners.filter(({ side }) => side === "prey").map(({ id }) => id);
  const series = ids.map((runner): Series => ({
    runner,
    values: sight.veiled ? veiledValues(points, runner) : points.map(({ after }) => valueOf(after, runner)),
  }));
  const changes = series.map(({ values }) => changesOf(values));
  const turns: Chart["turns"] = [];
  let trend = 0;
  points.forEach((_, at) => {
    const now = Math.sign(sum(changes.map((change) => change[at] ?? 0)));
    if (now * trend < 0) turns.push({ at, side: now > 0 ? "prey" : "hunters" });
    trend = now || trend;
  });
  const bounds = { low: 0, high: chase.rules === "clock" ? chase.die + 1 : chase.escape };
  return { series, labels: points.map(({ label }) => label), bounds: sight.veiled ? null : bounds, turns };
}

export interface Chapter {
  title: Phrase;
  lines: Line[];
}

/** The story of some steps, by round or by obstacle. */
export function chaptersOf(steps: Step[], sight: Sight): Chapter[] {
  const chapters = new Map<number, Line[]>();
  for (const { chase, lines } of steps.flatMap((step) => passagesOf(step, sight))) {
    // What comes of an obstacle belongs to it, until the next is drawn.
    const number = chase.rules === "clock" || chase.obstacle ? numberOf(chase) : Math.max(1, chase.passed);
    if (lines.length > 0) chapters.set(number, [...(chapters.get(number) ?? []), ...lines]);
  }
  const key = sight.chase.rules === "clock" ? "recap.round" : "recap.obstacle";
  return [...chapters].map(([number, lines]) => ({ title: phrase(key, { number }), lines }));
}
