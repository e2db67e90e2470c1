import type { Side } from "../../basics/fields";
import { phrase, type Part, type Phrase } from "../../basics/phrase";
import { allSteps, factsOf, notesIn, type Step, type Timeline } from "../log/timeline";
import type { Lead, Progress, ProgressRules } from "../progress/progress";
import { notesOn } from "../state/apply";
import { activeOn, getRunner, type Chase } from "../state/chase";
import type { Perspective } from "../visibility/perspective";
import { fateOf, type Fate } from "./fates";
import type { Line } from "./line";
import { passagesOfStep, type StoryRules } from "./story";

interface Series extends Omit<Lead, "value"> {
  /** The lead at the start and after each phase. Null once a prey is out of the chase. */
  values: (number | null)[];
  /** What became of those whose lead it is, if that is one thing. */
  fate?: Fate;
}

export interface Chart {
  unit: Progress["unit"];
  series: Series[];
  /** What each point stands for, at length and under the axis. After the first phase, a number is enough there. */
  labels: Phrase[];
  ticks: Part[];
  /** Where the prey are caught and where they get away. Null while veiled, when values only count who gained. */
  bounds: { low: number; high: number | null } | null;
  /** The points at which the advantage changed sides, and who took it. */
  turns: { at: number; side: Side }[];
}

/** The phase that is under way, or that comes next. */
export function whenOf(rules: ProgressRules, chase: Chase): Phrase {
  return rules.phaseName(rules.phaseOf(chase).passed + 1);
}

interface Milestone {
  leads: Lead[];
  /** How far play has moved each lead since the last milestone, by its runner. The GM's corrections are left out. */
  gains: Map<string | undefined, number>;
  label: Phrase;
  number: number | null;
}

function valueOf(leads: Lead[], id: string | undefined): number | null {
  return leads.find(({ runner }) => runner === id)?.value ?? null;
}

/** The leads at the start, and at the end of each phase. Under a veil, only what a phase's end moved has been told. */
function milestonesOf(rules: ProgressRules, timeline: Timeline, isVeiled: boolean): Milestone[] {
  const leadsIn = (chase: Chase): Lead[] => rules.progressOf(chase).leads;
  const milestones: Milestone[] = [];
  let gains: Milestone["gains"] = new Map();
  for (const step of allSteps(timeline)) {
    if (step.entry.kind === "start")
      milestones.push({ leads: leadsIn(step.before), gains: new Map(), label: phrase("recap.start"), number: null });
    const counts = notesIn(step).some(({ phase, movesLead }) => phase === "ends" || movesLead);
    for (const { fact, before, after } of counts ? factsOf(step) : []) {
      const { phase, movesLead } = notesOn(step.rules, fact);
      if (movesLead && (phase === "ends" || !isVeiled)) addGains(gains, leadsIn(before), leadsIn(after));
      if (phase !== "ends") continue;
      const { title, passed } = rules.phaseOf(before);
      milestones.push({ leads: leadsIn(after), gains, label: title, number: passed + 1 });
      gains = new Map();
    }
  }
  return milestones;
}

function addGains(gains: Milestone["gains"], before: Lead[], after: Lead[]): void {
  for (const { runner, value } of after) {
    const was = valueOf(before, runner);
    if (value !== null && was !== null) gains.set(runner, (gains.get(runner) ?? 0) + value - was);
  }
}

/** Only who won each phase, which everyone was told. */
function veiledValues(points: Milestone[], id: string | undefined): (number | null)[] {
  let level = 0;
  return points.map(({ leads, gains }) =>
    valueOf(leads, id) === null ? null : (level += Math.sign(gains.get(id) ?? 0)),
  );
}

/** A phase in which some prey gained and others lost went to neither side. */
function turnsOf(points: Milestone[]): Chart["turns"] {
  let gaining: Side | undefined;
  return points.flatMap(({ gains }, at) => {
    const ways = new Set([...gains.values()].map(Math.sign));
    if (ways.has(1) === ways.has(-1)) return [];
    const [last, side] = [gaining, (gaining = ways.has(1) ? "prey" : "hunters")] as const;
    return last && last !== side ? [{ at, side }] : [];
  });
}

export function chartOf(rules: ProgressRules & StoryRules, timeline: Timeline, perspective: Perspective): Chart {
  const { chase, veiled } = perspective;
  const points = milestonesOf(rules, timeline, veiled);
  const { unit, leads, escapeAt } = rules.progressOf(chase);
  const series = leads.map(({ runner, name }): Series => {
    const prey = runner === undefined ? activeOn(chase, "prey")[0] : getRunner(chase, runner);
    return {
      runner,
      name,
      values: veiled ? veiledValues(points, runner) : points.map((point) => valueOf(point.leads, runner)),
      fate: prey && fateOf(rules, chase, prey),
    };
  });
  return {
    unit,
    series,
    labels: points.map(({ label }) => label),
    ticks: points.map(({ label, number }, at) =>
      number === null ? label : at === 1 ? rules.phaseName(number) : number,
    ),
    bounds: veiled ? null : { low: 0, high: escapeAt },
    turns: turnsOf(points),
  };
}

export interface Chapter {
  title: Phrase;
  lines: Line[];
}

/** The story of some steps, phase by phase. */
export function chaptersOf(rules: ProgressRules & StoryRules, steps: Step[], perspective: Perspective): Chapter[] {
  const chapters = new Map<number, Line[]>();
  for (const { chase, lines } of steps.flatMap((step) => passagesOfStep(rules, step, perspective))) {
    // What comes of a phase belongs to it, until the next begins.
    const { passed, isUnderWay } = rules.phaseOf(chase);
    const number = isUnderWay ? passed + 1 : Math.max(1, passed);
    if (lines.length > 0) chapters.set(number, [...(chapters.get(number) ?? []), ...lines]);
  }
  return [...chapters].map(([number, lines]) => ({ title: rules.phaseName(number), lines }));
}
