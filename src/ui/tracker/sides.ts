import type { Side } from "../../basics/fields";
import { runnersOn, type RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { runnerButtons, runnerMenu } from "../gm/runner-menu";
import { faceOf, sizeLabel } from "../parts/face";
import { layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf, type Tag } from "../procedure-ui";
import { SIDES_AS_STAGED } from "../stage/staging";
import type { Tracker } from "./tracker";

// The list of runners, side by side as on the stage.

const sidesPiece = layout<{
  sides: { side: Side; title: string; terms?: string; isUp: boolean; rows: Piece[]; more?: Pieces }[];
}>("tracker/sides");

const rowPiece = layout<{
  id: string;
  name: string;
  size?: string;
  state: string;
  isAboard: boolean;
  canDrag: boolean;
  face: string;
  yours?: string;
  hasHandUp: boolean;
  tags: Tag[];
  badge?: Piece;
  buttons: Pieces;
  menu: Pieces;
}>("tracker/runner");

/** One runner in the list, with the GM's controls for it. */
function runnerRow(tracker: Tracker, runner: RunnerView): Piece {
  const { id, name, state } = runner;
  const { isGM, gm, local } = tracker;
  const details = uiOf(tracker).detailsOf?.(tracker, runner) ?? { tags: [] };
  const role = tracker.query.roleInCrew(id);
  const tags = textsIn(
    state !== "running" && t(`state.${state}`),
    runner.stopped && t("stop.tag"),
    role && t(`crew.seat.${role}`),
  );
  return rowPiece({
    id,
    name,
    state,
    isAboard: runner.aboard !== null,
    canDrag: isGM,
    size: sizeLabel(runner.size),
    face: faceOf(tracker.identify(id)),
    yours: runner.mine && !isGM ? t("runner.you") : undefined,
    hasHandUp: runner.hand !== null,
    tags: [...tags.map((text) => ({ text })), ...details.tags],
    badge: details.badge,
    buttons: gm && runnerButtons(gm, runner),
    menu: gm && local.menu?.runner === id && runnerMenu(gm, runner, details),
  });
}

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
