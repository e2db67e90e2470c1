import { findRunner } from "../rules/chase";
import type { Action, CommandOf } from "../rules/commands";
import { CHECK_SLOTS, type CheckSlot } from "../rules/dice/outcome";
import { momentFor } from "../rules/moment";
import { rollsOf } from "../rules/probe";
import { chaseOf } from "../rules/timeline";
import { adapterFor } from "../systems/registry";
import { notify, t } from "./i18n";
import { voiceFor } from "./sights";
import type { StoredChase } from "./store";
import { rollerOf } from "./system-dice";

// Checks that are rolled through the game system's dialog, and reach the chase by way of its chat message.

type Rollable = Action | CommandOf<"answer">;

type Messages = Partial<Record<CheckSlot, string>>;

const underWay = new Set<string>();
/** The rolls that were made for a command before one of its dialogs was cancelled. They stand when it is tried again. */
const begun = new Map<string, Messages>();

function keyOf({ id, timeline }: StoredChase, command: Rollable): string {
  return [
    id,
    momentFor(chaseOf(timeline), command),
    command.do,
    command.do === "answer" ? command.id : command.by,
  ].join();
}

export function isBegun(chase: StoredChase, command: Rollable): boolean {
  return begun.has(keyOf(chase, command));
}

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
    const slot = CHECK_SLOTS.find((name) => name === ask.slot);
    // The system's card would show everyone a masked runner's name and face.
    if (!ask.own || !slot || !runner || sight.isMasked(runner)) return [];
    const actor = rollerOf(stored, ask);
    const { check, edge = 0 } = ask.spec().about ?? {};
    return check && actor?.isOwner ? [{ slot, runner: runner.id, roll: () => roll(actor, check, edge) }] : [];
  });
}

export function hasSystemRoll(chase: StoredChase, command: Rollable): boolean {
  return systemRollsOf(chase, command).length > 0;
}

/** The command with its checks rolled by the game system, or null if one of its dialogs was cancelled. */
export async function withSystemRolls<Kind extends Rollable>(chase: StoredChase, command: Kind): Promise<Kind | null> {
  const rolls = systemRollsOf(chase, command);
  const key = keyOf(chase, command);
  const from = { ...begun.get(key) };
  const runner = rolls[0]?.runner ?? "";
  underWay.add(runner);
  try {
    for (const [index, { slot, roll }] of rolls.entries()) {
      // An answer's first roll is always its `total`, whichever slot the check waits on.
      const field = command.do === "answer" && index === 0 ? "total" : slot;
      const message = game.messages.get(from[field] ?? "")?.id ?? (await roll());
      if (!message && index > 0) notify("info", t("action.firstRollKept"));
      if (!message) return null;
      begun.set(key, Object.assign(from, { [field]: message }));
    }
  } finally {
    underWay.delete(runner);
  }
  begun.delete(key);
  return rolls.length > 0 ? { ...command, from } : command;
}
