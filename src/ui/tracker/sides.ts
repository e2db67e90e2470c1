import type { Side } from "../../basics/fields";
import { runnersOn } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { SIDES_AS_STAGED } from "../stage/staging";
import { runnerRow } from "./runner-row";
import type { Tracker } from "./tracker";

// The list of runners, side by side as on the stage.

const sidesPiece = layout<{
  sides: { side: Side; title: string; terms?: string; isUp: boolean; rows: Piece[]; more?: Pieces }[];
}>("tracker/sides");

export function sidesOf(tracker: Tracker): Piece {
  const ui = uiOf(tracker);
  const up = ui.awaited(tracker)[0]?.side;
  return sidesPiece({
    sides: SIDES_AS_STAGED.map((side) => ({
      side,
      title: t(`sideTitle.${side}`),
      isUp: side === up,
      rows: runnersOn(tracker.view, side).map((runner) => runnerRow(tracker, runner)),
      ...ui.sideOf?.(tracker, side),
    })),
  });
}
