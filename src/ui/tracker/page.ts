import { isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { buttonsAfterEnd, secretButtons } from "../gm/ending";
import { undoButtons } from "../gm/history";
import { mishapsAtEnd } from "../gm/mishaps";
import { moreButton, moreMenu } from "../gm/more";
import { barForGm } from "../gm/picked";
import { classes, coloursFor, layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import type { Highlights } from "../stage/highlights";
import { stageOf } from "../stage/stage";
import { chartPicture } from "../story/chart";
import { barsForPlayer, runnersWithBars } from "./bars";
import { tabsOf, viewButtons, type Navigation } from "./navigation";
import { latestNews } from "./news";
import { firstNotices, laterNotices, othersNotices } from "./notices";
import { correctButton } from "./prompts/corrections";
import { rollChangeButtons } from "./roll-changes";
import { sidesOf } from "./sides";
import { isYourMove, statusOf } from "./status";
import type { Tracker } from "./tracker";

// All that the tracker shows of one chase.

const pagePiece = layout<{
  classes: string;
  tabs: Piece[];
  stage: Piece;
  menu?: Piece;
  /** What must be settled before play goes on. */
  first: Pieces;
  next?: { status?: string; isYours: boolean; buttons: Pieces };
  /** A player's buttons, which stay in view while the list scrolls. */
  dock: Piece[];
  corrections: Piece[];
  list?: { label: string; content: Pieces };
  notices: Pieces;
  news?: string;
}>("tracker/page");

const endingPiece = layout<{ harm: Pieces; secrets: Piece[]; chart?: Piece }>("tracker/ending");

/** What lies under the stage once a chase has ended. */
function endingOf(tracker: Tracker): Piece {
  const { gm } = tracker;
  return endingPiece({
    harm: [gm && mishapsAtEnd(gm), uiOf(tracker).ending?.(tracker)],
    secrets: piecesIn(gm && secretButtons(gm)),
    chart: chartPicture(tracker.query.leadChart(), tracker, tracker.side),
  });
}

/** What a player can still change, apart from their runners' own rows. The GM has it under More. */
function correctionsOf(tracker: Tracker, withBars: RunnerView[]): Piece[] {
  if (tracker.isGM) return [];
  const barless = tracker.view.runners.filter((runner) => runner.mine && !withBars.includes(runner));
  return piecesIn([barless.map(({ id }) => rollChangeButtons(tracker, id)), correctButton(tracker)]);
}

/** A player with nobody left in the chase, or with a runner who is stopped, is first told so. */
function statusLine(tracker: Tracker): string {
  const own = tracker.isGM ? [] : tracker.view.runners.filter(({ mine }) => mine);
  const fates = own.some(isInChase) ? [] : own.map(({ name, state }) => t(`story.state.${state}`, { name }));
  const stopped = own.filter((runner) => runner.stopped && !uiOf(tracker).awaited(tracker).includes(runner));
  return saySentences([...fates, ...stopped.map(({ name }) => t("stop.plain", { name })), statusOf(tracker)]);
}

export function chasePage(
  tracker: Tracker,
  navigation: Navigation,
  { isSlim = false, highlights }: { isSlim?: boolean; highlights: Highlights },
): Piece {
  const { isGM, gm, view } = tracker;
  const ui = uiOf(tracker);
  const isRunning = view.status === "running";
  const withBars = runnersWithBars(tracker);
  const ahead = (isRunning && ui.ahead?.(tracker)) || {};
  const buttons = [gm && undoButtons(gm), viewButtons(tracker, navigation, isSlim), gm && moreButton(gm)];
  const list = (): Pieces => (isRunning ? [othersNotices(tracker), ahead.notes, sidesOf(tracker)] : endingOf(tracker));
  const flow = gm && (isRunning ? ui.flow?.(gm) : buttonsAfterEnd(gm, navigation));
  return pagePiece({
    classes: classes("ct-body ct-playing", coloursFor(tracker.side), isSlim && "ct-slim", isGM && "ct-gm"),
    tabs: tabsOf(tracker, navigation),
    stage: stageOf(tracker, buttons, highlights),
    menu: gm && moreMenu(gm, navigation),
    first: [firstNotices(tracker), ahead.fork],
    next:
      isRunning || isGM
        ? { status: isRunning ? statusLine(tracker) : undefined, isYours: isYourMove(tracker), buttons: flow }
        : undefined,
    dock: gm ? barForGm(gm, isSlim) : barsForPlayer(tracker, withBars, isSlim),
    corrections: correctionsOf(tracker, withBars),
    list: isSlim ? undefined : { label: t("board"), content: list() },
    notices: laterNotices(tracker),
    news: isRunning ? latestNews(tracker) : undefined,
  });
}
