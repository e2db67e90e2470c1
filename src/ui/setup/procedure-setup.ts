import type { Phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Obstacle } from "../../engine/obstacles/obstacle";
import type { ChaseTypes, Procedure } from "../../engine/rules/procedure";
import type { StartRules } from "../../engine/rules/setup";
import type { Lookups, Runner, Traits } from "../../engine/runners/runner";
import type { Standard } from "../../engine/state/approaches";
import type { Chase } from "../../engine/state/chase";
import type { Options, Setup } from "../../engine/state/facts";
import { useStartRules } from "../../foundry/transport/start";
import type { Fields, Form } from "../parts/form";
import type { Pieces } from "../parts/layout";
import type { GmTracker } from "../tracker/tracker";

// What the set-up needs of a procedure. It is loaded with the GM's tools.

/** What the GM has chosen in the set-up, as far as a procedure's own fields depend on it. */
export interface SetupChoices<OwnTraits = object>
  extends Pick<Options, "terrain" | "dice" | "grading">, Pick<Chase, "route"> {
  /** See `StartRules`. */
  typical: Obstacle[];
  /** What a field holds, or else what it held when a chase was last started. */
  chosen: (name: string) => string | undefined;
  runners: (Runner & OwnTraits)[];
  lookups: Lookups;
  repaint: () => void;
}

/** Balances the sides. It leaves alone the runners whose ids are `fixed`. */
export type Balancer<OwnTraits = object> = (
  runners: (Runner & OwnTraits)[],
  fixed: string[],
  lookups: Lookups,
) => Runner[];

/** A field's text, by its name. */
export type FieldValues = Record<string, string | number | boolean | undefined>;

/** A procedure's part of the set-up. Only its `items` show while More is folded: how long, and what must be answered. */
export interface SetupFields<Input> extends Fields<Input> {
  /** Under More, in columns. */
  numbers: Pieces;
  /** Under More, in a list. */
  switches?: Pieces;
  /** What is out of the ordinary in those two, for the line beside More. */
  notes: (string | false | undefined)[];
  /** The fields that follow the runners and the route, until something is entered in them. */
  workedOut?: string[];
}

/** How a chase with these choices is likely to go. `input` holds the procedure's own fields. */
export function forecastOf(procedure: Procedure, choices: SetupChoices, input: object): Phrase[] {
  const { lookups, typical } = choices;
  const { setUp, forecast } = setupOf(procedure);
  return forecast(setUp(setupFrom(procedure.id, choices), input, lookups, typical), lookups, typical);
}

/** What a procedure's rules are given of the GM's choices. */
export function setupFrom(rules: string, { terrain, dice, grading, runners, route }: SetupChoices): Setup {
  return { rules, options: { name: "", veiled: false, terrain, dice, grading }, runners, route };
}

export interface ProcedureSetup<T extends ChaseTypes = ChaseTypes> extends StartRules<T> {
  /** Its name among the kinds of chase, and a line about it. */
  about: () => { label: string; hint: string };
  /** The game systems in which it is the first choice. */
  isFirstIn?: string[];
  /** These obstacles were plainly written for it. */
  isMeantBy?: (obstacles: Obstacle[]) => boolean;
  /** What a standard difficulty is in it. */
  standard: Standard;
  /** The rules that have no field, and that every chase from the set-up is played with, even one that was saved without. */
  always?: T["input"];
  /** `read` gives its part of what `api.start` takes. */
  setupFields: (form: Form, choices: SetupChoices<T["traits"]>) => SetupFields<T["input"]>;
  /** What its fields must hold to give this input again. */
  fieldValuesFor: (input: T["input"]) => FieldValues;
  /** Those of its fields that the next set-up opens with. */
  remembered?: string[];
  balancer?: (chosen: SetupChoices["chosen"]) => Balancer<T["traits"]>;
  /** The traits that balancing gives to a row as a whole. Once the GM has set one, that row is left alone. */
  balancedTraits?: string[];
  /** Its part of a running chase's options, and of a runner's traits. */
  optionFields?: (tracker: GmTracker<T>, form: Form) => Fields<object>;
  runnerFields?: (form: Form, runner: Runner & T["traits"], lookups: Lookups) => Fields<Partial<Traits & T["traits"]>>;
  /** Its checks are read against the bands or a difficulty, so that shifting those matters. */
  usesShift?: boolean;
  /** What is out of the ordinary about a runner in the line-up. */
  tagOf?: (runner: Runner & T["traits"], choices: SetupChoices<T["traits"]>) => string | undefined;
}

let known: readonly ProcedureSetup[] = [];

/** Called once, as the GM's tools load. */
export function installSetups(setups: readonly ProcedureSetup[]): void {
  known = setups;
  useStartRules(setups);
}

export function setupOf(procedure: Procedure): ProcedureSetup {
  return known.find(({ rules }) => rules === procedure) ?? refuse("damage.newerProcedure");
}

/** The kinds of chase, in the order in which this world is offered them. */
export function proceduresOffered(): Procedure[] {
  const rank = ({ isFirstIn }: ProcedureSetup): number => (isFirstIn?.includes(game.system.id) ? 0 : 1);
  return known.toSorted((a, b) => rank(a) - rank(b)).map(({ rules }) => rules);
}
