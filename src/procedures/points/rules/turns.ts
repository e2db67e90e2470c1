import { SIDES, type Side } from "../../../basics/fields";
import { settleCrewsUnasked } from "../../../engine/rules/crews";
import type { Deciding } from "../../../engine/rules/draft";
import { takeObstacle } from "../../../engine/rules/rolling";
import { endIfDecided, endSpentTurns, type RoundRules } from "../../../engine/rules/rounds";
import { leaveStoppedPrey } from "../../../engine/rules/stops";
import { isSideStopped } from "../../../engine/state/stops";
import {
  forkAhead,
  leadOfPrey,
  metAt,
  movesDue,
  rollersOn,
  yetToAct,
  type PointsChase,
  type PointsDraft,
} from "./chase";
import type { FactOf, PointsFact } from "./facts";
import { pointsNeeded } from "./scoring";

// Turns and rounds, and all that follows by itself from a command.

/** Puts an obstacle at a place: the one given, or else one from the terrain that is not on the course yet. */
export function* placeObstacle(
  draft: PointsDraft,
  place: number,
  source: Parameters<typeof takeObstacle>[1],
): Deciding {
  const terms = `place ${place}`;
  const hazard = yield* takeObstacle(draft, source, { terms, avoid: draft.chase.met.map((met) => met.hazard.name) });
  draft.add({ is: "met", place, id: draft.nextId(terms), hazard });
}

/** A side meets the obstacle at its place (P1), and what that takes is fixed (P2). Only prey who roll wait at a fork. */
function* arrive(draft: PointsDraft, side: Side): Deciding {
  const { place, needed } = draft.chase.sides[side];
  if (place < 0 || (side === "prey" && forkAhead(draft.chase))) return;
  const [obstacle] = draft.chase.route[place] ?? [];
  if (!metAt(draft.chase, place)) yield* placeObstacle(draft, place, obstacle ? { obstacle } : null);
  const hazard = metAt(draft.chase, place)?.hazard;
  if (hazard && needed === null && draft.chase.steady !== side)
    draft.add({ is: "faced", side, needed: pointsNeeded(hazard, place, rollersOn(draft.chase, side).length) });
}

/** Gives false if the move has ended the chase. */
function* moveOn(draft: PointsDraft, side: Side, how: FactOf<"moved">["how"]): Deciding<boolean> {
  draft.add({ is: "moved", side, place: draft.chase.sides[side].place + 1, how });
  if (endIfDecided(draft, POINTS_ROUNDS)) return false;
  yield* arrive(draft, side);
  return true;
}

/** A steady side moves one place at a time, until it has come as far as its pace has taken it (P7). */
function* keepPace(draft: PointsDraft, side: Side): Deciding {
  const moves = movesDue(draft.chase);
  draft.add({ is: "paced", side, moves, isStopped: isSideStopped(draft.chase, side) || undefined });
  for (let move = 0; move < moves; move++) if (!(yield* moveOn(draft, side, "paced"))) return;
}

export const POINTS_ROUNDS: RoundRules<PointsChase, PointsFact> = {
  yetToAct,
  // The prey are caught when the hunters reach their place, and get away past the last obstacle (P8).
  outcomeOf: (chase) =>
    leadOfPrey(chase) <= 0 ? "caught" : chase.sides.prey.place >= chase.length ? "escaped" : undefined,
  // Those who have not acted lose nothing but their attempt (P3).
  *finishTurn(draft, side) {
    if (side === draft.chase.steady) yield* keepPace(draft, side);
    else if (draft.chase.sides[side].place < 0 && !isSideStopped(draft.chase, side))
      yield* moveOn(draft, side, "neared");
  },
  finishRound(draft) {
    const isAway = leadOfPrey(draft.chase) >= (draft.chase.escape ?? Infinity) && !isSideStopped(draft.chase, "prey");
    draft.add(isAway ? { is: "ended", outcome: leaveStoppedPrey(draft) } : { is: "roundEnded" });
  },
};

/** Both sides meet the obstacles at their places, unless those places end the chase. */
export function* arriveBothSides(draft: PointsDraft): Deciding {
  if (!endIfDecided(draft, POINTS_ROUNDS)) for (const side of SIDES) yield* arrive(draft, side);
}

export function* settlePoints(draft: PointsDraft): Deciding {
  settleCrewsUnasked(draft);
  yield* arriveBothSides(draft);
  if (draft.chase.status !== "running") return;
  for (const side of SIDES) {
    const { points, needed } = draft.chase.sides[side];
    // Points to spare are lost (P6).
    if (needed !== null && points >= needed && !(yield* moveOn(draft, side, "cleared"))) return;
  }
  yield* endSpentTurns(draft, POINTS_ROUNDS);
}
