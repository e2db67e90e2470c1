import * as v from "valibot";
import { filledIn } from "../../basics/fields";
import type { Key } from "../../basics/phrase";
import type { Outcome } from "../../dice/outcome";
import type { RollSpec } from "../../dice/roll";
import type { Change } from "../log/entry";
import type { PastRoll } from "../log/rolls";
import type { Timeline } from "../log/timeline";
import type { Obstacle } from "../obstacles/obstacle";
import type { Lookups } from "../runners/runner";
import type { Chase } from "../state/chase";
import type { Fact } from "../state/facts";
import type { Decision, DecisionContext, Draft } from "./draft";
import { ROLL_CHOICE_NAMES, ROLL_NUMBER_NAMES, type RollFields } from "./inputs";

// A command is declared once: its schema, who may send it with which fields, and how it is decided.

/** Any command, as the engine sees it. A field of one of these names means the same in all of them. */
export interface Command extends RollFields {
  do: string;
  by?: string;
  totals?: number[];
}

/** Something that a runner does. It can wait as an open check. */
export interface Action extends Command {
  by: string;
  /** It costs the runner nothing. */
  free?: boolean;
  /** The GM lets it work without a roll. */
  waive?: boolean;
  /** It is the GM's ruling on an idea, and is told in the player's words. */
  idea?: boolean;
  /** Which of an obstacle's ways past it takes. */
  approach?: number;
}

/** A change to an earlier roll: the one that it names, or else its runner's latest. */
export interface RollChange extends Command {
  roll?: string;
  slot?: string;
  /** The chat message that the new roll is on. */
  message?: string;
  /** The GM takes back all that came after the roll. */
  undo?: boolean;
}

/** The schema of a command: its name, the fields that it needs, and those that it may have. */
export function commandSchema<
  const Name extends string,
  Needed extends v.ObjectEntries,
  Allowed extends v.ObjectEntries,
>(
  name: Name,
  needed: Needed,
  allowed: Allowed,
): v.StrictObjectSchema<
  { do: v.LiteralSchema<Name, undefined> } & Needed &
    v.SchemaWithPartial<v.ObjectSchema<Allowed, undefined>, undefined>["entries"],
  undefined
> {
  return v.strictObject({ do: v.literal(name), ...needed, ...v.partial(v.object(allowed)).entries });
}

type CommandSchema<Given = Command> = v.GenericSchema<unknown, Given> & {
  entries: v.ObjectEntries & { do: v.LiteralSchema<string, undefined> };
};

/** How far players may send a command. Any field that is not listed here is the GM's. */
export interface PlayersMay<Given, Field, State = Chase> {
  /** The runner that the sender must play. Undefined keeps this one for the GM. */
  runner: (command: Given, chase: State) => string | undefined;
  set: readonly Field[];
  /** Numbers, which they may only give where the table lets them type. */
  type?: readonly Field[];
  /** A command inside this one, which must be theirs to send as well. */
  carries?: (command: Given) => Command;
}

interface Timed<Given, State> {
  /** Its own stretch of play, where that is not the procedure's. See `ANY_TIME`. */
  momentOf?: (chase: State, command: Given) => string | undefined;
}

/** The moment of a command that means the same in any phase. */
export const ANY_TIME = (): string => "";

/** A command that adds facts to the chase. `Rules` is for the engine's own, which need the chase's procedure. */
interface AddingFacts<Given, State extends Chase, Own extends Fact, Rules> extends Timed<Given, State> {
  decide: (draft: Draft<State, Own>, command: Given, procedure: Rules) => Decision;
  /** The open checks are rolled or dropped before it. */
  closesChecks?: boolean;
  /** It only sets a mask, the veil or the secrecy of difficulties, which can be done after the end. */
  onlyAboutSecrets?: (command: Given) => boolean;
  /** It is still taken when the log is full. */
  endsChase?: boolean;
  /** It cannot be decided again when an earlier roll changes. */
  isIrreversible?: boolean;
  /** The fields to put over the command's own when it is decided again, given the facts that it first came to. */
  again?: (command: Given, facts: Own[]) => object;
}

interface Acting<Given, State extends Chase, Own extends Fact> extends AddingFacts<Given, State, Own, unknown> {
  /** How many checks its sender may have to roll, if more than one. */
  ownChecks?: number;
  /** As a `free` action it need not wait for its turn, so its odds can be told at any time. */
  canBeFree?: boolean;
  /** The obstacle whose approach it would take. An open check for it is dropped when that is another. */
  obstacleOf?: (chase: State, command: Given) => Obstacle | undefined;
  /** It works without a roll, although the GM has not waived one. */
  isSure?: (chase: State, command: Given) => boolean;
}

/** A roll's new outcome, with any fields that its own command now gets. Or a die that a point buys, and what it does. */
type Replacement = { outcome: Outcome; fields?: object } | { die: RollSpec; outcomeWith: (die: Outcome) => Outcome };

