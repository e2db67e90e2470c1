import { isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { buttonsAfterEnd } from "../gm/ending";
import { undoButtons } from "../gm/history";
import { moreButton, moreMenu } from "../gm/more";
import { coloursFor } from "../parts/colours";
import { classes, layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { uiOf } from "../procedure-ui";
import { headOf } from "../stage/head";
import type { Highlights } from "../stage/highlights";
import { stageOf } from "../stage/stage";
import { barsForGm, barsForPlayer, runnersWithBars } from "./bars";
import { aftermathOf } from "./ending";
import { tabsOf, viewButtons, type Navigation } from "./navigation";
import { latestNews } from "./news";
import { firstNotices, laterNotices } from "./notices";
import { correctButton } from "./prompts/corrections";
import { secondThoughts } from "./second-thoughts";
import { sidesOf } from "./sides";
import { isYourMove, statusOf } from "./status";
import type { Tracker } from "./tracker";

// All that the tracker shows: one chase, or that there is none.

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
  afterthoughts: Piece[];
  list?: { label: string; content: Pieces };
  notices: Pieces;
  news?: string;
}>("tracker/page");

/** How one window shows its chase. */
interface Showing {
  isSlim?: boolean;
  highlights: Highlights;
}

/** What a player can still change, apart from their runners' own rows. The GM has it under More. */
function afterthoughtsOf(tracker: Tracker, withBars: RunnerView[]): Piece[] {
  if (tracker.isGM) return [];
  const barless = tracker.view.runners.filter((runner) => runner.mine && !withBars.includes(runner));
  return piecesIn([barless.map(({ id }) => secondThoughts(tracker, id)), correctButton(tracker)]);
}

/** A player with nobody left in the chase is first told why. */
function statusLine(tracker: Tracker): string {
  const own = tracker.isGM ? [] : tracker.view.runners.filter(({ mine }) => mine);
  const fates = own.some(isInChase) ? [] : own.map(({ name, state }) => t(`story.state.${state}`, { name }));
  return saySentences([...fates, statusOf(tracker)]);
}

export function chasePage(tracker: Tracker, navigation: Navigation, { isSlim = false, highlights }: Showing): Piece {
  const { isGM, gm, view } = tracker;
  const ui = uiOf(tracker);
  const isRunning = view.status === "running";
  const withBars = runnersWithBars(tracker);
  const ahead = (isRunning && ui.ahead?.(tracker)) || {};
  const buttons = [gm && undoButtons(gm), viewButtons(tracker, navigation, isSlim), gm && moreButton(gm)];
  const list = (): Pieces =>
    isRunning ? [gm && barsForGm(gm, withBars), ahead.notes, sidesOf(tracker)] : aftermathOf(tracker);
  const flow = gm && (isRunning ? ui.flow?.(gm) : buttonsAfterEnd(gm, navigation));
  return pagePiece({
    classes: classes("ct-body ct-playing", coloursFor(tracker), isSlim && "ct-slim", isGM && "ct-gm"),
    tabs: tabsOf(tracker, navigation),
    stage: stageOf(tracker, headOf(tracker, buttons), highlights),
    menu: gm && moreMenu(gm, navigation),
    first: [firstNotices(tracker), ahead.fork],
    next:
      isRunning || isGM
        ? { status: isRunning ? statusLine(tracker) : undefined, isYours: isYourMove(tracker), buttons: flow }
        : undefined,
    dock: isGM ? [] : barsForPlayer(tracker, withBars, isSlim),
    afterthoughts: afterthoughtsOf(tracker, withBars),
    list: isSlim ? undefined : { label: t("board"), content: list() },
    notices: laterNotices(tracker),
    news: isRunning ? latestNews(tracker) : undefined,
  });
}
