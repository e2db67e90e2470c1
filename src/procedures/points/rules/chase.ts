import type { BySide, Side } from "../../../basics/fields";
import type { Obstacle } from "../../../engine/obstacles/obstacle";
import type { Draft } from "../../../engine/rules/draft";
import type { RoundState } from "../../../engine/rules/rounds";
import { isDriven } from "../../../engine/runners/modes";
import { activeOn, type ChaseRunner } from "../../../engine/state/chase";
import { isSideStopped, isStopped } from "../../../engine/state/stops";
import type { Met, PointsFact, PointsOptions, SideState } from "./facts";
import { paceAdded } from "./scoring";

export interface PointsRunner extends ChaseRunner {
  hasActed: boolean;
  /** The last obstacle whose difficulty it missed (O5). */
  missedAt?: string;
}

/** What was at a place when a side stood there or, without `by`, when the GM showed it to everyone. */
export interface Sighting {
  place: number;
  by?: Side;
  obstacles: Obstacle[];
}

export interface PointsChase extends RoundState<PointsRunner>, PointsOptions {
  /** How many obstacles the course has. */
  length: number;
  /** How many places behind the course the hunters began. */
  runUp: number;
  sides: BySide<SideState>;
  met: Met[];
  sightings: Sighting[];

  /** How far the steady pace has come in all, with its fraction of a place. */
  paced: number;
  /** The last hunter who earned a point. */
  lastToScore?: string;
}

export type PointsDraft = Draft<PointsChase, PointsFact>;

export function arrivalAt(place: number, furthest = place): SideState {
  return { place, furthest: Math.max(place, furthest), points: 0, needed: null, waited: 0 };
}

export function leadOfPrey({ sides }: Pick<PointsChase, "sides">): number {
  return sides.prey.place - sides.hunters.place;
}

export function metAt({ met }: PointsChase, place: number): Met | undefined {
  return met.find((obstacle) => obstacle.place === place);
}

/** The obstacle that a side is at. There is none at a fork, or past the last. */
export function facedBy(chase: PointsChase, side: Side): Met | undefined {
  return metAt(chase, chase.sides[side].place);
}

/** The branches that the prey must choose between, if they are at a fork (O10). */
export function forkAhead(chase: PointsChase): Obstacle[] | undefined {
  const rows = chase.route[chase.sides.prey.place] ?? [];
  return rows.length > 1 && chase.steady !== "prey" && !facedBy(chase, "prey") ? rows : undefined;
}

/** Those who make a side's attempts, as a vehicle or a mount with a driver does not (D17). */
export function rollersOn(chase: PointsChase, side: Side): PointsRunner[] {
  return activeOn(chase, side).filter((runner) => !isDriven(chase, runner));
}

/** A side that is steady, or has yet to reach the course, moves without rolling (P1, P7). */
export function rollsNow({ steady, sides }: PointsChase, side: Side): boolean {
  return steady !== side && sides[side].place >= 0;
}

export function yetToAct(chase: PointsChase, side: Side): PointsRunner[] {
  return rollsNow(chase, side) ? rollersOn(chase, side).filter((one) => !one.hasActed && !isStopped(chase, one)) : [];
}

/** What is at a place, as far as that is settled: the obstacle that was met there, or else the route's rows. */
export function obstaclesAt(chase: PointsChase, place: number): Obstacle[] {
  const met = metAt(chase, place);
  return met ? [met.hazard] : (chase.route[place] ?? []);
}

/** The side whose turn it is or, between rounds, the first that will roll. */
export function sideUp({ turn, steady }: PointsChase): Side {
  return turn ?? (steady === "prey" ? "hunters" : "prey");
}

/** How many places the steady side will move in its next turn (P7). */
export function movesDue(chase: PointsChase): number {
  const { paced, pace, steady } = chase;
  return steady && isSideStopped(chase, steady) ? 0 : Math.floor(paceAdded(paced, pace)) - Math.floor(paced);
}
