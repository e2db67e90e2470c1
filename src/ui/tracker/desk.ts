import { isGmConnected } from "../../foundry/election";
import { percent, say, t, unitOf, type Voice } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { send } from "../../foundry/send";
import { voiceFor } from "../../foundry/sights";
import type { StoredChase } from "../../foundry/store";
import { withSystemRolls } from "../../foundry/system-rolls";
import type { Chase } from "../../rules/chase";
import { isAction, type Command } from "../../rules/commands";
import type { Context } from "../../rules/draft";
import { oddsOf } from "../../rules/odds";
import type { Key, Part } from "../../rules/phrase";
import { objectionTo } from "../../rules/probe";
import { reasonOf } from "../../rules/refusal";
import type { Sight } from "../../rules/sight";
import type { Hazard } from "../../rules/terrain";
import { viewOf, type View } from "../../rules/view";
import { Complaint, type Control, type Controls, type Shown } from "../controls";
import { askTotals } from "../prompts/totals";
import { untilShown } from "./shown";

/** An obstacle that only this GM has seen. It lives in the window and is never stored. */
export interface Preview {
  chase: string;
  hazard: Hazard;
  reveal: Extract<Command, { do: "draw" | "redraw" | "hazard" }>;
}

/** What one user has unfolded or begun in their own window. */
export interface Workings {
  /** The key of the menu that is open. */
  menu?: string;
  preview?: Preview;
  marking?: { chase: string; points: { x: number; y: number }[]; stop: () => void };
}

export interface Host {
  controls: Controls;
  workings: Workings;
  repaint: () => void;
  open: (chaseId?: string) => unknown;
  setUp: () => unknown;
}

type Looks = Omit<Control, "run">;

/** One user's seat at one chase, as it stood at one repaint. Buttons and prompts act through it. */
export class Desk {
  readonly voice: Required<Voice>;
  readonly view: View;
  readonly isGM = game.user.isGM;
  readonly #noGm = isGmConnected() ? undefined : t("refusal.noGm");

  constructor(
    readonly stored: StoredChase,
    readonly host: Host,
  ) {
    this.voice = voiceFor(stored, game.user);
    this.view = viewOf(this.voice.sight);
  }

  get sight(): Sight {
    return this.voice.sight;
  }

  get chase(): Chase {
    return this.sight.chase;
  }

  get context(): Context {
    return { lookups: this.sight.lookups };
  }

  get mayType(): boolean {
    return this.isGM || this.chase.dice.typed || game.settings.get(MODULE_ID, "playersType");
  }

  get unit(): { name: string; perMetre: number } {
    const { id, perMetre } = unitOf(this.stored.scene);
    return { name: t(`unitName.${id}`), perMetre };
  }

  say = (part: Part): string => say(part, this.voice);

  t = (key: Key, data?: Record<string, Part>): string => this.say({ key, data });

  nameOf = (runner: string): string => this.sight.identify(runner).name;

  add = (control: Control): Shown => this.host.controls.add(control);

  change(workings: Workings): void {
    Object.assign(this.host.workings, workings);
    this.host.repaint();
  }

  /** A button that unfolds rare controls, one set at a time. */
  menu(looks: Looks, controls: () => Shown[]): { toggle: Shown; controls: Shown[] } {
    const open = this.host.workings.menu === looks.key;
    const toggle = this.add({
      ...looks,
      pressed: open,
      run: () => this.change({ menu: open ? undefined : looks.key }),
    });
    return { toggle, controls: open ? controls() : [] };
  }

  /** Sends a command as it is, and throws a Complaint if it is refused. */
  async send(command: object, id?: string): Promise<void> {
    const result = await send(this.stored.id, command, { id, seen: this.stored.timeline });
    if (!result.ok) throw new Complaint(result.reason);
    await untilShown(this.stored.id);
  }

  /** Sends a command, once its totals have been typed or the game system has rolled them, where that is the way. */
  async perform(
    command: Command,
    id?: string,
    bySystem = game.settings.get(MODULE_ID, "systemRolls"),
  ): Promise<boolean> {
    try {
      if (this.chase.dice.typed && (await askTotals(this, command))) return true;
      const rolled =
        bySystem && (isAction(command) || command.do === "answer") && !("from" in command)
          ? await withSystemRolls(this.stored, command)
          : command;
      if (rolled) await this.send(rolled, id);
      return rolled !== null;
    } catch (error) {
      throw error instanceof Complaint ? error : new Complaint(this.say(reasonOf(error)));
    }
  }

  objection(command: Command): string | undefined {
    const reason = objectionTo(this.chase, command, this.context);
    return reason ? this.say(reason) : this.#noGm;
  }

  /** A button that sends a command. */
  button(looks: Looks, command: Command): Shown {
    return this.add({ blocked: this.#noGm, ...looks, run: (id) => this.perform(command, id) });
  }

  /** The same, for a runner's action: it says why it cannot be used, or else its chance. */
  action(looks: Looks, command: Command): Shown {
    const blocked = this.objection(command);
    const odds = blocked || this.chase.dice.typed ? null : oddsOf(command, this.sight);
    const bands = odds?.bands?.map(({ band, chance }) => `${t(`band.${band}`)} ${percent(chance)}`).join(" · ");
    const sure = command.do === "run" && !odds?.bands;
    return this.button(
      {
        ...looks,
        blocked,
        odds: odds && !sure ? percent(odds.chance) : undefined,
        detail: [looks.detail, bands].filter(Boolean).join("\n"),
      },
      command,
    );
  }
}
