import * as v from "valibot";
import { Id } from "../../basics/fields";
import { flagsOf, MODULE_ID } from "../module";
import { isWriter } from "../transport/election";

// A step without a card gets one again, unless somebody deleted it. Deletions are noted for as long as that matters.

/** A step older than this has had its chance of a card. */
export const RECOVERY_MS = 10 * 60_000;

const Deletions = v.fallback(v.array(v.object({ id: Id, at: v.number() })), []);
/** Those that this tab has seen, whether or not they are stored yet. */
const seen = new Map<string, number>();
let isSaveDue = false;

function stored(): v.InferOutput<typeof Deletions> {
  return v.parse(Deletions, game.settings.get(MODULE_ID, "deletedCards"));
}

export function deletedCards(): Set<string> {
  return new Set([...seen.keys(), ...stored().map(({ id }) => id)]);
}

function save(): void {
  isSaveDue = false;
  const all = new Map([...stored().map(({ id, at }) => [id, at] as const), ...seen]);
  const recent = [...all].map(([id, at]) => ({ id, at })).filter(({ at }) => Date.now() - at < RECOVERY_MS);
  // Foundry reports a write that fails, and all that is lost is the note.
  if (recent.length > 0) game.settings.set(MODULE_ID, "deletedCards", recent).catch(() => undefined);
}

export function watchDeletions(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    if (!flagsOf(message).chase || !message.id) return;
    seen.set(message.id, message.timestamp);

    const isOurs = game.users.get(userId)?.isGM ? userId === game.user.id : isWriter();
    // Clearing the log deletes many at once.
    if (isOurs && !isSaveDue) queueMicrotask(save);
    isSaveDue ||= isOurs;
  });
}
