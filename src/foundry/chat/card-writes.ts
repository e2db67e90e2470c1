import { rollsIn } from "../../engine/log/rolls";
import type { Step } from "../../engine/log/timeline";
import type { Viewer } from "../../engine/visibility/perspective";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import type { Thrown } from "../rolls/dice";
import type { StoredChase } from "../storage/stored-chase";
import { diceToCarry } from "./card-dice";
import { audienceOf, entriesOn } from "./card-entries";
import { cardStatesOf, type MarkedStep } from "./card-state";
import { findMessage } from "./chat-rolls";
import { deletedCards } from "./deleted-cards";

// The writes that make a card, and bring it up to date.

type Message = ChatMessage.Implementation;

/** Whom a card is told to on their own screen. Without an `id`, they learn only what its audience may. */
export type Reader = Partial<Pick<Viewer, "id" | "seesAllDice">>;

/** A card's HTML, or null when its steps have nothing to tell. With `seenBy`, only the dice that those users may see. */
export type RenderCard = (chase: StoredChase, steps: MarkedStep[], seenBy?: string[], reader?: Reader) => string | null;

/** A mask changes every card of a chase, and the tab must stay free between writes. */
const CARDS_A_WRITE = 25;
/** A message holds each Roll whole, and nobody could follow more dice than these across a table. */
const ROLLS_A_CARD = 30;
let renderCard: RenderCard | undefined;

export function setCardRenderer(renderer: RenderCard): void {
  renderCard = renderer;
}

/** Dice take their author's colours. A whisper without dice is shown to its author, even if it is blind. */
function authorOf(whisper: string[], sender: User.Stored, rolls: Thrown[]): string {
  if (rolls.length > 0) return sender.isGM || rolls.some(({ own }) => own) ? sender.id : game.user.id;
  return [sender.id, game.user.id, ...whisper].find((user) => whisper.includes(user)) ?? sender.id;
}

function audiencesOf(step: Step, thrown: Thrown[]): Set<string | undefined> {
  const rolls = [...thrown, ...rollsIn(step).map(({ outcome }) => outcome)];
  return new Set([undefined, ...rolls.map(({ seenBy }) => seenBy?.join())]);
}

/** One card for everyone, and a whisper for each audience that has a roll of its own to see. */
export async function post(chase: StoredChase, id: string, thrown: Thrown[] = []): Promise<void> {
  const step = chase.reader.steps.get(id);
  if (!step || game.messages.has(id) || deletedCards().has(id)) return;
  const sender = game.users.get(step.entry.user) ?? game.user;
  const { stateOf, stepsOf } = cardStatesOf(chase);
  const carried = diceToCarry(chase, step, thrown);
  const messages: ChatMessage.CreateData[] = [];
  for (const [place, audience] of [...audiencesOf(step, thrown)].entries()) {
    const whisper = audience?.split(",");
    const content = renderCard?.(chase, stepsOf([id]), whisper);
    if (!content) break;
    // A try that failed may have got as far as this whisper.
    if (whisper && game.messages.some((card) => audienceOf(card) === audience && entriesOn(card).includes(id)))
      continue;
    const rolls = carried.filter(({ seenBy }) => seenBy?.join() === audience).slice(0, ROLLS_A_CARD);
    const author = whisper ? authorOf(whisper, sender, rolls) : sender.id;
    messages.push({
      // The ids come from the entry, so a second writer cannot post the card twice.
      _id: whisper ? `${id.slice(0, 14)}w${place}` : id,
      author,
      content,
      // No actor or token, because some systems would add its portrait and true name.
      speaker: { alias: t("card.speaker") },
      rolls: rolls.map(({ roll }) => JSON.stringify(roll)),
      flags: { [MODULE_ID]: { chase: chase.id, entry: id, ...stateOf([id]) } },
      ...(whisper && { whisper, blind: !whisper.includes(author) }),
    });
  }
  try {
    if (messages.length > 0) await ChatMessage.createDocuments(messages, { keepId: true });
  } catch (error) {
    if (!game.messages.has(id)) throw error;
  }
}

export async function redraw(chase: StoredChase, among: Message[] = game.messages.contents): Promise<void> {
  const cards = among.filter((message) => flagsOf(message).chase === chase.id && !!findMessage(message.id));
  if (cards.length === 0) return;
  const { stateOf, stepsOf } = cardStatesOf(chase);
  const stale = cards.filter((card) => {
    const [stored, due] = [flagsOf(card), stateOf(entriesOn(card))];
    return due.mark !== stored.mark || due.secrets !== stored.secrets;
  });
  // The newest first, since those are on screen.
  while (stale.length > 0) {
    const updates = stale.splice(-CARDS_A_WRITE).flatMap((card): ChatMessage.UpdateData[] => {
      const entries = entriesOn(card);
      const steps = stepsOf(entries);
      if (steps.length === 0 || !findMessage(card.id)) return [];
      const content = renderCard?.(chase, steps, audienceOf(card)?.split(",")) ?? card.content;
      return [{ _id: card.id, content, flags: { [MODULE_ID]: stateOf(entries) } }];
    });
    // After a dropped connection, this tab's copy of a card's content may be old.
    if (updates.length > 0) await ChatMessage.updateDocuments(updates, { diff: false });
  }
}
