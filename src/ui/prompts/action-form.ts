import { t } from "../../foundry/i18n";
import { getRunner } from "../../rules/chase";
import { obstacleName } from "../../rules/clock/story";
import { Action } from "../../rules/commands";
import { checksOf } from "../../rules/dice/sheet";
import { named } from "../../rules/phrase";
import { parse } from "../../rules/refusal";
import type { RunnerView } from "../../rules/view";
import type { Choice, Field, Form } from "../fields";
import { checkLabel } from "../lines";
import type { Desk } from "../tracker/desk";
import { offer, tacticsOf } from "../tracker/tactics";

export type AddField = (field: Field) => string;

export function edgeChoices(steps: number): Choice[] {
  const all = [
    [0, "none"],
    [1, "advantage"],
    [2, "doubleAdvantage"],
    [-1, "disadvantage"],
    [-2, "doubleDisadvantage"],
  ] as const;
  return all
    .filter(([edge]) => Math.abs(edge) <= steps)
    .map(([edge, name]) => ({ value: String(edge), label: t(`edge.${name}`) }));
}

function aimsOf(desk: Desk, tactic: string, { side }: RunnerView): Choice[] {
  const { view } = desk;
  if (view.rules !== "clock") return [];
  const choice = (aim: object, label: string): Choice => ({ value: JSON.stringify(aim), label });
  if (tactic === "attack")
    return view.runners
      .filter((rival) => rival.side !== side && rival.state === "running")
      .map(({ id, name }) => choice({ target: id }, name));
  if (tactic === "evade") {
    const faced = view.obstacles
      .filter((obstacle) => obstacle.side === side)
      .toSorted((a, b) => Number(b.due) - Number(a.due));
    return faced.map((obstacle) =>
      choice({ obstacle: obstacle.id }, desk.say([obstacleName(obstacle), obstacle.due ? "" : t("obstacle.nextTurn")])),
    );
  }
  const deeds = tactic === "contest" ? view.deeds.filter((deed) => deed.side !== side) : [];
  const choices = deeds.map(({ by, what }) =>
    choice({ target: by, what }, desk.t(`deed.${what}`, { name: named(by) })),
  );
  return [...new Map(choices.map((one) => [one.value, one])).values()];
}

/** The tactic and what it is aimed at. Gives the tactic. */
export function tacticFields(desk: Desk, runner: RunnerView, add: AddField, tactics = tacticsOf(desk, runner)): string {
  const offers = tactics.map((tactic) => offer(desk, tactic, runner));
  const choices = offers.map(({ command, label }) => ({ value: command.do, label }));
  const usable = offers.find(({ command }) => !desk.objection(command))?.command.do;
  const tactic = add({ name: "do", label: t("action.tactic"), choices, value: usable });
  const aims = aimsOf(desk, tactic, runner);
  const usual = offers.find(({ command }) => command.do === "attack")?.command;
  if (aims.length > 0)
    add({
      name: "aim",
      label: t("action.aim"),
      choices: aims,
      value: JSON.stringify({ target: usual && "target" in usual ? usual.target : "" }),
    });
  return tactic;
}

export function checkFields(desk: Desk, id: string, add: AddField, full: boolean): void {
  const { chase, sight } = desk;
  const runner = getRunner(chase, id);
  const osr = chase.dice.profile === "osr";
  const checks = checksOf(runner, chase.dice, sight.lookups).filter(({ uses }) => !uses.includes("armour"));
  const best = { value: "", label: t("action.bestFit") };
  if (!chase.dice.typed)
    add({
      name: "check",
      label: t("action.check"),
      choices: [best, ...checks.map((check) => ({ value: check.id, label: checkLabel(check) }))],
    });
  const team =
    chase.asOne[runner.side] === "scene"
      ? chase.runners.filter(({ side, state }) => side === runner.side && state === "running")
      : [runner];
  const skills = [...new Set(team.flatMap((member) => member.skills))].map((skill) => ({
    value: `=${skill}`,
    label: skill,
  }));
  if (osr && !chase.dice.typed && skills.length > 0)
    add({
      name: "skill",
      label: t("action.skill"),
      choices: [best, { value: "=", label: t("common.none") }, ...skills],
    });
  if (osr && !chase.dice.typed && full) {
    add({
      name: "tag",
      label: t("action.tag"),
      choices: [
        { value: "", label: t("common.none") },
        ...(["story", "weakness"] as const).map((tag) => ({ value: tag, label: t(`roll.tag.${tag}`) })),
      ],
    });
  }
  add({ name: "edge", label: t("action.edge"), choices: edgeChoices(osr ? 2 : 1) });
}

/** The fields about rolling that have been filled in. Those that are not on the form read as empty. */
export function readRolling(form: Form): object {
  const skill = form.text("skill");
  const fields = {
    check: form.text("check") || undefined,
    skill: skill ? skill.slice(1) : undefined,
    tag: form.text("tag") || undefined,
    edge: Number(form.text("edge")) || undefined,
    total: form.number("total"),
    against: form.number("against"),
    search: form.number("search"),
    fatigue: form.number("fatigue"),
    bonus: form.number("bonus"),
    fumble: form.flag("fumble") || undefined,
    free: form.flag("free") || undefined,
    waive: form.flag("waive") || undefined,
    risky: form.flag("risky") || undefined,
    help: form.isTouched("help") && form.text("do") !== "pass" ? form.flag("help") : undefined,
    text: form.text("text").trim() || undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export function readAction(form: Form, by: string, more: object = {}): Action {
  const aim: unknown = JSON.parse(form.text("aim") || "{}");
  return parse(Action, { do: form.text("do"), by, ...Object(aim), ...readRolling(form), ...more });
}
