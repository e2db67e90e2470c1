import { t } from "../../foundry/i18n";
import { secretsToKeep } from "../../rules/secrets";
import { stepToRedo, stepToUndo } from "../../rules/timeline";
import type { Desk } from "./desk";
import { headlineOf } from "./news";

/** Undo and Redo name their step, in the tooltip and in the command, so that a click takes no other by surprise. */
export function undoButtons(desk: Desk): object {
  const { timeline } = desk.stored;
  const [undo, redo] = [stepToUndo(timeline), stepToRedo(timeline)];
  const earlier = timeline.now.earlier?.head.after;
  const keeps = earlier && secretsToKeep(desk.chase, earlier, desk.sight.lookups) ? [t("flow.keepsSecrets")] : [];
  return {
    undo: {
      command: { do: "undo", step: undo?.entry.id },
      hint: undo && [headlineOf(desk, undo), ...keeps].join("\n"),
      blocked: !undo && t("refusal.nothingToUndo"),
    },
    redo: {
      command: { do: "redo", step: redo?.entry.id },
      hint: redo && headlineOf(desk, redo),
      blocked: !redo && t("refusal.nothingToRedo"),
    },
  };
}
