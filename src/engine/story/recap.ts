import { sum } from "../../basics/fields";
import { phrase, type Phrase } from "../../basics/phrase";
import { notesOn } from "../apply";
import type { Chase } from "../chase";
import type { Fact } from "../facts";
import { allSteps, factsOf, type Step, type Timeline } from "../log/timeline";
import type { Lead, Progress, ProgressRules } from "../progress/progress";
import type { Perspective } from "../visibility/perspective";
import type { Line } from "./line";
import { passagesOfStep, type StoryRules } from "./story";

export interface Series extends Omit<Lead, "value"> {
  /** The lead at the start and after each stage. Null once a prey is out of the chase. */
  values: (number | null)[];
}

export interface Chart {
  unit: Progress["unit"];
  series: Series[];
  /** What each point after the start stands for. */
  labels: Phrase[];
  /** Where the prey are caught and where they get away. Null while veiled, when values only count who gained. */
  bounds: { low: number; high: number | null } | null;
  /** The points at which the advantage changed sides, and who took it. */
  turns: { at: number; side: "prey" | "hunters" }[];
}

/** The stage that is under way, or that comes next. */
export function whenOf(rules: ProgressRules, chase: Chase): Phrase {
  return rules.stageName(rules.stageOf(chase).passed + 1);
}

interface Milestone {
  before: Lead[];
  after: Lead[];
  label: Phrase;
}

/** The leads at the start, and on either side of the end of each stage. */
function milestonesOf(rules: ProgressRules, timeline: Timeline): Milestone[] {
  const milestone = (before: Chase, after: Chase, label: Phrase): Milestone => ({
    before: rules.progressOf(before).leads,
    after: rules.progressOf(after).leads,
    label,
  });
  return allSteps(timeline).flatMap((step) => {
    const endsStage = (fact: Fact): boolean => notesOn(step.rules, fact).stage === "ends";
    return [
      ...(step.entry.kind === "start" ? [milestone(step.before, step.before, phrase("recap.start"))] : []),
      ...(step.entry.facts.some(endsStage) ? factsOf(step) : [])
        .filter(({ fact }) => endsStage(fact))
        .map(({ before, after }) => milestone(before, after, rules.stageOf(before).title)),
    ];
  });
}

function valueOf(leads: Lead[], id: string | undefined): number | null {
  return leads.find(({ runner }) => runner === id)?.value ?? null;
}

function changesOf(values: (number | null)[]): number[] {
  return values.map((value, at) => (value === null ? 0 : value - (values[at - 1] ?? value)));
}

/** Only who won each stage, which everyone was told. Where the GM moved things in between is left out. */
function veiledValues(points: Milestone[], id: string | undefined): (number | null)[] {
  let level = 0;
  return points.map(({ before, after }) => {
    const value = valueOf(after, id);
    return value === null ? null : (level += Math.sign(value - (valueOf(before, id) ?? value)));
  });
}

export function chartOf(rules: ProgressRules, timeline: Timeline, perspective: Perspective): Chart {
  const points = milestonesOf(rules, timeline);
  const { unit, leads, escapeAt } = rules.progressOf(perspective.chase);
  const series = leads.map(({ runner, name }): Series => ({
    runner,
    name,
    values: perspective.veiled ? veiledValues(points, runner) : points.map(({ after }) => valueOf(after, runner)),
  }));
  const changes = series.map(({ values }) => changesOf(values));
  const turns: Chart["turns"] = [];
  let trend = 0;
  points.forEach((_, at) => {
    const now = Math.sign(sum(changes.map((change) => change[at] ?? 0)));
    if (now * trend < 0) turns.push({ at, side: now > 0 ? "prey" : "hunters" });
    trend = now || trend;
  });
  const bounds = perspective.veiled ? null : { low: 0, high: escapeAt };
  return { unit, series, labels: points.map(({ label }) => label), bounds, turns };
}

export interface Chapter {
  title: Phrase;
  lines: Line[];
}

/** The story of some steps, stage by stage. */
export function chaptersOf(rules: ProgressRules & StoryRules, steps: Step[], perspective: Perspective): Chapter[] {
  const chapters = new Map<number, Line[]>();
  for (const { chase, lines } of steps.flatMap((step) => passagesOfStep(rules, step, perspective))) {
    // What comes of a stage belongs to it, until the next begins.
    const { passed, isUnderWay } = rules.stageOf(chase);
    const number = isUnderWay ? passed + 1 : Math.max(1, passed);
    if (lines.length > 0) chapters.set(number, [...(chapters.get(number) ?? []), ...lines]);
  }
  return [...chapters].map(([number, lines]) => ({ title: rules.stageName(number), lines }));
}
