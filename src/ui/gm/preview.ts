import { prose } from "../../basics/phrase";
import { hasRules, mishapAt } from "../../engine/state/approaches";
import { say, t } from "../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../parts/layout";
import { hidingLine, mishapLine, secretLine, waysLine } from "../parts/obstacle-words";
import { confirming } from "../parts/prompt";
import type { GmTracker } from "../tracker/tracker";
import { asPlaceable, drawButton, pickButton, revealObstacle } from "./prompts/obstacles";

const previewPiece = layout<{
  onlyYou: string;
  name: string;
  text?: string;
  secret?: string;
  notes: string[];
  buttons: Pieces;
}>("tracker/preview");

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
