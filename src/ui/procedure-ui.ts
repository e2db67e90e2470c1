import type { Side } from "../basics/fields";
import type { Key, Part, Phrase } from "../basics/phrase";
import { refuse } from "../basics/refusal";
import type { PastRoll } from "../engine/log/rolls";
import type { Hazard } from "../engine/obstacles/hazard";
import type { Move } from "../engine/rules/move";
import type { Procedure } from "../engine/rules/procedure";
import type { Lookups, Runner, Traits } from "../engine/runners/runner";
import type { Standard } from "../engine/state/approaches";
import type { Chase } from "../engine/state/chase";
import type { OpenCheck, Options, Setup } from "../engine/state/facts";
import type { Line } from "../engine/story/line";
import type { CheckView, Question, RunnerView } from "../engine/visibility/view";
import type { Voice } from "../foundry/i18n";
import { useProcedures } from "../foundry/procedures";
import type { Fields, Form } from "./parts/form";
import type { Piece, Pieces } from "./parts/layout";
import type { Notice } from "./parts/notice";
import type { Staging } from "./stage/staging";
import type { Tracker } from "./tracker/tracker";

// What the shared windows need of a procedure. As in `Procedure`, members are methods, so that each can name its own
// kind of tracker.

export interface Tag {
  text: string;
  /** A class of its own. */
  style?: string;
}

/** What a procedure adds to a runner's row. The GM's menu is only worked out when it is open. */
export interface RunnerDetails {
  tags: Tag[];
  badge?: Piece;
  /** Rulings for a runner who is still in the chase, and buttons for any runner. */
  rulings: () => Pieces;
  more?: () => Pieces;
}

/** How one of a runner's moves looks. A `minor` one shows only its icon where room is short. */
export interface MoveLooks {
  icon: string;
  minor?: boolean;
  /** What its odds mean, where that is not plain. */
  oddsNote?: string;
}

/** A runner's row of buttons: its moves, what stands beside them, and any more of its lesser buttons. */
export interface Bar {
  moves: Move[];
  beside?: Piece;
  extras?: Pieces;
}

/** What a prompt for a roll must offer. */
export interface RollAsked {
  /** Those whose skills count, if more than the runner. */
  team?: Runner[];
  /** The GM's ruling on an idea leaves out what only the player knows. */
  isBrief?: boolean;
  /** The other numbers that the action takes. */
  alsoTakes?: "against" | "search" | "natural";
  /** The approach says which check it is, and only the GM may say otherwise. */
  hasFixedCheck?: boolean;
}

/** A fork that waits for a choice stays in view. Notes on the obstacle and on what follows it are in the list. */
export interface Ahead {
  fork?: Pieces;
  notes?: Pieces;
}

interface TrackerUi {
  staging(tracker: Tracker): Staging;
  ahead(tracker: Tracker): Ahead;
  /** What it adds to a side's list of runners. */
  sideOf?(tracker: Tracker, side: Side): { terms?: string; more?: Pieces };
  /** The runners whom the chase waits for. */
  awaited(tracker: Tracker): RunnerView[];
  detailsOf(tracker: Tracker, runner: RunnerView): RunnerDetails;
  /** Who is up, or what the chase waits for. */
  status(tracker: Tracker): string;
  /** The runners whose moves this user is shown, if they play them. */
  playing(tracker: Tracker): RunnerView[];
  looksOf(tracker: Tracker, move: Move): MoveLooks;
  /** For a row that holds more than the procedure's moves. `isExplained` says that it has room for words. */
  barOf?(tracker: Tracker, runner: RunnerView, isExplained: boolean): Bar;
  /** The GM's buttons that move the chase along. */
  flow(tracker: Tracker): Pieces;
  question(tracker: Tracker, question: Question): Notice;
  /** What a check that the other side must answer is about. */
  opposedCheck?(check: CheckView): Key;
  /** What an open check is called, where that is none of its runner's moves. */
  nameOfCheck?(tracker: Tracker, check: OpenCheck): Part | undefined;
  /** What the prompt for a runner's open check must offer. */
  rollAsked(tracker: Tracker, runner: string): RollAsked;
  /** Prompts for the choices about a runner's action, and for the GM's ruling on its idea. */
  askHowToAct(tracker: Tracker, runner: RunnerView): Promise<void>;
  askAboutIdea(tracker: Tracker, runner: RunnerView): Promise<void>;
  /** Its part of the chase's options. */
  optionFields(tracker: Tracker, form: Form): Fields<object>;
  /** Its checks are read against the bands or a difficulty, so that shifting those matters. */
  usesShift: boolean;
  /** More for the GM's corrections, for a runner's last roll, and for the ending. */
  corrections(tracker: Tracker): Pieces;
  afterRoll?(tracker: Tracker, roll: PastRoll, by: string): Pieces;
  ending?(tracker: Tracker): Pieces;
}

