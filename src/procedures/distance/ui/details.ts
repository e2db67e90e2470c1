import { phrase, plural } from "../../../basics/phrase";
import type { Mode } from "../../../engine/runners/runner";
import { isInChase } from "../../../engine/state/chase";
import { say, t } from "../../../foundry/i18n";
import { layout, type Piece } from "../../../ui/parts/layout";
import type { RunnerDetails } from "../../../ui/procedure-ui";
import { AIMED_GAMBITS } from "../rules/facts";
import type { DistanceRunnerView } from "../rules/view";
import { fatigueButtonsFor } from "./fatigue";
import { askPlace } from "./prompts";
import { FATIGUE_ICON, type DistanceTracker } from "./turn";

// What a distance chase adds to a runner's row.

const TRENDS = {
  gained: { icon: "arrow-trend-up", favours: "prey" },
  lost: { icon: "arrow-trend-down", favours: "hunters" },
};

const badgePiece = layout<{
  gap?: string;
  trend?: { label: string; icon: string; favours: string };
  fatigue?: { text: string; label: string; icon: string };
}>("distance/badge");

/** A crew's gap is on its driver's row, and its fatigue on the row of whoever tires. */
function badgeOf(tracker: DistanceTracker, runner: DistanceRunnerView, tires: boolean): Piece {
  const hasGap = isInChase(runner) && runner.aboard === null;
  const gap = hasGap ? (runner.gap ?? 0) : 0;
  const length = { metres: Math.abs(gap) };
  const trend = runner.trend > 0 ? "gained" : "lost";
  const hasTrend = hasGap && runner.side === "prey" && runner.trend !== 0;
  const { fatigue } = runner;
  const label = t("fatigue.label", { fatigue: fatigue ?? phrase("roll.secret") });
  return badgePiece({
    gap: gap === 0 ? undefined : gap < 0 ? tracker.t("track.behind", { gap: length }) : tracker.say(length),
    trend: hasTrend ? { label: t(`story.result.veiled.${trend}`), ...TRENDS[trend] } : undefined,
    fatigue: tracker.view.tiring && tires ? { text: say(fatigue ?? "?"), label, icon: FATIGUE_ICON } : undefined,
  });
}

/** What affects a runner's next roll, and where it comes from. */
function edgeTags(tracker: DistanceTracker, { edge, winded, sways }: DistanceRunnerView): string[] {
  const affected = AIMED_GAMBITS.flatMap((gambit) => {
    const first = sways.find((effect) => effect.gambit === gambit);
    const isLater = first?.isLater && tracker.view.obstacle;
    return first ? t(`gambit.tag.${gambit}.${isLater ? "later" : "now"}`) : [];
  });
  const reasons = [...affected, ...(winded > 0 ? [say(plural("gambit.tag.winded", winded))] : [])];
  return reasons.length > 0 || edge === 0 ? reasons : [t(edge > 0 ? "roll.advantage" : "roll.disadvantage")];
}

function answerTag({ answer, gambit, seat, total, awaited, stopped }: DistanceRunnerView): string | false {
  if (stopped) return false;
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
    runner.holds > 0 && say(plural("catch.holding", runner.holds)),
    runner.weak && tracker.view.tiring && t("fatigue.weak"),
  ];
  const placeLabel = view.tiring ? "ruling.place" : "ruling.gap";
  return {
    tags: tags.flatMap((text) => (text ? { text } : [])),
    badge: badgeOf(tracker, runner, isCarrier),
    rulings: () => gm?.button({ label: t(placeLabel), icon: "ruler", press: () => askPlace(gm, runner) }),
    more: () => gm && fatigueButtonsFor(gm, id),
  };
}

export function modeLabel(mode: Mode | null): string | undefined {
  return mode && mode !== "foot" ? t(`mode.${mode}`) : undefined;
}
