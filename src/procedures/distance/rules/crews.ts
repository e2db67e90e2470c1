import type { Side } from "../../../basics/fields";
import { crewOf, crewsIn, isDriver, seatOf, type Crew } from "../../../engine/runners/crews";
import { activeOn, getActiveRunner, getRunner, isInChase, patchRunners } from "../../../engine/state/chase";
import type { DistanceChase, DistanceRunner } from "./chase";

// What a crew means on the track: it has one place and one fate, and only its driver moves (D17).

export function driverOf({ runners }: DistanceChase, runner: DistanceRunner): DistanceRunner {
  return crewOf(runners, runner).driver;
}

/** Those on a side who roll to move: every driver, and everyone who travels alone. */
export function driversOn(chase: DistanceChase, side: Side): DistanceRunner[] {
  return activeOn(chase, side).filter((runner) => isDriver(chase.runners, runner));
}

/** The fatigue of a driver's move falls on the mount. */
export function whoTires({ runners }: DistanceChase, runner: DistanceRunner): DistanceRunner {
  return crewOf(runners, runner).conveyance ?? runner;
}

/** Their driver is out, and they wait for the GM to say who takes over. */
export function driverlessCrews(chase: DistanceChase): Crew<DistanceRunner>[] {
  return crewsIn(chase.runners).filter(({ driver, passengers }) => !isInChase(driver) && passengers.some(isInChase));
}

/** Whoever comes aboard is where the crew is. */
export function joinCrew(chase: DistanceChase, id: string): DistanceChase {
  const { members } = crewOf(chase.runners, getRunner(chase, id));
  const crewmate = members.find((member) => member.id !== id && isInChase(member));
  return crewmate ? patchRunners(chase, id, () => ({ position: crewmate.position })) : chase;
}

/** The runner that a command means. A vehicle or a mount acts, and is acted on, through its driver. */
export function actorFor(chase: DistanceChase, id: string): DistanceRunner {
  const runner = getActiveRunner(chase, id);
  return seatOf(chase.runners, runner) === "conveyance" ? getActiveRunner(chase, driverOf(chase, runner).id) : runner;
}

/** Its roll moves nobody: it is a passenger, or helps from the sidelines (D22). */
export function isCarried({ runners }: DistanceChase, runner: DistanceRunner): boolean {
  return !isDriver(runners, runner) || !isInChase(runner);
}
