import { MODULE_ID } from "../../foundry/module";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { Controls } from "../parts/controls";
import { Form } from "../parts/form";
import { isYourMove } from "../tracker/status";
import { trackerFor } from "./live-tracker";

/** A part of the user's own interface volume. */
const VOLUME = 0.35;

export function soundCue(): void {
  // Until someone has clicked on the page, Foundry would keep the sound for later.
  if (game.audio.locked || !game.settings.get(MODULE_ID, "cue")) return;
  const sound = { src: CONFIG.sounds.notification, volume: VOLUME, channel: "interface" } as const;
  void foundry.audio.AudioHelper.play(sound, false);
}

/** The phase in which a chase waits for this user, if it does. */
function phaseAwaited(stored: StoredChase | undefined): number | undefined {
  const tracker = stored && trackerFor(stored, {}, new Controls(new Form(new Map(), "")), () => undefined);
  return tracker && isYourMove(tracker) ? tracker.phase.passed : undefined;
}

/** The chase has just begun to wait for this player. */
export function isNewMove(before: StoredChase | undefined, after: StoredChase): boolean {
  if (game.user.isGM || before?.timeline === after.timeline) return false;
  const phase = phaseAwaited(after);
  return phase !== undefined && phase !== phaseAwaited(before);
}
