import { hasSystemRoll } from "../../foundry/system-rolls";
import { activeOn, getRunner } from "../../rules/chase";
import { Command, isAction } from "../../rules/commands";
import { checksOf } from "../../rules/dice/sheet";
import { parse } from "../../rules/refusal";
import { attempt } from "../complaint";
import type { Values } from "../form";
import type { Asked, Desk } from "../tracker/desk";
import { offersTo } from "../tracker/tactics";

/** The prompts about one runner's roll: its choices, an open check's, and the GM's ruling on an idea (C19). */
export async function askAboutRoll(desk: Desk, asked: Asked & { runner: string; command: object }): Promise<void> {
  const { chase, sight, view, stored } = desk;
  const runner = getRunner(chase, asked.runner);
  const shown = view.runners.find(({ id }) => id === runner.id);
  const offers = shown ? offersTo(desk, shown) : [];
  const side = activeOn(chase, runner.side);
  const sharing = chase.asOne[runner.side];
  const commandOf = (values: Values): Command => {
    // An idea that amounts to running has a real chance of failing.
    const risky = asked.form === "idea" && values.do === "run" ? { risky: true } : {};
    return parse(Command, { ...asked.command, ...risky, ...values });
  };
  await desk.ask({ ...asked, key: runner.id }, ({ form }) => ({
    runner: shown,
    offers,
    usable: offers.find(({ blocked }) => !blocked)?.command.do,
    checks: checksOf(runner, chase.dice, sight.lookups).filter(({ uses }) => !uses.includes("armour")),
    skills: [...new Set((sharing === "scene" ? side : [runner]).flatMap(({ skills }) => skills))],
    allies: side.length > 1,
    helped: sharing === "group",
    // A form that is not complete yet simply has no such button.
    hasSystemRoll: () =>
      attempt(() => {
        const command = commandOf(form.read());
        return (isAction(command) || command.do === "answer") && hasSystemRoll(stored, command);
      }).value,
    actions: {
      roll: (withDialog: boolean, values) => desk.perform(commandOf(values()), undefined, withDialog),
      open: (_, values) => desk.send({ do: "ask", action: commandOf(values()) }),
      favour: async (friend: string) => {
        await desk.send({ do: "place", runner: friend, edge: 1 });
        await desk.send({ do: "lower", by: runner.id });
      },
    },
  }));
}
