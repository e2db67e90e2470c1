import { named, phrase, type Key, type Phrase } from "../../../basics/phrase";
import { movesThrough } from "../../../engine/rules/approaches";
import type { Move } from "../../../engine/rules/move";
import { isDriver, seatOf } from "../../../engine/runners/crews";
import type { Lookups } from "../../../engine/runners/runner";
import { bestApproach, hasRules } from "../../../engine/state/approaches";
import { isInChase } from "../../../engine/state/chase";
import type { Perspective } from "../../../engine/visibility/perspective";
import { moveToBreakFree } from "./catches";
import { captives, hasGambits, type DistanceChase, type DistanceRunner } from "./chase";
import { openApproaches } from "./checks";
import type { DistanceAction } from "./commands";
import { isCarried } from "./crews";
import { AIMED_GAMBITS, type Gambit } from "./facts";
import { effectDueAt, hasEffectAlready, targetsOf } from "./gambits";
import { isOnSidelines } from "./sidelines";
import { preyWho } from "./track";
import { withRunningCheck } from "./travel";

export type DistanceMove = Move<DistanceAction>;

/** A hunter pursues those who ran, and searches for those who hid. */
export function huntOf(chase: DistanceChase): "pursue" | "search" | "pursueAndSearch" {
  if (preyWho(chase, "hide").length === 0) return "pursue";
  return preyWho(chase, "dash").length > 0 ? "pursueAndSearch" : "search";
}

function commandOf({ id, side }: DistanceRunner): DistanceAction & { do: "dash" | "pursue" } {
  return { do: side === "prey" ? "dash" : "pursue", by: id };
}

/** The ways past the open obstacle, or the book's own roll. */
function runningMoves(chase: DistanceChase, runner: DistanceRunner, perspective: Perspective): DistanceMove[] {
  const { obstacle } = chase;
  const name = runner.side === "prey" ? "dash" : huntOf(chase);
  const usual = { command: commandOf(runner), ...wordsOf(name), aims: [] };
  if (name === "search" || !obstacle || !hasRules(obstacle, chase)) return [usual];
  return movesThrough(usual, obstacle, "average", withRunningCheck(chase, runner, perspective.lookups), perspective);
}

function wordsOf(name: ReturnType<typeof huntOf> | "dash" | "hide" | "holdOn"): Pick<Move, "label" | "hint"> {
  return { label: phrase(`tactic.${name}.label`), hint: phrase(`tactic.${name}.hint`) };
}

function hintOf(chase: DistanceChase, runner: DistanceRunner, gambit: Gambit, target?: DistanceRunner): Key {
  if (gambit === "sprint" || !isCarried(chase, runner)) return `gambit.${gambit}.hint`;
  if (!isInChase(runner)) return `gambit.sidelines.${gambit}`;
  return `gambit.aboard.${target && effectDueAt(chase, runner, target) === chase.passed ? "atOnce" : gambit}`;
}

/** A gambit on the way past that suits the runner best, for each whom it could be aimed at. */
export function gambitMove(
  chase: DistanceChase,
  runner: DistanceRunner,
  gambit: Gambit,
  lookups: Lookups,
): DistanceMove {
  const { obstacle } = chase;
  const way =
    obstacle && hasRules(obstacle, chase)
      ? bestApproach(openApproaches(chase), chase, withRunningCheck(chase, runner, lookups), lookups)
      : undefined;
  const command = { ...commandOf(runner), approach: way?.index, gambit };
  const targets = gambit === "sprint" ? [] : targetsOf(chase, runner, gambit);
  const futilityFor = (target: DistanceRunner): Phrase | undefined =>
    gambit !== "sprint" && hasEffectAlready(chase, runner, target, gambit)
      ? phrase(`gambit.futile.${gambit}`, { name: named(target) })
      : undefined;
  const aims = targets.map((target) => ({
    id: target.id,
    name: named(target),
    note: futilityFor(target),
    command: { ...command, target: target.id },
  }));

  return {
    id: gambit,
    command: aims[0]?.command ?? command,
    label: phrase(`gambit.${gambit}.label`),
    hint: phrase(hintOf(chase, runner, gambit, targets[0])),
    isHelp: gambit === "assist",
    futility: aims[0]?.note,
    aims,
  };
}

/** A passenger's gambits are its moves. A driver's go with a way past, so they are not among these. */
export function distanceMoves(chase: DistanceChase, runner: DistanceRunner, perspective: Perspective): DistanceMove[] {
  const { lookups } = perspective;
  const gambits = (): DistanceMove[] => AIMED_GAMBITS.map((gambit) => gambitMove(chase, runner, gambit, lookups));
  if (captives(chase, "struggling").includes(runner)) return [moveToBreakFree(chase, runner, perspective)];
  if (isOnSidelines(chase, runner, lookups)) return gambits();
  if (isDriver(chase.runners, runner)) {
    const hiding: DistanceMove = { command: { do: "hide", by: runner.id }, ...wordsOf("hide"), aims: [] };
    return [...runningMoves(chase, runner, perspective), ...(runner.side === "prey" ? [hiding] : [])];
  }
  if (seatOf(chase.runners, runner) === "conveyance" || !hasGambits(chase)) return [];
  return [...gambits(), { command: commandOf(runner), ...wordsOf("holdOn"), aims: [] }];
}
