import type { Command } from "../rules/commands";
import type { Context, Deciding } from "../rules/draft";
import { judge } from "../rules/judge";
import type { Change } from "../rules/log";
import type { Lookups } from "../rules/runner";
import { rollsFromChat } from "./chat-rolls";
import { currentRollMode, type RollMode } from "./compat";
import { audienceOf } from "./dice";
import { MODULE_ID } from "./module";
import { lookupsFor } from "./sights";
import type { Prefs, StoredChase } from "./store";

/** NPCs roll in the mode of the GM who sent the command, or else of the one who is writing it. */
export function contextFor(lookups: Lookups, prefs: Prefs, sender: User.Stored, mode: RollMode): Context {
  const own = audienceOf(mode, sender.id);
  const npcs = sender.isGM ? own : audienceOf(currentRollMode(), game.user.id);
  return {
    lookups,
    seenBy: { sender: own, npcs },
    askDefence: game.settings.get(MODULE_ID, "askDefence"),
    preview: prefs.preview,
  };
}

/** The sender runs this to roll its dice and hear of a refusal early, and the writer runs it to decide. */
export function judging(chase: StoredChase, command: Command, sender: User.Stored, mode: RollMode): Deciding<Change> {
  const context = {
    ...contextFor(lookupsFor(chase), chase.prefs, sender, mode),
    given: rollsFromChat(chase.timeline, command, sender),
  };
  const mayType = game.settings.get(MODULE_ID, "playersType");
  return judge(chase.timeline, command, { id: sender.id, isGM: sender.isGM, mayType }, context);
}
