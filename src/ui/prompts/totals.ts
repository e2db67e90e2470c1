import { t } from "../../foundry/i18n";
import type { Command } from "../../rules/commands";
import { rollsOf, specIfKnown } from "../../rules/probe";
import type { Values } from "../form";
import type { Desk } from "../tracker/desk";

/** These act on the log, and the rules of the chase know nothing of them. */
const ROLL_NOTHING: Command["do"][] = ["undo", "redo", "reroll", "aside", "fate", "heroPoint"];

/** With typed dice: asks for the totals that a command lacks, and sends it. Gives false if it lacks none. */
export async function askTotals(desk: Desk, command: Command): Promise<boolean> {
  const asks = ROLL_NOTHING.includes(command.do)
    ? []
    : [...rollsOf(desk.chase, command, { lookups: desk.sight.lookups })];
  if (asks.length === 0) return false;
  const waitsOn = command.do === "answer" && desk.chase.checks.find(({ id }) => id === command.id)?.slot;
  const fields = asks.map((ask, index) => {
    const { slot } = ask;
    return {
      ...ask,
      spec: specIfKnown(ask),
      name: slot === "totals" ? `totals.${index}` : slot === waitsOn ? "total" : slot,
    };
  });
  const send = (_: unknown, values: () => Values): Promise<void> => {
    const { totals, ...rest } = values();
    return desk.send({ ...command, ...rest, ...(totals ? { totals: Object.values(totals) } : {}) });
  };
  await desk.ask({ form: "totals", title: t("totals.title"), key: JSON.stringify(command) }, () => ({
    fields,
    actions: { send },
  }));
  return true;
}
