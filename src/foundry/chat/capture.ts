import { unlessRefused } from "../../basics/refusal";
import type { SharedCommand } from "../../engine/commands";
import { REROLL, takes } from "../../engine/commands/second-chances";
import { canStillChange } from "../../engine/deciding/change-roll";
import { findRoll, lastCheckOf, type PastRoll } from "../../engine/log/rolls";
import { chaseOf } from "../../engine/log/timeline";
import { isNpc, type Runner } from "../../engine/runners/runner";
import { findRunner } from "../../engine/state/chase";
import type { OpenCheck } from "../../engine/state/facts";
import { currentAdapter } from "../../systems/registry";
import { reportFailure } from "../failures";
import { notify } from "../i18n";
import { messageLanding } from "../rolls/dice-so-nice";
import { isSystemRolling } from "../rolls/system-dialogs";
import { lookupsFor, perspectiveFor, situationOf } from "../storage/situation";
import { playableChases, readThoseNaming, runningChases } from "../storage/store";
import type { StoredChase } from "../storage/stored-chase";
import { send } from "../transport/send";
import { findMessage, isUsed, rollOf } from "./chat-rolls";
import { doubtChatRolls, kindOf, speaksFor } from "./vetting";

type Message = ChatMessage.Stored;

/** One thing that a roll in chat could be used for. */
export interface Use {
  chase: StoredChase;
  runner: Runner;
  command: SharedCommand;
  check?: OpenCheck;
}

/** This user's latest roll that was not taken by itself, by the chase and the open check that it is offered to. */
const offers = new Map<string, string>();
/** The message that this user last deleted, as a game system does just before it posts a reroll. */
let lastDeleted: string | undefined;

export function offerFor(chase: StoredChase, check: string): Message | undefined {
  const message = findMessage(offers.get(`${chase.id}.${check}`));
  return message && !isUsed(chase.timeline, message.id) ? message : undefined;
}

/** The chase and the roll that a message was taken for. */
function takenFrom(messageId: string): { chase: StoredChase; roll: PastRoll } | undefined {
  readThoseNaming([messageId]);
  for (const chase of playableChases().toReversed()) {
    const roll = findRoll(chase.timeline, ({ outcome }) => outcome.message === messageId);
    if (roll) return { chase, roll };
  }
  return undefined;
}

/** A chase has taken this message's roll, and has built on it so that a reroll would need an undo. */
export function isPastRerolling(message: Message | undefined): boolean {
  const taken = message?.isAuthor && currentAdapter()?.rerolls ? takenFrom(message.id) : undefined;
  if (!taken) return false;
  const { chase, roll } = taken;
  return !canStillChange(chase.procedure, chase.timeline, roll, { lookups: lookupsFor(chase) });
}

function usesIn(chase: StoredChase, runner: Runner, message: Message, kind: "answer" | "reroll"): Use[] {
  const now = chaseOf(chase.timeline);
  const by = runner.id;
  if (kind === "answer")
    return now.checks
      .filter((check) => check.runner === by)
      .map((check) => ({ chase, runner, check, command: { do: "answer", id: check.id, from: { total: message.id } } }));
  // A system's roll is for the runner's latest check of that kind, as a hunter has both pursued and searched.
  const check = kindOf(message)?.check;
  const alike = check && findRoll(chase.timeline, ({ outcome }) => outcome.runner === by && outcome.rolledAs === check);
  const last = lastCheckOf(chase.timeline, by);
  const roll = alike && alike.step === last?.step ? alike : last;
  if (!roll || !takes(REROLL, roll, situationOf(chase))) return [];
  return [{ chase, runner, command: { do: "reroll", by, roll: roll.id, message: message.id } }];
}

