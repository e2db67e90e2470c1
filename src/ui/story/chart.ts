import type { Side } from "../../basics/fields";
import { phrase } from "../../basics/phrase";
import { gotAway } from "../../engine/story/fates";
import type { Chart } from "../../engine/story/recap";
import { say, saySentences, t, type TextContext } from "../../foundry/i18n";
import { layout, type Piece } from "../parts/layout";

/** The plot's corners in the chart's view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [72, 470, 22, 112];
/** With more phases than these, only some are numbered, and no figure shows. */
const [MOST_TICKS, MOST_FIGURES] = [9, 12];

/** About the room that a word takes. */
const [WORD_WIDTH, WORD_HEIGHT] = [60, 12];

interface Dot {
  x: number;
  y: number;
  isTurn: boolean;
  /** Absent while veiled. */
  figure?: string;
}

interface FateMark {
  x: number;
  y: number;
  side: Side;
  word: string;
  /** Another mark at this place has its word. */
  isCovered?: boolean;
}

const chartPiece = layout<{
  description: string;
  limits: { y: number; label: string; side: Side }[];
  ticks: { x: number; label: string }[];
  lines: { path: string; dots: Dot[]; hasFigures: boolean; fate?: FateMark }[];
  legend: string[];
  turns: string[];
}>("story/chart");

function overlaps(a: FateMark, b: FateMark): boolean {
  return Math.abs(a.x - b.x) < WORD_WIDTH && Math.abs(a.y - b.y) < WORD_HEIGHT;
}

/** Marks that would lie on each other share a word if they have the same one, and otherwise stand one below the other. */
function spreadOut(marks: FateMark[]): void {
  const placed: FateMark[] = [];
  for (const mark of marks.toSorted((a, b) => a.y - b.y)) {
    const under = (): FateMark | undefined => placed.find((other) => overlaps(mark, other));
    for (let other = under(); other && other.word !== mark.word; other = under()) mark.y = other.y + WORD_HEIGHT + 1;
    mark.isCovered = !!under();
    if (!mark.isCovered) placed.push(mark);
  }
}

/** How the lead went, drawn so that up is good for `side`. There is nothing to draw after only one phase, or under a veil that showed nobody gaining. */
export function chartPicture(
  { unit, series, labels, ticks, bounds, turns }: Chart,
  context: TextContext,
  side: Side,
): Piece | undefined {
  const values = series.flatMap((line) => line.values).filter((value) => value !== null);
  const [low, high] = [bounds?.low ?? Math.min(...values), Math.max(...values, bounds?.high ?? -Infinity)];
  if (labels.length < 2 || (!bounds && low === high)) return undefined;
  const xOf = (at: number): number => LEFT + ((RIGHT - LEFT) * at) / (labels.length - 1);
  const [lowest, highest] = side === "prey" ? [BOTTOM, TOP] : [TOP, BOTTOM];
  const yOf = (value: number): number => lowest + (highest - lowest) * (Math.max(0, value - low) / (high - low) || 0);
  const figureOf = (value: number): string =>
    say(unit === "spaces" ? Math.max(0, value) : { metres: Math.max(0, value) }, context);
  const dotOf = (value: number, at: number): Dot => ({
    x: xOf(at),
    y: yOf(value),
    isTurn: turns.some((turn) => turn.at === at),
    figure: bounds ? figureOf(value) : undefined,
  });
  const hasFigures = series.length === 1 && labels.length <= MOST_FIGURES;
  const lines = series.map(({ name, values: leads, fate }) => {
    const dots = leads.flatMap((value, at) => (value === null ? [] : dotOf(value, at)));
    const last = dots.at(-1);
    const mark =
      fate && last && ({ ...last, side: gotAway(fate) ? "prey" : "hunters", word: t(`recap.fate.${fate}`) } as const);
    const path = dots.map(({ x, y }) => `${x},${y}`).join(" ");
    return { name: say(name, context), path, dots, hasFigures, fate: mark };
  });
  spreadOut(lines.flatMap(({ fate }) => fate ?? []));
  const spoken = lines.map(({ name, dots, fate }) =>
    t("recap.line", { name, leads: [...dots.map(({ figure = "" }) => figure), fate?.word ?? ""] }),
  );
  const isTicked = (at: number): boolean => at % Math.ceil(labels.length / MOST_TICKS) === 0;
  return chartPiece({
    description: saySentences([t("recap.chart"), ...spoken]),
    limits: [
      bounds ? { y: yOf(bounds.low), label: t("recap.caught"), side: "hunters" as const } : [],
      typeof bounds?.high === "number" ? { y: yOf(bounds.high), label: t("recap.escaped"), side: "prey" as const } : [],
    ].flat(),
    ticks: ticks.flatMap((tick, at) => (isTicked(at) ? { x: xOf(at), label: say(tick) } : [])),
    lines,
    legend: lines.length > 1 ? lines.map(({ name, fate }) => say([name, fate?.word ?? ""])) : [],
    turns: turns.map((turn) => say(phrase(`recap.turn.${turn.side}`, { when: labels[turn.at] ?? "" }), context)),
  });
}
