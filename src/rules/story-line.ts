import type { Outcome } from "./dice/outcome";
import { sum, type Side } from "./fields";
import { named, plural, type Part, type Phrase } from "./phrase";
import type { Sight } from "./sight";

export interface ShownRoll {
  caption: Part;
  /** Null when the viewer may not see it. */
  outcome: Outcome | null;
  /** The viewer may know the check and the bonus, as well as the dice. */
  detailed: boolean;
}

export interface ResultRow {
  runner: string;
  side: Side;
  totals: Part;
  /** A hunter's search, when it also pursued. */
  search?: Part;
  change: Part;
  /** Fatigue at this obstacle, and in all. Null where the viewer may not see it. */
  tired: number | null;
  fatigue: number | null;
}

/** One thing that a step has to tell. Cards, the tracker's log and the recap are all made of these. */
export interface Line {
  /** An `action` is someone's deed and a `banner` a turning point; `effect`, `aside` and `quote` belong to the line above. */
  style: "action" | "banner" | "event" | "effect" | "aside" | "quote";
  text: Part;
  runner?: string;
  side?: Side;
  rolls?: ShownRoll[];
  /** The band, or the number to beat. */
  verdict?: Phrase;
  success?: boolean;
  dial?: { die: number; clock: number };
  rows?: ResultRow[];
}

/** The bonus stays, since the dice and the total give it away. */
function withoutSheet(outcome: Outcome): Outcome {
  const {
    check: _check,
    label: _label,
    skill: _skill,
    tag: _tag,
    formula: _formula,
    rolledAs: _rolledAs,
    ...rest
  } = outcome;
  return rest;
}

export function showRoll(sight: Sight, outcome: Outcome | undefined, caption?: Part): ShownRoll[] {
  if (!outcome) return [];
  const runner = outcome.runner === undefined ? undefined : sight.runner(outcome.runner);
  const detailed = !runner || (sight.readsSheet(runner) && !sight.identify(runner.id).unknown);
  // A custom check can hold a number among its dice, which is then in the total but not in `bonus`.
  const rest =
    outcome.total - (outcome.carry ?? 0) - sum(outcome.faces?.map(([, value, counts]) => value * counts) ?? [Infinity]);
  const shown = { ...(detailed ? outcome : withoutSheet(outcome)), ...(rest > 0 && { bonus: rest }) };
  return [{ caption: caption ?? (runner ? named(runner) : ""), outcome: sight.sees(outcome) ? shown : null, detailed }];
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
