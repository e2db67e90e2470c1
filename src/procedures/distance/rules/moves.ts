import { phrase } from "../../../basics/phrase";
import type { Move } from "../../../engine/commands/move";
import { hasRules, movesThrough } from "../../../engine/obstacles/approaches";
import type { Perspective } from "../../../engine/visibility/perspective";
import type { DistanceChase, DistanceRunner } from "./chase";
import type { DistanceAction } from "./commands";
import type { Answer } from "./facts";
import { preyWho } from "./track";

/** A hunter pursues those who ran, and searches for those who hid. */
export function huntOf(chase: DistanceChase): "pursue" | "search" | "pursueAndSearch" {
  if (preyWho(chase, "hide").length === 0) return "pursue";
  return preyWho(chase, "dash").length > 0 ? "pursueAndSearch" : "search";
}

export function distanceMoves(
  chase: DistanceChase,
  runner: DistanceRunner,
  perspective: Perspective,
): Move<DistanceAction>[] {
  const { obstacle } = chase;
  const ways: Answer["how"][] = runner.side === "prey" ? ["dash", "hide"] : ["pursue"];
  return ways.flatMap((how) => {
    const name = how === "pursue" ? huntOf(chase) : how;
    const words = { label: phrase(`tactic.${name}.label`), hint: phrase(`tactic.${name}.hint`) };
    const usual: Move<DistanceAction> = { command: { do: how, by: runner.id }, ...words, aims: [] };
    const isRunning = name !== "hide" && name !== "search";
    return isRunning && obstacle && hasRules(obstacle, chase)
      ? movesThrough(usual, obstacle, "average", runner, perspective)
      : usual;
  });
}
