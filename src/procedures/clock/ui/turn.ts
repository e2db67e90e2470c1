import type { Side } from "../../../basics/fields";
import { named } from "../../../basics/phrase";
import { isInChase } from "../../../engine/state/chase";
import { t } from "../../../foundry/i18n";
import { askEnding } from "../../../ui/gm/prompts/end-chase";
import { roundButtons } from "../../../ui/gm/rounds";
import { explained } from "../../../ui/parts/controls";
import type { Pieces } from "../../../ui/parts/layout";
import type { Notice } from "../../../ui/parts/notice";
import { isYourMove } from "../../../ui/tracker/status";
import type { GmTracker, Tracker } from "../../../ui/tracker/tracker";
import type { ClockTypes } from "../rules";
import { yetToAct } from "../rules/actions";
import type { ClockRunnerView, ClockView } from "../rules/view";

// Whose move it is, and the GM's buttons that move a clock chase along.

export type ClockTracker = Tracker<ClockTypes>;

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

export function clockStatus(tracker: ClockTracker): string | undefined {
  const { view, own } = tracker;
  const [names, reader] = [waitingFor(tracker).map(named), tracker.isGM ? "gm" : "player"] as const;
  if (!view.first && own.waitsAtFork) return t(`status.fork.${reader}`);
  if (names.length === 0) return view.first ? undefined : t(`status.initiative.${reader}`);
  if (view.turn !== null || view.checks.length > 0) return undefined;
  return isYourMove(tracker) ? t("status.mayContest") : tracker.t("status.holding", { names });
}

/** A player always sees their own. The GM sees the side that is up, all turn long, so that rows stay where they are. */
export function clockPlaying({ view, isGM }: ClockTracker): ClockRunnerView[] {
  return view.runners.filter(
    (runner) =>
      isInChase(runner) && runner.actions > 0 && (!isGM || runner.side === view.turn || mayContest(view, runner)),
  );
}

/** The players' runners who could still contest. The actions that are left become runs, which a held one could contest too. */
function holders(view: ClockView): ClockRunnerView[] {
  const hasRivalLeft = (own: Side): boolean => view.runners.some(({ side, left }) => side !== own && left > 0);
  return view.runners.filter(
    (runner) => !runner.npc && (mayContest(view, runner) || (runner.held > 0 && hasRivalLeft(runner.side))),
  );
}

export function clockFlow(tracker: GmTracker<ClockTypes>): Pieces {
  const { view, own } = tracker;
  if (view.first)
    return roundButtons(tracker, {
      yetToAct,
      wordsFor: (button) => explained(`flow.${button}`),
      alsoWait: holders(view),
    });
  return (
    !own.waitsAtFork &&
    tracker.button({ label: t("flow.initiative"), icon: "dice", primary: true, send: { do: "initiative" } })
  );
}

/** What the GM is offered when rounds keep tying (C18). */
export function tiesQuestion(tracker: GmTracker<ClockTypes>): Notice {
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
