import type { Command } from "../rules/commands";
import type { Context, Deciding } from "../rules/draft";
import { judge } from "../rules/judge";
import type { Change } from "../rules/log";
import { permit, type Sender } from "../rules/permissions";
import { refuse } from "../rules/refusal";
import type { Lookups } from "../rules/runner";
import { chaseOf } from "../rules/timeline";
import { rollsFromChat } from "./chat-rolls";
import { currentRollMode, type RollMode } from "./compat";
import { audienceOf, withGms } from "./dice";
import { MODULE_ID } from "./module";
import { lookupsFor } from "./sights";
import type { Prefs, StoredChase } from "./store";
import { doubtChatRolls } from "./vetting";

/** How a command was given. */
export interface Manner {
  mode: RollMode;
  /** The module itself had the game system make its rolls from chat, for this very command. */
  called?: boolean;
}

/** NPCs roll in the mode of the GM who sent the command, or else of the one who is writing it. */
export function contextFor(lookups: Lookups, prefs: Prefs, sender: User.Stored, mode: RollMode): Context {
  const own = audienceOf(mode, sender.id);
  const npcs = sender.isGM ? own : audienceOf(currentRollMode(), game.user.id);
  return {
    lookups,
    seenBy: { sender: own, typed: sender.isGM ? own : withGms(own), npcs },
    askDefence: game.settings.get(MODULE_ID, "askDefence"),
    preview: prefs.preview,
  };
}

/** The sender runs this to roll its dice and hear of a refusal early, and the writer runs it to decide. */
export function judging(chase: StoredChase, command: Command, user: User.Stored, manner: Manner): Deciding<Change> {
  const { timeline, prefs } = chase;
  const lookups = lookupsFor(chase);
  const sender: Sender = { id: user.id, isGM: user.isGM, mayType: game.settings.get(MODULE_ID, "playersType") };
  const given = rollsFromChat(timeline, command, user);
  if (!user.isGM && !manner.called && Object.keys(given).length > 0) {
    permit(chaseOf(timeline), command, sender, lookups);
    const why = doubtChatRolls(chase, command);
    if (why) refuse("refusal.needsGm", { why });
  }
  return judge(timeline, command, sender, { ...contextFor(lookups, prefs, user, manner.mode), given });
}
