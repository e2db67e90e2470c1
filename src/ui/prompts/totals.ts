import { t } from "../../foundry/i18n";
import type { Command } from "../../rules/commands";
import type { RollAsk } from "../../rules/draft";
import { named, phrase } from "../../rules/phrase";
import { rollsOf } from "../../rules/probe";
import { refuse } from "../../rules/refusal";
import { prompt } from "../prompt";
import type { Desk } from "../tracker/desk";

function labelOf(desk: Desk, { runner, slot, purpose }: RollAsk): string {
  const name = slot === "prey" || slot === "hunters" ? phrase(`sideTitle.${slot}`) : named(runner ?? "");
  return desk.t("totals.label", { name, what: phrase(`purpose.${purpose}`) });
}

/** What to roll, as far as the viewer may know it. The carry is the module's to add (R10). */
function hintOf(desk: Desk, ask: RollAsk): string {
  if (ask.purpose === "fatigue") return ask.spec().dice;
  if (ask.purpose === "initiative") return t(ask.spec().bonus ? "totals.perceptive" : "totals.initiative");
  const edge = typeof desk.chase.dice.profile === "string" ? (ask.spec().about?.edge ?? 0) : 0;
  return [edge ? t(edge > 0 ? "totals.advantage" : "totals.disadvantage") : "", ask.carry ? t("totals.carry") : ""]
    .join(" ")
    .trim();
}

/** With typed dice: asks for the totals that a command lacks, and sends it. Gives false if it lacks none. */
export async function askTotals(desk: Desk, command: Command): Promise<boolean> {
  if (["undo", "redo", "reroll", "aside", "fate"].includes(command.do)) return false;
  const asks = [...rollsOf(desk.chase, command, desk.context)];
  if (asks.length === 0) return false;
  const waitsOn = command.do === "answer" ? desk.chase.checks.find(({ id }) => id === command.id)?.slot : undefined;
  await prompt({
    key: `totals-${"by" in command ? command.by : command.do}`,
    title: t("totals.title"),
    fields: (add) =>
      asks.forEach((ask, index) =>
        add({ name: `total${index}`, kind: "number", label: labelOf(desk, ask), hint: hintOf(desk, ask) }),
      ),
    buttons: [
      {
        label: t("common.confirm"),
        icon: "check",
        run: (form) => {
          const typed = asks.map((ask, index) => ({
            slot: ask.slot,
            total: form.number(`total${index}`) ?? refuse("invalid.empty", { field: labelOf(desk, ask) }),
          }));
          const totals = typed.filter(({ slot }) => slot === "totals").map(({ total }) => total);
          const fields = typed.map(({ slot, total }): [string, unknown] => [
            slot === waitsOn ? "total" : slot,
            slot === "totals" ? totals : total,
          ]);
          return desk.send({ ...command, ...Object.fromEntries(fields) });
        },
      },
    ],
  });
  return true;
}
