import { secretButtons } from "../gm/ending";
import { mishapsAtEnd } from "../gm/mishaps";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { chartPicture } from "../story/chart";
import type { Tracker } from "./tracker";

const endingPiece = layout<{ secrets: Piece[]; chart?: Piece; own: Pieces }>("tracker/ending");

/** What lies under the stage once a chase has ended. */
export function aftermathOf(tracker: Tracker): Piece {
  const { gm } = tracker;
  return endingPiece({
    secrets: piecesIn(gm && secretButtons(gm)),
    chart: chartPicture(tracker.query.leadChart(), tracker, tracker.side),
    own: [uiOf(tracker).ending?.(tracker), gm && mishapsAtEnd(gm)],
  });
}
