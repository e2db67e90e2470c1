import type { Key, Part } from "../../basics/phrase";
import type { SharedCommand } from "../../engine/commands";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { Terrain } from "../../engine/obstacles/terrain";
import type { Point } from "../../engine/progress/map";
import type { Knowledge } from "../../engine/queries";
import type { Asker } from "../../engine/queries/asker";
import type { Command } from "../../engine/rules/command";
import type { ChaseTypes } from "../../engine/rules/procedure";
import type { ChaseText } from "../../foundry/storage/situation";
import type { StoredChase } from "../../foundry/storage/stored-chase";
import type { Appeal } from "../../foundry/transport/appeals";
import type { AddCommand } from "../../foundry/transport/send";
import type { Button, ButtonLooks } from "../parts/controls";
import type { Form } from "../parts/form";
import type { Piece } from "../parts/layout";
import type { PanelHeading } from "../parts/panel";
import type { PromptContent } from "../parts/prompt";

// What the tracker's presenters are given. `Own` is a procedure's commands, so that the compiler checks each one.

export type Sendable<Own> = SharedCommand | AddCommand | Own;

/** A shared presenter knows no procedure's commands, and so can send none. */
type OwnCommand<T extends ChaseTypes> = string extends T["command"]["do"] ? never : T["command"];

/** A button that does something, sends a command, or `forward`s one that the rules have built. */
export type CommandButton<Own> = ButtonLooks & (Pick<Button, "press"> | { send: Sendable<Own> } | { forward: Command });

export interface CommandControls<Own = never> {
  form: Form;
  button(button: CommandButton<Own>): Piece;
}

export interface PromptControls<Own = never> extends CommandControls<Own> {
  /** Sends a command that the prompt's fields have filled in. */
  submit(command: Sendable<Own>): Promise<boolean>;
}

/** How an obstacle that the GM draws or picks gets into the chase. */
export interface Placing<Own extends Command = Command> {
  /** Commands that take an `obstacle`. The later ones are for when play has overtaken a preview. */
  ways: [Own, ...Own[]];
  /** The name of the obstacle that it replaces. */
  avoid?: string;
  /** Whether one can hide at it, in a procedure that has hiding. */
  hiding?: (obstacle: Obstacle, terrain: Terrain) => boolean;
}

export interface Preview {
  obstacle: Obstacle;
  placing: Placing;
}

/** What one user has unfolded or begun for a chase in their own window. None of it is stored. */
export interface LocalState {
  /** The menu that is open: that of one runner, or with no runner, More and perhaps one of its groups. */
  menu?: { runner?: string; group?: string };
  /** The runner that this user has picked, after which entry of the log, and in which phase. */
  playing?: { runner: string; at: string; phase: number };
  /** A crowd is listed in full. */
  showsAll?: boolean;
  /** An obstacle that only this GM has seen. */
  preview?: Preview;
  /** What this user has picked to go with a runner's next move, and at whom. It lapses with its moment. */
  picked?: { runner: string; moment: string; id: string; aim?: string };
  /** The command that waits for a second press to confirm it, and since when. */
  unconfirmed?: { command: string; at: number };
  marking?: { points: Point[]; stop: () => void };
}

/** What one user may know of one chase at one repaint, and the means to act on it. */
export interface Tracker<T extends ChaseTypes = ChaseTypes, Own = OwnCommand<T>>
  extends Knowledge<T>, ChaseText, CommandControls<Own> {
  id: string;
  local: LocalState;
  isGM: boolean;
  /** The only way to the chase itself, which a player's tracker does not have. */
  gm?: GmTracker<T, Own>;
  /** This user may give totals and bonuses. */
  mayType: boolean;
  /** Why no command can be sent now. */
  noGm?: string;
  /** This chase and the others that are running. */
  tabs(): { id: string; title: Part }[];
  /** This user's appeals, or for a GM everyone's. */
  appeals(): Appeal[];
  /** The roll in chat that could answer an open check. */
  offerFor(check: string): ChatMessage.Stored | undefined;
  hasSystemRoll(command: Command): boolean;
  /** Words, with runners and lengths as this user sees them. */
  say(part: Part): string;
  t(key: Key, data?: Record<string, Part>): string;
  change(local: LocalState): void;
  /** The chase has been neither ended nor deleted since this repaint. */
  isCurrent: () => boolean;
  ask(heading: PanelHeading, present: (prompt: PromptControls<Own>) => PromptContent): Promise<void>;
  /** Why a command would be refused. */
  objection(command: Sendable<Own>): string | undefined;
  /** Sends a command as it is, and throws a Refusal if that fails. */
  send(command: Sendable<Own>, request?: string): Promise<void>;
  /** The same for one that was built elsewhere. One that `isMeant` needs no second press to confirm it. */
  forward(command: Command, options?: { request?: string; isMeant?: boolean }): Promise<void>;
  /** Sends it once its totals are typed or the system's dialog has rolled them. Gives false if that was cancelled. */
  perform(command: Command, options?: { request?: string; withDialog?: boolean }): Promise<boolean>;
}

export interface GmTracker<T extends ChaseTypes = ChaseTypes, Own = OwnCommand<T>> extends Tracker<T, Own>, Asker {
  chase: T["state"];
  stored: StoredChase;
}
