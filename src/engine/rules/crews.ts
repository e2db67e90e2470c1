import type { Terrain } from "../obstacles/terrain";
import { conveyanceKindOf, crewsIn, seatingAfter, type Crew } from "../runners/crews";
import { canCross, mediumOf } from "../runners/modes";
import type { Lookups } from "../runners/runner";
import { isInChase, type Chase, type ChaseRunner } from "../state/chase";
import type { SharedFact } from "../state/facts";
import type { Draft } from "./draft";

// What becomes of a crew by itself (D17).

export function disband(draft: Draft, { members, driver }: Crew<ChaseRunner>): void {
  draft.add({ is: "crewChanged", how: "disbands", runner: driver.id, seating: members.map(({ id }) => [id, null]) });
}

/** A crew is over when what carried it is out, or when nobody is left to drive. Nothing races on empty. */
export function settleCrews(draft: Draft): void {
  for (const crew of crewsIn(draft.chase.runners)) {
    const { members, driver, conveyance, passengers } = crew;
    const isEmpty = !isInChase(driver) && !passengers.some(isInChase);
    if (members.some(isInChase) && (isEmpty || (conveyance && !isInChase(conveyance)))) disband(draft, crew);
  }
  for (const runner of draft.chase.runners)
    if (runner.isAbandoned && isInChase(runner)) draft.add({ is: "stateSet", runner: runner.id, state: "out" });
}

/** The same where passengers act anyway, so that the first of them can take over from a driver who is out. */
export function settleCrewsUnasked(draft: Draft): void {
  if (draft.chase.status !== "running") return;
  settleCrews(draft);
  for (const { driver, conveyance, passengers } of crewsIn(draft.chase.runners)) {
    const next = conveyance && !isInChase(driver) && passengers.find(isInChase);
    if (!next) continue;
    const seating = seatingAfter(draft.chase.runners, next, driver, true);
    draft.add({ is: "crewChanged", how: "drives", runner: next.id, onto: driver.id, seating });
  }
}

/** After a change of terrain, the GM is asked about each vehicle and mount that cannot cross the new one. */
export function noteStranded(draft: Draft, from: Terrain): void {
  const { chase, lookups } = draft;
  for (const runner of chase.runners.filter((one) => isInChase(one) && conveyanceKindOf(one))) {
    // One that is still stranded has not come through the last terrain.
    const last = runner.strandedFrom ?? mediumOf(from);
    const strandedFrom = chase.asPrinted || canCross(last, chase, runner, lookups) ? undefined : last;
    if (strandedFrom !== runner.strandedFrom) draft.add({ is: "stranded", runner: runner.id, from: strandedFrom });
  }
}

/** The same for a chase that starts in the air, where a sheet says that one only walks. */
export function groundedIn(chase: Chase, lookups: Lookups): SharedFact[] {
  const isGrounded = (runner: ChaseRunner): boolean =>
    lookups.sheet(runner, chase.dice)?.speed?.land !== undefined && !canCross("land", chase, runner, lookups);
  const carriers = chase.asPrinted || mediumOf(chase.terrain) !== "air" ? [] : chase.runners.filter(conveyanceKindOf);
  return carriers.filter(isGrounded).map(({ id }) => ({ is: "stranded", runner: id, from: "land" }));
}
