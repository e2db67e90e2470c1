import { flagsOf, isRecord } from "../module";

// Which entries of the log a message shows.

type Message = ChatMessage.Implementation;

/** Its own entry. A card that 0.2.0 stored may also tell the rest of an NPC side's turn. */
export function entriesOn(message: Message): string[] {
  const { entry, joined } = flagsOf(message);
  const later = isRecord(joined) ? Object.keys(joined).filter((id) => joined[id]) : [];
  return typeof entry === "string" ? [entry, ...later.sort()] : [];
}

/** The card that is for everyone, as against the whispers that come with it. */
function isMainCard(message: Message): boolean {
  return flagsOf(message).entry === message.id;
}

export function audienceOf({ whisper }: Message): string | undefined {
  return whisper.length > 0 ? whisper.join() : undefined;
}

/** The entries that have a card, whether their own or a shared one. */
export function entriesWithCards(): Set<string> {
  return new Set(game.messages.contents.flatMap((message) => (isMainCard(message) ? entriesOn(message) : [])));
}
