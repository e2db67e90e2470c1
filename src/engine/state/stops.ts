import type { Side } from "../../basics/fields";
import { crewOf } from "../runners/crews";
import { IDEA, isCostly, type Halt } from "../runners/power";
import { activeOn, getRunner, isInChase, patchRunners, type Chase, type ChaseRunner } from "./chase";
import type { SharedFactOf } from "./facts";

// Runners who cannot move, whether by their actor's state or by a power (S4, S6).

export function isStoppedBySheet({ stop }: ChaseRunner): boolean {
  return !!stop && stop.phases !== 0;
}

export function haltOf({ halts }: ChaseRunner): Halt | undefined {
  return halts?.find(({ phases }) => phases > 0);
}

function isStoppedItself(runner: ChaseRunner): boolean {
  return isStoppedBySheet(runner) || (!!haltOf(runner) && !haltOf(runner)?.stalls);
}

/** A crew is stopped if its driver or its conveyance is. */
export function isStopped({ runners }: Pick<Chase, "runners">, runner: ChaseRunner): boolean {
  if (isStoppedItself(runner)) return true;
  const { driver, conveyance } = crewOf(runners, runner);
  return [driver, conveyance].some((one) => one && isInChase(one) && isStoppedItself(one));
}

export function isSideStopped(chase: Chase, side: Side): boolean {
  return activeOn(chase, side).every((runner) => isStopped(chase, runner));
}

/** A stop that lasts so many `phases` would come in the same phase as a power's last one, or in the next. A crew counts as one. */
export function wasJustHalted({ runners }: Chase, runner: ChaseRunner, phases: number): boolean {
  const { driver, conveyance } = crewOf(runners, runner);
  const halts = [runner, driver, conveyance].flatMap((one) => one?.halts ?? []);
  return halts.some((halt) => halt.by !== undefined && phases <= halt.phases + 1);
}

export function afterPower(chase: Chase, { by, power }: SharedFactOf<"powerUsed">): Chase {
  if (power.kind !== "boost")
    return { ...chase, aimed: [...(chase.aimed ?? []), { side: getRunner(chase, by).side, power: power.id }] };
  const isOnce = !isCostly(power) && power.id !== IDEA;
  return isOnce ? patchRunners(chase, by, ({ usedBoosts = [] }) => ({ usedBoosts: [...usedBoosts, power.id] })) : chase;
}

/** Whoever has been caught keeps its halts, which say who has a share of the credit (S5). */
export function afterPhase(chase: Chase): Chase {
  const isCounting = (runner: ChaseRunner): boolean =>
    isInChase(runner) && !!(runner.halts?.length || runner.stop?.phases);
  if (!chase.aimed && !chase.runners.some(isCounting)) return chase;
  return patchRunners<Chase>({ ...chase, aimed: undefined }, isCounting, ({ stop, halts = [] }) => ({
    stop: stop?.phases ? { ...stop, phases: stop.phases - 1 } : stop,
    halts: halts.flatMap((halt) => (halt.phases > 0 ? { ...halt, phases: halt.phases - 1 } : [])),
  }));
}
