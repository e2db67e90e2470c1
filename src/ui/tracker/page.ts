import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { isGmConnected } from "../../foundry/transport/election";
import { homeScene } from "../../foundry/transport/start";
import { damagedChases, damageNotices } from "../archive/archive";
import type { Controls } from "../parts/controls";
import { layout, piecesIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { uiOf } from "../procedure-ui";
import { saveJournal } from "../story/journal";
import { actionBars, runnersWithBars } from "./bars";
import { endingPage } from "./ending";
import { newChaseButton, trackerHeader, type Navigation } from "./header";
import { returnButton } from "./map";
import { latestNews } from "./news";
import { trackerNotices } from "./notices";
import { correctButton } from "./prompts/corrections";
import { runnerRow } from "./runner-row";
import { secondThoughts } from "./second-thoughts";
import type { Tracker } from "./tracker";

// All that the tracker shows: one chase, or that there is none.

const pagePiece = layout<{
  header: Piece;
  boardLabel: string;
  board: Piece;
  status?: string;
  bars: Piece[];
  afterthoughts: Piece[];
  notices: Pieces;
  hasFoot: boolean;
  news?: { text: string };
  flow: Pieces;
}>("tracker/page");

/** What a player can still change, apart from their runners' own rows. The GM has it under More. */
function afterthoughtsOf(tracker: Tracker, withBars: RunnerView[]): Piece[] {
  if (tracker.isGM) return [];
  const barless = tracker.view.runners.filter((runner) => runner.mine && !withBars.includes(runner));
  return piecesIn([barless.map(({ id }) => secondThoughts(tracker, id)), correctButton(tracker)]);
}

function buttonsAfterEnd(tracker: Tracker, navigation: Navigation): Pieces {
  return [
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

export function chasePage(tracker: Tracker, navigation: Navigation): Piece {
  const { isGM, view } = tracker;
  const { status } = view;
  const ui = uiOf(tracker.procedure);
  const isRunning = status === "running";
  const withBars = runnersWithBars(tracker);
  return pagePiece({
    header: trackerHeader(tracker, navigation),
    boardLabel: t("board"),
    board: isRunning ? ui.board(tracker, (runner) => runnerRow(tracker, runner)) : endingPage(tracker, status),
    status: isRunning ? ui.status(tracker) : undefined,
    bars: actionBars(tracker, withBars),
    afterthoughts: afterthoughtsOf(tracker, withBars),
    notices: trackerNotices(tracker),
    hasFoot: isRunning || isGM,
    news: isRunning ? { text: latestNews(tracker) } : undefined,
    flow: isGM && (isRunning ? ui.flow(tracker) : buttonsAfterEnd(tracker, navigation)),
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
