import type { Side } from "../../basics/fields";
import { t } from "../../foundry/i18n";
import { classes, layout, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import type { Tracker } from "../tracker/tracker";
import { backdropOf } from "./backdrop";
import { finaleOf } from "./finale";
import { groundOf } from "./ground";
import type { Highlight, Highlights } from "./highlights";
import { keyOfObstacle, SIDES_AS_STAGED, type SideScore, type StagedObstacle, type Staging } from "./staging";

// The scene at the top of the tracker, the strip and the big view.

const stagePiece = layout<{
  label: string;
  classes: string;
  backdrop: Piece;
  head: Pieces;
  scene: Pieces;
  banner?: { key: string; words: string; side: Side };
  scoreboard?: Piece;
}>("stage/stage");

const obstaclePiece = layout<StagedObstacle & { key: string; classes: string }>("stage/obstacle");

const scoreboardPiece = layout<{ rule: string; sides: (SideScore & { side: Side; title: string })[] }>(
  "stage/scoreboard",
);

function obstacleOf(obstacle: StagedObstacle | undefined, style: string, highlight: Highlight | undefined): Pieces {
  const looks = classes("ct-standing", style, highlight?.hasArrival && "ct-arriving");
  return obstacle && obstaclePiece({ ...obstacle, key: keyOfObstacle(obstacle), classes: looks });
}

function scoreboardOf({ rule, scores }: Staging): Piece {
  const sides = SIDES_AS_STAGED.map((side) => ({ ...scores[side], side, title: t(`sideTitle.${side}`) }));
  return scoreboardPiece({ rule, sides });
}

/** `head` lies over its top edge. */
export function stageOf(tracker: Tracker, head: Pieces, highlights: Highlights): Piece {
  const { terrain, phase, view } = tracker;
  const staging = uiOf(tracker).staging(tracker);
  const highlight = highlights.of(tracker, staging);
  const ending = view.status === "running" ? undefined : view.status;
  return stagePiece({
    label: t("stage.label"),
    classes: classes("ct-stage", ending && "ct-over"),
    backdrop: backdropOf(terrain, phase.passed, highlight?.hasTravelled ?? false),
    head,
    scene: ending
      ? finaleOf(tracker, ending, highlight?.hasEnded ?? false)
      : [
          obstacleOf(staging.obstacle, "ct-main", highlight),
          obstacleOf(staging.hindrance, "ct-hindrance", highlight),
          groundOf(tracker, staging, highlight),
        ],
    banner: highlight?.banner && { ...highlight.banner, key: highlight.key },
    scoreboard: ending ? undefined : scoreboardOf(staging),
  });
}
