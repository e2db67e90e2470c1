import { phrase } from "../../../basics/phrase";
import type { Move } from "../../../engine/procedure";
import type { DistanceChase, DistanceRunner } from "./chase";
import type { DistanceAction } from "./commands";
import type { Answer } from "./facts";
import { preyWho } from "./track";

/** A hunter pursues those who ran, and searches for those who hid. */
export function huntOf(chase: DistanceChase): "pursue" | "search" | "pursueAndSearch" {
  if (preyWho(chase, "hide").length === 0) return "pursue";
  return preyWho(chase, "dash").length > 0 ? "pursueAndSearch" : "search";
}

export function distanceMoves(chase: DistanceChase, { id: by, side }: DistanceRunner): Move<DistanceAction>[] {
  const ways: Answer["how"][] = side === "prey" ? ["dash", "hide"] : ["pursue"];
  return ways.map((how) => {
    const name = how === "pursue" ? huntOf(chase) : how;
    return {
      command: { do: how, by },
      label: phrase(`tactic.${name}.label`),
      hint: phrase(`tactic.${name}.hint`),
      aims: [],
    };
  });
}
