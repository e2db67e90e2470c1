import type { Side } from "../../../basics/fields";
import { named } from "../../../basics/phrase";
import { nextNpcMove } from "../../../engine/deciding/npc";
import type { CommonView } from "../../../engine/visibility/view";
import { t } from "../../../foundry/i18n";
import { playNpcs } from "../../../foundry/transport/autoplay";
import { explained } from "../../../ui/parts/controls";
import type { Pieces } from "../../../ui/parts/layout";
import type { Notice } from "../../../ui/parts/notice";
import { isYourMove } from "../../../ui/tracker/bars";
import { overrideButton } from "../../../ui/tracker/override";
import { askEnding } from "../../../ui/tracker/prompts/whole-chase";
import type { Tracker } from "../../../ui/tracker/tracker";
import type { ClockChase } from "../rules/chase";
import type { ClockCommand } from "../rules/commands";
import { waitsAtFork } from "../rules/round-obstacles";
import type { ClockRunnerView, ClockView } from "../rules/view";

// Whose move it is, and the GM's buttons that move a clock chase along.

export type ClockTracker = Tracker<ClockChase, CommonView & ClockView, ClockCommand>;

/** It holds an action, and the other side has done something to spend it on. */
function mayContest({ deeds }: ClockView, { held, side }: ClockRunnerView): boolean {
  return held > 0 && deeds.some((deed) => deed.side !== side);
}

/** Those who can act or must roll now. A runner whose attack waits for a defence is not one of them. */
export function waitingFor({ view }: ClockTracker): ClockRunnerView[] {
  const opposed = view.checks.filter(({ slot }) => slot === "against");
  return view.runners.filter((runner) => {
    if (view.checks.some((check) => check.runner === runner.id)) return true;
    if (opposed.some(({ by }) => by === runner.id)) return false;
    return view.turn ? runner.side === view.turn && runner.left > 0 : !runner.npc && mayContest(view, runner);
  });
}

export function clockStatus(tracker: ClockTracker): string {
  const { view, isGM } = tracker;
  const names = waitingFor(tracker).map(named);
  const contestsOnly = view.turn === null && view.checks.length === 0;
  if (!view.first && waitsAtFork(tracker.chase)) return t(`status.fork.${isGM ? "gm" : "player"}`);
  if (isYourMove(tracker)) return t(contestsOnly ? "status.mayContest" : "status.yours");
  if (names.length > 0) return tracker.t(contestsOnly ? "status.holding" : "status.waiting", { names });
  return t(`status.${view.first ? "roundOver" : "initiative"}.${isGM ? "gm" : "player"}`);
}

/** A player always sees their own. The GM sees the side that is up, all turn long, so that rows stay where they are. */
export function clockPlaying({ view, isGM }: ClockTracker): ClockRunnerView[] {
  return view.runners.filter(
    (runner) => runner.actions > 0 && (!isGM || runner.side === view.turn || mayContest(view, runner)),
  );
}

/** The players' runners who could still contest. The actions that are left become runs, which a held one could contest too. */
function holders(view: ClockView): ClockRunnerView[] {
  const hasRivalLeft = (own: Side): boolean => view.runners.some(({ side, left }) => side !== own && left > 0);
  return view.runners.filter(
    (runner) => !runner.npc && (mayContest(view, runner) || (runner.held > 0 && hasRivalLeft(runner.side))),
  );
}

export function clockFlow(tracker: ClockTracker): Pieces {
  const { view, stored } = tracker;
  if (!view.first && waitsAtFork(tracker.chase)) return [];
  if (!view.first)
    return tracker.button({ label: t("flow.initiative"), icon: "dice", primary: true, send: { do: "initiative" } });
  const npcsAreNext = nextNpcMove(tracker) !== null;
  const yetToAct = view.runners.filter(({ left }) => left > 0);
  const upNow = yetToAct.filter(({ side }) => side === view.turn);
  // Those that come and go stand first, so that End round never moves under the pointer.
  return [
    npcsAreNext &&
      tracker.button({ ...explained("flow.playNpcs"), icon: "robot", primary: true, press: () => playNpcs(stored.id) }),
    view.turn &&
      overrideButton(tracker, { ...explained("flow.endTurn"), icon: "forward-step" }, { do: "endTurn" }, upNow),
    overrideButton(
      tracker,
      { ...explained("flow.endRound"), icon: "forward-fast", primary: !view.turn && !npcsAreNext },
      { do: "endRound" },
      [...holders(view), ...(view.turn === view.first ? yetToAct : upNow)],
    ),
  ];
}

/** What the GM is offered when rounds keep tying (C18). */
export function tiesQuestion(tracker: ClockTracker): Notice {
  return {
    icon: "scale-balanced",
    text: t("question.ties.ask"),
    buttons: [
      !tracker.view.risky && tracker.button({ label: t("question.ties.risky"), send: { do: "shakeUp", how: "risky" } }),
      tracker.button({ label: t("question.ties.obstacles"), send: { do: "shakeUp", how: "obstacles" } }),
      tracker.button({ label: t("more.end"), key: "tied-end", press: () => askEnding(tracker) }),
      tracker.button({ label: t("question.carryOn"), send: { do: "shakeUp", how: "nothing" } }),
    ],
  };
}
