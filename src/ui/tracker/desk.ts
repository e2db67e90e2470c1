import * as v from "valibot";
import { isGmConnected } from "../../foundry/election";
import { say, t, unitOf, type Voice } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { send } from "../../foundry/send";
import { voiceFor } from "../../foundry/sights";
import type { StoredChase } from "../../foundry/store";
import { isBegun, withSystemRolls } from "../../foundry/system-rolls";
import type { Chase } from "../../rules/chase";
import { Command, isAction } from "../../rules/commands";
import { doubtOf } from "../../rules/doubts";
import type { Side } from "../../rules/fields";
import type { Point } from "../../rules/map";
import { oddsOf, type Odds } from "../../rules/odds";
import { phrase } from "../../rules/phrase";
import { objectionTo, prospectOf } from "../../rules/probe";
import { parse, reasonOf } from "../../rules/refusal";
import type { Sight } from "../../rules/sight";
import type { Hazard } from "../../rules/terrain";
import { viewOf, type View } from "../../rules/view";
import { attempt, Complaint } from "../complaint";
import type { Values } from "../form";
import { showPanel } from "../panel";
import { askTotals } from "../prompts/totals";
import type { Root } from "../helpers/register";
import type { Contents } from "../window";
import { untilShown } from "./shown";

/** A second press sooner than this was made before the query could be read. */
const READING_MS = 600;

export interface Preview {
  obstacle: Hazard;
  reveal: object;
  /** The side that faced the obstacle which it was drawn to replace. */
  side?: Side;
}

/** What one user has unfolded or begun for a chase in their own window. None of it is stored. */
export interface Workings {
  /** The menu that is open. */
  menu?: string;
  /** An obstacle that only this GM has seen, and the command that would reveal it. */
  preview?: Preview;
  /** The command that this user was last asked whether they meant, and when. */
  queried?: { command: string; at: number };
  marking?: { points: Point[]; stop: () => void };
}

/** A prompt: its template and title, and whatever else the button that opened it passes on. */
export type Asked = { form: string; title: string; key?: string } & Record<string, unknown>;

/** One user's seat at one chase, as it stood at one repaint. Buttons and prompts act through it. */
export class Desk {
  readonly voice: Required<Voice>;
  readonly sight: Sight;
  readonly chase: Chase;
  readonly view: View;

  constructor(
    readonly stored: StoredChase,
    readonly workings: Workings,
    readonly repaint: () => void,
  ) {
    this.voice = voiceFor(stored, game.user);
    this.sight = this.voice.sight;
    this.chase = this.sight.chase;
    this.view = viewOf(this.sight);
  }

  get mayType(): boolean {
    return game.user.isGM || this.chase.dice.typed || game.settings.get(MODULE_ID, "playersType");
  }

  /** What the tracker's template and every prompt's can use. */
  basics(): Contents {
    const { voice, view, workings, stored, mayType } = this;
    const { isGM } = game.user;
    const unit = unitOf(stored.scene);
    return {
      voice,
      view,
      workings,
      isGM,
      mayType,
      prefs: stored.prefs,
      unit: { ...unit, backwards: -unit.perMetre },
      noGm: !isGmConnected() && t("refusal.noGm"),
    };
  }

  change(workings: Workings): void {
    Object.assign(this.workings, workings);
    this.repaint();
  }

  /** In a prompt, a button's command takes the form's values along. */
  async ask(asked: Asked, more: (root: Root) => Contents = () => ({})): Promise<void> {
    const send = (command: object, values: () => Values): Promise<boolean> =>
      this.perform({ ...command, ...values() }, undefined, false);
    const contents = (root: Root): Contents => {
      const own = more(root);
      return { ...this.basics(), asked, ...own, actions: { send, ...own.actions } };
    };
    await showPanel({ ...asked, contents });
  }

  /** A command that looks like a slip of the finger is only sent when it is given a second time. */
  #query(input: object): void {
    const { success, output: command } = v.safeParse(Command, input);
    const { timeline } = this.stored;
    const doubt = success ? attempt(() => doubtOf(timeline, command, this.sight.lookups)).value : undefined;
    const { queried } = this.workings;
    const since = queried?.command === JSON.stringify(input) ? queried.at : Date.now();
    const asks = doubt && Date.now() - since < READING_MS;
    this.workings.queried = asks ? { command: JSON.stringify(input), at: since } : undefined;
    if (asks) throw new Complaint(say(phrase("doubt.confirm", { doubt }), this.voice));
  }

  /** Sends a command as it is, and throws a Complaint if it is refused. */
  async send(command: object, id?: string, { called = false, isMeant = false } = {}): Promise<void> {
    if (!isMeant) this.#query(command);
    const result = await send(this.stored.id, command, { id, called, seen: this.stored.timeline });
    if (!result.ok) throw new Complaint(result.reason);
    await untilShown(this.stored.id);
  }

  /**
   * Sends a command, once its totals have been typed or the system's dialog has rolled them, where that is the way.
   * Gives false if the system's dialog was cancelled.
   */
  async perform(
    input: object,
    id?: string,
    withDialog = game.settings.get(MODULE_ID, "systemRolls"),
  ): Promise<boolean> {
    try {
      const command = "terrain" in input ? undefined : parse(Command, input);
      if (command && this.chase.dice.typed && (await askTotals(this, command))) return true;
      const rollable = command && (isAction(command) || command.do === "answer") && !("from" in command);
      const called = !!rollable && (withDialog || isBegun(this.stored, command));
      const rolled = called ? await withSystemRolls(this.stored, command) : input;
      if (rolled) await this.send(rolled, id, { called });
      return rolled !== null;
    } catch (error) {
      throw error instanceof Complaint ? error : new Complaint(say(reasonOf(error), this.voice));
    }
  }

  objection(command: Command): string | undefined {
    const reason = objectionTo(this.chase, command, { lookups: this.sight.lookups });
    return reason ? say(reason, this.voice) : undefined;
  }

  /** Why a runner's action cannot be taken, or else its chance. A sure thing shows none. */
  assess(command: Command): { command: Command; blocked?: string; odds?: Odds | null; average?: boolean } {
    const { objection, average } = prospectOf(this.chase, command, { lookups: this.sight.lookups });
    if (objection) return { command, blocked: say(objection, this.voice) };
    const sure = command.do === "run" && !this.chase.risky;
    return { command, average, odds: sure || this.chase.dice.typed ? null : oddsOf(command, this.sight) };
  }
}
