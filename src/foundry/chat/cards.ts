import { offerReport } from "../failures";
import { t } from "../i18n";
import { flagsOf } from "../module";
import type { Thrown } from "../rolls/dice";
import { familyOf } from "../storage/family";
import { findOwnChase, isAsleep } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { Disconnected, isCurrent, whileConnected } from "../transport/connection";
import { isWriter } from "../transport/election";
import { entriesWithCards } from "./card-entries";
import { post, redraw } from "./card-writes";
import { deletedCards, RECOVERY_MS } from "./deleted-cards";

// When cards are written: in order, and again where a write was lost.

/** The writer that made a step may still be posting its card, with the dice. */
const RECOVERY_DELAY_MS = 3000;
/** A chat log that lacks more cards than this was emptied on purpose. */
const CARDS_RECOVERED = 20;
/** Chases whose cards may be missing or out of date, because a write failed. */
const failed = new Set<string>();
const queue = new foundry.utils.Semaphore(1);

/** Cards keep their order, but never hold up the next command. A failure is reported and leaves the chase as it is. */
async function inOrder(chaseId: string, work: (chase: StoredChase) => Promise<void>): Promise<void> {
  try {
    await queue.add(async () => {
      const chase = findOwnChase(chaseId);
      if (chase && isCurrent()) await whileConnected(work(chase));
    });
  } catch (error) {
    // One more try follows soon. If that fails as well, the next command makes another.
    if (!failed.has(chaseId)) setTimeout(() => void retryFailed(chaseId), RECOVERY_DELAY_MS);
    failed.add(chaseId);
    if (!(error instanceof Disconnected))
      offerReport(error, t("card.failed", { cause: error instanceof Error ? error.message : "" }));
  }
}

/** The recent entries that lack a card, however many steps have come since. With `until`, those before that one. */
function entriesWithoutCard({ reader }: StoredChase, until?: string): string[] {
  const entries = [...reader.steps.values()].map(({ entry }) => entry);
  const end = entries.findIndex(({ id }) => id === until);
  const [deleted, posted] = [deletedCards(), entriesWithCards()];
  return entries
    .slice(0, end < 0 ? undefined : end)
    .filter(({ id, at }) => Date.now() - at < RECOVERY_MS && !posted.has(id) && !deleted.has(id))
    .slice(-CARDS_RECOVERED)
    .map(({ id }) => id);
}

/** Makes up for writes that failed. `until` is an entry whose own card is about to be posted, with its dice. */
async function retryFailed(chaseId: string, until?: string): Promise<void> {
  if (!failed.has(chaseId) || !isWriter()) return;
  await inOrder(chaseId, async (chase) => {
    for (const entry of entriesWithoutCard(chase, until)) await post(chase, entry);
    await redraw(chase);
    failed.delete(chaseId);
  });
}

/** Posts an accepted entry's card, and marks or masks the older cards that it affects, in any chase of its family. */
export async function postCard(chaseId: string, entry: string, thrown: Thrown[]): Promise<void> {
  await Promise.all([retryFailed(chaseId, entry), inOrder(chaseId, (chase) => post(chase, entry, thrown))]);
  const chase = findOwnChase(chaseId);
  const made = chase?.reader.steps.get(entry)?.entry;
  const isPlain = made && !("amends" in made) && !made.facts.some(({ is }) => is === "edited" || is === "optionsSet");
  if (chase && !isPlain) for (const { id } of familyOf(chase)) await inOrder(id, redraw);
}

/** Makes old cards keep the same secrets as the window. */
export function refreshCards(chaseId: string, among?: ChatMessage.Implementation[]): void {
  if (isWriter()) void inOrder(chaseId, (chase) => redraw(chase, among));
}

/** The ids of the chases that the chat log tells of. */
export function chasesInChat(): Set<unknown> {
  return new Set(game.messages.map((message) => flagsOf(message).chase));
}

/** A writer can leave between a write and its card, and while there is none nobody sees to the old cards. */
export function recoverCards(chases: StoredChase[]): void {
  const inChat = chasesInChat();
  for (const chase of chases) {
    if (inChat.has(chase.id)) refreshCards(chase.id);
    const missing = isAsleep(chase) ? [] : entriesWithoutCard(chase);
    const postMissing = (): void => {
      if (isWriter()) for (const entry of missing) void inOrder(chase.id, (now) => post(now, entry));
    };
    if (missing.length > 0) setTimeout(postMissing, RECOVERY_DELAY_MS);
  }
}

/** A card from the last writer can arrive after the undo or the mask that it should show. */
export function watchCards(): void {
  for (const name of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(name, (message: ChatMessage.Implementation) => {
      const { chase } = flagsOf(message);
      if (typeof chase === "string") refreshCards(chase, [message]);
    });
}

/** Foundry shows a "???" for each secret roll, and a second roll would tell that the first came up 1 or 6. */
export function hideRollCount(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (flagsOf(message).chase) for (const extra of html.querySelectorAll(".dice-roll ~ .dice-roll")) extra.remove();
}
