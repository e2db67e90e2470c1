import * as v from "valibot";
import type { Key, Phrase } from "../../basics/phrase";
import type { PresetId } from "../../dice/profile";
import type { CostRules } from "../log/costs";
import type { LogRules } from "../log/entry";
import type { ProgressRules } from "../progress/progress";
import type { Power } from "../runners/power";
import type { Lookups, Runner } from "../runners/runner";
import type { Chase, ChaseRunner, RunnerOf } from "../state/chase";
import type { Ending, Fact, Setup } from "../state/facts";
import type { Line } from "../story/line";
import type { StoryRules } from "../story/story";
import type { Perspective } from "../visibility/perspective";
import type { ProcedureView, ViewRules } from "../visibility/view";
import type { Action, Command, CommandRule, OwnCommandRule } from "./command";
import type { Decision, Draft } from "./draft";
import type { Move } from "./move";

/** The types that one kind of chase is made of. A procedure narrows each, and the engine knows only these. */
export interface ChaseTypes {
  state: Chase;
  setup: Setup;
  fact: Fact;
  /** What its runners have besides the traits of any runner. */
  traits: object;
  /** Its own part of what `api.start` takes. */
  input: object;
  command: Command;
  action: Action;
  view: ProcedureView;
  /** What its presenters can ask besides. */
  queries: object;
  line: Line;
}

/** What a procedure's NPCs may weigh. */
export interface NpcKnowledge {
  lookups: Lookups;
  /** Null where the odds cannot be worked out. */
  chanceOf: (command: Command) => number | null;
}

/** What a runner's sheet means in a procedure (S1 to S6). */
export interface SheetRules<State extends Chase = Chase> {
  /** How many phases will have ended once this runner, if it were stopped now, has missed a turn. */
  phasesToMiss: (chase: State, runner: RunnerOf<State>) => number;
  /** In metres. Where nothing is measured it is "near" if melee reaches, or else words that say when it would. */
  gapBetween: (chase: State, runner: RunnerOf<State>, target: RunnerOf<State>) => number | "near" | Phrase;
  /** It cannot be aimed at just now. */
  isHidden?: (chase: State, target: RunnerOf<State>) => boolean;
  /** What a power would do if it worked. It may tell nothing that a veil keeps. */
  effectOf: (chase: State, use: PowerUse<RunnerOf<State>>, lookups: Lookups) => Phrase[];
}

/** A power with its user and its target, and whether it would stop that, as far as anyone can know beforehand. */
export interface PowerUse<Playing = ChaseRunner> {
  runner: Playing;
  power: Power;
  target?: Playing;
  stops: boolean;
}

/** The engine, which knows no procedure's facts, can add none of them. */
type DraftOf<T extends ChaseTypes> = Draft<T["state"], string extends T["fact"]["is"] ? never : T["fact"]>;

/** How a procedure is played. */
interface PlayRules<T extends ChaseTypes> {
  /** The profile that its book plays with. */
  usualDice: PresetId;
  /** Refuses a set-up that cannot be played. */
  checkSetup?: (setup: T["setup"]) => void;
  commands: OwnCommandRule<T["state"], T["fact"]>[];
  /** What people may enter for its runners' own traits, each with its default. */
  traits?: { [Name in keyof T["traits"]]: v.GenericSchema<unknown, T["traits"][Name]> };
  /** The optional fields that it adds to two of the commands that every chase has. */
  moreFields?: { options: v.ObjectEntries; add?: v.ObjectEntries };
  /** The refusal of a command that only other procedures have. */
  noSuchCommand: Key;
  /** What follows by itself from any command, such as the next turn or the ending. */
  settle: (draft: DraftOf<T>) => Decision;
  /** Names the stretch of play that the chase is in, so that a late command cannot land in the next. */
  momentOf: (chase: T["state"]) => string;
  moves: (chase: T["state"], runner: RunnerOf<T["state"]>, perspective: Perspective<T["state"]>) => Move<T["action"]>[];
  /** What the NPCs would do now, the likeliest first. The first that is allowed is played. */
  npcMoves: (chase: T["state"], knowledge: NpcKnowledge) => Iterable<T["command"]>;
  /** Like its view, each answer may hold only what this perspective may know. */
  queries?: (perspective: Perspective<T["state"]>) => T["queries"];
  /** With these, runners can use powers and be stopped. It then has the command `power` too. */
  sheets?: SheetRules<T["state"]>;
}

/** What the commands that every chase has mean in a procedure. */
interface SharedCommandRules<T extends ChaseTypes> {
  /** Refuses while the terrain, a way to travel or the line-up cannot change. */
  requireLull?: (chase: T["state"]) => void;
  /** Refuses while a roll still stands that other dice would have to be held against. */
  requireNoStandingRolls?: (chase: T["state"]) => void;
  /** A runner who joins, with whatever the procedure notes about it. */
  enter?: (chase: T["state"], runner: Runner & T["traits"], add: Command) => Runner;
  afterOptions?: (draft: DraftOf<T>, before: T["state"]) => void;
  afterSplit?: (draft: DraftOf<T>, before: T["state"]) => void;
  /** The runners as a split-off chase takes them over, and the facts that it begins with. */
  leavers?: (chase: T["state"], ids: string[]) => Runner[];
  inherited?: (chase: T["state"], ids: string[]) => T["fact"][];
  /** Settles the prey who still run, and gives the ending that this comes to. */
  endAs?: (draft: DraftOf<T>, outcome: "escaped" | "caught") => Ending;
  /** Why a command may be a slip of the finger. */
  doubt?: (chase: T["state"], command: T["command"]) => Phrase | undefined;
  /** The GM has let this runner go on with no health left. */
  runsOnWhenDown?: (runner: RunnerOf<T["state"]>) => boolean;
  /** How many of a group have stayed behind while the rest go on. */
  leftBehind?: (runner: RunnerOf<T["state"]>) => number | undefined;
}

/** The rules of one kind of chase. Each part is described beside the code that uses it. */
export interface Procedure<T extends ChaseTypes = ChaseTypes>
  extends
    LogRules<T["state"], T["fact"], T["setup"]>,
    CostRules<T["state"]>,
    PlayRules<T>,
    SharedCommandRules<T>,
    ViewRules<T["state"], T["view"]>,
    StoryRules<T["state"], T["fact"], T["line"]>,
    ProgressRules<T["state"]> {}

/** A chase as it stands, with the procedure that it is played by and the world around it. */
export interface Situation {
  procedure: Procedure;
  chase: Chase;
  lookups: Lookups;
}

export function ownCommandsOf({ commands }: Procedure): CommandRule[] {
  // Each takes the command that its own schema reads, which the type of a list cannot say.
  return commands as CommandRule[];
}
