import { phrase } from "../../basics/phrase";
import type { Chart } from "../../engine/story/recap";
import { say, t, type Voice } from "../../foundry/i18n";
import { layout, type Piece } from "../parts/layout";

/** The plot's corners in the chart's view box. */
const [LEFT, RIGHT, TOP, BOTTOM] = [64, 508, 16, 124];
/** With more stages than these, only the first and the last are numbered, and only each line's last figure shows. */
const [MOST_TICKS, MOST_FIGURES] = [20, 12];

interface Dot {
  x: number;
  y: number;
  isTurn: boolean;
  /** Absent while veiled. */
  figure?: string;
}

const chartPiece = layout<{
  description: string;
  limits: { y: number; label: string }[];
  ticks: { x: number; label: string }[];
  lines: { path: string; dots: Dot[]; isCrowded: boolean }[];
  legend: string[];
  turns: string[];
}>("story/chart");

/** How the lead went. There is nothing to draw after only one stage, or under a veil that showed nobody gaining. */
export function chartPicture({ unit, series, labels, bounds, turns }: Chart, voice: Voice): Piece | undefined {
  const values = [...series.flatMap((line) => line.values), bounds?.low, bounds?.high].filter(
    (value) => typeof value === "number",
  );
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (labels.length < 2 || (!bounds && low === high)) return undefined;
  const xOf = (at: number): number => LEFT + ((RIGHT - LEFT) * at) / (labels.length - 1);
  const yOf = (value: number): number => BOTTOM - (BOTTOM - TOP) * ((value - low) / (high - low) || 0);
  const figureOf = (value: number): string =>
    unit === "spaces" ? say(value) : value > 0 ? say({ metres: value }, voice) : t("recap.caught");
  const dotOf = (value: number | null, at: number): Dot[] =>
    value === null
      ? []
      : [
          {
            x: xOf(at),
            y: yOf(value),
            isTurn: turns.some((turn) => turn.at === at),
            figure: bounds ? figureOf(value) : undefined,
          },
        ];
  const lines = series.map((line) => ({ name: say(line.name, voice), dots: line.values.flatMap(dotOf) }));
  const spoken = bounds
    ? lines.map(({ name, dots }) => `${name}: ${dots.map(({ figure }) => figure).join(", ")}.`)
    : [];
  const isTicked = (at: number): boolean => at === 0 || at === labels.length - 1 || labels.length <= MOST_TICKS;
  return chartPiece({
    description: [t("recap.chart"), ...spoken].join(" "),
    limits: [
      bounds ? { y: yOf(bounds.low), label: t("recap.caught") } : [],
      typeof bounds?.high === "number" ? { y: yOf(bounds.high), label: t("recap.escaped") } : [],
    ].flat(),
    ticks: labels.flatMap((_, at) =>
      isTicked(at) ? { x: xOf(at), label: at === 0 ? t("recap.start") : String(at) } : [],
    ),
    lines: lines.map(({ dots }) => ({
      path: dots.map(({ x, y }) => `${x},${y}`).join(" "),
      dots,
      isCrowded: lines.length > 1 || labels.length > MOST_FIGURES,
    })),
    legend: lines.length > 1 ? lines.map(({ name }) => name) : [],
    turns: turns.map(({ at, side }) => say(phrase(`recap.turn.${side}`, { when: labels[at] ?? "" }), voice)),
  });
}
