import { rollsIn } from "../../engine/log/rolls";
import type { Step } from "../../engine/log/timeline";
import { offerReport } from "../failures";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import type { Thrown } from "../rolls/dice";
import { hidesNpcDice } from "../rolls/dice-so-nice";
import { familyOf } from "../storage/family";
import { findOwnChase, isAsleep } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { Disconnected, isCurrent, whileConnected } from "../transport/connection";
import { isWriter } from "../transport/election";
import { cardStatesOf, type CardMark } from "./card-state";
import { deletedCards, RECOVERY_MS } from "./deleted-cards";

/** A card's HTML, or null when the step has nothing to tell. With `seenBy`, only the dice that those users may see. */
export type RenderCard = (chase: StoredChase, step: Step, mark: CardMark, seenBy?: string[]) => string | null;

/** The writer that made a step may still be posting its card, with the dice. */
const RECOVERY_DELAY_MS = 3000;
/** A chat log that lacks more cards than this was emptied on purpose. */
const CARDS_RECOVERED = 20;
/** A message holds each Roll whole, and nobody could follow more dice than these across a table. */
const ROLLS_A_CARD = 30;
/** A mask changes every card of a chase, and the tab must stay free between writes. */
const CARDS_A_WRITE = 25;
/** Chases whose cards may be missing or out of date, because a write failed. */
const failed = new Set<string>();
let renderCard: RenderCard | undefined;
let queue: foundry.utils.Semaphore | undefined;

export function setCardRenderer(renderer: RenderCard): void {
  renderCard = renderer;
}

/** Cards keep their order, but never hold up the next command. A failure is reported and leaves the chase as it is. */
async function inOrder(chaseId: string, work: (chase: StoredChase) => Promise<void>): Promise<void> {
  try {
    await (queue ??= new foundry.utils.Semaphore(1)).add(async () => {
      const chase = findOwnChase(chaseId);
      if (chase && isCurrent()) await whileConnected(work(chase));
    });
  } catch (error) {
    // One more try follows soon. If that fails as well, the next command makes another.
    if (!failed.has(chaseId)) setTimeout(() => void mend(chaseId), RECOVERY_DELAY_MS);
    failed.add(chaseId);
    if (!(error instanceof Disconnected))
      offerReport(error, t("card.failed", { cause: error instanceof Error ? error.message : "" }));
  }
}

/** Dice take their author's colours. A whisper without dice is shown to its author, even if it is blind. */
function authorOf(whisper: string[], sender: User.Stored, rolls: Thrown[]): string {
  if (rolls.length > 0) return sender.isGM || rolls.some(({ own }) => own) ? sender.id : game.user.id;
  return [sender.id, game.user.id, ...whisper].find((user) => whisper.includes(user)) ?? sender.id;
}

/** One card for everyone, and a whisper for each audience that has a roll of its own to see. */
async function post(chase: StoredChase, id: string, thrown: Thrown[] = []): Promise<void> {
  const step = chase.reader.steps.get(id);
  if (!step || game.messages.has(id) || deletedCards().has(id)) return;
  const sender = game.users.get(step.entry.user) ?? game.user;
  const state = cardStatesOf(chase)(id);
  const audiences = [...thrown, ...rollsIn(step).map(({ outcome }) => outcome)].map(({ seenBy }) => seenBy?.join());
  const carried = thrown.filter(({ npc }) => !(npc && hidesNpcDice()));
  const messages: ChatMessage.CreateData[] = [];
  for (const audience of new Set([undefined, ...audiences])) {
    const whisper = audience?.split(",");
    const content = renderCard?.(chase, step, state.mark, whisper);
    if (!content) break;
    const rolls = carried.filter(({ seenBy }) => seenBy?.join() === audience).slice(0, ROLLS_A_CARD);
    const author = whisper ? authorOf(whisper, sender, rolls) : sender.id;
    messages.push({
      // The ids come from the entry, so a second writer cannot post the card twice.
      _id: whisper ? `${id.slice(0, 14)}w${messages.length}` : id,
      author,
      content,
      // No actor or token, because some systems would add its portrait and true name.
      speaker: { alias: t("card.speaker") },
      rolls: rolls.map(({ roll }) => JSON.stringify(roll)),
      flags: { [MODULE_ID]: { chase: chase.id, entry: id, ...state } },
      ...(whisper && { whisper, blind: !whisper.includes(author) }),
    });
  }
  if (messages.length === 0) return;
  await ChatMessage.createDocuments(messages, { keepId: true }).catch((error: unknown) => {
    if (!game.messages.has(id)) throw error;
  });
}

