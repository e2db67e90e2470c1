import type { Side } from "../../../basics/fields";
import { named, phrase } from "../../../basics/phrase";
import { nextNpcMove } from "../../../engine/deciding/npc";
import type { CommonView } from "../../../engine/visibility/view";
import { t } from "../../../foundry/i18n";
import { playNpcs } from "../../../foundry/transport/autoplay";
import { explained } from "../../../ui/parts/controls";
import type { Pieces } from "../../../ui/parts/layout";
import type { Notice } from "../../../ui/parts/notice";
import { isYourMove } from "../../../ui/tracker/bars";
import { overrideButton } from "../../../ui/tracker/override";
import type { Tracker } from "../../../ui/tracker/tracker";
import { yetToAct, type PointsChase } from "../rules/chase";
import type { PointsCommand } from "../rules/commands";
import type { PointsQuestion, PointsRunnerView, PointsView } from "../rules/view";

// Whose move it is, and the GM's buttons that move a points chase along.

export type PointsTracker = Tracker<PointsChase, CommonView & PointsView, PointsCommand>;

function leftOn({ view, chase }: PointsTracker, side: Side | null): PointsRunnerView[] {
  const left = side ? yetToAct(chase, side) : [];
  return view.runners.filter(({ id }) => left.some((runner) => runner.id === id));
}

export function waitingFor(tracker: PointsTracker): PointsRunnerView[] {
  return leftOn(tracker, tracker.view.turn);
}

export function pointsStatus(tracker: PointsTracker): string {
  const { view, isGM } = tracker;
  const names = waitingFor(tracker).map(named);
  if (view.fork && view.turn !== "hunters") return t(`points.status.${isGM ? "preyChoose" : "choose"}`);
  if (isYourMove(tracker)) return t("status.yours");
  return names.length > 0 ? tracker.t("status.waiting", { names }) : t(`status.roundOver.${isGM ? "gm" : "player"}`);
}

/** A player always sees their own, except at a fork. The GM sees the side that is up. */
export function pointsPlaying({ view, isGM }: PointsTracker): PointsRunnerView[] {
  return view.runners.filter(
    ({ side, seat }) =>
      side !== view.steady && seat !== "conveyance" && !(side === "prey" && view.fork) && (!isGM || side === view.turn),
  );
}

export function pointsFlow(tracker: PointsTracker): Pieces {
  const { view, stored } = tracker;
  const upNow = waitingFor(tracker);
  // Those that come and go stand first, so that End round never moves under the pointer.
  return [
    nextNpcMove(tracker) &&
      tracker.button({
        ...explained("points.playNpcs"),
        icon: "robot",
        primary: true,
        press: () => playNpcs(stored.id),
      }),
    view.turn &&
      overrideButton(tracker, { ...explained("points.endTurn"), icon: "forward-step" }, { do: "endTurn" }, upNow),
    overrideButton(
      tracker,
      { ...explained("points.endRound"), icon: "forward-fast", primary: !view.turn },
      { do: "endRound" },
      [...upNow, ...leftOn(tracker, view.turn === "prey" ? "hunters" : null)],
    ),
  ];
}

/** What the GM is offered when a side is stuck (P9). */
export function stuckQuestion(tracker: PointsTracker, { side }: PointsQuestion): Notice {
  return {
    icon: "signs-post",
    text: t("points.stuck.ask", { side: phrase(`side.${side}`) }),
    buttons: [
      tracker.button({ label: t("points.stuck.found"), send: { do: "wayRound", side } }),
      tracker.button({ label: t("question.carryOn"), send: { do: "wayRound", side, found: false } }),
    ],
  };
}
