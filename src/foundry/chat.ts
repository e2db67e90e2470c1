import type { Move, Step, Timeline } from "../rules/timeline";
import { Disconnected, isCurrent, whileConnected } from "./connection";
import type { Thrown } from "./dice";
import { isWriter } from "./election";
import { notify, t } from "./i18n";
import { flagsOf, MODULE_ID } from "./module";
import { voiceFor } from "./sights";
import { findChase, playableChases, type StoredChase } from "./store";

/** Why a card no longer holds. Empty while it does. */
export type CardMark = "" | "undone" | "replaced";

/** A card's HTML, or null when the step has nothing to tell. With `seenBy`, only the dice that those users may see. */
export type RenderCard = (chase: StoredChase, step: Step, mark: CardMark, seenBy?: string[]) => Promise<string | null>;

/** A step older than this has had its chance of a card. It is long enough for a reload. */
const RECOVERY_MS = 60_000;
/** The writer that made a step may still be posting its card, with the dice. */
const RECOVERY_DELAY_MS = 3000;
const deleted = new Set<string | null>();
/** Chases whose cards may be out of date, because a change to them failed. */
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
      const chase = findChase(chaseId);
      if (chase && isCurrent()) await whileConnected(work(chase));
    });
  } catch (error) {
    failed.add(chaseId);
    if (!(error instanceof Disconnected))
      notify("error", t("card.failed", { cause: error instanceof Error ? error.message : "" }));
  }
}

/** The marks of the steps that have not been undone. */
function marksOf({ now }: Timeline): Map<unknown, CardMark> {
  const marks = new Map<unknown, CardMark>();
  for (let move: Move | null = now; move; move = move.earlier) {
    if (!marks.has(move.made.entry.id)) marks.set(move.made.entry.id, "");
    if (move.replaced) marks.set(move.replaced.entry.id, "replaced");
  }
  return marks;
}

/** A card notes its mark and the secrets that it keeps, so that any writer can tell when it is out of date. */
function looksOf(chase: StoredChase): (entry: unknown) => { mark: CardMark; secrets: string } {
  const { sight } = voiceFor(chase, null);
  const masked = [...sight.chase.runners, ...sight.chase.departed].filter((runner) => sight.isMasked(runner));
  const secrets = [sight.veiled, ...masked.map(({ id }) => id)].join();
  let marks: Map<unknown, CardMark> | undefined;
  // The newest step needs no walk through the log, and it is what nearly every command asks about.
  const markOf = (entry: unknown): CardMark =>
    entry === chase.timeline.now.made.entry.id ? "" : ((marks ??= marksOf(chase.timeline)).get(entry) ?? "undone");
  return (entry) => ({ mark: markOf(entry), secrets });
}

/** One card for everyone, and a whisper for each audience that has dice of its own to see. */
async function post(chase: StoredChase, id: string, thrown: Thrown[]): Promise<void> {
  const step = chase.reader.steps.get(id);
  if (!step || game.messages.has(id) || deleted.has(id)) return;
  const sender = game.users.get(step.entry.user) ?? game.user;
  const looks = looksOf(chase)(id);
  const messages: ChatMessage.CreateData[] = [];
  for (const audience of new Set([undefined, ...thrown.map(({ seenBy }) => seenBy?.join())])) {
    const whisper = audience?.split(",");
    const content = await renderCard?.(chase, step, looks.mark, whisper);
    if (!content) break;
    const rolls = thrown.filter(({ seenBy }) => seenBy?.join() === audience);
    const author = !whisper || sender.isGM || rolls.some(({ own }) => own) ? sender.id : game.user.id;
    messages.push({
      // The ids come from the entry, so a second writer cannot post the card twice.
      _id: whisper ? `${id.slice(0, 14)}w${messages.length}` : id,
      author,
      content,
      // No actor or token, because some systems would add its portrait and true name.
      speaker: { alias: t("card.speaker") },
      rolls: rolls.map(({ roll }) => JSON.stringify(roll)),
      flags: { [MODULE_ID]: { chase: chase.id, entry: id, ...looks } },
      ...(whisper && { whisper, blind: !whisper.includes(author) }),
    });
  }
  if (messages.length === 0) return;
  await ChatMessage.createDocuments(messages, { keepId: true }).catch((error: unknown) => {
    if (!game.messages.has(id)) throw error;
  });
}

async function redraw(chase: StoredChase, among: ChatMessage.Implementation[] = game.messages.contents): Promise<void> {
  const looksFor = looksOf(chase);
  const updates: ChatMessage.UpdateData[] = [];
  for (const card of among.filter((message) => flagsOf(message).chase === chase.id && !deleted.has(message.id))) {
    const { entry, mark, secrets } = flagsOf(card);
    const looks = looksFor(entry);
    const step = (looks.mark !== mark || looks.secrets !== secrets) && chase.reader.steps.get(String(entry));
    if (!step) continue;
    const whisper = card.whisper.flatMap((user) => user ?? []);
    const content = await renderCard?.(chase, step, looks.mark, whisper.length > 0 ? whisper : undefined);
    updates.push({ _id: card.id, content: content ?? "", flags: { [MODULE_ID]: looks } });
  }
  // After a dropped connection, this tab's copy of a card's content may be old.
  if (updates.length > 0) await ChatMessage.updateDocuments(updates, { diff: false });
}

/** Posts an accepted entry's card, and marks or masks the older cards that it bears on. */
export async function postCard(chaseId: string, entry: string, thrown: Thrown[]): Promise<void> {
  await inOrder(chaseId, (chase) => post(chase, entry, thrown));
  const made = findChase(chaseId)?.reader.steps.get(entry)?.entry;
  const isPlain = made && !("amends" in made) && !made.facts.some(({ is }) => is === "edited" || is === "optionsSet");
  if (failed.delete(chaseId) || !isPlain) await inOrder(chaseId, redraw);
}

/** Makes old cards keep the same secrets as the window. */
export function tidyCards(chaseId: string, among?: ChatMessage.Implementation[]): void {
  if (isWriter()) void inOrder(chaseId, (chase) => redraw(chase, among));
}

/** A writer can leave between a write and its card. Steps before the first card were cleared from chat on purpose. */
export function recoverCards(): void {
  for (const { id, reader } of playableChases()) {
    const entries = [...reader.steps.values()].map(({ entry }) => entry);
    const first = entries.findIndex((entry) => game.messages.has(entry.id));
    if (first < 0) continue;
    const recent = entries.slice(first).filter(({ at }) => Date.now() - at < RECOVERY_MS);
    tidyCards(id);
    setTimeout(() => {
      if (isWriter()) for (const entry of recent) void inOrder(id, (chase) => post(chase, entry.id, []));
    }, RECOVERY_DELAY_MS);
  }
}

export function watchCards(): void {
  Hooks.on("deleteChatMessage", ({ id }) => void deleted.add(id));
  // A card from the last writer can arrive after the undo or the mask that it should show.
  for (const name of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(name, (message: ChatMessage.Implementation) => tidyCards(String(flagsOf(message).chase), [message]));
}

/** Foundry shows a "???" for each secret roll, and a second roll would tell that the first came up 1 or 6. */
export function hideRollCount(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (flagsOf(message).chase) for (const extra of html.querySelectorAll(".dice-roll ~ .dice-roll")) extra.remove();
}
