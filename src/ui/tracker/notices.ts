import { named } from "../../basics/phrase";
import type { RunnerView } from "../../engine/visibility/view";
import { t } from "../../foundry/i18n";
import { rememberRuling } from "../../foundry/storage/rulings";
import { undoNotice } from "../gm/history";
import { markingNotice } from "../gm/map";
import { mishapNotices } from "../gm/mishaps";
import { previewNotice } from "../gm/preview";
import { readyRulings, unruledOf } from "../gm/rulings";
import { stopNotices } from "../gm/stops";
import type { Piece, Pieces } from "../parts/layout";
import { notice, type Notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import { uiOf } from "../procedure-ui";
import { appealNotices } from "./appeals";
import { checkNotices } from "./open-checks";
import { askAboutAction } from "./prompts/action";
import type { GmTracker, Tracker } from "./tracker";

/** An item only has a ruling here if the GM has undone its use, so that ruling goes too. */
async function dismiss(tracker: GmTracker, by: string, request: string): Promise<void> {
  const { kind, label } = unruledOf(tracker, by)?.power ?? {};
  await tracker.send({ do: "lower", by }, request);
  if (kind && label) await rememberRuling(label);
}

function handNotice(tracker: Tracker, runner: RunnerView): Piece | undefined {
  const { id, name, hand } = runner;
  if (hand === null) return undefined;
  const raised = { icon: "hand-point-up", text: t("story.hand", { name }), quote: hand };
  const { gm } = tracker;
  if (!gm) return notice(raised);
  const item = unruledOf(gm, id);
  const ready = item && readyRulings(gm, runner, item);
  const press = (): Promise<void> => askAboutAction(tracker, runner, "idea");
  const buttons = [
    ready?.buttons,
    tracker.button({ ...confirming("hand.rule"), primary: !ready, icon: "gavel", key: `rule-${id}`, press }),
    tracker.button({ label: t("hand.dismiss"), key: `dismiss-${id}`, press: (request) => dismiss(gm, id, request) }),
  ];
  const asked = ready && { text: t("power.asks", { name, power: hand }), quote: undefined, afterword: ready.afterword };
  return notice({ ...raised, ...asked, tone: "urgent", buttons });
}

function strandedQuestion(tracker: GmTracker, runner: string): Notice {
  return {
    icon: "anchor",
    text: tracker.t("question.stranded.ask", { name: named(runner), terrain: { terrain: tracker.terrain } }),
    buttons: [
      tracker.button({ label: t("question.stranded.left"), key: `left-${runner}`, send: { do: "out", runner } }),
      tracker.button({ label: t("question.stranded.on"), key: `cross-${runner}`, send: { do: "cross", runner } }),
    ],
  };
}

function questionNotices(tracker: GmTracker): Pieces {
  return tracker.view.questions
    .filter(({ about }) => about !== "stopped")
    .map((one) => {
      const asked =
        one.about === "stranded" && one.runner
          ? strandedQuestion(tracker, one.runner)
          : uiOf(tracker).question?.(tracker, one);
      return asked && notice({ ...asked, tone: "urgent", isNews: true });
    });
}

/** What play cannot go on without. It stands above the buttons. */
export function firstNotices(tracker: Tracker): Pieces {
  const { view, noGm, gm } = tracker;
  return [
    !!noGm && view.status === "running" && notice({ icon: "plug-circle-xmark", tone: "urgent", text: noGm }),
    gm ? [markingNotice(gm), previewNotice(gm), questionNotices(gm)] : checkNotices(tracker, true),
  ];
}

/** These can come at any time, so they stand last, where they move no button from under the pointer. */
export function laterNotices(tracker: Tracker): Pieces {
  const { gm, view } = tracker;
  return [
    gm && [
      view.runners.map((runner) => handNotice(gm, runner)),
      checkNotices(gm, true),
      stopNotices(gm),
      mishapNotices(gm),
      undoNotice(gm),
    ],
    appealNotices(tracker),
  ];
}

/** What a player can do nothing about is in the list, where it takes no room from their buttons. */
export function othersNotices(tracker: Tracker): Pieces {
  return (
    !tracker.isGM && [checkNotices(tracker, false), tracker.view.runners.map((runner) => handNotice(tracker, runner))]
  );
}
