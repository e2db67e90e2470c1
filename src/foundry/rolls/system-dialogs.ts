import { isCheck, isCommand } from "../../engine/commands";
import { rollsOf } from "../../engine/deciding/dry-run";
import type { Spent } from "../../engine/log/entry";
import type { Command } from "../../engine/rules/command";
import { findRunner } from "../../engine/state/chase";
import { checkSlotsOf } from "../../engine/state/slots";
import { adapterFor } from "../../systems/registry";
import { findMessage } from "../chat/chat-rolls";
import { notify, t } from "../i18n";
import { noteSpending } from "../ledger/ammunition";
import { momentIn, perspectiveFor } from "../storage/situation";
import type { StoredChase } from "../storage/stored-chase";
import { isForAnother, rollerOf } from "./system-dice";

// Checks that are rolled through the game system's dialog, and reach the chase by way of its chat message.

const underWay = new Set<string>();
/** The rolls that were made for a command before one of its dialogs was cancelled. They stand when it is tried again. */
const begun = new Map<string, Record<string, string>>();

/** What each of those rolls used up, by its message, until a command takes it along. */
const spentOn = new Map<string, Spent[]>();

export function takeSpending({ from = {} }: Command): Spent[] {
  return Object.values(from).flatMap((message) => {
    const spent = spentOn.get(message) ?? [];
    spentOn.delete(message);
    return spent;
  });
}

function keyOf(chase: StoredChase, command: Command): string {
  const subject = isCommand(command, "answer") ? command.id : command.by;
  return [chase.id, momentIn(chase, command), command.do, subject].join();
}

export function isBegun(chase: StoredChase, command: Command): boolean {
  return begun.has(keyOf(chase, command));
}

/** A roll that the module has called for, for this runner, is about to reach chat, and will be used by whoever called for it. */
export function isSystemRolling(runner: string): boolean {
  return underWay.has(runner);
}

/** The sender's own checks in a command that the game system can roll. */
function systemRollsOf(
  stored: StoredChase,
  command: Command,
): { slot: string; runner: string; roll: () => Promise<string | null> }[] {
  const perspective = perspectiveFor(stored, null);
  const { chase, lookups } = perspective;
  const roll = adapterFor(chase.dice.profile)?.roll;
  if (!roll || chase.dice.typed || !isCheck(stored.procedure, command)) return [];
  return [...rollsOf({ procedure: stored.procedure, chase, lookups }, command)].flatMap((need) => {
    const runner = findRunner(chase, need.runner);
    const slot = checkSlotsOf(stored.procedure).find((name) => name === need.slot);
    // The system's card would show everyone a masked runner's name and face.
    if (!need.own || !slot || !runner || perspective.isMasked(runner)) return [];
    const actor = rollerOf(stored, need);
    const { check, edge = 0 } = need.spec().about ?? {};
    if (!check || !actor?.isOwner) return [];
    const rollAndNote = async (): Promise<string | null> => {
      const spent: Spent[] = [];
      const message = await noteSpending(actor, need, spent, () =>
        roll(actor, check, edge, { unattended: isForAnother(need) }),
      );
      if (message && spent.length > 0) spentOn.set(message, spent);
      return message;
    };
    return [{ slot, runner: runner.id, roll: rollAndNote }];
  });
}

export function hasSystemRoll(chase: StoredChase, command: Command): boolean {
  return systemRollsOf(chase, command).length > 0;
}

/** The command with its checks rolled by the game system, or null if one of its dialogs was cancelled. */
export async function withSystemRolls(chase: StoredChase, command: Command): Promise<Command | null> {
  const rolls = systemRollsOf(chase, command);
  const key = keyOf(chase, command);
  const from = { ...begun.get(key) };
  const runner = rolls[0]?.runner;
  if (runner === undefined) return command;
  underWay.add(runner);
  try {
    for (const [index, { slot, roll }] of rolls.entries()) {
      // An answer's first roll is always its `total`, whichever slot the check waits on.
      const field = command.do === "answer" && index === 0 ? "total" : slot;
      const message = findMessage(from[field])?.id ?? (await roll());
      if (!message && index > 0) notify("info", t("action.firstRollKept"));
      if (!message) return null;
      begun.set(key, Object.assign(from, { [field]: message }));
    }
  } finally {
    underWay.delete(runner);
  }
  begun.delete(key);
  return { ...command, from };
}
