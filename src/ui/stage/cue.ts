import { MODULE_ID } from "../../foundry/module";
import { isYourMove } from "../tracker/status";
import type { Tracker } from "../tracker/tracker";

/** A part of the user's own interface volume. */
const VOLUME = 0.35;

/** Sounds once each time that the chase begins to wait for a player. */
export class Cue {
  /** Undefined as the window opens, when a player has no need to be called to it. */
  #wasAwaited: boolean | undefined;

  follow(tracker: Tracker): void {
    const isAwaited = isYourMove(tracker);
    const isNews = this.#wasAwaited === false || (this.#wasAwaited === undefined && tracker.entry.isFirst);
    this.#wasAwaited = isAwaited;
    // Until someone has clicked on the page, Foundry would keep the sound for later.
    if (!isAwaited || !isNews || game.audio.locked || !game.settings.get(MODULE_ID, "cue")) return;
    const sound = { src: CONFIG.sounds.notification, volume: VOLUME, channel: "interface" } as const;
    void foundry.audio.AudioHelper.play(sound, false);
  }
}
