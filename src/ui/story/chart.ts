import type { Side } from "../../basics/fields";
import { phrase } from "../../basics/phrase";
import { gotAway } from "../../engine/story/fates";
import type { Chart } from "../../engine/story/recap";
import { say, saySentences, t, type TextContext } from "../../foundry/i18n";
import { layout, type Piece } from "../parts/layout";

/** The plot's corners in the chart's view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [0, 400, 12, 104];
/** With more phases than these, only some are numbered, */
const MOST_TICKS = 9;

/** At most about the room that a letter takes. */
const [LETTER_WIDTH, LINE_HEIGHT] = [8.5, 16];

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
}

const chartPiece = layout<{
  description: string;
  viewBox: string;
  limits: { y: number; label: string; side: Side }[];
  ticks: { x: number; label: string; figure?: string; anchor: string }[];
  words: FateMark[];
  lines: { path: string; dots: Dot[]; fate?: FateMark }[];
  legend: string[];
  turns: string[];
}>("story/chart");

/** Words stand beside the plot, where no line can cross them. Like ones at the same height are said once. */
function wordsBeside(marks: FateMark[]): FateMark[] {
  const placed: FateMark[] = [];
  for (const mark of marks.toSorted((a, b) => a.y - b.y)) {
    const free = (placed.at(-1)?.y ?? -Infinity) + LINE_HEIGHT;
    const isSaid = placed.some(({ word, y }) => word === mark.word && y + LINE_HEIGHT > mark.y);
    if (!isSaid) placed.push({ ...mark, y: Math.max(mark.y, free) });
  }
  return placed;
}

function marginFor(words: string[]): number {
  return (Math.max(7, ...words.map(({ length }) => length)) + 2) * LETTER_WIDTH;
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

  const lines = series.map(({ name, values: leads, fate }) => {
    const dots = leads.flatMap((value, at) => (value === null ? [] : dotOf(value, at)));
    const last = dots.at(-1);
    const mark =
      fate && last && ({ ...last, side: gotAway(fate) ? "prey" : "hunters", word: t(`recap.fate.${fate}`) } as const);
    const path = dots.map(({ x, y }) => `${x},${y}`).join(" ");
    return { name: say(name, context), path, dots, fate: mark };
  });
  const words = wordsBeside(lines.flatMap(({ fate }) => fate ?? []));
  const spoken = lines.map(({ name, dots, fate }) =>
    t("recap.line", { name, leads: [...dots.map(({ figure = "" }) => figure), fate?.word ?? ""] }),
  );
  const isTicked = (at: number): boolean => at % Math.ceil(labels.length / MOST_TICKS) === 0;
  const limits = [
    bounds ? { y: yOf(bounds.low), label: t("recap.caught"), side: "hunters" as const } : [],
    typeof bounds?.high === "number" ? { y: yOf(bounds.high), label: t("recap.escaped"), side: "prey" as const } : [],
  ].flat();
  const [left, right] = [marginFor(limits.map(({ label }) => label)), marginFor(words.map(({ word }) => word))];
  const height = Math.max(BOTTOM + 3 * LINE_HEIGHT, ...words.map(({ y }) => y + LINE_HEIGHT));
  const figureAt = (x: number): string | undefined =>
    lines.length === 1 ? lines[0]?.dots.find((dot) => dot.x === x)?.figure : undefined;
  return chartPiece({
    description: saySentences([t("recap.chart"), ...spoken]),
    viewBox: [-left, 0, left + RIGHT + right, height].join(" "),
    limits,
    words,
    ticks: ticks.flatMap((tick, at) =>
      isTicked(at)
        ? { x: xOf(at), label: say(tick), figure: figureAt(xOf(at)), anchor: at === 0 ? "end" : "middle" }
        : [],
    ),
    lines,
    legend: lines.length > 1 ? lines.map(({ name, fate }) => say([name, fate?.word ?? ""])) : [],
    turns: turns.map((turn) => say(phrase(`recap.turn.${turn.side}`, { when: labels[turn.at] ?? "" }), context)),
  });
}
