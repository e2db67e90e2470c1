import { stepToRedo, stepToUndo } from "../../engine/log/timeline";
import { secretsToKeep } from "../../engine/visibility/secrets";
import { t } from "../../foundry/i18n";
import type { Pieces } from "../parts/layout";
import { headlineOf } from "./news";
import type { Tracker } from "./tracker";

/** Undo and Redo name their step, in the tooltip and in the command, so that a click takes no other by surprise. */
export function undoButtons(tracker: Tracker): Pieces {
  const { timeline } = tracker.stored;
  const [undo, redo] = [stepToUndo(timeline), stepToRedo(timeline)];
  const earlier = timeline.now.earlier?.head.after;
  const keeps = earlier && secretsToKeep(tracker.chase, earlier, tracker.lookups) ? [t("flow.keepsSecrets")] : [];
  return [
    tracker.button({
      label: t("flow.undo"),
      hint: undo && [headlineOf(tracker, undo), ...keeps].join("\n"),
      blocked: undo ? undefined : t("refusal.nothingToUndo"),
      icon: "rotate-left",
      bare: true,
      key: "undo",
      send: { do: "undo", step: undo?.entry.id },
    }),
    tracker.button({
      label: t("flow.redo"),
      hint: redo && headlineOf(tracker, redo),
      blocked: redo ? undefined : t("refusal.nothingToRedo"),
      icon: "rotate-right",
      bare: true,
      key: "redo",
      send: { do: "redo", step: redo?.entry.id },
    }),
  ];
}
