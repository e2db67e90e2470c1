import * as v from "valibot";
import { Id } from "../../basics/fields";
import type { Part } from "../../basics/phrase";
import { asRefusal, unlessRefused, type Refusal } from "../../basics/refusal";
import { isCommand } from "../../engine/commands";
import { STAND_IN } from "../../engine/deciding/dry-run";
import { chaseOf } from "../../engine/log/timeline";
import type { Command } from "../../engine/rules/command";
import { getCheck } from "../../engine/state/chase";
import { flagsOf, MODULE_ID } from "../module";
import { commandFor, momentIn } from "../storage/situation";
import type { StoredChase } from "../storage/stored-chase";
import { whileOnline } from "./connection";
import { decideAs } from "./deciding";

// A command that cannot count by itself, and waits for a GM: a doubtful roll from chat, or a change to a roll that
// takes an undo. It is kept on its sender's own User, which says who asks, and it is no step of the chase.

const APPEALS_KEPT = 5;
const Stored = v.object({ id: Id, chase: Id, command: v.looseObject({ do: v.string() }), moment: v.string() });
type Stored = v.InferOutput<typeof Stored>;

export interface Appeal extends Omit<Stored, "command"> {
  command: Command;
  user: User.Stored;
  runner?: string;
  /** Why the roll is in doubt, if it is. */
  doubt?: Part;
  /** It can only count if the later steps are undone. */
  needsUndo: boolean;
}

export function canBeAppealed({ code }: Refusal): boolean {
  return code === "needsGm" || code === "needsUndo";
}

function storedOn(user: User.Stored): Stored[] {
  return v.parse(v.fallback(v.array(Stored), []), flagsOf(user).appeals);
}

/** A second appeal about one roll or one check takes the place of the first. */
function subjectOf({ chase, command }: Stored): string {
  return JSON.stringify([chase, command.roll, command.id, command.by]);
}

export async function saveAppeal(chase: StoredChase, command: Command): Promise<void> {
  const moment = momentIn(chase, command);
  const appeal = { id: foundry.utils.randomID(), chase: chase.id, command: { ...command }, moment };
  const others = storedOn(game.user).filter((old) => subjectOf(old) !== subjectOf(appeal));
  await whileOnline(() => game.user.setFlag(MODULE_ID, "appeals", [...others, appeal].slice(-APPEALS_KEPT)));
}

/** `declined` is left on the User, whose own browser then says so. */
export async function closeAppeal({ id, user }: Appeal, declined = false): Promise<void> {
  const appeals = storedOn(user).filter((appeal) => appeal.id !== id);
  await whileOnline(() => user.update({ flags: { [MODULE_ID]: { appeals, ...(declined && { declined: id }) } } }));
}

function refusalOf(chase: StoredChase, command: Command, user: User.Stored, called: boolean): Refusal | undefined {
  try {
    const deciding = decideAs(chase, command, user, { mode: "public", called });
    while (!deciding.next(STAND_IN).done);
    return undefined;
  } catch (error) {
    return asRefusal(error);
  }
}

/** Those that still apply, and that their senders would have had the right to send. */
export function openAppeals(chase: StoredChase, users: User.Stored[]): Appeal[] {
  const now = chaseOf(chase.timeline);
  return users.flatMap((user) =>
    storedOn(user).flatMap((appeal): Appeal[] => {
      const command = appeal.chase === chase.id && unlessRefused(() => commandFor(chase, appeal.command));
      if (!command || appeal.moment !== momentIn(chase, command)) return [];
      const refusal = refusalOf(chase, command, user, true);
      if (refusal && !canBeAppealed(refusal)) return [];
      const unvetted = refusalOf(chase, command, user, false);
      const doubt = unvetted?.code === "needsGm" ? unvetted.reason : undefined;
      const runner = isCommand(command, "answer") ? getCheck(now, command.id).runner : command.by;
      return [{ ...appeal, command, user, runner, needsUndo: !!refusal, doubt }];
    }),
  );
}

/** Calls back when a user's appeals change, with the chase of one that is new, and when this user's is declined. */
export function watchAppeals(onChange: (newIn?: string) => void, onDeclined: () => void): void {
  const known = new Set(game.users.contents.flatMap(storedOn).map(({ id }) => id));
  Hooks.on("updateUser", (user, changed) => {
    const flags = flagsOf(changed as { flags?: object });
    if (!("appeals" in flags)) return;
    const fresh = storedOn(user as User.Stored).filter(({ id }) => !known.has(id));
    for (const { id } of fresh) known.add(id);
    onChange(fresh[0]?.chase);
    if ("declined" in flags && user.isSelf) onDeclined();
  });
}
