import type { Entry } from "../rules/log";
import { allSteps, type Step } from "../rules/timeline";
import { Disconnected, whileConnected } from "./connection";
import type { Thrown } from "./dice";
import { notify, t } from "./i18n";
import { flagsOf, MODULE_ID } from "./module";
import { findChase, type StoredChase } from "./store";

/** Why a card no longer holds. Empty while it does. */
export type CardMark = "" | "undone" | "replaced";

/** A card's HTML, or null when the step has nothing to tell. With `seenBy`, only the dice that those users may see. */
export type RenderCard = (chase: StoredChase, step: Step, mark: CardMark, seenBy?: string[]) => Promise<string | null>;

const RECOVERY_MS = 30_000;
let renderCard: RenderCard | undefined;
let queue: foundry.utils.Semaphore | undefined;

export function setCardRenderer(renderer: RenderCard): void {
  renderCard = renderer;
}

/** Cards keep their order, but never hold up the next command. A failure is reported and leaves the chase as it is. */
async function inOrder(work: () => Promise<unknown>): Promise<void> {
  try {
    await (queue ??= new foundry.utils.Semaphore(1)).add(() => whileConnected(work()));
  } catch (error) {
    if (error instanceof Disconnected) throw error;
    notify("error", t("card.failed", { cause: error instanceof Error ? error.message : "" }));
  }
}

/** The speaker names no actor or token, because some systems would add its portrait and true name. */
function messageData(chase: StoredChase, { entry }: Step, content: string, thrown: Thrown[]): ChatMessage.CreateData {
  return {
    content,
    speaker: { alias: t("card.speaker") },
    rolls: thrown.map(({ roll }) => JSON.stringify(roll)),
    sound: thrown.length > 0 ? CONFIG.sounds.dice : undefined,
    flags: { [MODULE_ID]: { chase: chase.id, entry: entry.id, mark: "" } },
  };
}

/** One card for everyone, and a whisper for each audience that has dice of its own to see. */
async function post(chase: StoredChase, step: Step, thrown: Thrown[]): Promise<void> {
  const { id, user } = step.entry;
  const content = game.messages.has(id) ? null : await renderCard?.(chase, step, "");
  if (!content) return;
  const sender = game.users.get(user) ?? game.user;
  const messages = [
    {
      ...messageData(
        chase,
        step,
        content,
        thrown.filter(({ seenBy }) => !seenBy),
      ),
      _id: id,
      author: sender.id,
    },
  ];
  for (const audience of new Set(thrown.flatMap(({ seenBy }) => seenBy?.join() ?? []))) {
    const rolls = thrown.filter(({ seenBy }) => seenBy?.join() === audience);
    const whisper = audience.split(",");
    const author = sender.isGM || rolls.some(({ own }) => own) ? sender.id : game.user.id;
    const data = messageData(chase, step, (await renderCard?.(chase, step, "", whisper)) ?? "", rolls);
    messages.push({
      ...data,
      _id: `${id.slice(0, 14)}w${messages.length}`,
      author,
      whisper,
      blind: !whisper.includes(author),
    });
  }
  // The ids come from the entry, so a second writer cannot post the card twice.
  await ChatMessage.createDocuments(messages, { keepId: true }).catch((error: unknown) => {
    if (!game.messages.has(id)) throw error;
  });
}

function cardsOf(chase: StoredChase): ChatMessage.Stored[] {
  return game.messages.filter((message) => flagsOf(message).chase === chase.id);
}

async function redraw(
  chase: StoredChase,
  cards: ChatMessage.Stored[],
  markOf: (entry: string, old: CardMark) => CardMark,
): Promise<void> {
  const updates: ChatMessage.UpdateData[] = [];
  for (const card of cards) {
    const { entry, mark: stored } = flagsOf(card);
    const step = chase.reader.steps.get(String(entry));
    const mark = markOf(String(entry), stored === "undone" || stored === "replaced" ? stored : "");
    const whisper = card.whisper.flatMap((user) => user ?? []);
    const content = step && (await renderCard?.(chase, step, mark, whisper.length > 0 ? whisper : undefined));
    if (content && content !== card.content) updates.push({ _id: card.id, content, flags: { [MODULE_ID]: { mark } } });
  }
  if (updates.length > 0) await ChatMessage.updateDocuments(updates);
}

async function report(chase: StoredChase, entry: Entry, thrown: Thrown[]): Promise<void> {
  const move = chase.reader.moves.get(entry.id);
  if (!move) return;
  const { made, replaced } = move;
  if ("facts" in entry) await post(chase, made, thrown);
  const marks = new Map<string, CardMark>();
  if (!("facts" in entry)) marks.set(made.entry.id, entry.kind === "undo" ? "undone" : "");
  if (replaced) marks.set(replaced.entry.id, entry.kind === "undo" ? "" : "replaced");
  if (marks.size === 0) return;
  await redraw(
    chase,
    cardsOf(chase).filter((card) => marks.has(String(flagsOf(card).entry))),
    (id) => marks.get(id) ?? "",
  );
}

/** Posts an accepted entry's card, or marks the card that it takes back. */
export async function reportEntry(chaseId: string, entry: Entry, thrown: Thrown[]): Promise<void> {
  await inOrder(async () => {
    const chase = findChase(chaseId);
    if (chase) await report(chase, entry, thrown);
  });
}

/** After a mask or the veil has changed, so that old cards keep the same secrets as the window. */
export async function redrawCards(chaseId: string): Promise<void> {
  await inOrder(async () => {
    const chase = findChase(chaseId);
    if (chase) await redraw(chase, cardsOf(chase), (_id, mark) => mark);
  });
}

/** A writer that left between a write and its card also took that request's retries with it, if it had sent it. */
export async function postMissedCards(chase: StoredChase): Promise<void> {
  const steps = allSteps(chase.timeline);
  const lastPosted = steps.findLastIndex(({ entry }) => game.messages.has(entry.id));
  // With no card at all, the log was cleared on purpose.
  const missed = lastPosted < 0 ? [] : steps.slice(lastPosted + 1);
  for (const { entry } of missed)
    if (game.time.serverTime - entry.at < RECOVERY_MS) await reportEntry(chase.id, entry, []);
}
