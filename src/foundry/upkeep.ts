import { autoplay } from "./autoplay";
import { postMissedCards, redrawCards } from "./chat";
import { Disconnected } from "./connection";
import { isWriter } from "./election";
import { voiceFor } from "./sights";
import { isSound, playableChases, runningChases, type StoreChange, type StoredChase } from "./store";
import { followChase } from "./token-map";

// What the writer does beside writing. None of it can hold up a command.

/** Senders who are still there ask again by themselves, and bring their dice. */
const RECOVERY_DELAY_MS = 3000;
const secrets = new Map<string, Map<string, boolean>>();
let writing = false;

function ignoreDisconnection(error: unknown): void {
  if (!(error instanceof Disconnected)) throw error;
}

/** Every client keeps track, since any GM's tab may be the writer when a secret next changes. */
export function keepCardsSecret(chase: StoredChase): void {
  const { sight } = voiceFor(chase, null);
  const now = new Map([
    ["", sight.veiled],
    ...sight.chase.runners.map((runner): [string, boolean] => [runner.id, sight.isMasked(runner)]),
  ]);
  const before = secrets.get(chase.id);
  secrets.set(chase.id, now);
  const changed = [...now].some(([id, secret]) => before?.get(id) === !secret);
  if (changed && isWriter()) redrawCards(chase.id).catch(ignoreDisconnection);
}

export function afterChange({ after }: StoreChange): void {
  if (!game.user.isGM || !isSound(after) || after.copiedFrom) return;
  keepCardsSecret(after);
  if (!isWriter()) return;
  if (after.prefs.path?.length) followChase(after.id);
  autoplay();
}

/** Picks up what the last writer left unfinished. */
export function afterElection(): void {
  const tookOver = !writing && isWriter();
  writing = isWriter();
  if (!tookOver) return;
  autoplay();
  for (const chase of runningChases()) keepCardsSecret(chase);
  setTimeout(() => {
    if (isWriter()) for (const chase of playableChases()) postMissedCards(chase).catch(ignoreDisconnection);
  }, RECOVERY_DELAY_MS);
}
