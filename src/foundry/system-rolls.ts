import { findRunner } from "../rules/chase";
import type { Action, CommandOf } from "../rules/commands";
import { CHECK_SLOTS, type CheckSlot } from "../rules/dice/outcome";
import { rollsOf } from "../rules/probe";
import { adapterFor } from "../systems/registry";
import { actorOf } from "./lookups";
import { voiceFor } from "./sights";
import type { StoredChase } from "./store";

type Rollable = Action | CommandOf<"answer">;

const underWay = new Set<string>();

/** A roll that the module has called for, for this runner, is about to reach chat, and will be used by whoever called for it. */
export function isSystemRolling(runner: string): boolean {
  return underWay.has(runner);
}

/** The sender's own checks in a command that the game system can roll. */
function systemRollsOf(
  stored: StoredChase,
  command: Rollable,
): { slot: CheckSlot; runner: string; roll: () => Promise<string | null> }[] {
  const { sight } = voiceFor(stored, null);
  const { chase, lookups } = sight;
  const roll = adapterFor(chase.dice.profile)?.roll;
  if (!roll || chase.dice.typed) return [];
  return [...rollsOf(chase, command, { lookups })].flatMap((ask) => {
    const runner = findRunner(chase, ask.runner ?? "");
    const actor = runner && actorOf(runner);
    const slot = CHECK_SLOTS.find((name) => name === ask.slot);
    // The system's card would show everyone a masked runner's name and face.
    if (!ask.own || !slot || !actor?.isOwner || !runner || sight.isMasked(runner)) return [];
    const { check, edge = 0, helpers } = ask.spec().about ?? {};
    const known = !helpers && lookups.sheet(runner, chase.dice)?.checks.some(({ id }) => id === check);
    return check && known ? [{ slot, runner: runner.id, roll: () => roll(actor, check, edge) }] : [];
  });
}

export function hasSystemRoll(chase: StoredChase, command: Rollable): boolean {
  return systemRollsOf(chase, command).length > 0;
}

/** The command with its checks rolled by the game system, or null if one of its dialogs was cancelled. */
export async function withSystemRolls<Kind extends Rollable>(chase: StoredChase, command: Kind): Promise<Kind | null> {
  const rolls = systemRollsOf(chase, command);
  const from: Partial<Record<CheckSlot, string>> = {};
  const runner = rolls[0]?.runner ?? "";
  underWay.add(runner);
  try {
    for (const [index, { slot, roll }] of rolls.entries()) {
      const message = await roll();
      if (!message) return null;
      // An answer's first roll is always its `total`, whichever slot the check waits on.
      from[command.do === "answer" && index === 0 ? "total" : slot] = message;
    }
  } finally {
    underWay.delete(runner);
  }
  return rolls.length > 0 ? { ...command, from } : command;
}
