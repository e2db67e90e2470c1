import { other, type BySide, type Side } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import type { Outcome } from "../../../dice/outcome";
import { compareSums } from "../../../dice/sum";
import { settleCrewsUnasked } from "../../../engine/rules/crews";
import type { Deciding } from "../../../engine/rules/draft";
import { takeRoll } from "../../../engine/rules/rolling";
import { endIfDecided, endSpentTurns, type RoundRules } from "../../../engine/rules/rounds";
import { isNpc } from "../../../engine/runners/runner";
import { isPerceptive } from "../../../engine/runners/sheet";
import { activeOn } from "../../../engine/state/chase";
import { isSideStopped } from "../../../engine/state/stops";
import { sideActions, yetToAct } from "./actions";
import type { ClockChase, ClockDraft, ClockRunner } from "./chase";
import type { ClockFact } from "./facts";
import { drawForRound, waitsAtFork } from "./round-obstacles";
import { tighten } from "./stalemate";
import { placeObstacle, runByDefault } from "./tactics";

export const CLOCK_STEP = 2;
const PERCEPTION_BONUS = 2;

function hasPlayers({ chase, lookups }: ClockDraft, side: Side): boolean {
  return activeOn(chase, side).some((runner) => !isNpc(runner, lookups));
}

function* rollInitiative(draft: ClockDraft, side: Side, typed: Partial<BySide<number>> | null): Deciding<Outcome> {
  const { chase, lookups } = draft;
  const perceptive = (): boolean => activeOn(chase, side).some((runner) => isPerceptive(runner, chase.dice, lookups));
  const npc = !hasPlayers(draft, side);
  const seenBy = npc ? draft.context.seenBy?.npcs : undefined;
  return yield* takeRoll(
    draft,
    {
      slot: side,
      purpose: "initiative",
      npc,
      own: false,
      // Whether a new round begins hangs on how the last one went.
      contingent: !typed,
      seenBy,
      spec: () => ({ dice: "1d6", bonus: perceptive() ? PERCEPTION_BONUS : 0 }),
    },
    typed?.[side],
  );
}

/** Each side rolls a d6, and a tie goes to the players (C4). Null is for a round that begins by itself. */
export function* initiative(draft: ClockDraft, typed: Partial<BySide<number>> | null): Deciding {
  if (draft.chase.first !== null) refuse("refusal.initiativeDone");
  if (waitsAtFork(draft.chase)) refuse("refusal.chooseFirst");
  const prey = yield* rollInitiative(draft, "prey", typed);
  const hunters = yield* rollInitiative(draft, "hunters", typed);
  const huntersWinTies = hasPlayers(draft, "hunters") && !hasPlayers(draft, "prey");
  const margin = compareSums(hunters, prey);
  const first = margin > 0 || (margin === 0 && huntersWinTies) ? "hunters" : "prey";
  draft.add({ is: "initiative", prey, hunters, first });
  yield* beginTurn(draft, first);
}

function* beginTurn(draft: ClockDraft, side: Side): Deciding {
  draft.add({ is: "turnBegan", side });
  const missing = draft.chase.fill ? sideActions(draft.chase, side) - sideActions(draft.chase, other(side)) : 0;
  for (let placed = 0; placed < missing; placed++) yield* placeObstacle(draft, side, true);
}

/** Actions that are left become runs, and a due obstacle that nobody tried counts for the other side (C6, C13). */
function* finishTurn(draft: ClockDraft, side: Side): Deciding {
  const next = (): ClockRunner | undefined => yetToAct(draft.chase, side)[0];
  for (let runner = next(); runner; runner = next()) yield* runByDefault(draft, runner);
  for (const { id } of draft.chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.due)) {
    draft.add({ is: "obstacleGone", id, why: "ignored" });
    draft.add({ is: "scored", side: other(side), change: 1 });
  }
}

/** The side with more successes moves the clock its way (C2). */
function finishRound(draft: ClockDraft): void {
  const { score, clock, die } = draft.chase;
  const lead = Math.sign(score.prey - score.hunters);
  const winner = lead === 0 ? null : lead > 0 ? "prey" : "hunters";
  // Prey who are all stopped cannot get away (S6).
  const isHeld = clock + lead * CLOCK_STEP > die && isSideStopped(draft.chase, "prey");
  draft.add({ is: "roundEnded", winner, clock: isHeld ? clock : clock + lead * CLOCK_STEP });
  if (!endIfDecided(draft, CLOCK_ROUNDS)) tighten(draft, lead === 0);
}

export const CLOCK_ROUNDS: RoundRules<ClockChase, ClockFact> = {
  yetToAct,
  // The chase ends when the clock runs off either end (C3).
  outcomeOf: ({ clock, die }) => (clock < 1 ? "caught" : clock > die ? "escaped" : undefined),
  beginTurn,
  finishTurn,
  finishRound,
};

/** What follows by itself from any command: an ending, initiative, the round's obstacle, or a turn with nothing left in it. */
export function* settleClock(draft: ClockDraft): Deciding {
  settleCrewsUnasked(draft);
  if (endIfDecided(draft, CLOCK_ROUNDS)) return;
  if (draft.chase.first === null && !draft.chase.dice.typed && !waitsAtFork(draft.chase))
    yield* initiative(draft, null);
  yield* drawForRound(draft);
  yield* endSpentTurns(draft, CLOCK_ROUNDS);
}
