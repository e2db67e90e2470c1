import * as v from "valibot";
import { filledIn } from "../../basics/fields";
import type { Key } from "../../basics/phrase";
import type { Outcome, Rolls } from "../../dice/outcome";
import type { RollSpec } from "../../dice/roll";
import type { Change } from "../log/entry";
import type { PastRoll } from "../log/rolls";
import type { Timeline } from "../log/timeline";
import type { Hazard } from "../obstacles/hazard";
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
  /** Which of an obstacle's ways past it takes. */
  approach?: number;
}

/** A change to an earlier roll: the one that it names, or else its runner's latest. */
export interface Amendment extends Command {
  roll?: string;
  slot?: keyof Rolls;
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
export interface PlayersMay<Given, Field> {
  /** The runner that the sender must play. Undefined keeps this one for the GM. */
  runner(command: Given, chase: Chase): string | undefined;
  set: readonly Field[];
  /** Numbers, which they may only give where the table lets them type. */
  type?: readonly Field[];
  /** A command inside this one, which must be theirs to send as well. */
  carries?(command: Given): Command;
}

/** The schema alone says what the command is, and the rest of a declaration is checked against it. */
interface Schematic<Given> {
  schema: CommandSchema<Given>;
}

interface Declared<Given, Field> {
  /** Without this, the command is the GM's. */
  players?: PlayersMay<Given, Field>;
  /** Its own stretch of play, where that is not the procedure's. See `ANY_TIME`. */
  momentOf?(chase: Chase, command: Given): string | undefined;
}

/** The moment of a command that means the same in any phase. */
export const ANY_TIME = (): string => "";

/** A command that adds facts to the chase. `Rules` is for the engine's own, which need the chase's procedure. */
interface Played<Given, Field, Rules> extends Declared<Given, Field> {
  decide(draft: Draft, command: Given, procedure: Rules): Decision;
  /** The open checks are rolled or dropped before it. */
  closesChecks?: boolean;
  /** It only sets a mask, the veil or the secrecy of difficulties, which can be done after the end. */
  onlyAboutSecrets?(command: Given): boolean;
  /** It is still taken when the log is full. */
  endsChase?: boolean;
  /** It cannot be decided again when an earlier roll changes. */
  isIrreversible?: boolean;
  /** The command as it is to be decided again, given the facts that it first came to. */
  again?(command: Given, facts: Fact[]): Given;
}

interface Acted<Given, Field> extends Played<Given, Field, unknown> {
  /** How many checks its sender may have to roll, if more than one. */
  ownChecks?: number;
  /** The same action with no need to wait for its turn, so that its odds can be told at any time. */
  outOfTurn?(command: Given): Given;
  /** The obstacle whose approach it would take. An open check for it is dropped when that is another. */
  hazardOf?(chase: Chase, command: Given): Hazard | undefined;
  /** It works without a roll. */
  isSure?(chase: Chase, command: Given): boolean;
}

/** A roll's new outcome, with any fields that its own command now gets. Or a die that a point buys, and what it does. */
type RollChange = { outcome: Outcome; fields?: object } | { die: RollSpec; outcomeWith: (die: Outcome) => Outcome };

interface Amending<Given, Field> extends Declared<Given, Field> {
  /** What the GM is told that someone asks for, if the change needs an undo. */
  appeal?: Key;
  /** Why this kind of roll cannot take the change, leaving aside what has happened since. */
  objection(roll: PastRoll, chase: Chase, lookups: Lookups): Key | undefined;
  change(roll: PastRoll, command: Given, chase: Chase, context: DecisionContext): RollChange;
}

interface Travelling<Given, Field> extends Declared<Given, Field> {
  change(timeline: Timeline, command: Given, lookups: Lookups): Change;
}

export type RulingRule<Given = Command, Rules = unknown> = Played<Given, PropertyKey, Rules> &
  Schematic<Given> & { kind: "ruling" };
export type ActionRule<Given = Action> = Acted<Given, PropertyKey> & Schematic<Given> & { kind: "action" };
export type AmendmentRule<Given = Amendment> = Amending<Given, PropertyKey> & Schematic<Given> & { kind: "amendment" };
type HistoryRule<Given = Command> = Travelling<Given, PropertyKey> & Schematic<Given> & { kind: "history" };
export type CommandRule = RulingRule | ActionRule | AmendmentRule | HistoryRule;

/** The commands that some rules declare. */
export type CommandOf<Rule extends { schema: v.GenericSchema }> = v.InferOutput<Rule["schema"]>;

/** Declares any command that changes the chase and is no runner's action. */
export function ruling<Given extends Command, Rules = unknown>(
  rule: Schematic<Given> & Played<NoInfer<Given>, NoInfer<keyof Given>, Rules>,
): RulingRule<Given, Rules> {
  return { ...rule, kind: "ruling" };
}

export function action<Given extends Action>(
  rule: Schematic<Given> & Acted<NoInfer<Given>, NoInfer<keyof Given>>,
): ActionRule<Given> {
  return { ...rule, kind: "action" };
}

export function amendment<Given extends Amendment>(
  rule: Schematic<Given> & Amending<NoInfer<Given>, NoInfer<keyof Given>>,
): AmendmentRule<Given> {
  // One that names its roll means the same at any time.
  return { momentOf: (_, { roll }) => (roll ? ANY_TIME() : undefined), ...rule, kind: "amendment" };
}

export function historyCommand<Given extends Command>(
  rule: Schematic<Given> & Travelling<NoInfer<Given>, NoInfer<keyof Given>>,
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
