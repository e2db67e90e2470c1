import { layout, piecesIn, type Piece, type Pieces } from "./layout";

export interface Notice {
  icon: string;
  text: string;
  /** Words in bold after the text, and more after those. */
  emphasis?: string;
  afterword?: string;
  /** Someone's own words. */
  quote?: string;
  /** `urgent` waits for this user. `quiet` is an item of a list, with its buttons on the same line. */
  tone?: "urgent" | "quiet";
  /** Screen readers announce it. */
  isNews?: boolean;
  buttons?: Pieces;
}

const noticePiece = layout<Notice & { isQuiet: boolean }>("parts/notice");

export function notice(given: Notice): Piece {
  return noticePiece({ ...given, buttons: piecesIn(given.buttons), isQuiet: given.tone === "quiet" });
}

const paragraphPiece = layout<{ text: string; style?: string }>("parts/paragraph");

export function paragraph(text: string, style?: "quote" | "problem"): Piece {
  return paragraphPiece({ text, style });
}
