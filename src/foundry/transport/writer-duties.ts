import { chaseOf } from "../../engine/log/timeline";
import { dropFallen } from "../actors/fallen";
import { noteStops } from "../actors/stop-watch";
import { followChase } from "../canvas/token-map";
import { chasesInChat, recoverCards, refreshCards } from "../chat/cards";
import { RECOVERY_MS } from "../chat/deleted-cards";
import { reportFailure } from "../failures";
import { finishPosting, settle } from "../ledger/settle";
import { noteLastSeen } from "../storage/last-seen";
import { findOwnChase, ownChases, unreadChases, type StoreChange } from "../storage/store";
import { isSound, type StoredChase } from "../storage/stored-chase";
import { autoplay } from "./autoplay";
import { isWriter } from "./election";

// What the writer does beside writing. None of it can hold up a command.

export function afterChange({ before, after }: StoreChange): void {
  if (!isWriter() || !isSound(after) || after.copiedFrom) return;
  if (after.prefs.path?.length) followChase(after.id, before);
  if (before?.timeline === after.timeline) refreshCards(after.id);
  dropFallen();
  noteStops();
  autoplay();
}

/** The GM who changed a document notes it too, since the writer may be away when the document is deleted. */
export function afterWorldChange(chases: StoredChase[], mine: boolean): void {
  if (isWriter() || (mine && game.user.isGM)) noteLastSeen(chases);
  for (const { id } of chases) refreshCards(id);
  if (isWriter()) for (const chase of chases) finishPosting(chase).catch(reportFailure);
  dropFallen();
  noteStops();
}

/** A chase that ended long ago takes nothing more, even from a sheet that has lost its ledger to an import. */
function recoverLedger(chase: StoredChase): void {
  const { timeline } = chase;
  const isOld = chaseOf(timeline).status !== "running" && Date.now() - timeline.now.made.entry.at > RECOVERY_MS;
  (isOld ? finishPosting(chase) : settle(chase)).catch(reportFailure);
}

/** Past chases wait until the world has loaded, and are then read one at a time. */
const LOADING_MS = 3000;
const PAUSE_MS = 50;
let isRecovering = false;

/** An ended chase is only worth reading if it has cards that must keep its secrets, or may lack its last. */
async function recoverPastChases(): Promise<void> {
  if (isRecovering) return;
  isRecovering = true;
  const inChat = chasesInChat();
  const due = unreadChases().filter(({ id, endedAt }) => inChat.has(id) || Date.now() - endedAt < RECOVERY_MS);
  for (const [place, { id }] of due.entries()) {
    await new Promise((resolve) => setTimeout(resolve, place === 0 ? LOADING_MS : PAUSE_MS));
    const chase = isWriter() && findOwnChase(id);
    if (!chase) continue;
    noteLastSeen([chase]);
    recoverCards([chase]);
    recoverLedger(chase);
  }
  isRecovering = false;
}

/** Picks up what the last writer left unfinished. That may have been this tab, before its connection dropped. */
export function afterElection(): void {
  if (!isWriter()) return;
  noteLastSeen(ownChases());
  dropFallen();
  noteStops();
  autoplay();
  recoverCards(ownChases());
  ownChases().forEach(recoverLedger);
  recoverPastChases().catch(reportFailure);
}
