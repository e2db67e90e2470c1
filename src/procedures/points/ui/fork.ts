import { phrase, plural, prose, type Part } from "../../../basics/phrase";
import { approachesAt, chancesAt, specOfApproach } from "../../../engine/state/approaches";
import { getRunner, isInChase } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { say, saySentences, t } from "../../../foundry/i18n";
import { layout, type Piece, type Pieces } from "../../../ui/parts/layout";
import { waysLine } from "../../../ui/parts/obstacle-words";
import { forkAhead } from "../rules/chase";
import type { PointsTracker } from "./turn";

const forkPiece = layout<{ title: string; branches: Piece[] }>("points/fork");

/** A player sees each way with their own check and chance, as they will on their buttons. */
function waysFor(tracker: PointsTracker, branch: number, chooser: RunnerView): string {
  const { chase, perspective, lookups } = tracker;
  const [runner, hazard] = [getRunner(chase, chooser.id), forkAhead(chase)?.[branch]];
  const ways = (hazard ? approachesAt(hazard, chase, "task") : []).map((approach) => {
    const { check = approach.check, label } = specOfApproach(approach, chase, runner, lookups)?.about ?? {};
    const isKept = chase.dice.typed || !perspective.seesDifficultyOf(approach);
    const chances = isKept ? null : chancesAt(approach, chase, runner, lookups);
    const terms: Part[] = [{ check, label }, chances ? { chance: chances.success + chances.critical } : ""];
    return phrase(approach.label ? "way.labelled" : "way.unlabelled", { label: prose(approach.label), terms });
  });
  return t("way.list", { ways });
}

/** Any of the prey's players chooses, or the GM for them (O10). */
export function forkChoice(tracker: PointsTracker): Pieces {
  const { view, isGM } = tracker;
  const chooser = view.runners.find((runner) => runner.side === "prey" && runner.mine && isInChase(runner));
  const branches = view.fork?.map(({ name, approaches, needed }, branch) => {
    const hint = saySentences([
      plural("points.takes", needed),
      isGM || !chooser ? waysLine(approaches, tracker.chase.dice) : waysFor(tracker, branch, chooser),
    ]);
    return tracker.button({
      label: say(prose(name)),
      icon: "code-fork",
      hint,
      explanation: hint,
      blocked: chooser ? undefined : t("refusal.preyOnly"),
      send: { do: "choose", branch, by: isGM ? undefined : chooser?.id },
    });
  });
  return branches && forkPiece({ title: t("points.fork"), branches });
}
