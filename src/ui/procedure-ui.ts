import type { Side } from "../basics/fields";
import type { Key, Phrase } from "../basics/phrase";
import { refuse } from "../basics/refusal";
import type { PastRoll } from "../engine/log/rolls";
import type { Move } from "../engine/rules/move";
import type { ChaseTypes, Procedure } from "../engine/rules/procedure";
import type { Chase } from "../engine/state/chase";
import type { CheckView, RunnerView } from "../engine/visibility/view";
import type { TextContext } from "../foundry/i18n";
import { useProcedures } from "../foundry/procedures";
import type { Fields, Form } from "./parts/form";
import type { Piece, Pieces } from "./parts/layout";
import type { Notice } from "./parts/notice";
import type { Staging } from "./stage/staging";
import type { GmTracker, Tracker } from "./tracker/tracker";

// What the tracker and the cards need of a procedure.

export interface Tag {
  text: string;
  /** A class of its own. */
  style?: string;
}

/** What a procedure adds to a runner's row. The GM's menu is only worked out when it is open. */
export interface RunnerDetails {
  tags: Tag[];
  badge?: Piece;
  /** The GM's menu: `rulings` for a runner who is still in the chase, and `more` for any runner. */
  rulings?: () => Pieces;
  more?: () => Pieces;
}

/** How one of a runner's moves looks. A `minor` one shows only its icon where room is short. */
export interface MoveLooks {
  icon: string;
  minor?: boolean;
  /** Every band of success earns the same. */
  isPassOrFail?: boolean;
}

/** A runner's row of buttons: its moves, what stands beside them, and any more of its lesser buttons. */
export interface Bar {
  moves: Move[];
  beside?: Piece;
  extras?: Pieces;
}

/** A fork that waits for a choice stays in view. Notes on the obstacle and on what follows it are in the list. */
export interface Ahead {
  fork?: Pieces;
  notes?: Pieces;
}

/** What a prompt for a roll must offer. */
export interface RollAsked {
  /** Those whose skills count, if more than the runner. */
  team?: string[];
  /** Another roll whose total can be typed beside its own. */
  also?: { slot: string; label: Key };
  /** The face of its d20 counts. */
  hasNatural?: boolean;
  /** The approach says which check it is, and only the GM may say otherwise. */
  hasFixedCheck?: boolean;
}

/** Why a runner acts: in its turn, by the GM's grant of a free action, or on an idea that the GM is ruling on. */
export type Occasion = "turn" | "free" | "idea";

/** A procedure's part of the prompt for an action. */
export interface ActionFields<Own> extends Fields<Own> {
  /** Absent if it takes no roll. `more` are fields that only show with one. */
  roll?: RollAsked & { more?: Fields<Partial<Own>> };
  /** The GM is offered to let it work without a roll, and to make it free. */
  waiver?: { hint?: string };
  canBeFree?: boolean;
}

/** An idea can also come to something that is no action. */
export interface NoAction {
  items: Pieces;
  press: () => unknown;
}

type RunnerIn<T extends ChaseTypes> = T["view"]["runners"][number];

/** These run for players too, and so are given no more than their user may know. */
interface Presenters<T extends ChaseTypes> {
  staging: (tracker: Tracker<T>) => Staging;
  /** The runners whom the chase waits for. */
  awaited: (tracker: Tracker<T>) => RunnerView[];
  /** The runners whose moves this user is shown, if they play them. By default a GM only sees those who are awaited. */
  playing?: (tracker: Tracker<T>) => RunnerView[];
  /** What the chase waits for, where that is neither a runner's move nor the end of a round. */
  status?: (tracker: Tracker<T>) => string | undefined;
  ahead?: (tracker: Tracker<T>) => Ahead;
  /** What it adds to a side's list of runners, to a runner's row, and to the ending. */
  sideOf?: (tracker: Tracker<T>, side: Side) => { terms?: string; more?: Pieces };
  detailsOf?: (tracker: Tracker<T>, runner: RunnerIn<T>) => RunnerDetails;
  ending?: (tracker: Tracker<T>) => Pieces;
  looksOf?: (tracker: Tracker<T>, move: Move<T["action"]>) => MoveLooks;
  /** For a row that holds more than the procedure's moves. `isExplained` says that it has room for words. */
  barOf?: (tracker: Tracker<T>, runner: RunnerIn<T>, isExplained: boolean) => Bar;
  /** What an open check asks for, where that is none of its runner's moves. */
  requestOf?: (tracker: Tracker<T>, check: CheckView) => Phrase | undefined;
  rollAsked?: (tracker: Tracker<T>, runner: string) => RollAsked;
  /** By default, a choice among the runner's moves.  */
  actionFields?: (
    tracker: Tracker<T>,
    form: Form,
    runner: RunnerView,
    occasion: Occasion,
  ) => ActionFields<T["action"]> | NoAction;
  /** What a line of its story draws, such as a dial or a table. */
  figure?: (line: T["line"], text: TextContext) => Piece | undefined;
}

interface GmPresenters<T extends ChaseTypes> {
  /** The buttons that move the chase along. */
  flow?: (tracker: GmTracker<T>) => Pieces;
  question?: (tracker: GmTracker<T>, question: T["view"]["questions"][number]) => Notice;

  /** Those under More that put an obstacle in a side's way. */
  obstacles?: (tracker: GmTracker<T>) => Pieces;
  /** More for the secrets, for the corrections, and for a runner's last roll. */
  secrets?: (tracker: GmTracker<T>) => Pieces;
  corrections?: (tracker: GmTracker<T>) => Pieces;
  afterRoll?: (tracker: GmTracker<T>, roll: PastRoll<T["fact"]>, by: string) => Pieces;
}

export interface ProcedureUi<T extends ChaseTypes = ChaseTypes> extends Presenters<T>, GmPresenters<T> {}

/** One kind of chase. Its two halves must be made of the same types. */
export interface ProcedureDefinition<T extends ChaseTypes = ChaseTypes> {
  rules: Procedure<T>;
  ui: ProcedureUi<T>;
}

let known: readonly ProcedureDefinition[] = [];

/** Called once, as the module loads. */
export function installProcedures(procedures: readonly ProcedureDefinition[]): void {
  known = procedures;
  useProcedures(procedures.map(({ rules }) => rules));
}

export function uiOf(chase: Pick<Chase, "rules">): ProcedureUi {
  return (known.find(({ rules }) => rules.id === chase.rules) ?? refuse("damage.newerProcedure")).ui;
}
