import { named } from "../../basics/phrase";
import { stopsToNote } from "../../engine/rules/stops";
import { getRunner } from "../../engine/state/chase";
import { causeOfStop } from "../../engine/story/powers";
import { t } from "../../foundry/i18n";
import type { Piece, Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import type { GmTracker } from "../tracker/tracker";

// Why a runner cannot move, and what the GM can do about it (S6). Play does not wait for an answer.

function stopNotice(tracker: GmTracker, runner: string): Piece {
  return notice({
    icon: "ban",
    tone: "quiet",
    text: tracker.say(causeOfStop(runner, getRunner(tracker.chase, runner).stop ?? {})),
    buttons: [
      tracker.button({ label: t("stop.out"), key: `stop-out-${runner}`, send: { do: "out", runner } }),
      tracker.button({ label: t("stop.runOn"), key: `stop-on-${runner}`, send: { do: "runOn", runner } }),
    ],
  });
}

/** An undo takes back what the chase knew of an actor, but not the actor's condition. */
function undoneNotice(tracker: GmTracker): Pieces {
  const names = tracker.timeline.undone ? stopsToNote(tracker).map(({ runner }) => named(runner)) : [];
  return (
    names.length > 0 &&
    notice({
      icon: "ban",
      tone: "quiet",
      text: tracker.t("stop.unread", { names }),
      buttons: tracker.button({ label: t("question.carryOn"), key: "read-sheets", send: { do: "readSheets" } }),
    })
  );
}

export function stopNotices(tracker: GmTracker): Pieces {
  const stopped = tracker.view.questions.flatMap(({ about, runner }) => (about === "stopped" && runner) || []);
  return [stopped.map((runner) => stopNotice(tracker, runner)), undoneNotice(tracker)];
}
