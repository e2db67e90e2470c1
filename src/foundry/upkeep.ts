import { autoplay } from "./autoplay";
import { recoverCards } from "./chat";
import { isWriter } from "./election";
import { isSound, type StoreChange } from "./store";
import { followChase } from "./token-map";

// What the writer does beside writing. None of it can hold up a command.

export function afterChange({ after }: StoreChange): void {
  if (!isWriter() || !isSound(after) || after.copiedFrom) return;
  if (after.prefs.path?.length) followChase(after.id);
  autoplay();
}

/** Picks up what the last writer left unfinished. That may have been this tab, before its connection dropped. */
export function afterElection(): void {
  if (!isWriter()) return;
  autoplay();
  recoverCards();
}
