import { phrase } from "../../basics/phrase";
import { stepToRedo, stepToUndo, type Step } from "../../engine/log/timeline";
import { storyOf } from "../../engine/story/story";
import { secretsToKeep } from "../../engine/visibility/secrets";
import { t } from "../../foundry/i18n";
import { perspectiveFor, textFor } from "../../foundry/storage/situation";
import type { Pieces } from "../parts/layout";
import { sentencesOfNews } from "../tracker/news";
import type { GmTracker } from "../tracker/tracker";

/** Undo and Redo name their step, in the tooltip and in the command, so that a click takes no other by surprise. */
export function undoButtons(tracker: GmTracker): Pieces {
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

/** What a step was, in a line. It may have been undone. */
function headlineOf({ stored }: GmTracker, step: Step): string {
  const perspective = perspectiveFor(stored, game.user, step);
  const lines = storyOf(stored.procedure, step, perspective);
  const first = lines.find(({ style }) => style === "banner") ?? lines[0];
  const told = [...new Set([lines[0], first])].flatMap((line) => (line ? [line.text] : []));
  const amended = "amends" in step.entry ? [phrase("log.amended")] : [];
  return sentencesOfNews([...amended, ...told], textFor(stored, perspective)) || t("log.quietStep");
}
