import { phrase } from "../../basics/phrase";
import { asRefusal, Refusal, unlessRefused } from "../../basics/refusal";
import { isCheck } from "../../engine/commands";
import { doubtOf } from "../../engine/deciding/doubts";
import { dryRunOf } from "../../engine/deciding/dry-run";
import { chaseOf } from "../../engine/log/timeline";
import { knowledgeFor } from "../../engine/queries";
import type { Command } from "../../engine/rules/command";
import { titleOf } from "../../engine/state/chase";
import { offerFor } from "../../foundry/chat/capture";
import { say, t, unitOf } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { hasSystemRoll, isBegun, withSystemRolls } from "../../foundry/rolls/system-dialogs";
import { askerFor, commandFor, lookupsFor, perspectiveFor } from "../../foundry/storage/situation";
import { findChase, isAsleep, runningChases } from "../../foundry/storage/store";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { openAppeals } from "../../foundry/transport/appeals";
import { isGmConnected } from "../../foundry/transport/election";
import { sendOrRefuse } from "../../foundry/transport/send";
import type { Button, Controls } from "../parts/controls";
import { showPrompt } from "../parts/prompt";
import { askTotals } from "../tracker/prompts/totals";
import type { CommandButton, GmTracker, LocalState, Tracker } from "../tracker/tracker";
import { untilShown } from "./shown";

/** A second press sooner than this was made before the question could be read. */
const READING_MS = 600;

/** A command that looks like a slip of the finger is only sent when it is given a second time. */
function confirmIfDoubtful(stored: StoredChase, tracker: Tracker, input: Command): void {
  const { local } = tracker;
  const doubt = unlessRefused(() =>
    doubtOf(stored.procedure, stored.timeline, commandFor(stored, input), lookupsFor(stored)),
  );
  const since = local.unconfirmed?.command === JSON.stringify(input) ? local.unconfirmed.at : Date.now();
  const asks = doubt && Date.now() - since < READING_MS;
  local.unconfirmed = asks ? { command: JSON.stringify(input), at: since } : undefined;
  if (asks) throw new Refusal(tracker.t("doubt.confirm", { doubt }));
}

async function forward(
  stored: StoredChase,
  tracker: Tracker,
  command: Command,
  options: { request?: string; isMeant?: boolean; called?: boolean } = {},
): Promise<void> {
  const { request: id, isMeant, called = false } = options;
  if (!isMeant) confirmIfDoubtful(stored, tracker, command);
  await sendOrRefuse(stored.id, command, { id, called, seen: stored.timeline });
  await untilShown(stored.id);
}

async function perform(
  stored: StoredChase,
  tracker: Tracker,
  input: Command,
  options: { request?: string; withDialog?: boolean } = {},
): Promise<boolean> {
  const { request, withDialog = game.settings.get(MODULE_ID, "systemRolls") } = options;
  try {
    const command = commandFor(stored, input);
    if (tracker.dice.typed && (await askTotals(tracker, command))) return true;
    const isRolled = isCheck(stored.procedure, command) && !command.from;
    const called = isRolled && (withDialog || isBegun(stored, command));
    const rolled = called ? await withSystemRolls(stored, command) : command;
    if (rolled) await forward(stored, tracker, rolled, { request, called });
    return rolled !== null;
  } catch (error) {
    const { reason, code } = asRefusal(error);
    throw new Refusal(tracker.say(reason), code);
  }
}

function pressable(tracker: Tracker, button: CommandButton<never>, isInPrompt = false): Button {
  if ("press" in button) return button;
  const command = "send" in button ? button.send : button.forward;
  return {
    key: JSON.stringify(command),
    ...button,
    blocked: button.blocked ?? tracker.noGm,
    // A prompt's buttons never open the system's dialog by themselves, since it has a button for that.
    press: (request) => tracker.perform(command, isInPrompt ? { withDialog: false } : { request }),
  };
}

function tabsBeside(stored: StoredChase): ReturnType<Tracker["tabs"]> {
  const running = runningChases();
  const chases = running.some(({ id }) => id === stored.id) ? running : [...running, stored];
  return chases.map(({ id, timeline }) => ({ id, title: titleOf(chaseOf(timeline)) }));
}

/** With null for `user`, it holds what every player may see. */
export function trackerFor(
  stored: StoredChase,
  local: LocalState,
  controls: Controls,
  repaint: () => void,
  user: User.Implementation | null = game.user,
): Tracker {
  const asker = askerFor(stored, perspectiveFor(stored, user));
  const isGM = user?.isGM ?? false;
  const tracker: Tracker = {
    ...knowledgeFor(asker),
    id: stored.id,
    unit: unitOf(stored.scene).id,
    local,
    isGM,
    form: controls.form,
    mayType: isGM || asker.chase.dice.typed || game.settings.get(MODULE_ID, "playersType"),
    noGm: isGmConnected() ? undefined : t("refusal.noGm"),
    tabs: () => tabsBeside(stored),
    appeals: () => openAppeals(stored, isGM ? game.users.contents : [game.user]),
    offerFor: (check) => offerFor(stored, check),
    hasSystemRoll: (command) => hasSystemRoll(stored, commandFor(stored, command)),
    say: (part) => say(part, tracker),
    t: (key, data) => say(phrase(key, data), tracker),
    change(changed) {
      Object.assign(local, changed);
      repaint();
    },
    isCurrent() {
      const now = findChase(stored.id);
      return (
        !!now && !isAsleep(now) && (asker.chase.status !== "running" || chaseOf(now.timeline).status === "running")
      );
    },
    button: (button) => controls.button(pressable(tracker, button)),
    ask: (heading, present) =>
      showPrompt({ ...heading, isWanted: tracker.isCurrent }, (prompt) =>
        present({
          form: prompt.form,
          button: (button) => prompt.button(pressable(tracker, button, true)),
          submit: (command) => tracker.perform(command, { withDialog: false }),
        }),
      ),
    objection(command) {
      const { objection } = dryRunOf(asker, command);
      return objection && tracker.say(objection);
    },
    send: (command, request) => tracker.forward(command, { request }),
    forward: (command, options) => forward(stored, tracker, command, options),
    perform: (command, options) => perform(stored, tracker, command, options),
  };
  if (!isGM) return tracker;
  const gm: GmTracker = { ...tracker, ...asker, stored };
  return Object.assign(gm, { gm });
}
