import { phrase, plural } from "../../basics/phrase";
import { stepToRedo, stepToUndo, type Step } from "../../engine/log/timeline";
import { storyOf } from "../../engine/story/story";
import { secretsToKeep } from "../../engine/visibility/secrets";
import { say, t } from "../../foundry/i18n";
import { perspectiveFor, textFor } from "../../foundry/storage/situation";
import { textsIn, type Piece, type Pieces } from "../parts/layout";
import { notice } from "../parts/notice";
import { sentencesOfNews } from "../tracker/news";
import type { GmTracker } from "../tracker/tracker";

/** Undo and Redo name their step, in the tooltip and in the command, so that a click takes no other by surprise. */
export function undoButtons(tracker: GmTracker): Pieces {
  const { timeline } = tracker.stored;
  const earlier = timeline.now.earlier?.head.after;
  const keeps = earlier && secretsToKeep(tracker.chase, earlier, tracker.lookups) && t("flow.keepsSecrets");
  const button = (key: "undo" | "redo", icon: string, step: Step | undefined, note?: string | false | null): Piece =>
    tracker.button({
      label: t(`flow.${key}`),
      hint: step && textsIn(headlineOf(tracker, step), note).join("\n"),
      blocked: step ? undefined : t(key === "undo" ? "refusal.nothingToUndo" : "refusal.nothingToRedo"),
      icon,
      bare: true,
      repeats: true,
      key,
      send: { do: key, step: step?.entry.id },
    });
  return [
    button("undo", "rotate-left", stepToUndo(timeline), keeps),
    button("redo", "rotate-right", stepToRedo(timeline)),
  ];
}

/** Says what Undo has taken back, for as long as Redo can bring it again. */
export function undoNotice(tracker: GmTracker): Pieces {
  const { undone } = tracker.stored.timeline;
  let steps = 0;
  for (let one = undone; one; one = one.later) steps++;
  const text = undone && say(plural("flow.undone", steps, { what: headlineOf(tracker, undone.point.made) }));
  return !!text && notice({ icon: "rotate-left", tone: "quiet", text });
}

/** What a step was, in a line. It may have been undone. */
function headlineOf({ stored }: GmTracker, step: Step): string {
  const perspective = perspectiveFor(stored, game.user, step);
  const lines = storyOf(stored.procedure, step, perspective);
  const first = lines.find(({ style }) => style === "banner") ?? lines[0];
  const texts = [...new Set([lines[0], first])].flatMap((line) => (line ? [line.text] : []));
  const changed = "amends" in step.entry ? [phrase("log.amended")] : [];
  return sentencesOfNews([...changed, ...texts], textFor(stored, perspective)) || t("log.quietStep");
}
