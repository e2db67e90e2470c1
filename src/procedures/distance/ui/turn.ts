import { SIDES } from "../../../basics/fields";
import { named, phrase, type Key } from "../../../basics/phrase";
import { isNpc } from "../../../engine/runners/runner";
import { isInChase } from "../../../engine/state/chase";
import { runnersOn, type RunnerView } from "../../../engine/visibility/view";
import { t, unitOf } from "../../../foundry/i18n";
import { overrideButton } from "../../../ui/gm/override";
import { drawButton, pickButton } from "../../../ui/gm/prompts/obstacles";
import { explained } from "../../../ui/parts/controls";
import { CREW_ICON } from "../../../ui/parts/face";
import type { Piece, Pieces } from "../../../ui/parts/layout";
import type { Notice } from "../../../ui/parts/notice";
import { confirming, headingOf } from "../../../ui/parts/prompt";
import type { GmTracker, Placing, Sendable, Tracker } from "../../../ui/tracker/tracker";
import type { DistanceTypes } from "../rules";
import { waitsOnCatch } from "../rules/chase";
import { ANSWER_FOR_NPCS, type DistanceCommand } from "../rules/commands";
import { latestNumber, unanswered } from "../rules/track";
import { canHideAt } from "../rules/travel";
import type { DistanceQuestion, DistanceRunnerView } from "../rules/view";
import { struggleQuestion, tableQuestion, tableStatus } from "./catches";

// Whose move it is, and the GM's buttons that move a distance chase along.

export type DistanceTracker = Tracker<DistanceTypes>;

export const FATIGUE_ICON = "face-tired";

const QUESTION_ICONS = {
  falling: "person-falling",
  exhausted: FATIGUE_ICON,
  found: "magnifying-glass",
  driverless: CREW_ICON,
  dragging: "hourglass-end",
};

/** How many more obstacles "carry on" buys before the GM is asked again (D13). */
const DRAG_REPRIEVE = 3;

export function placingBy(...ways: Placing<DistanceCommand>["ways"]): Placing<DistanceCommand> {
  return { ways, hiding: canHideAt };
}

export function distanceStatus(tracker: DistanceTracker): string | undefined {
  const { view, isGM, local } = tracker;
  if (view.runners.some((runner) => runner.awaited)) return undefined;
  if (view.friendsCaught.length > 0) return tableStatus(tracker);
  if (tracker.own.isAtFork) return t(`status.fork.${isGM ? "gm" : "player"}`);
  const needsRuling = view.obstacle ?? tracker.objection({ do: "draw" }) ?? local.preview;
  return t(`status.${needsRuling ? "ruling" : "draw"}.${isGM ? "gm" : "player"}`);
}

/**
 * A player sees their own, unless the table is deciding. The GM sees the side that is up, until all of it has answered, and
 * is asked about a struggle.
 */
export function distancePlaying({ view, isGM }: DistanceTracker): DistanceRunnerView[] {
  const up = view.obstacle && view.runners.find((runner) => runner.awaited)?.side;
  if (view.runners.some(({ struggling }) => struggling) || view.friendsCaught.length > 0)
    return isGM ? [] : view.runners.filter(({ awaited }) => awaited);
  const hasAnswers = (runner: DistanceRunnerView): boolean =>
    (isInChase(runner) || runner.sidelined) &&
    runner.seat !== "conveyance" &&
    (runner.seat !== "passenger" || view.gambits || !isGM);
  return SIDES.flatMap((side) => (!isGM || side === up ? runnersOn(view, side) : [])).filter(hasAnswers);
}

function answerButtons(tracker: GmTracker<DistanceTypes>): Pieces {
  const left = SIDES.flatMap((side) => unanswered(tracker.chase, side));

  const areNpcsUp = tracker.view.runners.some(({ npc, awaited }) => npc && awaited);
  const blocked = areNpcsUp ? tracker.objection(ANSWER_FOR_NPCS) : undefined;
  const forEveryone: DistanceCommand = { do: "answerFor", who: "everyone", approaches: true };
  const players = left.filter((runner) => !isNpc(runner, tracker.lookups));
  return [
    areNpcsUp &&
      tracker.button({
        ...explained("flow.answerNpcs"),
        icon: "robot",
        primary: !blocked,
        blocked,
        key: "npcs",
        send: ANSWER_FOR_NPCS,
      }),
    players.length > 0 &&
      overrideButton(tracker, { ...explained("flow.everyone"), icon: "users" }, forEveryone, players),
  ];
}

