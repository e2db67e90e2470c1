import type { Side } from "../../basics/fields";
import { isInChase } from "../../engine/state/chase";
import { runnersOn, type RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { isAttended } from "../gm/override";
import { pickRunnerButton, shownToGm } from "../gm/picked";
import { faceOf, listedName, sizeLabel } from "../parts/face";
import { layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf, type Tag } from "../procedure-ui";
import { SIDES_AS_STAGED, titleOfSide } from "../stage/staging";
import { crowdOf } from "./crowd";
import type { Tracker } from "./tracker";

// The list of runners, side by side as on the stage.

const sidesPiece = layout<{
  sides: { side: Side; title: string; terms?: string; isUp: boolean; rows: Pieces; more?: Pieces }[];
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
  button: Pieces;
}>("tracker/runner");

/** One runner in the list, with the GM's controls for it. */
function runnerRow(tracker: Tracker, runner: RunnerView, shown: RunnerView | undefined): Piece {
  const { id, state } = runner;
  const { isGM, gm } = tracker;
  const details = uiOf(tracker).detailsOf?.(tracker, runner) ?? { tags: [] };
  const role = tracker.query.roleInCrew(id);
  const tags = textsIn(
    state !== "running" && t(`state.${state}`),
    runner.stopped && t("stop.tag"),
    role && t(`crew.seat.${role}`),
    gm && runner.masked && t("runner.masked"),
    gm && !runner.npc && isInChase(runner) && !isAttended(gm, runner) && t("runner.away"),
  );
  return rowPiece({
    id,
    name: listedName(tracker.view, runner),
    state,
    isAboard: runner.aboard !== null,
    canDrag: isGM,
    size: sizeLabel(runner.size),
    face: faceOf(tracker.identify(id)),
    yours: runner.mine && !isGM ? t("runner.you") : undefined,
    hasHandUp: runner.hand !== null,
    tags: [...tags.map((text) => ({ text })), ...details.tags],
    badge: details.badge,
    button: gm && pickRunnerButton(gm, runner, shown),
  });
}

export function sidesOf(tracker: Tracker): Piece {
  const ui = uiOf(tracker);
  const [up, shown] = [ui.awaited(tracker)[0]?.side, tracker.gm && shownToGm(tracker.gm)];
  return sidesPiece({
    sides: SIDES_AS_STAGED.map((side) => ({
      side,
      title: titleOfSide(tracker, side),
      isUp: side === up,
      rows: crowdOf(
        tracker,
        side,
        runnersOn(tracker.view, side),
        (runner) => runnerRow(tracker, runner, shown),
        (runner) => (runner === shown || (runner.mine && !tracker.isGM) ? 2 : Number(!runner.npc)),
      ),
      ...ui.sideOf?.(tracker, side),
    })),
  });
}
