import type { Side } from "../../../basics/fields";
import type { Runner } from "../../../engine/runners/runner";
import { activeOn, getRunner } from "../../../engine/state/chase";
import type { RunnerView } from "../../../engine/visibility/view";
import { t } from "../../../foundry/i18n";
import type { Field, Fields, Form } from "../../../ui/parts/form";
import { paragraph } from "../../../ui/parts/notice";
import { confirming } from "../../../ui/parts/prompt";
import {
  actionButtons,
  actionHeading,
  askButton,
  confirmButton,
  descriptionField,
  ideaHeading,
  moveFields,
  rollFields,
} from "../../../ui/tracker/prompts/rolling";
import { everyClockMove } from "../rules/moves";
import type { ClockAction } from "../rules/tactic-commands";
import type { TacticCommand } from "../rules/targets";
import type { ClockTracker } from "./turn";

// The choices about one runner's tactic.

function tacticFields(tracker: ClockTracker, form: Form, id: string, canPass: boolean): Fields<ClockAction> {
  const { chase, perspective } = tracker;
  const moves = everyClockMove(chase, getRunner(chase, id), perspective);
  return moveFields(
    tracker,
    form,
    moves.filter(({ command }) => canPass || command.do !== "pass"),
  );
}

/** In a scene check, the whole side lends its skills (R7). */
export function teamOf({ chase }: ClockTracker, id: string): Runner[] {
  const runner = getRunner(chase, id);
  return chase.asOne[runner.side] === "scene" ? activeOn(chase, runner.side) : [runner];
}

function helpField({ chase }: ClockTracker, form: Form, side: Side): Field<boolean> | undefined {
  if (activeOn(chase, side).length < 2) return undefined;
  return form.tick("help", t("action.help"), { value: chase.asOne[side] === "group" });
}

/** `isFree` opens it as a free action, which the GM grants (C22). */
export async function askAboutTactic(tracker: ClockTracker, runner: RunnerView, isFree = false): Promise<void> {
  const { id, side } = runner;
  await tracker.ask(actionHeading(runner, isFree ? "action.freeTitle" : "action.title"), (prompt) => {
    const { form } = prompt;
    const tactic = tacticFields(tracker, form, id, !isFree);
    const chosen = tactic.read().do;
    const isSureRun = chosen === "run" && !tracker.chase.risky;
    const mayRule = tracker.isGM && chosen !== "pass";
    const risky = mayRule && isSureRun ? form.tick("risky", t("action.risky")) : undefined;
    const waive = mayRule && !isSureRun ? form.tick("waive", t("action.waive")) : undefined;
    const free = mayRule ? form.tick("free", t("action.free"), { value: isFree }) : undefined;
    const isRolled = chosen !== "pass" && !waive?.read() && (!isSureRun || risky?.read());
    const alsoTakes = chosen === "attack" || chosen === "contest" ? "against" : undefined;
    const how = isRolled ? rollFields(tracker, form, id, { team: teamOf(tracker, id), alsoTakes }) : undefined;
    const help = how && helpField(tracker, form, side);
    const text = descriptionField(form);
    const command = (): ClockAction => {
      const aimed = { ...tactic.read(), text: text.read() };
      if (aimed.do === "pass") return aimed;
      const rulings = {
        waive: waive?.read() || undefined,
        free: free?.read() || undefined,
      } satisfies Partial<TacticCommand>;
      return { ...aimed, ...(risky?.read() && { risky: true }), ...rulings, ...how?.read(), help: help?.ifChanged() };
    };
    return {
      items: [tactic.items, risky, waive, free, how?.items, help, text],
      buttons: how ? actionButtons(tracker, prompt, runner, command) : confirmButton(tracker, prompt, command),
    };
  });
}

/** The GM says which tactic and check an idea is, or that it simply works (C19). */
export async function askAboutClockIdea(tracker: ClockTracker, runner: RunnerView): Promise<void> {
  const { id, hand } = runner;
  await tracker.ask(ideaHeading(runner), (prompt) => {
    const { form } = prompt;
    const tactic = tacticFields(tracker, form, id, false);
    const waive = form.tick("waive", t("action.waive"));
    const how = waive.read() ? undefined : rollFields(tracker, form, id, { team: teamOf(tracker, id), isBrief: true });
    const free = form.tick("free", t("action.free"));
    const command = (): ClockAction => {
      const aimed = { ...tactic.read(), text: hand ?? undefined };
      if (aimed.do === "pass") return aimed;
      // An idea that amounts to running has a real chance of failing.
      const risky = aimed.do === "run" && { risky: true };
      return { ...aimed, ...risky, waive: waive.read() || undefined, free: free.read() || undefined, ...how?.read() };
    };
    return {
      items: [!!hand && paragraph(hand, "quote"), tactic.items, waive, how?.items, free],
      buttons: how
        ? askButton(tracker, prompt, command, { ...confirming("action.askPlayer"), icon: "dice" })
        : confirmButton(tracker, prompt, command),
    };
  });
}
