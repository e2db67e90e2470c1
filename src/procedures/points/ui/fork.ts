import { plural, prose } from "../../../basics/phrase";
import { isInChase } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, saySentences, t } from "../../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { wayPhrase, waysLine } from "../../../ui/parts/obstacle-words";
import type { PointsTracker } from "./turn";

const forkPiece = layout<{ title: string; branches: Piece[] }>("points/fork");

/** A player sees each way with their own check and chance, as they will on their buttons. */
function waysFor({ own }: PointsTracker, branch: number, chooser: RunnerView): string {
  const ways = own
    .waysAtFork(branch, chooser.id)
    .map(({ label, check, chance }) => wayPhrase(label, say(check), chance === undefined ? "" : { chance }));
  return t("way.list", { ways });
}

/** Any of the prey's players chooses, or the GM for them (O10). */
export function forkChoice(tracker: PointsTracker): Pieces {
  const { view, isGM } = tracker;
  const chooser = view.runners.find((runner) => runner.side === "prey" && runner.mine && isInChase(runner));
  // Anyone else reads the fork on the stage.
  if (!chooser) return undefined;
  const branches = view.fork?.map(({ name, approaches, needed }, branch) => {
    const hint = saySentences([
      plural("points.takes", needed),
      isGM ? waysLine(approaches, tracker.dice) : waysFor(tracker, branch, chooser),
    ]);
    return tracker.button({
      label: say(prose(name)),
      icon: "code-fork",
      hint,
      explanation: hint,

      send: { do: "choose", branch, by: isGM ? undefined : chooser.id },
    });
  });
  return branches && forkPiece({ title: t("points.fork"), branches });
}
