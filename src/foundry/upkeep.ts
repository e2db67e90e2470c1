import { autoplay } from "./autoplay";
import { recoverCards, tidyCards } from "./chat";
import { isWriter } from "./election";
import { dropFallen } from "./fallen";
import { noteLastSeen } from "./last-seen";
import { isSound, ownChases, type StoreChange, type StoredChase } from "./store";
import { followChase } from "./token-map";

// What the writer does beside writing. None of it can hold up a command.

export function afterChange({ before, after }: StoreChange): void {
  if (!isWriter() || !isSound(after) || after.copiedFrom) return;
  if (after.prefs.path?.length) followChase(after.id, before);
  if (before?.timeline === after.timeline) tidyCards(after.id);
  dropFallen();
  autoplay();
}

/** The GM who changed a document notes it too, since the writer may be away when the document is deleted. */
export function afterWorldChange(chases: StoredChase[], mine: boolean): void {
  if (isWriter() || (mine && game.user.isGM)) noteLastSeen(chases);
  for (const { id } of chases) tidyCards(id);
  dropFallen();
}

/** Picks up what the last writer left unfinished. That may have been this tab, before its connection dropped. */
export function afterElection(): void {
  if (!isWriter()) return;
  noteLastSeen(ownChases());
  dropFallen();
  autoplay();
  recoverCards();
}
