import { filledIn } from "../../basics/fields";
import { named } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { ruleFor } from "../commands";
import type { Command, PlayersMay } from "../rules/command";
import type { Situation } from "../rules/procedure";
import { getKnownRunner } from "../state/chase";
import { ownSlotsOf } from "../state/slots";
import { lacksScore } from "./scores";

export interface Sender {
  id: string;
  isGM: boolean;
  /** The GM lets players bring in typed totals and bonuses. */
  mayType?: boolean;
}

/** Refuses whatever a command's declaration does not grant to players. */
export function permit(situation: Situation, command: Command, sender: Sender): void {
  if (sender.isGM) return;
  const { procedure, chase, lookups } = situation;
  const may: PlayersMay<Command, PropertyKey> = ruleFor(procedure, command).players ?? refuse("refusal.gmOnly");
  const id = may.runner(command, chase) ?? refuse("refusal.gmOnly");
  const runner = getKnownRunner(chase, id);
  if (!lookups.owners(runner).includes(sender.id)) refuse("refusal.notYours", { name: named(runner) });
  const beyond = Object.keys(filledIn(command)).filter((field) => field !== "do" && !may.set.includes(field));
  const numbers = may.type ? [...may.type, ...ownSlotsOf(procedure)] : [];
  if (beyond.some((field) => !numbers.includes(field))) refuse("refusal.gmOnly");
  if (beyond.length > 0 && !chase.dice.typed && !sender.mayType) refuse("refusal.noTyping");
  // A player may say a number for the other side's roll, but never over one that it has.
  for (const { runner: of, check } of command.scores ?? []) {
    const scored = getKnownRunner(chase, of);
    const isTheirs = lookups.owners(scored).includes(sender.id);
    if (!chase.dice.typed || !(isTheirs || lacksScore(situation, scored, check))) refuse("refusal.gmOnly");
  }
  // Otherwise a player could hand in a poor roll of their own as the other side's.
  if (command.from?.against) refuse("refusal.gmOnly");
  if (may.carries) permit(situation, may.carries(command), sender);
}
