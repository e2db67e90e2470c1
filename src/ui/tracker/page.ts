import { isInChase } from "../../engine/state/chase";
import type { RunnerView } from "../../engine/visibility/view";
import { saySentences, t } from "../../foundry/i18n";
import { isGmConnected } from "../../foundry/transport/election";
import { homeScene } from "../../foundry/transport/start";
import { damagedChases, damageNotices } from "../archive/archive";
import { coloursFor } from "../parts/colours";
import type { Controls } from "../parts/controls";
import { classes, layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { uiOf } from "../procedure-ui";
import { headOf } from "../stage/head";
import type { Highlights } from "../stage/highlights";
import { stageOf } from "../stage/stage";
import { saveJournal } from "../story/journal";
import { barsForGm, barsForPlayer, isYourMove, runnersWithBars } from "./bars";
import { aftermathOf } from "./ending";
import { undoButtons } from "./history";
import { returnButton } from "./map";
import { takeOffButton } from "./mishaps";
import { moreButton, moreMenu } from "./more";
import { newChaseButton, tabsOf, viewButtons, type Navigation } from "./navigation";
import { latestNews } from "./news";
import { firstNotices, laterNotices } from "./notices";
import { correctButton } from "./prompts/corrections";
import { secondThoughts } from "./second-thoughts";
import { sidesOf } from "./sides";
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
function statusOf(tracker: Tracker): string {
  const own = tracker.isGM ? [] : tracker.view.runners.filter(({ mine }) => mine);
  const fates = own.some(isInChase) ? [] : own.map(({ name, state }) => t(`story.state.${state}`, { name }));
  return saySentences([...fates, uiOf(tracker.procedure).status(tracker)]);
}

function buttonsAfterEnd(tracker: Tracker, navigation: Navigation): Pieces {
  return [
    takeOffButton(tracker),
    returnButton(tracker),
    tracker.button({
      label: t("recap.save"),
      hint: t("recap.saveHint"),
      icon: "book",
      press: () => saveJournal(tracker.stored),
    }),
    newChaseButton(tracker, navigation, true),
  ];
}

export function chasePage(tracker: Tracker, navigation: Navigation, { isSlim = false, highlights }: Showing): Piece {
  const { isGM, view, perspective } = tracker;
  const ui = uiOf(tracker.procedure);
  const isRunning = view.status === "running";
  const withBars = runnersWithBars(tracker);
  const ahead = isRunning ? ui.ahead(tracker) : {};
  const buttons = [isGM && undoButtons(tracker), viewButtons(tracker, navigation, isSlim), isGM && moreButton(tracker)];
  const list = (): Pieces =>
    isRunning ? [isGM && barsForGm(tracker, withBars), ahead.notes, sidesOf(tracker)] : aftermathOf(tracker);
  const flow = isGM && (isRunning ? ui.flow(tracker) : buttonsAfterEnd(tracker, navigation));
  return pagePiece({
    classes: classes("ct-body ct-playing", coloursFor(perspective), isSlim && "ct-slim", isGM && "ct-gm"),
    tabs: tabsOf(tracker, navigation),
    stage: stageOf(tracker, headOf(tracker, buttons), highlights),
    menu: moreMenu(tracker, navigation),
    first: [firstNotices(tracker), ahead.fork],
    next:
      isRunning || isGM
        ? { status: isRunning ? statusOf(tracker) : undefined, isYours: isYourMove(tracker), buttons: flow }
        : undefined,
    dock: isGM ? [] : barsForPlayer(tracker, withBars, isSlim),
    afterthoughts: afterthoughtsOf(tracker, withBars),
    list: isSlim ? undefined : { label: t("board"), content: list() },
    notices: laterNotices(tracker),
    news: isRunning ? latestNews(tracker) : undefined,
  });
}

const emptyPiece = layout<{ notices: Pieces }>("tracker/empty");

/** `lost` is the id of the chase that was showing, which a player is told of if it has been damaged. */
export function emptyPage(controls: Controls, navigation: Navigation, lost: string): Piece {
  const { isGM } = game.user;
  const isLost = damagedChases().some(({ id }) => id === lost);
  const text = !homeScene()
    ? t("refusal.noScene")
    : t(!isGmConnected() ? "empty.noGm" : isGM ? "empty.gm" : "empty.player");
  return emptyPiece({
    notices: [
      isGM
        ? damageNotices(controls, navigation.open)
        : isLost && notice({ icon: "triangle-exclamation", tone: "urgent", text: t("empty.damaged") }),
      notice({ icon: "person-running", text, buttons: isGM && newChaseButton(controls, navigation, true) }),
    ],
  });
}