async function redraw(chase: StoredChase, among: ChatMessage.Implementation[] = game.messages.contents): Promise<void> {
  const cards = among.filter((message) => flagsOf(message).chase === chase.id && game.messages.has(message.id ?? ""));
  if (cards.length === 0) return;
  const stateOf = cardStatesOf(chase);
  const stale = cards.filter((card) => {
    const { entry, mark, secrets } = flagsOf(card);
    const state = stateOf(entry);
    return state.mark !== mark || state.secrets !== secrets;
  });
  // The newest first, since those are on screen.
  while (stale.length > 0) {
    const updates = stale.splice(-CARDS_A_WRITE).flatMap((card): ChatMessage.UpdateData[] => {
      const { entry } = flagsOf(card);
      const [step, state] = [chase.reader.steps.get(String(entry)), stateOf(entry)];
      if (!step || !game.messages.has(card.id ?? "")) return [];
      const whisper = card.whisper.flatMap((user) => user ?? []);
      const content = renderCard?.(chase, step, state.mark, whisper.length > 0 ? whisper : undefined);
      return [{ _id: card.id, content: content ?? card.content, flags: { [MODULE_ID]: state } }];
    });
    // After a dropped connection, this tab's copy of a card's content may be old.
    if (updates.length > 0) await ChatMessage.updateDocuments(updates, { diff: false });
  }
}

/** The recent entries that lack a card, however many steps have come since. With `until`, those before that one. */
function untoldEntries({ reader }: StoredChase, until?: string): string[] {
  const entries = [...reader.steps.values()].map(({ entry }) => entry);
  const end = entries.findIndex(({ id }) => id === until);
  const deleted = deletedCards();
  return entries
    .slice(0, end < 0 ? undefined : end)
    .filter(({ id, at }) => Date.now() - at < RECOVERY_MS && !game.messages.has(id) && !deleted.has(id))
    .slice(-CARDS_RECOVERED)
    .map(({ id }) => id);
}

/** Makes up for writes that failed. `until` is an entry whose own card is about to be posted, with its dice. */
async function mend(chaseId: string, until?: string): Promise<void> {
  if (!failed.has(chaseId) || !isWriter()) return;
  await inOrder(chaseId, async (chase) => {
    for (const entry of untoldEntries(chase, until)) await post(chase, entry);
    await redraw(chase);
    failed.delete(chaseId);
  });
}

/** Posts an accepted entry's card, and marks or masks the older cards that it bears on, in any chase of its family. */
export async function postCard(chaseId: string, entry: string, thrown: Thrown[]): Promise<void> {
  await Promise.all([mend(chaseId, entry), inOrder(chaseId, (chase) => post(chase, entry, thrown))]);
  const chase = findOwnChase(chaseId);
  const made = chase?.reader.steps.get(entry)?.entry;
  const isPlain = made && !("amends" in made) && !made.facts.some(({ is }) => is === "edited" || is === "optionsSet");
  if (chase && !isPlain) for (const { id } of familyOf(chase)) await inOrder(id, redraw);
}

/** Makes old cards keep the same secrets as the window. */
export function tidyCards(chaseId: string, among?: ChatMessage.Implementation[]): void {
  if (isWriter()) void inOrder(chaseId, (chase) => redraw(chase, among));
}

/** The ids of the chases that the chat log tells of. */
export function chasesInChat(): Set<unknown> {
  return new Set(game.messages.map((message) => flagsOf(message).chase));
}

/** A writer can leave between a write and its card, and while there is none nobody sees to the old cards. */
export function recoverCards(chases: StoredChase[]): void {
  const told = chasesInChat();
  for (const chase of chases) {
    if (told.has(chase.id)) tidyCards(chase.id);
    const missing = isAsleep(chase) ? [] : untoldEntries(chase);
    const postMissing = (): void => {
      if (isWriter()) for (const entry of missing) void inOrder(chase.id, (now) => post(now, entry));
    };
    if (missing.length > 0) setTimeout(postMissing, RECOVERY_DELAY_MS);
  }
}

export function watchCards(): void {
  // A card from the last writer can arrive after the undo or the mask that it should show.
  for (const name of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(name, (message: ChatMessage.Implementation) => {
      const { chase } = flagsOf(message);
      if (typeof chase === "string") tidyCards(chase, [message]);
    });
}

/** Foundry shows a "???" for each secret roll, and a second roll would tell that the first came up 1 or 6. */
export function hideRollCount(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (flagsOf(message).chase) for (const extra of html.querySelectorAll(".dice-roll ~ .dice-roll")) extra.remove();
}
