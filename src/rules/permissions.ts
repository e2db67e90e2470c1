import { findRunner, getRunner, type Chase } from "./chase";
import { isAction, type Command } from "./commands";
import { getCheck } from "./decide";
import { named } from "./phrase";
import { refuse } from "./refusal";
import type { Lookups } from "./runner";

export interface Sender {
  id: string;
  isGM: boolean;
  /** The GM lets players bring in typed totals and bonuses. */
  mayType?: boolean;
}

const RULING_FIELDS = ["free", "waive", "fumble", "risky", "undo"];
const NUMBER_FIELDS = ["total", "against", "search", "fatigue", "bonus"];

function uses(command: Command, fields: string[]): boolean {
  return Object.entries(command).some(([field, value]) => value !== undefined && fields.includes(field));
}

/** The runner that a player must own to send this. The GM's own commands have none. */
function subjectOf(chase: Chase, command: Command): string | undefined {
  if (command.do === "answer") return getCheck(chase, command.id).runner;
  if (command.do === "withdraw") {
    const { runner, rolls } = getCheck(chase, command.id);
    return rolls.total ? undefined : runner;
  }
  const playable =
    isAction(command) ||
    command.do === "hand" ||
    command.do === "lower" ||
    command.do === "fate" ||
    command.do === "heroPoint" ||
    command.do === "reroll";
  return playable ? command.by : undefined;
}

export function permit(chase: Chase, command: Command, sender: Sender, lookups: Lookups): void {
  if (sender.isGM) return;
  if (command.do === "ask") {
    permit(chase, command.action, sender, lookups);
    return;
  }
  const subject = subjectOf(chase, command) ?? refuse("refusal.gmOnly");
  const runner = findRunner(chase, subject) ?? getRunner(chase, subject);
  if (!lookups.owners(runner).includes(sender.id)) refuse("refusal.notYours", { name: named(runner) });
  if (uses(command, RULING_FIELDS)) refuse("refusal.gmOnly");
  if (uses(command, NUMBER_FIELDS) && !chase.dice.typed && !sender.mayType) refuse("refusal.noTyping");
  // Otherwise a player could hand in a poor roll of their own as the other side's.
  if ("from" in command && command.from?.against) refuse("refusal.gmOnly");
}
