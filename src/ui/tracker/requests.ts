import { closeAppeal, openAppeals, type Appeal } from "../../foundry/appeals";
import { offerFor } from "../../foundry/capture";
import { messagesOf, rollOf } from "../../foundry/chat-rolls";
import { isAmendment } from "../../rules/commands";
import { named, phrase, plural, type Part, type Phrase } from "../../rules/phrase";
import { rollsOf, specIfKnown } from "../../rules/probe";
import { findRoll } from "../../rules/rolls";
import { stepsAfter } from "../../rules/timeline";
import type { CheckView } from "../../rules/view";
import { attempt } from "../complaint";
import type { Action } from "../helpers/register";
import { checkLabel } from "../helpers/wording";
import type { Desk } from "./desk";
import { wordingOf } from "./tactics";

// What the tracker's notices ask of someone: a roll of a player, or a ruling on one of the GM.

/** The check and the advantage that an open check is to be rolled with. */
function termsOf({ chase, sight }: Desk, { id }: CheckView): Phrase | undefined {
  const [ask] = attempt(() => [...rollsOf(chase, { do: "answer", id }, { lookups: sight.lookups })]).value ?? [];
  const { check, label, edge = 0 } = (ask && specIfKnown(ask)?.about) ?? {};
  const action = chase.checks.find((open) => open.id === id)?.action;
  // With real dice the module only knows which check it is if the GM has named one.
  const isKnown = check && (!chase.dice.typed || (action && "check" in action && action.check));
  const how = edge > 0 ? "advantage" : edge < 0 ? "disadvantage" : "plain";
  if (isKnown) return phrase(`openCheck.terms.${how}`, { check: checkLabel(check, label) });
  return how === "plain" ? undefined : phrase(`totals.${how}`);
}

export function openChecks(desk: Desk): object[] {
  return desk.view.checks.map((check) => {
    const { mine = game.user.isGM, side = "" } = desk.view.runners.find(({ id }) => id === check.runner) ?? {};
    const message = offerFor(desk.stored, check.id);
    const offer = message && { id: message.id, visible: message.isContentVisible, total: rollOf(message)?.total };
    return {
      ...check,
      ...(mine && { ...desk.assess({ do: "answer", id: check.id }), terms: termsOf(desk, check) }),
      mine,
      offer,
      wording: wordingOf(desk, check.do, side),
    };
  });
}

/** What an appeal would bring into the chase. The GM sees a roll's formula and total, however it was rolled. */
function subjectOf({ stored }: Desk, { command }: Appeal): Part {
  if (command.do === "fate" || command.do === "heroPoint" || command.do === "aside")
    return phrase(`appeal.${command.do}`);
  if (command.do === "reroll" && command.total !== undefined) return phrase("appeal.typed", { total: command.total });
  return messagesOf(stored.timeline, command).flatMap(({ id }) => {
    const roll = rollOf(game.messages.get(id));
    return roll ? phrase("appeal.rolled", { formula: roll.formula, total: roll.total }) : [];
  });
}

function describe(desk: Desk, appeal: Appeal): Phrase[] {
  const { command, runner, user, doubt, needsUndo } = appeal;
  const name = runner === undefined ? phrase("purpose.initiative") : named(runner);
  if (!game.user.isGM) return [phrase("appeal.waiting", { name })];
  const { timeline } = desk.stored;
  const roll = isAmendment(command) ? findRoll(timeline, ({ id }) => id === command.roll) : undefined;
  const old = roll?.outcome;
  const later = roll ? stepsAfter(timeline, roll.step.entry.id).length : 0;
  const data = { user: user.name, name, what: subjectOf(desk, appeal) };
  return [
    old
      ? phrase("appeal.change", { ...data, old: desk.sight.sees(old) ? old.total : "?" })
      : phrase("appeal.use", data),
    ...(doubt ? [phrase("refusal.needsGm", { why: doubt })] : []),
    ...(needsUndo ? [phrase("refusal.builtOn"), plural("appeal.undoes", later)] : []),
  ];
}

export function appealsFor(desk: Desk): object[] {
  const users = game.user.isGM ? game.users.contents : [game.user];
  return openAppeals(desk.stored, users).map((appeal) => ({ appeal, sentences: describe(desk, appeal) }));
}

export function appealActions(desk: Desk): Record<string, Action> {
  return {
    grant: async (appeal: Appeal, _, id) => {
      await desk.send({ ...appeal.command, ...(appeal.needsUndo && { undo: true }) }, id, { isMeant: true });
      await closeAppeal(appeal);
    },
    decline: (appeal: Appeal) => closeAppeal(appeal, appeal.user !== game.user),
  };
}
