import { named, phrase, plural, type Part } from "../../basics/phrase";
import { shownOf } from "../../dice/outcome";
import { isCommand, isRollChange, ruleFor } from "../../engine/commands";
import { findRoll } from "../../engine/log/rolls";
import { stepsAfter } from "../../engine/log/timeline";
import { readingOf } from "../../engine/queries/next-rolls";
import { messagesOf, rollOf } from "../../foundry/chat/chat-rolls";
import { saySentences, t } from "../../foundry/i18n";
import { readRoll } from "../../foundry/rolls/dice";
import { closeAppeal, type Appeal } from "../../foundry/transport/appeals";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import type { GmTracker, Tracker } from "./tracker";

// The notices of players' commands that wait for the GM to accept them.

/** What an appeal would bring into the chase. The GM sees a roll's formula and total, however it was rolled. */
function subjectOf(tracker: GmTracker, { command }: Appeal): Part {
  const { stored, procedure } = tracker;
  const rule = ruleFor(procedure, command);
  if (rule.kind === "rollChange" && rule.appeal) return phrase(rule.appeal);
  if (isCommand(command, "reroll") && command.total !== undefined)
    return phrase("appeal.typed", { total: command.total });
  return messagesOf(stored.timeline, command).flatMap(({ id }) => {
    const roll = rollOf(game.messages.get(id));
    if (!roll) return [];
    const { formula } = roll;
    return phrase("appeal.rolled", { formula, total: readingOf(tracker, command, { ...readRoll(roll), formula }) });
  });
}

function describeAppeal(tracker: GmTracker, appeal: Appeal): Part[] {
  const { command, runner, user, doubt, needsUndo } = appeal;
  const { procedure, timeline } = tracker.stored;
  const roll = isRollChange(procedure, command) ? findRoll(timeline, ({ id }) => id === command.roll) : undefined;
  const old = roll?.outcome;
  const later = roll ? stepsAfter(timeline, roll.step.entry.id).length : 0;
  const data = { user: user.name, name: subjectName(runner), what: subjectOf(tracker, appeal) };
  return [
    old
      ? phrase("appeal.change", { ...data, old: tracker.perspective.sees(old) ? shownOf(old) : "?" })
      : phrase("appeal.use", data),
    ...(doubt ? [doubt] : []),
    ...(needsUndo ? [phrase("refusal.builtOn"), plural("appeal.undoes", later)] : []),
  ];
}

async function grantAppeal(tracker: GmTracker, appeal: Appeal, request: string): Promise<void> {
  await tracker.forward({ ...appeal.command, ...(appeal.needsUndo && { undo: true }) }, { request, isMeant: true });
  await closeAppeal(appeal);
}

function subjectName(runner: string | undefined): Part {
  return runner === undefined ? phrase("purpose.initiative") : named(runner);
}

export function appealNotices(tracker: Tracker): Piece[] {
  const { isGM, gm } = tracker;
  return tracker.appeals().map((appeal) =>
    notice({
      icon: "scale-balanced",
      tone: isGM ? "urgent" : undefined,
      text: gm
        ? saySentences(describeAppeal(gm, appeal), gm)
        : tracker.t("appeal.waiting", { name: subjectName(appeal.runner) }),
      isNews: true,
      buttons: [
        gm &&
          tracker.button({
            ...confirming(appeal.needsUndo ? "appeal.undo" : "appeal.accept"),
            key: `grant-${appeal.id}`,
            press: (request) => grantAppeal(gm, appeal, request),
          }),
        tracker.button({
          label: t(isGM ? "appeal.decline" : "appeal.withdraw"),
          key: `decline-${appeal.id}`,
          press: () => closeAppeal(appeal, appeal.user !== game.user),
        }),
      ],
    }),
  );
}
