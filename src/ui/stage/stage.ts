import type { Side } from "../../basics/fields";
import { portrait } from "../../basics/portrait";
import type { Terrain } from "../../engine/obstacles/terrain";
import { say, saySentences, t } from "../../foundry/i18n";
import { modulePath } from "../../foundry/module";
import { classes, layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { gistPicture } from "../story/lines";
import type { Tracker } from "../tracker/tracker";
import { finaleOf } from "./finale";
import { groundOf } from "./ground";
import type { Highlight, Highlights } from "./highlights";
import {
  keyOfObstacle,
  SIDES_AS_STAGED,
  titleOfSide,
  type SideScore,
  type StagedObstacle,
  type Staging,
} from "./staging";

// The scene at the top of the tracker, the strip and the big view.

const LAYERS = ["far", "mid", "near"] as const;

/** Icons are too small to fill a stage, and ours have a backdrop drawn for them. */
const ICON = /(^|\/)icons\/|^modules\/chase-tracker\//;

const stagePiece = layout<{
  label: string;
  classes: string;
  backdrop: Piece;
  head: Piece;
  scene: Pieces;
  banner?: { key: string; words: string; side: Side };
  scoreboard?: Piece;
  result?: Piece;
}>("stage/stage");

const obstaclePiece = layout<StagedObstacle & { key: string; classes: string; length: number }>("stage/obstacle");
const resultPiece = layout<{ text: string; gist?: Piece; after: string }>("stage/result");

const scoreboardPiece = layout<{
  rule: string;
  warning?: string;
  sides: (SideScore & { side: Side; title: string })[];
}>("stage/scoreboard");

const headPiece = layout<{ title: string; notes: string[]; buttons: Pieces }>("stage/head");

const backdropPiece = layout<{
  picture?: string;
  layers: { name: string; src: string }[];
  travelled: number;
  isMoving: boolean;
}>("stage/backdrop");

/** The terrain's layers, which move on with every phase of the chase, or else the picture of a GM's own table. */
function backdropOf({ kind, img }: Terrain, travelled: number, isMoving: boolean): Piece {
  const picture = img && !ICON.test(img) ? portrait(img) : undefined;
  // The layers lie under the picture too, in case its file is gone.
  const layers = LAYERS.map((name) => ({ name, src: modulePath(`assets/backdrops/${kind ?? "open"}-${name}.svg`) }));
  return backdropPiece({ picture, layers, travelled, isMoving });
}

/** The chase's name and how far it has come, beside a window's own buttons. */
function headOf({ title, view, terrain, phase, gm }: Tracker, buttons: Pieces): Piece {
  const isRunning = view.status === "running";
  const notes = textsIn(
    view.name && say({ terrain }),
    phase.name && say(phase.name),
    isRunning && gm?.stored.prefs.autoplay && t("switch.autoplay.label"),
    isRunning && gm && view.veiled && t("switch.veiled.on"),
  );
  return headPiece({ title: say(title), notes, buttons });
}

function obstacleOf(obstacle: StagedObstacle | undefined, style: string, highlight: Highlight | undefined): Pieces {
  const looks = classes("ct-standing", style, highlight?.hasArrival && "ct-arriving");
  return (
    obstacle &&
    obstaclePiece({
      ...obstacle,
      key: keyOfObstacle(obstacle),
      classes: looks,
      length: obstacle.name.length * 2 + obstacle.text.length,
    })
  );
}

function scoreboardOf(tracker: Tracker, { rule, warning, scores }: Staging): Piece {
  const sides = SIDES_AS_STAGED.map((side) => ({ ...scores[side], side, title: titleOfSide(tracker, side) }));
  return scoreboardPiece({ rule, warning, sides });
}

/** The tracker may cover the chat, so a player's own roll is told here too. */
function resultOf(tracker: Tracker): Piece | undefined {
  const result = tracker.query.ownResult();
  if (!result) return undefined;
  const { text, outcome, caption, mishap, change, ...gist } = result;
  const after = saySentences([change, mishap?.text], tracker);
  return resultPiece({
    text: saySentences([text, outcome, caption], tracker),
    gist: gistPicture(gist, tracker),
    after,
  });
}

/** `buttons` lie over its top edge. */
export function stageOf(tracker: Tracker, buttons: Pieces, highlights: Highlights): Piece {
  const { terrain, phase, view } = tracker;
  const staging = uiOf(tracker).staging(tracker);
  const highlight = highlights.of(tracker, staging);
  const ending = view.status === "running" ? undefined : view.status;
  return stagePiece({
    label: t("stage.label"),
    classes: classes("ct-stage", ending && "ct-over"),
    backdrop: backdropOf(terrain, phase.passed, highlight?.hasTravelled ?? false),
    head: headOf(tracker, buttons),
    scene: ending
      ? finaleOf(tracker, ending, highlight?.hasEnded ?? false)
      : [
          obstacleOf(staging.obstacle, "ct-main", highlight),
          obstacleOf(staging.hindrance, "ct-hindrance", highlight),
          groundOf(tracker, staging, highlight),
        ],
    banner: highlight?.banner && { ...highlight.banner, key: highlight.key },
    scoreboard: ending ? undefined : scoreboardOf(tracker, staging),
    result: tracker.isGM ? undefined : resultOf(tracker),
  });
}
