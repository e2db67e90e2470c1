import { named, phrase, plural, type Part } from "../../basics/phrase";
import { shownOf } from "../../dice/outcome";
import { isAmendment, isCommand, ruleFor } from "../../engine/commands";
import { findRoll } from "../../engine/log/rolls";
import { stepsAfter } from "../../engine/log/timeline";
import { messagesOf, rollOf } from "../../foundry/chat/chat-rolls";
import { saySentences, t } from "../../foundry/i18n";
import { closeAppeal, openAppeals, type Appeal } from "../../foundry/transport/appeals";
import type { Piece } from "../parts/layout";
import { notice } from "../parts/notice";
import { confirming } from "../parts/prompt";
import { readingOf } from "./chat-reading";
import type { Tracker } from "./tracker";

/** What an appeal would bring into the chase. The GM sees a roll's formula and total, however it was rolled. */
function subjectOf(tracker: Tracker, { command }: Appeal): Part {
  const { stored, procedure } = tracker;
  const rule = ruleFor(procedure, command);
  if (rule.kind === "amendment" && rule.appeal) return phrase(rule.appeal);
  if (isCommand(command, "reroll") && command.total !== undefined)
    return phrase("appeal.typed", { total: command.total });
  return messagesOf(stored.timeline, command).flatMap(({ id }) => {
    const roll = rollOf(game.messages.get(id));
    return roll ? phrase("appeal.rolled", { formula: roll.formula, total: readingOf(tracker, command, roll) }) : [];
  });
}

function describe(tracker: Tracker, appeal: Appeal): Part[] {
  const { command, runner, user, doubt, needsUndo } = appeal;
  const name = runner === undefined ? phrase("purpose.initiative") : named(runner);
  if (!tracker.isGM) return [phrase("appeal.waiting", { name })];
  const { procedure, timeline } = tracker.stored;
  const roll = isAmendment(procedure, command) ? findRoll(timeline, ({ id }) => id === command.roll) : undefined;
  const old = roll?.outcome;
  const later = roll ? stepsAfter(timeline, roll.step.entry.id).length : 0;
  const data = { user: user.name, name, what: subjectOf(tracker, appeal) };
  return [
    old
      ? phrase("appeal.change", { ...data, old: tracker.perspective.sees(old) ? shownOf(old) : "?" })
      : phrase("appeal.use", data),
    ...(doubt ? [doubt] : []),
    ...(needsUndo ? [phrase("refusal.builtOn"), plural("appeal.undoes", later)] : []),
  ];
}

async function grant(tracker: Tracker, appeal: Appeal, request: string): Promise<void> {
  await tracker.forward({ ...appeal.command, ...(appeal.needsUndo && { undo: true }) }, { request, isMeant: true });
  await closeAppeal(appeal);
}

export function appealNotices(tracker: Tracker): Piece[] {
  const { isGM, stored } = tracker;
  return openAppeals(stored, isGM ? game.users.contents : [game.user]).map((appeal) =>
    notice({
      icon: "scale-balanced",
      tone: isGM ? "urgent" : undefined,
      text: saySentences(describe(tracker, appeal), tracker.voice),
      isNews: true,
      buttons: [
        isGM &&
          tracker.button({
            ...confirming(appeal.needsUndo ? "appeal.undo" : "appeal.accept"),
            key: `grant-${appeal.id}`,
            press: (request) => grant(tracker, appeal, request),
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
