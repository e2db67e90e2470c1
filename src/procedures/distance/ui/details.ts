import { phrase, plural } from "../../../basics/phrase";
import { isInChase } from "../../../engine/state/chase";
import { say, t } from "../../../foundry/i18n";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { RunnerDetails } from "../../../ui/procedure-ui";
import { AIMED_GAMBITS } from "../rules/facts";
import type { DistanceRunnerView } from "../rules/view";
import { fatigueButtonsFor } from "./fatigue";
import { modeLabel } from "./options";
import { askPlace } from "./prompts";
import { FATIGUE_ICON, type DistanceTracker } from "./turn";

// What a distance chase adds to a runner's row.

const badgePiece = layout<{
  gap?: string;
  trend?: { label: string; icon: string };
  fatigue?: { text: string; label: string; icon: string };
}>("distance/badge");

/** A crew's gap is on its driver's row, and its fatigue on the row of whoever bears it. */
function badgeOf(tracker: DistanceTracker, runner: DistanceRunnerView, bearsFatigue: boolean): Piece {
  const { gap, side, fatigue, aboard } = runner;
  const hasGap = isInChase(runner) && aboard === null;
  const trend = hasGap && side === "prey" ? runner.trend : 0;
  const length = { metres: Math.abs(gap ?? 0) };
  return badgePiece({
    gap: !hasGap || !gap ? undefined : gap < 0 ? tracker.t("track.behind", { gap: length }) : tracker.say(length),
    trend: trend
      ? {
          label: t(`story.result.veiled.${trend > 0 ? "gained" : "lost"}`),
          icon: trend > 0 ? "arrow-trend-up" : "arrow-trend-down",
        }
      : undefined,
    fatigue:
      tracker.view.tiring && bearsFatigue
        ? {
            text: say(fatigue ?? "?"),
            label: t("fatigue.label", { fatigue: fatigue ?? phrase("roll.secret") }),
            icon: FATIGUE_ICON,
          }
        : undefined,
  });
}

/** What bears on a runner's next roll, and where it comes from. */
function edgeTags(tracker: DistanceTracker, { edge, winded, sways }: DistanceRunnerView): string[] {
  const affected = AIMED_GAMBITS.flatMap((gambit) => {
    const [first] = sways.filter((effect) => effect.gambit === gambit);
    const isLater = first?.isLater && tracker.view.obstacle;
    return first ? t(`gambit.tag.${gambit}.${isLater ? "later" : "now"}`) : [];
  });
  const reasons = [...affected, ...(winded > 0 ? [say(plural("gambit.tag.winded", winded))] : [])];
  return reasons.length > 0 || edge === 0 ? reasons : [t(edge > 0 ? "roll.advantage" : "roll.disadvantage")];
}

function answerTag({ answer, gambit, seat, total, awaited }: DistanceRunnerView): string | false {
  if (!answer) return awaited && t("did.awaited");
  const deed = gambit ?? (seat === "passenger" ? "holdOn" : seat === "driver" && answer === "dash" ? "drove" : answer);
  return total === null ? t(`did.${deed}`) : t("did.withTotal", { deed: t(`did.${deed}`), total });
}

export function distanceDetails(tracker: DistanceTracker, runner: DistanceRunnerView): RunnerDetails {
  const { id, seat } = runner;
  const { gm, view } = tracker;
  const conveyance = view.runners.find((one) => one.seat === "conveyance" && one.aboard === (runner.aboard ?? id));
  const isCarrier = conveyance ? conveyance.id === id : seat !== "passenger";
  const tags = [
    answerTag(runner),
    isCarrier && !tracker.identify(id).unknown && modeLabel(runner.mode),
    ...(isInChase(runner) ? edgeTags(tracker, runner) : []),
    runner.weak && tracker.view.tiring && t("fatigue.weak"),
  ];
  return {
    tags: tags.flatMap((text) => (text ? { text } : [])),
    badge: badgeOf(tracker, runner, isCarrier),
    rulings: () =>
      gm?.button({
        label: t(tracker.view.tiring ? "ruling.place" : "ruling.gap"),
        icon: "ruler",
        press: () => askPlace(gm, runner),
      }),
    more: () => gm && fatigueButtonsFor(gm, id),
  };
}
