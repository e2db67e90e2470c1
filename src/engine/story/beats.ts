import { other, sum, type Side } from "../../basics/fields";
import { signed, type Part } from "../../basics/phrase";
import type { Line } from "./line";

// A story as it is read: a line for each thing that happened, with its details under it.

export interface Beat {
  head: Line;
  /** The picture and the words of the obstacle that it names. */
  scene?: Line;
  details: Line[];
}

/** What an action came to, for whoever reads no further. */
export interface Gist {
  total?: number;
  /** The ground, the points, or else a tick or a cross. */
  gain?: Part;
  /** Absent where the gain is neither good nor bad by itself. */
  favours?: Side;
  mishap?: Line;
  /** A tick or a cross for a power, where the gain is its user's ground. */
  landed?: string;
}

const HEADINGS: Line["style"][] = ["action", "banner", "event"];

function tickFor(success: boolean | undefined): string {
  return success ? "✓" : "✗";
}

export function beatsOf(lines: Line[]): Beat[] {
  const beats: Beat[] = [];
  let open: Beat | undefined;
  for (const [place, line] of lines.entries()) {
    const [last, isHeading] = [beats.at(-1), HEADINGS.includes(line.style) || lines[place + 1]?.isScene];
    if (line.isScene && last) open = Object.assign(last, { scene: line });
    else if (open && !isHeading && !line.isProminent) open.details.push(line);
    else {
      beats.push({ head: line, details: [] });
      if (isHeading) open = line.style === "action" || line.rolls?.length || line.rows ? beats.at(-1) : undefined;
    }
  }
  return beats;
}

/** `runner` is the one whose total is wanted: by default whoever acted, since a snare's only roll is its target's. */
export function gistOf({ head, details }: Beat, runner = head.runner): Gist {
  const { style, side = "prey", success } = head;
  const lines = [head, ...details];
  const total = lines.flatMap(({ rolls = [] }) => rolls).find(({ outcome }) => outcome?.runner === runner)?.total;
  if (style === "mishap") return { total: head.rolls?.[0]?.total };
  if (style !== "action") return {};
  if (runner !== head.runner) return { total };
  const mishap = details.find((line) => line.style === "mishap" && !line.isDealt);
  const moved = lines.findIndex(({ ground }) => ground !== undefined);
  if (moved >= 0) {
    // Whoever strikes also runs, and the ground comes of that later roll.
    const run = lines.slice(0, moved).findLast(({ rolls }) => rolls?.length)?.rolls?.[0];
    return { total: run?.total, mishap, gain: lines[moved]?.ground, landed: head.outcome && tickFor(success) };
  }
  const scored = sum(details.map(({ tally }) => (tally?.side === side ? tally.change : 0)));
  if (scored === 0 && success === undefined) return { total, mishap };
  const isGood = scored === 0 ? success : scored > 0;
  return {
    total,
    mishap,
    gain: scored === 0 ? tickFor(success) : signed(scored),
    favours: isGood ? side : other(side),
  };
}
