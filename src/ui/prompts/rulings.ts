import { t } from "../../foundry/i18n";
import type { RunnerInput } from "../../foundry/runners";
import type { ClockView } from "../../rules/clock/view";
import type { DistanceRunnerView } from "../../rules/distance/view";
import { bySide, SIDES, type Side } from "../../rules/fields";
import { named } from "../../rules/phrase";
import { refuse } from "../../rules/refusal";
import { selectedTokens } from "../drops";
import type { Field, Form } from "../fields";
import { prompt } from "../prompt";
import type { Desk } from "../tracker/desk";
import { edgeChoices } from "./action-form";

export function lengthField(desk: Desk, name: string, label: string, metres: number | null): Field {
  return {
    name,
    kind: "number",
    label: t("common.inUnits", { label, unit: desk.unit.name }),
    value: metres === null ? "" : Math.round(metres * desk.unit.perMetre * 10) / 10,
  };
}

/** Only what the GM changed is sent: the rest is rounded, and may have moved on since the prompt opened. */
export function changed(form: Form, name: string, scale = 1): number | undefined {
  const value = form.isTouched(name) ? form.number(name) : undefined;
  return value === undefined ? undefined : value / scale;
}

export async function adjustClock(desk: Desk, view: ClockView): Promise<void> {
  const both = (form: Form, name: string): object =>
    Object.fromEntries(
      Object.entries(bySide((side) => changed(form, `${name}-${side}`))).filter(([, value]) => value !== undefined),
    );
  await prompt({
    key: "adjust",
    title: t("more.adjust"),
    fields: (add) => {
      add({ name: "clock", kind: "number", label: t("recap.clock"), value: view.clock });
      for (const name of ["score", "carry"] as const) {
        for (const side of SIDES)
          add({
            name: `${name}-${side}`,
            kind: "number",
            label: t(`adjust.${name}`, { side: t(`sideTitle.${side}`) }),
            value: view[name][side],
          });
      }
    },
    buttons: [
      {
        label: t("common.save"),
        icon: "check",
        run: (form) =>
          desk.send({
            do: "adjust",
            clock: changed(form, "clock"),
            score: both(form, "score"),
            carry: both(form, "carry"),
          }),
      },
    ],
  });
}

export async function placeRunner(desk: Desk, runner: DistanceRunnerView): Promise<void> {
  const place = (fields: object): Promise<void> => desk.send({ do: "place", runner: runner.id, ...fields });
  const sign = runner.side === "prey" ? 1 : -1;
  const fates = runner.side === "prey" ? (["escaped", "caught"] as const) : [];
  await prompt({
    key: "place",
    title: desk.t("runner.editTitle", { name: named(runner) }),
    fields: (add) => {
      add(lengthField(desk, "gap", t(`adjust.gap.${runner.side}`), sign * (runner.gap ?? 0)));
      add({ name: "fatigue", kind: "number", label: t("purpose.fatigue"), value: runner.fatigue });
      add({ name: "edge", label: t("adjust.edge"), value: runner.edge, choices: edgeChoices(1) });
    },
    buttons: [
      {
        label: t("common.save"),
        icon: "check",
        run: (form) =>
          place({
            gap: changed(form, "gap", sign * desk.unit.perMetre),
            fatigue: changed(form, "fatigue"),
            edge: changed(form, "edge"),
          }),
      },
      ...fates.map((state) => ({ label: t(`state.${state}`), run: () => place({ state }) })),
    ],
  });
}

export async function resumeCloser(desk: Desk, runner: DistanceRunnerView): Promise<void> {
  await prompt({
    key: "found",
    title: t("question.found.closer"),
    fields: (add) => add(lengthField(desk, "gap", t("adjust.gap.prey"), runner.gap)),
    buttons: [
      {
        label: t("question.found.resume"),
        icon: "person-running",
        run: (form) =>
          desk.send({ do: "found", runner: runner.id, then: "resume", gap: changed(form, "gap", desk.unit.perMetre) }),
      },
    ],
  });
}

