import * as v from "valibot";
import type { Key, Phrase } from "../../basics/phrase";
import type { LogRules } from "../log/entry";
import type { ProgressRules } from "../progress/progress";
import type { Lookups, Runner } from "../runners/runner";
import type { Chase, ChaseRunner } from "../state/chase";
import type { Ending, Fact } from "../state/facts";
import type { StoryRules } from "../story/story";
import type { TurnRules } from "../story/turn";
import type { Perspective } from "../visibility/perspective";
import type { ViewRules } from "../visibility/view";
import type { Command, CommandRule } from "./command";
import type { Decision, Draft } from "./draft";
import type { Move } from "./move";
import type { StartRules } from "./setup";

// A procedure's members are methods, so that each can name its own kind of chase, fact or draft where the engine's
// types name the general one. That is safe because the engine only ever gives a procedure its own chases.

/** What a procedure's NPCs may weigh. */
export interface NpcKnowledge {
  lookups: Lookups;
  /** Null where the odds cannot be worked out. */
  chanceOf: (command: Command) => number | null;
}

/** How a procedure is played. */
interface PlayRules {
  commands: CommandRule[];
  /** The optional fields that it adds to two of the commands that every chase has. */
  moreFields: { options: v.ObjectEntries; add?: v.ObjectEntries };
  /** The refusal of a command that only other procedures have. */
  noSuchCommand: Key;
  /** What follows by itself from any command, such as the next turn or the ending. */
  settle(draft: Draft): Decision;
  /** Names the stretch of play that the chase is in, so that a late command cannot land in the next. */
  momentOf(chase: Chase): string;
  moves(chase: Chase, runner: ChaseRunner, perspective: Perspective): Move[];
  /** What the NPCs would do now, the likeliest first. The first that is allowed is played. */
  npcMoves(chase: Chase, knowledge: NpcKnowledge): Iterable<Command>;
}

/** What the GM's rulings mean in a procedure. */
interface RulingRules {
  /** Refuses while the terrain, a way to travel or the line-up cannot change. */
  requireLull?(chase: Chase): void;
  /** Refuses while a roll still stands that other dice would have to be held against. */
  requireNoStandingRolls?(chase: Chase): void;
  /** A runner who joins, with whatever the procedure notes about it. */
  enter?(chase: Chase, runner: Runner, add: Command): Runner;
  afterOptions?(draft: Draft, before: Chase): void;
  afterSplit?(draft: Draft, before: Chase): void;
  /** The runners as a split-off chase takes them over, and the facts that it begins with. */
  leavers?(chase: Chase, ids: string[]): Runner[];
  inherited(chase: Chase, ids: string[]): Fact[];
  /** Settles the prey who still run, and gives the ending that this comes to. */
  endAs?(draft: Draft, outcome: "escaped" | "caught"): Ending;
  /** Why a ruling may be a slip of the finger. */
  doubt(chase: Chase, command: Command): Phrase | undefined;
  /** The GM has let this runner go on with no health left. */
  runsOnWhenDown?(runner: ChaseRunner): boolean;
  /** What the running has cost this runner, which the GM can take off its health. */
  fatigueOf?(runner: ChaseRunner): number;
}

/** One kind of chase. Each part is described beside the code that uses it. */
export interface Procedure extends StartRules, LogRules, PlayRules, RulingRules, ViewRules, StoryRules, ProgressRules {
  /** With these, the NPCs of a side share one card for their turn. */
  turns?: TurnRules;
}

/** A chase as it stands, with the procedure that it is played by and the world around it. */
export interface Situation {
  procedure: Procedure;
  chase: Chase;
  lookups: Lookups;
}
