import type { Command } from "../rules/command";
import type { Situation } from "../rules/procedure";
import { Perspective } from "../visibility/perspective";
import { dryRunOf } from "./dry-run";
import { oddsOf } from "./odds";

/** What an NPC would do now, or null when none can act. With typed dice they cannot roll, so the GM plays them. */
export function nextNpcMove(situation: Situation): Command | null {
  const { procedure, chase, lookups } = situation;
  if (chase.dice.typed) return null;
  const perspective = new Perspective(chase, { id: null, isGM: true, unknown: () => "", word: () => "" }, lookups);
  const chanceOf = (command: Command): number | null => oddsOf(procedure, command, perspective)?.chance ?? null;
  for (const command of procedure.npcMoves(chase, { lookups, chanceOf }))
    if (!dryRunOf(situation, command).objection) return command;
  return null;
}