export async function setAside(desk: Desk, by: string): Promise<void> {
  await prompt({
    key: "aside",
    title: t("aside.title"),
    intro: t("aside.intro"),
    fields: (add) => add({ name: "text", label: t("aside.benefit"), placeholder: t("common.optional") }),
    buttons: (["gm", "player"] as const).map((narrator) => ({
      label: t(`aside.${narrator}`),
      run: (form) => desk.send({ do: "aside", by, narrator, text: form.text("text").trim() || undefined }),
    })),
  });
}

export async function addRunners(desk: Desk, runners: RunnerInput[], side: Side): Promise<void> {
  // A token that has been in the chase before comes back as a new runner.
  const present = desk.chase.runners.flatMap(({ token = "", members = [] }) => [token, ...members]);
  const fresh = runners.filter(({ token }) => !token || !present.includes(token));
  if (fresh.length === 0) refuse("refusal.nobodyToAdd");
  for (const runner of fresh) await desk.send({ do: "add", side, runner: { id: foundry.utils.randomID(), ...runner } });
}

/** Without `given`, the runner is a typed name, or else the selected tokens. */
export async function askNewRunners(desk: Desk, given?: RunnerInput[]): Promise<void> {
  const read = (form: Form): RunnerInput[] =>
    given ?? (form.text("name").trim() ? [{ name: form.text("name") }] : selectedTokens());
  await prompt({
    key: "add",
    title: t("more.add"),
    fields: (add) => given ?? add({ name: "name", label: t("runner.name"), hint: t("runner.addHint") }),
    buttons: SIDES.map((side) => ({
      label: t(`runner.addTo.${side}`),
      icon: "plus",
      run: (form) => addRunners(desk, read(form), side),
    })),
  });
}

export async function splitChase(desk: Desk): Promise<void> {
  const runners = desk.view.runners.filter(({ state }) => state === "running");
  const read = (form: Form): string[] => runners.filter((_, index) => form.flag(`runner${index}`)).map(({ id }) => id);
  await prompt({
    key: "split",
    title: t("more.split"),
    intro: t("split.intro"),
    fields: (add) => {
      runners.forEach(({ name, side }, index) =>
        add({ name: `runner${index}`, kind: "check", label: t("split.runner", { name, side: t(`side.${side}`) }) }),
      );
      add({ name: "name", label: t("setup.name"), placeholder: t("split.defaultName") });
    },
    buttons: [
      {
        label: t("split.confirm"),
        icon: "code-fork",
        run: (form) => desk.send({ do: "split", runners: read(form), name: form.text("name") }),
      },
    ],
  });
}

export async function endChase(desk: Desk): Promise<void> {
  await prompt({
    key: "end",
    title: t("more.end"),
    fields: (add) => add({ name: "text", label: t("ending.lastWord"), placeholder: t("common.optional") }),
    buttons: (["interrupted", "escaped", "caught"] as const).map((outcome) => ({
      label: t(`ending.rule.${outcome}`),
      run: (form) => desk.send({ do: "end", outcome, text: form.text("text").trim() || undefined }),
    })),
  });
}

/** Goes straight on when nobody is waiting for the GM. */
export async function unlessWaiting(desk: Desk, label: string, goOn: () => Promise<unknown>): Promise<void> {
  const { runners, checks } = desk.view;
  const waiting = runners
    .filter(({ id, hand }) => hand !== null || checks.some(({ runner }) => runner === id))
    .map(named);
  if (waiting.length === 0) await goOn();
  else
    await prompt({
      key: "waiting",
      title: label,
      intro: desk.t("hand.stillUp", { names: waiting }),
      buttons: [
        { label: t("hand.wait"), run: () => true },
        { label: t("hand.anyway", { action: label }), run: goOn },
      ],
    });
}
