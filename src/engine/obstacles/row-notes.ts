import { GM_LABEL } from "./reading/labels";
import { maskMarkup } from "./reading/markup";
import { everywhere, hasWords, pattern } from "./reading/patterns";
import type { Passage } from "./row-passage";

// A row is written to be read out, so only what is labelled as the GM's is kept back.

const LABELS = everywhere(pattern`${GM_LABEL}`);

type Span = [start: number, end: number];

/** Where the brackets that open at `start` close, or else the end of the line. */
function closingOf(line: string, start: number): number {
  let depth = 0;
  for (let at = start; at < line.length; at++) {
    if ("([".includes(line.charAt(at))) depth++;
    else if (")]".includes(line.charAt(at)) && --depth === 0) return at + 1;
  }
  return line.length;
}

/** A note ends with its brackets, its comment or its paragraph. A label alone in its paragraph heads all the rest. */
function noteAt(line: string, { 0: label, index }: RegExpExecArray): Span {
  const after = index + label.length;
  if (label === "%%") return [index, line.includes("%%", after) ? line.indexOf("%%", after) + 2 : line.length];
  const start = line.charAt(index - 1) === "(" ? index - 1 : index;
  const isEnclosed = "([".includes(line.charAt(start)) && !/[)\]]$/.test(label);
  if (isEnclosed) return [start, closingOf(line, start)];
  return [start, hasWords(line.slice(0, start) + line.slice(after)) ? line.length : Infinity];
}

function notesIn(text: string): Span[] {
  const notes: Span[] = [];
  let offset = 0;
  for (const line of text.split("\n").map(maskMarkup)) {
    const words = line.trimEnd();
    LABELS.lastIndex = 0;
    for (let label = LABELS.exec(words); label; label = LABELS.exec(words)) {
      const [start, end] = noteAt(words, label);
      notes.push([offset + start, offset + end]);
      if (end === Infinity) return notes;
      LABELS.lastIndex = end;
    }
    offset += line.length + 1;
  }
  return notes;
}

/** The same text, with its labelled notes as secret passages. */
export function withNotesKept(passages: Passage[]): Passage[] {
  // A note begins at each even place of this list, and ends at the next.
  const borders = notesIn(passages.map(({ text }) => text).join("")).flat();
  let [offset, passed] = [0, 0];
  return passages.flatMap((passage) => {
    const [start, end] = [offset, offset + passage.text.length];
    const pieces: Passage[] = [];
    while (offset < end) {
      while ((borders[passed] ?? Infinity) <= offset) passed++;
      const stop = Math.min(end, borders[passed] ?? Infinity);
      const text = passage.text.slice(offset - start, stop - start);
      pieces.push({ ...passage, text, ...(passed % 2 === 1 && { secret: true }) });
      offset = stop;
    }
    return pieces;
  });
}
