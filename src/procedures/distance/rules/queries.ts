import { named, phrase, type Phrase } from "../../../basics/phrase";
import { unlessRefused } from "../../../basics/refusal";
import { findRunner, getCheck, getRunner, isAtFork } from "../../../engine/state/chase";
import type { OpenCheck } from "../../../engine/state/facts";
import type { Perspective } from "../../../engine/visibility/perspective";
import { huntersWhoWouldStay } from "./catches";
import { fatigueOf, type DistanceChase, type DistanceRunner } from "./chase";
import { GAMBITS, type Gambit } from "./facts";
import { chosenGambitOf, effectDueAt } from "./gambits";
import { gambitMove, huntOf, type DistanceMove } from "./moves";
import { momentOfDistance } from "./track";

export interface DistanceQueries {
  /** It changes with each obstacle. */
  moment: string;
  isAtFork: boolean;
  /** The gap that the chase began with, in metres. Null while veiled. */
  firstLead: number | null;
  hunt: ReturnType<typeof huntOf>;
  huntersWhoWouldStay: () => ReturnType<typeof huntersWhoWouldStay>;
  /** The gambits that the rules allow a runner now, and the move for any gambit. */
  gambitsAllowed: (runner: string) => Gambit[];
  gambitMove: (runner: string, gambit: Gambit) => DistanceMove;
  /** A gambit for this target would count at the open obstacle. */
  countsAtOnce: (runner: string, target: string) => boolean;
  /** What the open check is called, if it is for a gambit. */
  nameOfGambit: (check: string) => Phrase | undefined;
  /** The fatigue of everyone who has not gone on to another chase. Null where some of it was rolled in secret. */
  fatigue: () => Map<string, number | null>;
}

function nameOfGambit({ action }: OpenCheck): Phrase | undefined {
  const gambit = GAMBITS.find((name) => name === action.gambit);
  if (!gambit) return undefined;
  const label = phrase(`gambit.${gambit}.label`);
  return typeof action.target === "string"
    ? phrase("gambit.aimed", { gambit: label, what: named(action.target) })
    : label;
}

export function distanceQueries(perspective: Perspective<DistanceChase>): DistanceQueries {
  const { chase, lookups } = perspective;
  const runnerOf = (id: string): DistanceRunner => getRunner(chase, id);
  const isStaying = (runner: DistanceRunner): boolean =>
    findRunner(chase, runner.id) === runner && lookups.latest(runner) === runner;
  return {
    moment: momentOfDistance(chase),
    isAtFork: !chase.obstacle && isAtFork(chase),
    firstLead: perspective.veiled ? null : chase.firstLead,
    hunt: huntOf(chase),
    huntersWhoWouldStay: () => huntersWhoWouldStay(chase, lookups),
    gambitsAllowed: (id) =>
      GAMBITS.filter((gambit) => unlessRefused(() => chosenGambitOf(chase, runnerOf(id), { gambit }))),
    gambitMove: (id, gambit) => gambitMove(chase, runnerOf(id), gambit, lookups),
    countsAtOnce: (id, target) => effectDueAt(chase, runnerOf(id), runnerOf(target)) === chase.passed,
    nameOfGambit: (id) => nameOfGambit(getCheck(chase, id)),
    fatigue() {
      const staying = [...chase.runners, ...chase.departed].filter(isStaying);
      return new Map(staying.map((runner) => [runner.id, fatigueOf(runner, perspective)]));
    },
  };
}