interface ChangingRoll<Given, Own extends Fact> extends Timed<Given, Chase> {
  /** What the GM is told that someone asks for, if the change needs an undo. */
  appeal?: Key;
  /** Why this kind of roll cannot take the change, leaving aside what has happened since. */
  objection: (roll: PastRoll<Own>, chase: Chase, lookups: Lookups) => Key | undefined;
  change: (roll: PastRoll, command: Given, chase: Chase, context: DecisionContext) => Replacement;
}

interface UndoingOrRedoing<Given> extends Timed<Given, Chase> {
  change: (timeline: Timeline, command: Given, lookups: Lookups) => Change;
}

/** The schema alone says what the command is, and the rest of a declaration is checked against it. */
type Declaration<Given, State, Rest> = { schema: CommandSchema<Given> } & Rest & {
    /** Without this, the command is the GM's. */
    players?: PlayersMay<NoInfer<Given>, NoInfer<keyof Given>, State>;
  };

/** `Given` is what its functions take, and `Read` what its schema gives. */
type Rule<Kind, Given, Read, State, Rest> = Rest & {
  kind: Kind;
  schema: CommandSchema<Read>;
  players?: PlayersMay<Given, PropertyKey, State>;
};

export type PlainRule<
  Given = Command,
  State extends Chase = Chase,
  Own extends Fact = Fact,
  Rules = unknown,
  Read = Given,
> = Rule<"plain", Given, Read, State, AddingFacts<Given, State, Own, Rules>>;
export type ActionRule<Given = Action, State extends Chase = Chase, Own extends Fact = Fact, Read = Given> = Rule<
  "action",
  Given,
  Read,
  State,
  Acting<Given, State, Own>
>;
export type RollChangeRule<Given = RollChange, Own extends Fact = Fact, Read = Given> = Rule<
  "rollChange",
  Given,
  Read,
  Chase,
  ChangingRoll<Given, Own>
>;
type HistoryRule<Given = Command> = Rule<"history", Given, Given, Chase, UndoingOrRedoing<Given>>;

/** A rule as the engine uses it, which is only ever on a command that its own schema has read. */
export type CommandRule = PlainRule | ActionRule<Command> | RollChangeRule | HistoryRule;

/** Any rule that a procedure with this state and these facts may list. */
export type OwnCommandRule<State extends Chase, Own extends Fact> =
  | PlainRule<never, State, Own, unknown, Command>
  | PlainRule<never, State, never, unknown, Command>
  | ActionRule<never, State, Own, Action>
  | RollChangeRule<never, Own, RollChange>;

/** The commands that some rules declare. */
export type CommandOf<Some extends { schema: v.GenericSchema }> = v.InferOutput<Some["schema"]>;

/** Declares any command that changes the chase and is no runner's action. */
export function defineCommand<
  Given extends Command,
  State extends Chase = Chase,
  Own extends Fact = never,
  Rules = unknown,
>(
  rule: Declaration<Given, State, AddingFacts<NoInfer<Given>, State, Own, Rules>>,
): PlainRule<Given, State, Own, Rules> {
  return { ...rule, kind: "plain" };
}

export function defineAction<Given extends Action, State extends Chase = Chase, Own extends Fact = never>(
  rule: Declaration<Given, State, Acting<NoInfer<Given>, State, Own>>,
): ActionRule<Given, State, Own> {
  return { ...rule, kind: "action" };
}

export function defineRollChange<Given extends RollChange, Own extends Fact = Fact>(
  rule: Declaration<Given, Chase, ChangingRoll<NoInfer<Given>, Own>>,
): RollChangeRule<Given, Own> {
  // One that names its roll means the same at any time.
  return { momentOf: (_, { roll }) => (roll ? ANY_TIME() : undefined), ...rule, kind: "rollChange" };
}

export function defineUndoOrRedo<Given extends Command>(
  rule: Declaration<Given, Chase, UndoingOrRedoing<NoInfer<Given>>>,
): HistoryRule<Given> {
  return { momentOf: ANY_TIME, ...rule, kind: "history" };
}

/** Players may send it for the runner that it is `by`, with these fields besides. */
export function byTheirRunner<const Field = never>(
  ...fields: Field[]
): PlayersMay<{ by?: string }, NoInfer<Field> | "by"> {
  return { runner: ({ by }) => by, set: ["by", ...fields] };
}

/** The same, with all that a player may say about a roll. */
export function rolledByTheirRunner<const Field = never>(
  ...fields: Field[]
): PlayersMay<{ by?: string }, NoInfer<Field> | "by" | Exclude<keyof RollFields, "fumble">> {
  return { runner: ({ by }) => by, set: ["by", ...fields, ...ROLL_CHOICE_NAMES], type: ROLL_NUMBER_NAMES };
}

/** For `onlyAboutSecrets`: the command has none but these fields. */
export function hasOnly(command: Command, ...fields: string[]): boolean {
  return Object.keys(filledIn(command)).every((field) => field === "do" || fields.includes(field));
}
