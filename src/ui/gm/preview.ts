import { prose } from "../../basics/phrase";
import { dryRunOf } from "../../engine/deciding/dry-run";
import { hasRules, mishapAt } from "../../engine/state/approaches";
import { say, t } from "../../foundry/i18n";
import { layout, textsIn, type Piece, type Pieces } from "../parts/layout";
import { hidingLine, mishapLine, secretLine, waysLine } from "../parts/obstacle-words";
import { confirming } from "../parts/prompt";
import type { GmTracker, Preview } from "../tracker/tracker";
import { drawButton, pickButton, revealObstacle } from "./prompts/obstacles";

const previewPiece = layout<{
  onlyYou: string;
  name: string;
  text?: string;
  secret?: string;
  notes: string[];
  buttons: Pieces;
}>("tracker/preview");

/** The preview with the first of its ways that is still open. With none, it must wait. */
function asPlaceable(tracker: GmTracker, { placing, obstacle }: Preview): Preview | undefined {
  const first = placing.ways.findIndex((way) => !dryRunOf(tracker, Object.assign({ obstacle }, way)).objection);
  const [way, ...later] = first < 0 ? [] : placing.ways.slice(first);
  return way && { obstacle, placing: { ...placing, ways: [way, ...later] } };
}

export function previewNotice(tracker: GmTracker): Piece | undefined {
  const { chase, local } = tracker;
  if (!local.preview || chase.status !== "running") return undefined;
  const { obstacle, placing } = local.preview;
  const ready = asPlaceable(tracker, local.preview);
  return previewPiece({
    onlyYou: t("preview.onlyYou"),
    name: say(prose(obstacle.name)),
    text: say(prose(obstacle.text ?? "")),
    secret: secretLine(obstacle.secret),
    notes: textsIn(
      hasRules(obstacle, chase) && waysLine(obstacle.approaches ?? []),
      mishapLine(mishapAt(obstacle, chase)),
      placing.hiding && hidingLine(placing.hiding(obstacle, chase.terrain)),
      !ready && t("preview.waits"),
    ),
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
