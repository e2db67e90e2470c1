import { named, phrase, plural, type Part } from "../../basics/phrase";
import { shownOf } from "../../dice/outcome";
import { isRollChange, isCommand, ruleFor } from "../../engine/commands";
import { findRoll } from "../../engine/log/rolls";
import { stepsAfter } from "../../engine/log/timeline";
import { readingOf } from "../../engine/queries/next-rolls";
import { messagesOf, rollOf } from "../../foundry/chat/chat-rolls";
import { readRoll } from "../../foundry/rolls/dice";
import { closeAppeal, type Appeal } from "../../foundry/transport/appeals";
import type { GmTracker } from "../tracker/tracker";

// What the GM is told of a command that waits for their word.

/** What an appeal would bring into the chase. The GM sees a roll's formula and total, however it was rolled. */
function subjectOf(tracker: GmTracker, { command }: Appeal): Part {
  const { stored, procedure } = tracker;
  const rule = ruleFor(procedure, command);
  if (rule.kind === "rollChange" && rule.appeal) return phrase(rule.appeal);
  if (isCommand(command, "reroll") && command.total !== undefined)
    return phrase("appeal.typed", { total: command.total });
  return messagesOf(stored.timeline, command).flatMap(({ id }) => {
    const roll = rollOf(game.messages.get(id));
    return roll
      ? phrase("appeal.rolled", {
          formula: roll.formula,
          total: readingOf(tracker, command, { ...readRoll(roll), formula: roll.formula }),
        })
      : [];
  });
}

export function describeAppeal(tracker: GmTracker, appeal: Appeal): Part[] {
  const { command, runner, user, doubt, needsUndo } = appeal;
  const name = subjectName(runner);

  const { procedure, timeline } = tracker.stored;
  const roll = isRollChange(procedure, command) ? findRoll(timeline, ({ id }) => id === command.roll) : undefined;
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

export async function grantAppeal(tracker: GmTracker, appeal: Appeal, request: string): Promise<void> {
  await tracker.forward({ ...appeal.command, ...(appeal.needsUndo && { undo: true }) }, { request, isMeant: true });
  await closeAppeal(appeal);
}

export function subjectName(runner: string | undefined): Part {
  return runner === undefined ? phrase("purpose.initiative") : named(runner);
}
