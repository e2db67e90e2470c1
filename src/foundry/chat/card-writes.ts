import { rollsIn } from "../../engine/log/rolls";
import type { Step } from "../../engine/log/timeline";
import type { Viewer } from "../../engine/visibility/perspective";
import { t } from "../i18n";
import { flagsOf, MODULE_ID } from "../module";
import type { Thrown } from "../rolls/dice";
import type { StoredChase } from "../storage/stored-chase";
import { diceToCarry } from "./card-dice";
import { audienceOf, entriesOn, hasCard } from "./card-entries";
import { cardStatesOf, type MarkedStep } from "./card-state";
import { findMessage } from "./chat-rolls";
import { deletedCards } from "./deleted-cards";
import { cardsToJoin, ROLLS_A_CARD } from "./turn-cards";

// The writes that make a card, add a step to it, and bring it up to date.

type Message = ChatMessage.Implementation;

/** A card's HTML, or null when its steps have nothing to tell. With `seenBy`, only the dice that those users may see. */
export type RenderCard = (
  chase: StoredChase,
  steps: MarkedStep[],
  seenBy?: string[],
  reader?: Pick<Viewer, "seesAllDice">,
) => string | null;

/** A mask changes every card of a chase, and the tab must stay free between writes. */
const CARDS_A_WRITE = 25;
let renderCard: RenderCard | undefined;

export function setCardRenderer(renderer: RenderCard): void {
  renderCard = renderer;
}

/** Dice take their author's colours. A whisper without dice is shown to its author, even if it is blind. */
function authorOf(whisper: string[], sender: User.Stored, rolls: Thrown[]): string {
  if (rolls.length > 0) return sender.isGM || rolls.some(({ own }) => own) ? sender.id : game.user.id;
  return [sender.id, game.user.id, ...whisper].find((user) => whisper.includes(user)) ?? sender.id;
}

/** The update that makes a card show just these entries. */
function updateFor(
  chase: StoredChase,
  card: Message,
  entries: string[],
  { stateOf, stepsOf } = cardStatesOf(chase),
): ChatMessage.UpdateData {
  const content = renderCard?.(chase, stepsOf(entries), audienceOf(card)?.split(","));
  const before = entriesOn(card);
  const changed = [...before, ...entries].filter((id) => before.includes(id) !== entries.includes(id));
  const joined = Object.fromEntries(changed.map((id) => [id, entries.includes(id)]));
  const flags = { ...stateOf(entries), ...(changed.length > 0 && { joined }) };
  return { _id: card.id, content: content ?? card.content, flags: { [MODULE_ID]: flags } };
}

/** One card to a write: Dice So Nice notes which rolls are new in the write's options, which a batch would share. */
async function join(chase: StoredChase, card: Message, id: string, rolls: string[]): Promise<void> {
  const [first = id, ...later] = entriesOn(card);
  const update = updateFor(chase, card, [first, ...[...later, id].sort()]);
  const dice = rolls.length > 0 && { rolls: [...card.toObject().rolls, ...rolls] };
  await ChatMessage.updateDocuments([{ ...update, ...dice }], { diff: false });
}

function audiencesOf(step: Step, thrown: Thrown[]): Set<string | undefined> {
  const rolls = [...thrown, ...rollsIn(step).map(({ outcome }) => outcome)];
  return new Set([undefined, ...rolls.map(({ seenBy }) => seenBy?.join())]);
}

/** One card for everyone, and a whisper for each audience that has a roll of its own to see. An NPC's step may join those of its turn. */
export async function post(chase: StoredChase, id: string, thrown: Thrown[] = []): Promise<void> {
  const step = chase.reader.steps.get(id);
  if (!step || hasCard(id) || deletedCards().has(id)) return;
  const sender = game.users.get(step.entry.user) ?? game.user;
  const { stateOf, stepsOf } = cardStatesOf(chase);
  const carried = diceToCarry(chase, step, thrown);
  const shared = cardsToJoin(chase, step, carried.length);
  const messages: ChatMessage.CreateData[] = [];
  const joins: { card: Message; dice: string[] }[] = [];
  for (const [place, audience] of [...audiencesOf(step, thrown)].entries()) {
    const whisper = audience?.split(",");
    const content = renderCard?.(chase, stepsOf([id]), whisper);
    if (!content) break;
    // A try that failed may have got as far as this whisper.
    if (whisper && game.messages.some((card) => audienceOf(card) === audience && entriesOn(card).includes(id)))
      continue;
    const rolls = carried.filter(({ seenBy }) => seenBy?.join() === audience).slice(0, ROLLS_A_CARD);
    const dice = rolls.map(({ roll }) => JSON.stringify(roll));
    const author = whisper ? authorOf(whisper, sender, rolls) : sender.id;
    const card = shared.find((one) => audienceOf(one) === audience);
    // The main card comes last, since it says that the step has its card, and waits for dice that are already in the air.
    if (card) joins.unshift({ card, dice });
    else
      messages.push({
        // The ids come from the entry, so a second writer cannot post the card twice.
        _id: whisper ? `${id.slice(0, 14)}w${place}` : id,
        author,
        content,
        // No actor or token, because some systems would add its portrait and true name.
        speaker: { alias: t("card.speaker") },
        rolls: dice,
        flags: { [MODULE_ID]: { chase: chase.id, entry: id, ...stateOf([id]) } },
        ...(whisper && { whisper, blind: !whisper.includes(author) }),
      });
  }
  try {
    if (messages.length > 0) await ChatMessage.createDocuments(messages, { keepId: true });
    for (const { card, dice } of joins) await join(chase, card, id, dice);
  } catch (error) {
    const isGone = joins.some(({ card }) => !findMessage(card.id));
    if (isGone) await post(chase, id, thrown);
    else if (!hasCard(id)) throw error;
  }
}

/** Two writers can post one step on different cards. It stays on its own card, or else on the first that has it. */
function entriesDueOn(cards: Message[]): (card: Message) => string[] {
  const cardOfEntry = new Map<string, Message>();
  const keyOf = (card: Message, id: string): string => [id, card.whisper].join();
  for (const card of cards)
    for (const [place, id] of entriesOn(card).entries())
      if (place === 0 || !cardOfEntry.has(keyOf(card, id))) cardOfEntry.set(keyOf(card, id), card);
  return (card) => entriesOn(card).filter((id, place) => place === 0 || cardOfEntry.get(keyOf(card, id)) === card);
}

export async function redraw(chase: StoredChase, among: Message[] = game.messages.contents): Promise<void> {
  const cards = among.filter((message) => flagsOf(message).chase === chase.id && !!findMessage(message.id));
  if (cards.length === 0) return;
  const [states, dueOn] = [cardStatesOf(chase), entriesDueOn(cards)];
  const stale = cards.filter((card) => {
    const [{ mark, secrets }, due] = [flagsOf(card), dueOn(card)];
    const state = states.stateOf(due);
    return state.mark !== mark || state.secrets !== secrets || due.length < entriesOn(card).length;
  });
  // The newest first, since those are on screen.
  while (stale.length > 0) {
    const updates = stale.splice(-CARDS_A_WRITE).flatMap((card) => {
      const due = dueOn(card);
      const isKnown = due.some((id) => chase.reader.steps.has(id)) && !!findMessage(card.id);
      return isKnown ? updateFor(chase, card, due, states) : [];
    });
    // After a dropped connection, this tab's copy of a card's content may be old.
    if (updates.length > 0) await ChatMessage.updateDocuments(updates, { diff: false });
  }
}