/** The open checks that this user may answer with a message, or else the totals that it could replace. Likeliest first. */
export function usesOf(message: Message | undefined, kind: "answer" | "reroll", chases: StoredChase[]): Use[] {
  if (!message || !rollOf(message) || !(game.user.isGM || message.isAuthor)) return [];
  const uses = chases.flatMap((chase): Use[] => {
    const perspective = perspectiveFor(chase, game.user);
    const playing = perspective.chase.runners.filter((runner) => perspective.plays(runner));
    // A roll from one character's sheet is never another's. A plain /r speaks for whichever token is selected.
    const fitting = kindOf(message) ? playing.filter((runner) => speaksFor(message, runner) !== false) : playing;
    const found = fitting.flatMap((runner) => usesIn(chase, runner, message, kind));
    return found.length > 0 && isUsed(chase.timeline, message.id) ? [] : found;
  });
  return uses.toSorted(
    (a, b) => Number(speaksFor(message, b.runner) === true) - Number(speaksFor(message, a.runner) === true),
  );
}

function isBeyondDoubt({ chase, command }: Use): boolean {
  return unlessRefused(() => !doubtChatRolls(chase, command)) ?? false;
}

/** Saving throws are rolled for much besides a chase, so one is only offered to a check that asks for that very save. */
function isUnrelatedSave(message: Message, { chase, command }: Use): boolean {
  const check = kindOf(message)?.check;
  const terms = currentAdapter()?.checkTerms?.() ?? [];
  if (!terms.some(({ id, kind }) => id === check && kind === "save")) return false;
  const isAnother = (): boolean => {
    const doubt = doubtChatRolls(chase, command);
    return doubt === "check" || doubt === "formula";
  };
  return unlessRefused(isAnother) ?? true;
}

/** The point has been paid, so the player is told if it cannot count. Gives false if no chase had the first roll. */
function takeReroll(message: Message): boolean {
  const { chase, roll } = (lastDeleted === undefined ? undefined : takenFrom(lastDeleted)) ?? {};
  const runner = chase && findRunner(chaseOf(chase.timeline), roll?.outcome.runner);
  if (!roll || !runner || !speaksFor(message, runner)) return false;
  lastDeleted = undefined;
  void send(chase.id, { do: "reroll", by: runner.id, roll: roll.id, message: message.id }).then((result) => {
    if (!result.ok) notify("warn", result.reason);
  });
  return true;
}

/** Runs on the roller's own client. An offer shows the total, so it waits for the dice. */
async function captureRoll(message: Message, onOffer: () => void): Promise<void> {
  if (!message.isAuthor || !rollOf(message)) return;
  const kind = kindOf(message);
  if (kind?.kind === "other" || (kind?.reroll && takeReroll(message))) return;
  // A GM owns every runner, but only an NPC's rolls are the GM's own.
  const open = usesOf(message, "answer", runningChases())
    .filter(({ chase, runner }) => (!game.user.isGM || isNpc(runner, lookupsFor(chase))) && !isSystemRolling(runner.id))
    .filter((use) => !isUnrelatedSave(message, use));
  const theirs = open.filter(({ runner }) => speaksFor(message, runner) === true);
  const sure = kind && theirs.find(isBeyondDoubt);
  // A refusal here means that the user's other tab was quicker, or that the check has closed.
  if (sure) void send(sure.chase.id, sure.command);
  if (sure || open.length === 0) return;
  // Dice So Nice may hear of the message after this module does.
  await Promise.resolve();
  await messageLanding(message);
  for (const { chase, check } of theirs.length > 0 ? theirs : open)
    if (check) offers.set(`${chase.id}.${check.id}`, message.id);
  onOffer();
}

/** `onOffer` is called when there is a roll to offer, which the window must then show. */
export function watchRolls(onOffer: () => void): void {
  Hooks.on("createChatMessage", (message) => void captureRoll(message as Message, onOffer).catch(reportFailure));
  Hooks.on("deleteChatMessage", ({ id }, _options, userId) => {
    if (userId === game.user.id) lastDeleted = id ?? undefined;
  });
}
