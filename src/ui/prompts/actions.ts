import { t } from "../../foundry/i18n";
import { hasSystemRoll } from "../../foundry/system-rolls";
import { Command, type Action, type CommandOf } from "../../rules/commands";
import { preyWho } from "../../rules/distance/track";
import { named } from "../../rules/phrase";
import { parse, reasonOf } from "../../rules/refusal";
import type { RunnerView } from "../../rules/view";
import type { Form } from "../fields";
import { prompt, type PromptButton } from "../prompt";
import type { Desk } from "../tracker/desk";
import { tacticsOf } from "../tracker/tactics";
import { checkFields, readAction, readRolling, tacticFields, type AddField } from "./action-form";

function numberFields(desk: Desk, tactic: string, add: AddField): void {
  const { chase } = desk;
  if (!desk.mayType) return;
  const searches = tactic === "pursue" && chase.rules === "distance" && preyWho(chase, "hide").length > 0;
  add({
    name: "total",
    kind: "number",
    label: t("action.total"),
    hint: chase.dice.typed ? undefined : t("action.totalHint"),
  });
  if (tactic === "attack" || tactic === "contest") add({ name: "against", kind: "number", label: t("action.against") });
  if (searches) add({ name: "search", kind: "number", label: t("purpose.search") });
  if (!chase.dice.typed) add({ name: "bonus", kind: "number", label: t("action.bonus") });
  if (desk.isGM && chase.dice.profile === "osr") add({ name: "fumble", kind: "check", label: t("action.fumble") });
}

/** A form that is not complete yet simply has no such button. */
function systemButton(desk: Desk, form: Form, read: (form: Form) => Action | CommandOf<"answer">): PromptButton[] {
  try {
    return hasSystemRoll(desk.stored, read(form))
      ? [{ label: t("action.systemRoll"), icon: "id-card", run: () => desk.perform(read(form), undefined, true) }]
      : [];
  } catch (error) {
    reasonOf(error);
    return [];
  }
}

/** Everything that a plain click chooses by itself. */
export async function chooseAction(desk: Desk, runner: RunnerView, free = false): Promise<void> {
  const { chase, isGM } = desk;
  const read = (form: Form): Action => readAction(form, runner.id);
  const rolls = (form: Form): boolean => form.text("edge") !== "";
  await prompt({
    key: `action-${runner.id}`,
    title: desk.t(free ? "action.freeTitle" : "action.title", { name: named(runner) }),
    fields: (add) => {
      const tactic = tacticFields(
        desk,
        runner,
        add,
        tacticsOf(desk, runner).filter((name) => !free || name !== "pass"),
      );
      const ruling = isGM && chase.rules === "clock" && tactic !== "pass";
      const sure = tactic === "run" && !chase.risky;
      const risky = ruling && sure && add({ name: "risky", kind: "check", label: t("action.risky") });
      const waived = ruling && !sure && add({ name: "waive", kind: "check", label: t("action.waive") });
      if (ruling) add({ name: "free", kind: "check", label: t("action.free"), value: free });
      if (tactic !== "pass" && (!sure || risky) && !waived) {
        checkFields(desk, runner.id, add, true);
        const allies =
          chase.rules === "clock" &&
          chase.runners.some(({ id, side, state }) => side === runner.side && id !== runner.id && state === "running");
        if (allies)
          add({ name: "help", kind: "check", label: t("action.help"), value: chase.asOne[runner.side] === "group" });
        numberFields(desk, tactic, add);
      }
      add({ name: "text", label: t("action.text"), placeholder: t("action.textHint") });
    },
    buttons: (form) => [
      {
        label: t(rolls(form) && !chase.dice.typed ? "action.roll" : "common.confirm"),
        icon: rolls(form) ? "dice" : "check",
        run: () => desk.perform(read(form), undefined, false),
      },
      ...(rolls(form) ? systemButton(desk, form, read) : []),
      ...(rolls(form)
        ? [
            {
              label: t(isGM && !runner.npc ? "action.askPlayer" : "action.waitForChat"),
              icon: "comment",
              run: () => desk.send({ do: "ask", action: read(form) }),
            },
          ]
        : []),
    ],
  });
}

export async function chooseAnswer(desk: Desk, check: { id: string; runner: string }): Promise<void> {
  const read = (form: Form): CommandOf<"answer"> => ({
    ...parse(Command, { do: "answer", id: check.id, ...readRolling(form) }),
    do: "answer",
    id: check.id,
  });
  await prompt({
    key: `answer-${check.id}`,
    title: desk.t("action.title", { name: named(check.runner) }),
    fields: (add) => {
      checkFields(desk, check.runner, add, true);
      numberFields(desk, "", add);
    },
    buttons: (form) => [
      { label: t("action.roll"), icon: "dice", run: () => desk.perform(read(form), undefined, false) },
      ...systemButton(desk, form, read),
    ],
  });
}

export async function raiseHand(desk: Desk, runner: RunnerView): Promise<void> {
  await prompt({
    key: `hand-${runner.id}`,
    title: t("hand.title"),
    intro: t("hand.intro"),
    fields: (add) => add({ name: "text", label: t("hand.idea"), placeholder: t("common.optional") }),
    buttons: [
      {
        label: t("hand.raise"),
        icon: "hand-point-up",
        run: (form) => desk.send({ do: "hand", by: runner.id, text: form.text("text") }),
      },
    ],
  });
}

/** C19: the GM says which tactic an idea is, and the player rolls. */
export async function ruleOnIdea(desk: Desk, runner: RunnerView): Promise<void> {
  const clock = desk.view.rules === "clock";
  const read = (form: Form): Action =>
    readAction(form, runner.id, { text: runner.hand || undefined, ...(form.text("do") === "run" && { risky: true }) });
  const favour = async (form: Form): Promise<void> => {
    await desk.send({ do: "place", runner: form.text("friend"), edge: 1 });
    await desk.send({ do: "lower", by: runner.id });
  };
  await prompt({
    key: `idea-${runner.id}`,
    title: desk.t("hand.ruleTitle", { name: named(runner) }),
    quote: runner.hand ?? "",
    fields: (add) => {
      const friends = desk.view.runners
        .filter(({ side, state }) => side === runner.side && state === "running")
        .map(({ id, name }) => ({ value: id, label: name }));
      if (
        !clock &&
        add({
          name: "friend",
          label: t("hand.earns"),
          choices: [
            { value: "", label: t("hand.aCheck") },
            ...friends.map((friend) => ({ ...friend, label: t("hand.favours", { name: friend.label }) })),
          ],
        })
      )
        return;
      tacticFields(
        desk,
        runner,
        add,
        tacticsOf(desk, runner).filter((name) => name !== "pass"),
      );
      if (!(clock && add({ name: "waive", kind: "check", label: t("action.waive") })))
        checkFields(desk, runner.id, add, false);
      if (clock) add({ name: "free", kind: "check", label: t("action.free") });
    },
    buttons: (form) => {
      if (form.flag("friend")) return [{ label: t("common.confirm"), icon: "check", run: favour }];
      if (form.flag("waive")) return [{ label: t("common.confirm"), icon: "check", run: () => desk.send(read(form)) }];
      return [{ label: t("action.askPlayer"), icon: "dice", run: () => desk.send({ do: "ask", action: read(form) }) }];
    },
  });
}
