import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { runnerButtons, runnerMenu } from "../gm/runner-menu";
import { faceOf, sizeLabel } from "../parts/face";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { uiOf, type Tag } from "../procedure-ui";
import type { Tracker } from "./tracker";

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
export function runnerRow(tracker: Tracker, runner: RunnerView): Piece {
  const { id, name, state } = runner;
  const { isGM, gm, local } = tracker;
  const details = uiOf(tracker).detailsOf?.(tracker, runner) ?? { tags: [] };
  const role = tracker.query.roleInCrew(id);
  const tags = [state === "running" ? [] : t(`state.${state}`), role ? t(`crew.seat.${role}`) : []].flat();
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
