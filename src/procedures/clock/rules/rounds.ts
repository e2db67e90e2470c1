import { other, SIDES, type BySide, type Side } from "../../../basics/fields";
import { refuse } from "../../../basics/refusal";
import type { Outcome } from "../../../dice/outcome";
import { compareSums } from "../../../dice/sum";
import { settleCrewsUnasked } from "../../../engine/commands/crews";
import type { Deciding } from "../../../engine/rules/draft";
import { takeRoll } from "../../../engine/rules/rolling";
import { isNpc } from "../../../engine/runners/runner";
import { isPerceptive } from "../../../engine/runners/sheet";
import { activeOn } from "../../../engine/state/chase";
import { nextToAct, sideActions } from "./actions";
import type { ClockDraft } from "./chase";
import { drawForRound, waitsAtFork } from "./round-obstacles";
import { tighten } from "./stalemate";
import { placeHazard, runByDefault } from "./tactics";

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
  for (let placed = 0; placed < missing; placed++) yield* placeHazard(draft, side, true);
}

/** Actions that are left become runs, and a due obstacle that nobody tried counts for the other side (C6, C13). */
export function* endTurn(draft: ClockDraft): Deciding {
  const side = draft.chase.turn ?? refuse(draft.chase.first ? "refusal.roundOver" : "refusal.noInitiative");
  for (let runner = nextToAct(draft.chase, side); runner; runner = nextToAct(draft.chase, side)) {
    yield* runByDefault(draft, runner);
  }
  for (const { id } of draft.chase.obstacles.filter((obstacle) => obstacle.side === side && obstacle.due)) {
    draft.add({ is: "obstacleGone", id, why: "ignored" });
    draft.add({ is: "scored", side: other(side), change: 1 });
  }
  draft.add({ is: "turnEnded", side });
  if (side === draft.chase.first) yield* beginTurn(draft, other(side));
}

/** The side with more successes moves the clock its way (C2). */
export function* endRound(draft: ClockDraft): Deciding {
  if (draft.chase.first === null) refuse("refusal.noInitiative");
  while (draft.chase.turn) yield* endTurn(draft);
  const { score, clock } = draft.chase;
  const lead = Math.sign(score.prey - score.hunters);
  draft.add({
    is: "roundEnded",
    winner: lead === 0 ? null : lead > 0 ? "prey" : "hunters",
    clock: clock + lead * CLOCK_STEP,
  });
  if (!endIfDecided(draft)) tighten(draft, lead === 0);
  if (draft.chase.status === "running") draft.add({ is: "roundBegan" });
}

/** The chase ends when the clock runs off either end, or a side has nobody left (C3, C20). */
function endIfDecided(draft: ClockDraft): boolean {
  const { clock, die, status } = draft.chase;
  if (status !== "running") return true;
  const emptied = SIDES.find((side) => activeOn(draft.chase, side).length === 0);
  const outcome = emptied === "prey" || clock < 1 ? "caught" : emptied === "hunters" || clock > die ? "escaped" : null;
  if (outcome) draft.add({ is: "ended", outcome });
  return outcome !== null;
}

/** What follows by itself from any command: an ending, initiative, the round's obstacle, or a turn with nothing left in it. */
export function* settleClock(draft: ClockDraft): Deciding {
  settleCrewsUnasked(draft);
  if (endIfDecided(draft)) return;
  if (draft.chase.first === null && !draft.chase.dice.typed && !waitsAtFork(draft.chase))
    yield* initiative(draft, null);
  yield* drawForRound(draft);
  while (draft.chase.turn && !nextToAct(draft.chase, draft.chase.turn)) yield* endTurn(draft);
}