/** What the GM has chosen in the set-up, as far as a procedure's own fields depend on it. */
export interface SetupChoices extends Pick<Options, "terrain" | "dice" | "grading">, Pick<Chase, "route"> {
  /** See `StartRules`. */
  typical: Hazard[];
  /** What a field holds, or else what it held when a chase was last started. */
  chosen: (name: string) => string | undefined;
  runners: Runner[];
  lookups: Lookups;
  repaint: () => void;
}

/** Evens the sides out. It leaves alone the runners whose ids are `fixed`. */
export type Evening = (runners: Runner[], fixed: string[], lookups: Lookups) => Runner[];

/** A field's text, by its name. */
export type Entries = Record<string, string | number | boolean | undefined>;

/** A procedure's part of the set-up. Only its `items` show while More is folded: how long, and what must be answered. */
export interface SetupFields<Input> extends Fields<Input> {
  /** Under More, in columns. */
  course: Pieces;
  /** Under More, in a list. */
  switches?: Pieces;
  /** What is out of the ordinary in those two, for the line beside More. */
  notes: (string | false | undefined)[];
  /** The fields that follow the runners and the route, until something is entered in them. */
  workedOut?: string[];
}

interface SetupUi {
  /** Its name among the kinds of chase, and a line about it. */
  about(): { label: string; hint: string };
  /** The game systems in which it is the first choice. */
  isFirstIn?: string[];
  /** What a standard difficulty is in it. */
  standard: Standard;
  /** `read` gives its part of what `api.start` takes. */
  setupFields(form: Form, choices: SetupChoices): SetupFields<object>;
  /** What its fields must hold to give this input again. */
  entriesFor(input: object): Entries;
  /** Those of its fields that the next set-up opens with. */
  remembered: string[];
  evening?(chosen: SetupChoices["chosen"]): Evening;
  /** What is out of the ordinary about a runner in the line-up. */
  tagOf(runner: Runner, choices: SetupChoices): string | undefined;
  runnerFields(form: Form, runner: Runner, lookups: Lookups): Fields<Partial<Traits>>;
}

export interface ProcedureUi extends TrackerUi, SetupUi {
  /** What a line of its story draws, such as a dial or a table. */
  figure(line: Line, voice: Voice): Piece | undefined;
}

/** One item of the list of procedures. */
export interface WholeProcedure {
  rules: Procedure;
  ui: ProcedureUi;
}

let known: readonly WholeProcedure[] = [];

/** Called once, as the module loads. */
export function installProcedures(procedures: readonly WholeProcedure[]): void {
  known = procedures;
  useProcedures(procedures.map(({ rules }) => rules));
}

export function uiOf(procedure: Procedure): ProcedureUi {
  return (known.find(({ rules }) => rules === procedure) ?? refuse("damage.newerProcedure")).ui;
}

/** The kinds of chase, in the order in which this world is offered them. */
export function proceduresOffered(): Procedure[] {
  const rank = ({ ui }: WholeProcedure): number => (ui.isFirstIn?.includes(game.system.id) ? 0 : 1);
  return known.toSorted((a, b) => rank(a) - rank(b)).map(({ rules }) => rules);
}

/** How a chase with these choices is likely to go. `input` holds the procedure's own fields. */
export function forecastOf(procedure: Procedure, choices: SetupChoices, input: object): Phrase[] {
  const { lookups, typical } = choices;
  const setup = procedure.setUp(setupFrom(procedure.id, choices), input, lookups, typical);
  return procedure.forecast(setup, lookups, typical);
}

/** What a procedure's rules are given of the GM's choices. */
export function setupFrom(rules: string, { terrain, dice, grading, runners, route }: SetupChoices): Setup {
  return { rules, options: { name: "", veiled: false, terrain, dice, grading }, runners, route };
}
