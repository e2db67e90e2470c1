import { flagsOf, isRecord } from "../module";

// Which entries of the log a message shows.

type Message = ChatMessage.Implementation;

/** Its own entry, and then those that have joined it. They are keyed, so that two writers' additions merge. */
export function entriesOn(message: Message): string[] {
  const { entry, joined } = flagsOf(message);
  const later = isRecord(joined) ? Object.keys(joined).filter((id) => joined[id]) : [];
  return typeof entry === "string" ? [entry, ...later.sort()] : [];
}

/** The card that is for everyone, as against the whispers that come with it. */
export function isMainCard(message: Message): boolean {
  return flagsOf(message).entry === message.id;
}

export function audienceOf({ whisper }: Message): string | undefined {
  return whisper.length > 0 ? whisper.join() : undefined;
}

/** The entries that have a card, whether their own or a shared one. */
export function entriesWithCards(): Set<string> {
  return new Set(game.messages.contents.flatMap((message) => (isMainCard(message) ? entriesOn(message) : [])));
}

export function hasCard(entry: string): boolean {
  return (
    game.messages.has(entry) ||
    game.messages.some((message) => isMainCard(message) && entriesOn(message).includes(entry))
  );
}