export function distanceFlow(tracker: GmTracker<DistanceTypes>): Pieces {
  if (waitsOnCatch(tracker.chase)) return [];
  if (tracker.view.obstacle) return answerButtons(tracker);
  if (tracker.local.preview) return [];
  const [placing, blocked] = [placingBy({ do: "draw" }), tracker.objection({ do: "draw" })];
  const drawing = { label: t("flow.draw"), primary: !blocked, blocked, key: "next" };
  return [
    pickButton(tracker, placing, { blocked: tracker.objection({ do: "draw", roll: 1 }) }),
    // The GM has seen what comes next on a route, and needs no preview of it.
    tracker.view.route?.left
      ? tracker.button({ ...drawing, icon: "route", send: { do: "draw" } })
      : drawButton(tracker, placing, { ...drawing, icon: "dice" }),
  ];
}

/** A hider who was found runs on, from a gap that the GM makes shorter (D7). */
async function askCloserGap(tracker: GmTracker<DistanceTypes>, runner: string): Promise<void> {
  const unit = unitOf(tracker.stored.scene);
  const value = tracker.view.runners.find(({ id }) => id === runner)?.gap;
  await tracker.ask(headingOf("question.found.closer"), (prompt) => {
    const label = t("adjust.gap.prey", { unit: phrase(`unitName.${unit.id}`) });
    const gap = prompt.form.number("gap", label, { value, scale: unit });
    return {
      items: gap,
      buttons: prompt.button({
        ...confirming("question.found.resume"),
        icon: "person-running",
        press: () => prompt.submit({ do: "found", runner, then: "resume", gap: gap.ifChanged() }),
      }),
    };
  });
}

type PlainQuestion = Extract<DistanceQuestion, { about: keyof typeof QUESTION_ICONS }>;

function answersTo(tracker: GmTracker<DistanceTypes>, { about, runner }: PlainQuestion): Pieces {
  const answer = (label: Key, send: Sendable<DistanceCommand>): Piece => tracker.button({ label: t(label), send });
  switch (about) {
    case "falling":
      return [
        answer("question.falling.falls", { do: "fall", runner, falls: true }),
        answer("question.falling.holds", { do: "fall", runner, falls: false }),
      ];
    case "exhausted":
      return [
        answer("question.exhausted.out", { do: "out", runner }),
        answer("question.exhausted.on", { do: "pressOn", runner }),
      ];
    case "found": {
      const press = (): Promise<void> => askCloserGap(tracker, runner);
      return [
        answer("question.found.caught", { do: "found", runner, then: "caught" }),
        answer("question.found.resume", { do: "found", runner, then: "resume" }),
        tracker.button({ label: t("question.found.closer"), key: `closer-${runner}`, press }),
      ];
    }
    case "driverless": {
      const aboard = tracker.view.runners.filter((one) => one.aboard === runner && isInChase(one));
      const passengers = aboard.filter(({ seat }) => seat === "passenger");
      const takeOver = ({ id, name }: RunnerView): Piece =>
        tracker.button({
          label: t("question.driverless.drives", { name }),
          send: { do: "board", runner: id, onto: runner, drives: true },
        });
      return [passengers.map(takeOver), answer("question.driverless.onFoot", { do: "disband", runner })];
    }
    case "dragging":
      return [
        answer("question.dragging.interrupt", { do: "end", outcome: "interrupted" }),
        answer("question.carryOn", { do: "options", dragAt: latestNumber(tracker.chase) + DRAG_REPRIEVE }),
      ];
  }
}

export function distanceQuestion(tracker: GmTracker<DistanceTypes>, question: DistanceQuestion): Notice {
  const { about, runner } = question;
  if (about === "struggling") return struggleQuestion(tracker, runner);
  if (about === "friendCaught") return tableQuestion(tracker);
  const text = tracker.t(`question.${about}.ask`, runner ? { name: named(runner) } : {});
  return { icon: QUESTION_ICONS[about], text, buttons: answersTo(tracker, question) };
}
