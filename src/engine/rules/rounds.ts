import * as v from "valibot";
import { other, Side, SIDES } from "../../basics/fields";
import { phrase, type Phrase } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import type { Phase } from "../progress/progress";
import { activeOn, type Chase, type ChaseRunner } from "../state/chase";
import { fact, type Fact } from "../state/facts";
import { commandSchema, type PlainRule } from "./command";
import type { Deciding, Decision, Draft } from "./draft";
import { TOTALS_FIELD } from "./inputs";
import { leaveStoppedPrey } from "./stops";

// Rounds in which one side takes its turn and then the other, for any procedure that has them.

export interface RoundState<Playing extends ChaseRunner = ChaseRunner> extends Chase<Playing> {
  round: number;
  /** The side that goes first in this round. Null until that is known. */
  first: Side | null;
  /** Null while the round waits for the GM. */
  turn: Side | null;
}

/** These are stored in the log. The procedure has its own fact for what a round came to. */
export const ROUND_FACTS = [fact("turnEnded", { side: Side }), fact("roundBegan", {})] as const;
type RoundFact = v.InferOutput<(typeof ROUND_FACTS)[number]>;

/** What is particular to one procedure's rounds. */
export interface RoundRules<State extends RoundState, Own extends Fact> {
  /** The ending that the chase has come to by its own measure, if any. */
  outcomeOf: (chase: State) => "escaped" | "caught" | undefined;
  yetToAct: (chase: State, side: Side) => ChaseRunner[];
  /** As the second side's turn begins, as any turn ends, and once both turns are over. */
  beginTurn?: (draft: Draft<State, Own | RoundFact>, side: Side) => Decision;
  finishTurn: (draft: Draft<State, Own | RoundFact>, side: Side) => Decision;
  finishRound: (draft: Draft<State, Own | RoundFact>) => Decision;
}

/** A procedure's `apply` begins with this. */
export function applyToRounds<State extends RoundState>(chase: State, { is }: Fact): State {
  const { round, first, turn } = chase;
  if (is === "turnEnded") return { ...chase, turn: first && turn === first ? other(first) : null };
  if (is === "roundBegan") return { ...chase, round: round + 1, turn: first };
  return is === "ended" ? { ...chase, turn: null } : chase;
}

export function roundName(number: number): Phrase {
  return phrase("recap.round", { number });
}

function turnOf({ round, turn }: RoundState): string {
  return [round, turn].join(".");
}

/** The members of a procedure that its rounds decide. */
export const IN_ROUNDS = {
  momentOf: ({ round }: RoundState): string => String(round),
  phaseName: roundName,
  phaseOf: ({ round }: RoundState): Phase => ({ passed: round - 1, isUnderWay: true, title: roundName(round) }),
};

/** Ends the chase if a side has nobody left, or the procedure says so. It gives whether the chase is over. */
export function endIfDecided<State extends RoundState>(
  draft: Draft<State>,
  { outcomeOf }: Pick<RoundRules<State, never>, "outcomeOf">,
): boolean {
  const { chase } = draft;
  if (chase.status !== "running") return true;
  const emptied = SIDES.find((side) => activeOn(chase, side).length === 0);
  const outcome = emptied ? (emptied === "prey" ? "caught" : "escaped") : outcomeOf(chase);
  if (outcome)
    draft.add({ is: "ended", outcome: outcome === "escaped" && !emptied ? leaveStoppedPrey(draft) : outcome });
  return outcome !== undefined;
}

function* endTurn<State extends RoundState, Own extends Fact>(
  draft: Draft<State, NoInfer<Own> | RoundFact>,
  rules: RoundRules<State, Own>,
): Deciding {
  const side = draft.chase.turn ?? refuse(draft.chase.first ? "refusal.roundOver" : "refusal.noInitiative");
  yield* rules.finishTurn(draft, side) ?? [];
  if (draft.chase.status !== "running") return;
  draft.add({ is: "turnEnded", side });
  if (side === draft.chase.first) yield* rules.beginTurn?.(draft, other(side)) ?? [];
}

function* endRound<State extends RoundState, Own extends Fact>(
  draft: Draft<State, NoInfer<Own> | RoundFact>,
  rules: RoundRules<State, Own>,
): Deciding {
  const isRunning = (): boolean => draft.chase.status === "running";
  if (draft.chase.first === null) refuse("refusal.noInitiative");
  while (draft.chase.turn) yield* endTurn(draft, rules);
  if (isRunning()) yield* rules.finishRound(draft) ?? [];
  if (isRunning()) draft.add({ is: "roundBegan" });
}

/** A turn with nothing left in it ends by itself. */
export function* endSpentTurns<State extends RoundState, Own extends Fact>(
  draft: Draft<State, NoInfer<Own> | RoundFact>,
  rules: RoundRules<State, Own>,
): Deciding {
  while (draft.chase.turn && rules.yetToAct(draft.chase, draft.chase.turn).length === 0) yield* endTurn(draft, rules);
}

const END_TURN = commandSchema("endTurn", {}, TOTALS_FIELD);
const END_ROUND = commandSchema("endRound", {}, TOTALS_FIELD);
export type RoundCommand = v.InferOutput<typeof END_TURN | typeof END_ROUND>;

export function roundCommands<State extends RoundState, Own extends Fact>(
  rules: RoundRules<State, Own>,
): PlainRule<never, State, Own | RoundFact, unknown, RoundCommand>[] {
  const ending = { kind: "plain", closesChecks: true } as const;
  return [
    // Ending a turn must not end the next one as well.
    { ...ending, schema: END_TURN, momentOf: turnOf, decide: (draft) => endTurn(draft, rules) },
    { ...ending, schema: END_ROUND, momentOf: IN_ROUNDS.momentOf, decide: (draft) => endRound(draft, rules) },
  ];
}
