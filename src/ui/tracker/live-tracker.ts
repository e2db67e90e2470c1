import { phrase, type Key, type Part } from "../../basics/phrase";
import { asRefusal, Refusal, unlessRefused } from "../../basics/refusal";
import { isCheck } from "../../engine/commands";
import { doubtOf } from "../../engine/deciding/doubts";
import { prospectOf } from "../../engine/deciding/dry-run";
import type { Command } from "../../engine/rules/command";
import type { Procedure } from "../../engine/rules/procedure";
import type { Lookups } from "../../engine/runners/runner";
import type { Chase } from "../../engine/state/chase";
import type { Perspective } from "../../engine/visibility/perspective";
import { viewOf, type View } from "../../engine/visibility/view";
import { say, t, type Voice } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { isBegun, withSystemRolls } from "../../foundry/rolls/system-dialogs";
import { commandFor, voiceFor } from "../../foundry/storage/situation";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import { isGmConnected } from "../../foundry/transport/election";
import { sendOrRefuse } from "../../foundry/transport/send";
import type { Button, Controls } from "../parts/controls";
import type { Form } from "../parts/form";
import type { Piece } from "../parts/layout";
import { showPrompt, type PromptContent, type PromptHeading } from "../parts/prompt";
import { askTotals } from "./prompts/totals";
import { untilShown } from "./shown";
import type { CommandButton, LocalState, PromptControls, Sendable, Tracker } from "./tracker";

/** A second press sooner than this was made before the query could be read. */
const READING_MS = 600;

export class LiveTracker implements Tracker {
  readonly procedure: Procedure;
  readonly voice: Required<Voice>;
  readonly perspective: Perspective;
  readonly chase: Chase;
  readonly lookups: Lookups;
  readonly view: View;
  readonly form: Form;
  readonly isGM: boolean;
  readonly mayType: boolean;
  readonly noGm = isGmConnected() ? undefined : t("refusal.noGm");

  /** With null for `user`, it holds what every player may see. */
  constructor(
    readonly stored: StoredChase,
    readonly local: LocalState,
    private readonly controls: Controls,
    private readonly repaint: () => void,
    user: User.Implementation | null = game.user,
  ) {
    this.isGM = user?.isGM ?? false;
    this.procedure = stored.procedure;
    this.voice = voiceFor(stored, user);
    this.perspective = this.voice.perspective;
    this.chase = this.perspective.chase;
    this.lookups = this.perspective.lookups;
    this.view = viewOf(this.procedure, this.perspective);
    this.form = controls.form;
    this.mayType = this.isGM || this.chase.dice.typed || game.settings.get(MODULE_ID, "playersType");
  }

  say(part: Part): string {
    return say(part, this.voice);
  }

  t(key: Key, data?: Record<string, Part>): string {
    return this.say(phrase(key, data));
  }

  change(local: LocalState): void {
    Object.assign(this.local, local);
    this.repaint();
  }

  button(button: CommandButton<never>): Piece {
    return this.controls.button(this.#pressable(button));
  }

  /** A prompt's buttons never open the system's dialog by themselves, since it has a button for that. */
  #pressable(button: CommandButton<never>, isInPrompt = false): Button {
    if ("press" in button) return button;
    const command = "send" in button ? button.send : button.forward;
    return {
      key: JSON.stringify(command),
      ...button,
      blocked: button.blocked ?? this.noGm,
      press: (request) => this.perform(command, isInPrompt ? { withDialog: false } : { request }),
    };
  }

  async ask(heading: PromptHeading, present: (prompt: PromptControls) => PromptContent): Promise<void> {
    await showPrompt(heading, (controls) =>
      present({
        form: controls.form,
        button: (button) => controls.button(this.#pressable(button, true)),
        submit: (command) => this.perform(command, { withDialog: false }),
      }),
    );
  }

  objection(command: Command): string | undefined {
    const { objection } = prospectOf(this, command);
    return objection && this.say(objection);
  }

  /** A command that looks like a slip of the finger is only sent when it is given a second time. */
  #query(input: Command): void {
    const { procedure, timeline } = this.stored;
    const doubt = unlessRefused(() => doubtOf(procedure, timeline, commandFor(this.stored, input), this.lookups));
    const { queried } = this.local;
    const since = queried?.command === JSON.stringify(input) ? queried.at : Date.now();
    const asks = doubt && Date.now() - since < READING_MS;
    this.local.queried = asks ? { command: JSON.stringify(input), at: since } : undefined;
    if (asks) throw new Refusal(this.t("doubt.confirm", { doubt }));
  }

  async send(command: Sendable<never>, request?: string): Promise<void> {
    await this.forward(command, { request });
  }

  async forward(
    command: Command,
    options: { request?: string; isMeant?: boolean; called?: boolean } = {},
  ): Promise<void> {
    const { request: id, isMeant, called = false } = options;
    if (!isMeant) this.#query(command);
    await sendOrRefuse(this.stored.id, command, { id, called, seen: this.stored.timeline });
    await untilShown(this.stored.id);
  }

  async perform(input: Command, options: { request?: string; withDialog?: boolean } = {}): Promise<boolean> {
    const { request, withDialog = game.settings.get(MODULE_ID, "systemRolls") } = options;
    try {
      const command = commandFor(this.stored, input);
      if (this.chase.dice.typed && (await askTotals(this, command))) return true;
      const isRolled = isCheck(this.procedure, command) && !command.from;
      const called = isRolled && (withDialog || isBegun(this.stored, command));
      const rolled = called ? await withSystemRolls(this.stored, command) : command;
      if (rolled) await this.forward(rolled, { request, called });
      return rolled !== null;
    } catch (error) {
      const { reason, code } = asRefusal(error);
      throw new Refusal(this.say(reason), code);
    }
  }
}
