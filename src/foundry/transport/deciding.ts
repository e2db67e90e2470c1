import { phrase } from "../../basics/phrase";
import { refuseAs } from "../../basics/refusal";
import { carryOut } from "../../engine/deciding/carry-out";
import { permit, type Sender } from "../../engine/deciding/permissions";
import type { Change } from "../../engine/log/entry";
import type { Command } from "../../engine/rules/command";
import type { Deciding, DecisionContext } from "../../engine/rules/draft";
import type { Lookups } from "../../engine/runners/runner";
import { rollsFromChat } from "../chat/chat-rolls";
import { doubtChatRolls } from "../chat/vetting";
import { currentRollMode, type RollMode } from "../compat";
import { MODULE_ID } from "../module";
import { audienceFor, withGms } from "../rolls/dice";
import { lookupsFor, situationOf } from "../storage/situation";
import type { Prefs, StoredChase } from "../storage/stored-chase";

/** How a command was given. */
export interface Sending {
  mode: RollMode;
  /** The module itself had the game system make its rolls from chat, for this very command. */
  called?: boolean;
}

/** NPCs roll in the mode of the GM who sent the command, or else of the one who is writing it. */
export function contextFor(lookups: Lookups, prefs: Prefs, sender: User.Stored, mode: RollMode): DecisionContext {
  const own = audienceFor(mode, sender.id);
  const npcs = sender.isGM ? own : audienceFor(currentRollMode(), game.user.id);
  return {
    lookups,
    seenBy: { sender: own, typed: sender.isGM ? own : withGms(own), npcs },
    askDefence: game.settings.get(MODULE_ID, "askDefence"),
    preview: prefs.preview,
  };
}

/** The sender runs this to roll its dice and hear of a refusal early, and the writer runs it to decide. */
export function decideAs(chase: StoredChase, command: Command, user: User.Stored, sending: Sending): Deciding<Change> {
  const { procedure, timeline, prefs } = chase;
  const lookups = lookupsFor(chase);
  const sender: Sender = { id: user.id, isGM: user.isGM, mayType: game.settings.get(MODULE_ID, "playersType") };
  const given = rollsFromChat(timeline, command, user);
  if (!user.isGM && !sending.called && Object.keys(given).length > 0) {
    permit(situationOf(chase), command, sender);
    const doubt = doubtChatRolls(chase, command);
    if (doubt) refuseAs("needsGm", "refusal.needsGm", { why: phrase(`appeal.why.${doubt}`) });
  }
  return carryOut(procedure, timeline, command, sender, { ...contextFor(lookups, prefs, user, sending.mode), given });
}
