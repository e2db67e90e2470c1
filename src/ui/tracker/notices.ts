import { prose } from "../../basics/phrase";
import { hasRules, mishapAt } from "../../engine/state/approaches";
import type { RunnerView } from "../../engine/visibility/view";
import { say, t } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { hidingLine, mishapLine, secretLine, waysLine } from "../parts/obstacle-words";
import { confirming } from "../parts/prompt";
import { uiOf } from "../procedure-ui";
import { appealNotices } from "./appeal-notices";
import { markingNotice } from "./map";
import { mishapNotices } from "./mishaps";
import { checkNotices } from "./open-checks";
import { asPlaceable, drawButton, pickButton, revealObstacle } from "./prompts/obstacles";
import type { Tracker } from "./tracker";

const previewPiece = layout<{
  onlyYou: string;
  name: string;
  text?: string;
  secret?: string;
  notes: string[];
  buttons: Pieces;
}>("tracker/preview");

function previewNotice(tracker: Tracker): Piece | undefined {
  const { chase, local } = tracker;
  if (!local.preview || chase.status !== "running") return undefined;
  const { obstacle, placing } = local.preview;
  const ready = asPlaceable(tracker, local.preview);
  return previewPiece({
    onlyYou: t("preview.onlyYou"),
    name: say(prose(obstacle.name)),
    text: say(prose(obstacle.text ?? "")),
    secret: secretLine(obstacle.secret),
    notes: [
      (hasRules(obstacle, chase) && waysLine(obstacle.approaches ?? [])) || [],
      mishapLine(mishapAt(obstacle, chase)) ?? [],
      placing.hiding ? hidingLine(placing.hiding(obstacle, chase.terrain)) : [],
      ready ? [] : t("preview.waits"),
    ].flat(),
    buttons: [
      tracker.button({
        label: t("common.cancel"),
        key: "no-preview",
        press: () => tracker.change({ preview: undefined }),
      }),
      ready && [
        pickButton(tracker, ready.placing, { key: "preview-pick" }),
        drawButton(
          tracker,
          { ...ready.placing, avoid: obstacle.name },
          { label: t("obstacle.redraw"), icon: "rotate", key: "preview-redraw" },
        ),
        tracker.button({
          ...confirming("preview.reveal"),
          icon: "eye",
          press: (request) => revealObstacle(tracker, ready, request),
        }),
      ],
    ],
  });
}

function handNotice(tracker: Tracker, runner: RunnerView): Piece | undefined {
  const { id, name, hand } = runner;
  if (hand === null) return undefined;
  const raised = { icon: "hand-point-up", text: t("story.hand", { name }), quote: hand };
  if (!tracker.isGM) return notice(raised);
  const press = (): Promise<void> => uiOf(tracker.procedure).askAboutIdea(tracker, runner);
  const buttons = [
    tracker.button({ ...confirming("hand.rule"), icon: "gavel", key: `rule-${id}`, press }),
    tracker.button({ label: t("hand.dismiss"), send: { do: "lower", by: id } }),
  ];
  return notice({ ...raised, tone: "urgent", buttons });
}

/** What play cannot go on without. These come of a step or of this user's own click, so they can stand above the buttons. */
export function firstNotices(tracker: Tracker): Pieces {
  const { view, noGm, procedure } = tracker;
  return [
    !!noGm && view.status === "running" && notice({ icon: "plug-circle-xmark", tone: "urgent", text: noGm }),
    markingNotice(tracker),
    previewNotice(tracker),
    view.questions.map((question) =>
      notice({ ...uiOf(procedure).question(tracker, question), tone: "urgent", isNews: true }),
    ),
  ];
}

/** These can come at any time, so they stand last, where they move no button from under the pointer. */
export function laterNotices(tracker: Tracker): Pieces {
  return [
    tracker.view.runners.map((runner) => handNotice(tracker, runner)),
    checkNotices(tracker),
    mishapNotices(tracker),
    appealNotices(tracker),
  ];
}
