import type { Side } from "../../basics/fields";
import { named, plural, type Key, type Part } from "../../basics/phrase";
import type { Degree } from "../../dice/difficulty";
import { restOf, shownOf, type Outcome } from "../../dice/outcome";
import { diceKindOf } from "../../dice/presets";
import type { TakenApproach } from "../obstacles/obstacle";
import type { Runner } from "../runners/runner";
import type { Perspective } from "../visibility/perspective";

export interface ShownRoll {
  caption: Part;
  /** Null when the viewer may not see it. */
  outcome: Outcome | null;
  /** The viewer is shown the check, the dice and the bonus, and not only the result. */
  detailed: boolean;
  /** The number to tell, if there is one that the viewer may know. */
  total?: number;
  /** What its game calls the result, where it has words of its own. */
  words?: Part;
}

/** What a phase did for one runner. */
export interface ResultRow {
  runner: string;
  side: Side;
  change: Part;
}

/** One thing that a step has to tell. Cards, the tracker's log and the recap are all made of these. A procedure may add a figure to draw. */
export interface Line {
  /** A `banner` is a turning point. An `effect`, `mishap`, `aside` or `quote` belongs to the line above. */
  style: "action" | "banner" | "event" | "effect" | "mishap" | "aside" | "quote";
  text: Part;
  runner?: string;
  /** The side whose action it is, or that it is good for. */
  side?: Side;
  rolls?: ShownRoll[];
  /** How far an action has taken its runner, which matters more than its `success`. */
  ground?: Part;
  /** The band, or the number to beat. */
  verdict?: Part;
  success?: boolean;
  /** The word for its `success`, where "Success" would be read as that of the roll above it. */
  outcome?: Key;
  /** Says more than `success`, where a check has degrees. */
  degree?: Degree;
  /** An obstacle's or a power's, beside its line. */
  picture?: string;
  /** It only keeps a side's score, which a journal leaves out. */
  tally?: { side: Side; change: number };
  /** It pictures the obstacle that the line above names. */
  isScene?: boolean;
  /** A `mishap` that is the damage of the action above, and so befalls its target. */
  isDealt?: boolean;
  opensPhase?: boolean;
  /** It bears on what happens next, so a card never folds it away or cuts it short. */
  isProminent?: boolean;
  rows?: ResultRow[];
}

/** It does not say which check it was, or what number that had. */
export function withoutSheet(outcome: Outcome): Outcome {
  const { check, label, skill, tag, under, tie, formula, rolledAs, ...rest } = outcome;
  return rest;
}

/** What came of a roll, and what everyone saw go into it. */
function withoutDice(outcome: Outcome): Outcome {
  const { faces, bonus, natural, ...rest } = withoutSheet(outcome);
  return rest;
}

/** Whether its total would tell a number that the viewer may not know: it is a die rolled under one, or the die is known. */
export function isTotalKept(perspective: Perspective, outcome: Outcome): boolean {
  const isDie = diceKindOf(perspective.chase.dice).has.targets === true && outcome.shown !== undefined;
  const tellsNumber = isDie || outcome.under !== undefined || outcome.fumble === true;
  const runner = tellsNumber && perspective.runner(outcome.runner);
  return !!runner && !perspective.seesDiceOf(runner);
}

/** A roll that is no check, such as initiative or damage. `rollers` is for one that a whole side makes. */
export function showPlainRoll(
  perspective: Perspective,
  outcome: Outcome | undefined,
  caption?: Part,
  rollers?: Runner[],
): ShownRoll[] {
  if (!outcome) return [];
  const runner = perspective.runner(outcome.runner);
  const whose = runner ? [runner] : (rollers ?? []);
  const detailed = whose.length === 0 || whose.some((one) => perspective.seesDiceOf(one));
  const heading = { caption: caption ?? (runner ? named(runner) : ""), detailed };
  if (!perspective.sees(outcome)) return [{ ...heading, outcome: null }];
  const rest = restOf(outcome) ?? 0;
  return [
    {
      ...heading,
      outcome: detailed ? { ...outcome, ...(rest > 0 && { bonus: rest }) } : withoutDice(outcome),
      total: outcome.source === "waived" || isTotalKept(perspective, outcome) ? undefined : shownOf(outcome),
    },
  ];
}

/** Its difficulty is not the usual one, or the viewer must not learn whether it is. */
export function isMoved(perspective: Perspective, way: TakenApproach | undefined): boolean {
  const { grading, thresholdOf } = diceKindOf(perspective.chase.dice);
  const difficulty = way?.difficulty ?? thresholdOf("average");
  return difficulty !== grading.standard || (!!way && !perspective.seesDifficultyOf(way));
}

/** What a roll is held against, where that is not the usual difficulty: an approach, a rival, or an attack. */
type Against = TakenApproach | "rival" | "attack" | undefined;

/** The names of results only hold at the usual difficulty: a 7 is no hit if it needed 8, and a 4 no miss if it beat a 3. */
function wordsFor(perspective: Perspective, roll: Outcome, against: Against): Part | undefined {
  const { words, has, bandOf } = diceKindOf(perspective.chase.dice);
  // A roll from before the dice were changed cannot be put into their words.
  if (!words || roll.source === "waived" || !!has.ranks !== (roll.shown !== undefined)) return undefined;
  const named = words.result(roll);
  if (roll.fumble) return named;
  const speaksForItself = typeof words.mark(roll.total) === "number";
  if (against === "attack") return speaksForItself ? undefined : named;
  // With ranks, a failure loses to any roll at all.
  if (against === "rival") return speaksForItself && !(has.ranks && bandOf(roll) === "poor") ? undefined : named;
  if (!isMoved(perspective, against)) return named;
  return speaksForItself ? undefined : (words.unnamed?.(roll) ?? named) || undefined;
}

export function showRoll(
  perspective: Perspective,
  outcome: Outcome | undefined,
  caption?: Part,
  against?: Against,
): ShownRoll[] {
  const counted = diceKindOf(perspective.chase.dice).words?.faces;
  const faces = outcome?.faces && outcome.shown !== undefined && counted?.(outcome.faces, outcome);
  return showPlainRoll(perspective, faces ? { ...outcome, faces } : outcome, caption).map((roll) => {
    const words = roll.outcome && wordsFor(perspective, roll.outcome, against);
    return words ? { ...roll, words } : roll;
  });
}

export function quote(text: string | undefined): Line[] {
  return text ? [{ style: "quote", text }] : [];
}

/** At most about this many lines: the first and the last of them, and every turning point between. */
export function abridge(lines: Line[], most: number): Line[] {
  if (lines.length <= most) return lines;
  const [head, middle, tail] = [lines.slice(0, most / 2), lines.slice(most / 2, -most / 2), lines.slice(-most / 2)];
  const banners = middle.filter(({ style }) => style === "banner");
  const note: Line = { style: "aside", text: plural("story.abridged", middle.length - banners.length) };
  return [...head, note, ...banners, ...tail];
}
