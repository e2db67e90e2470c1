import type { Move } from "../../../engine/rules/move";
import { getRunner } from "../../../engine/state/chase";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { ClockChase } from "./chase";
import type { ClockOptions } from "./facts";
import { everyClockMove } from "./moves";
import { waitsAtFork } from "./round-obstacles";
import type { ClockAction } from "./tactic-commands";

export interface ClockQueries {
  waitsAtFork: boolean;
  /** How each side shares its action, if it does. */
  asOne: ClockOptions["asOne"];
  /** All that a runner could choose, with the ways past every obstacle that it faces. */
  everyMove: (runner: string) => Move<ClockAction>[];
}

export function clockQueries(perspective: Perspective<ClockChase>): ClockQueries {
  const { chase } = perspective;
  return {
    waitsAtFork: waitsAtFork(chase),
    asOne: chase.asOne,
    everyMove: (id) => everyClockMove(chase, getRunner(chase, id), perspective),
  };
}
