import { phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import { TAGS } from "../../../dice/outcome";
import { diceKindOf } from "../../../dice/presets";
import type { Action, Command } from "../../../engine/rules/command";
import type { RollFields } from "../../../engine/rules/inputs";
import type { Move } from "../../../engine/rules/move";
import { checkLabel, say, saySentences, t } from "../../../foundry/i18n";
import type { Choice, Field, Fields, Form } from "../../parts/form";
import type { Pieces } from "../../parts/layout";
import { besideCheck } from "../../parts/obstacle-words";
import type { RollAsked } from "../../procedure-ui";
import type { CommandControls, Tracker } from "../tracker";

// The parts that prompts about one runner's roll are made of.

export function edgeChoices(): Choice<-1 | 0 | 1>[] {
  return [
    { value: 0, label: t("edge.none") },
    { value: 1, label: t("edge.advantage") },
    { value: -1, label: t("edge.disadvantage") },
  ];
}

function doubleEdgeChoices(): Choice<number>[] {
  const single: Choice<number>[] = edgeChoices();
  return [
    ...single.toSpliced(2, 0, { value: 2, label: t("edge.doubleAdvantage") }),
    { value: -2, label: t("edge.doubleDisadvantage") },
  ];
}

/** Tells a move from the others of its runner. */
export function idOfMove({ command, id }: Pick<Move, "command" | "id">): string {
  return id ?? (command.approach === undefined ? command.do : `${command.do}-${command.approach}`);
}

export function naturalField(form: Form): Field<number | undefined> {
  const faces = [20, 1].map((value) => ({ value, label: say(value) }));
  return form.choice("natural", t("action.natural"), [{ value: undefined, label: t("action.otherFace") }, ...faces]);
}

/** For an idea: running that takes none of the obstacle's ways past, and then the moves. */
export function movesForIdea<Own extends Action>(moves: Move<Own>[]): Move<Own>[] {
  const way = moves.find(({ command }) => command.approach !== undefined);
  const plain = way && {
    ...way,
    label: phrase("power.kind.run"),
    way: undefined,
    command: { ...way.command, approach: undefined },
    aims: [],
  };
  return [...(plain ? [plain] : []), ...moves];
}

/** Which move, and at what. It opens on the first that can be made. */
export function moveFields<Own extends Action>(tracker: Tracker, form: Form, moves: Move<Own>[]): Fields<Own> {
  const usable = moves.find(({ command }) => !tracker.query.assess(command).objection);
  // The same move can be listed for several obstacles.
  const idOf = (move: Move<Own>): string => `${idOfMove(move)} ${move.aims[0]?.id ?? ""}`;
  const labelOf = (move: Move<Own>): string => {
    const check = move.way ? tracker.say(move.way.check) : "";
    const label = besideCheck(tracker.say(move.label), check);
    return label && check ? t("way.withCheck", { label, check }) : label || check;
  };
  const choices = moves.map((move) => ({ id: idOf(move), value: move, label: labelOf(move) }));
  const move = form.choice("move", t("action.tactic"), choices, { initial: usable && idOf(usable) });
  const aims = move
    .read()
    .aims.map(({ id, name, note = "", command }) => ({ id, value: command, label: tracker.say([name, note]) }));
  const aim = aims.length > 0 && form.choice("aim", t(move.read().isHelp ? "action.aimFor" : "action.aim"), aims);
  return { items: [move, aim], read: () => (aim ? aim.read() : move.read().command) };
}

function checkField(tracker: Tracker, form: Form, runner: string): Field<string | undefined> {
  const choices = tracker.query.checksToRoll(runner).map(({ id, label, isAverage }) => ({
    value: id,
    label: isAverage ? t("odds.averageCheck", { check: checkLabel(id, label) }) : checkLabel(id, label),
  }));
  return form.choice("check", t("action.check"), [{ value: undefined, label: t("action.bestFit") }, ...choices]);
}

function skillField(form: Form, skills: string[]): Field<string | undefined> | undefined {
  if (skills.length === 0) return undefined;
  return form.choice<string | undefined>("skill", t("action.skill"), [
    { value: undefined, label: t("action.bestFit") },
    { value: "", id: "none", label: t("common.none") },
    ...skills.map((skill) => ({ value: skill, id: `skill ${skill}`, label: skill })),
  ]);
}

function tagField(form: Form): Field<RollFields["tag"]> {
  const tags = TAGS.map((tag) => ({ value: tag, label: t(`roll.tag.${tag}`) }));
  return form.choice("tag", t("action.tag"), [{ value: undefined, label: t("common.none") }, ...tags]);
}

/** What was rolled elsewhere, for a user who may say. */
function typedFields({ dice, isGM }: Tracker, form: Form, asked: RollAsked): Fields<RollFields> {
  const { typed } = dice;
  const { has, words } = diceKindOf(dice);
  const hints = [words && say(words.typing), !typed && t("action.totalHint")];
  const total = form.number("total", t("action.total"), { hint: saySentences(hints) || undefined });
  // The next prompt asks for the other roll, together with the number that it is read against.
  const also = typed && has.targets ? undefined : asked.also;
  const second = also && form.number(also.slot, t(also.label));
  const natural = asked.hasNatural && has.naturals ? naturalField(form) : undefined;
  const bonus =
    typed && !has.targets
      ? undefined
      : form.number("bonus", words ? t("action.number", { what: phrase(words.number) }) : t("action.bonus"));
  const fumble = isGM && has.fumbles ? form.tick("fumble", t("action.fumble")) : undefined;
  return {
    items: [total, natural, second, bonus, fumble],
    read: (): RollFields => ({
      total: total.read(),
      natural: natural?.read(),
      ...(also && { [also.slot]: second?.read() }),
      bonus: bonus?.read(),
      fumble: fumble?.read() || undefined,
    }),
  };
}

/** How a check is rolled. The GM's ruling on an idea `isBrief`, and leaves out what only the player knows. */
export function rollFields(
  tracker: Tracker,
  form: Form,
  id: string,
  asked: RollAsked = {},
  isBrief = false,
): Fields<RollFields> {
  const { team = [id], hasFixedCheck } = asked;
  const { dice } = tracker;
  const { has } = diceKindOf(dice);
  const check = dice.typed || (hasFixedCheck && !tracker.isGM) ? undefined : checkField(tracker, form, id);
  const skill = !dice.typed && has.skills ? skillField(form, tracker.query.skillsOfTeam(team)) : undefined;
  const tag = !dice.typed && has.tags && !isBrief ? tagField(form) : undefined;
  const edge = form.choice("edge", t("action.edge"), has.doubleEdge ? doubleEdgeChoices() : edgeChoices());
  const typed = tracker.mayType && !isBrief ? typedFields(tracker, form, asked) : undefined;
  return {
    items: [check, skill, tag, edge, typed?.items],
    read: (): RollFields => ({
      check: check?.read(),
      skill: skill?.read(),
      tag: tag?.read(),
      edge: edge.ifChanged(),
      ...typed?.read(),
    }),
  };
}

/** Rolls here, or in the game system's dialog where it has one. */
export function rollButtons(
  tracker: Tracker,
  prompt: CommandControls,
  command: () => Command,
  label = t("action.roll"),
): Pieces {
  const roll = (withDialog: boolean) => (): Promise<boolean> => tracker.perform(command(), { withDialog });
  // A form that is not complete yet simply has no such button.
  const hasDialog = unlessRefused(() => tracker.hasSystemRoll(command()));
  return [
    prompt.button({ label, icon: "dice", primary: true, key: "do", press: roll(false) }),
    hasDialog && prompt.button({ label: t("action.systemRoll"), icon: "id-card", press: roll(true) }),
  ];
}
