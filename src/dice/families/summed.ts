import { phrase } from "../../basics/phrase";
import { chancesOf, deviationOf } from "../distribution";
import type { ThrowOf } from "../profile";
import type { Family } from "./family";

// Dice that are added to the runner's bonus. The rank is that sum.

export function summedFamily({ roll, advantage, disadvantage }: ThrowOf<"sum">, ranks: number[]): Family {
  return {
    rollOf: (bonus, edge) => ({ dice: edge > 0 ? advantage : edge < 0 ? disadvantage : roll, bonus }),
    ranks,
    // This is 3 with a d20, and as far with any other dice.
    step: Math.max(1, Math.round(deviationOf(chancesOf({ dice: roll, bonus: 0 }) ?? [], ({ total }) => total) / 2)),
    isSummed: true,
    words: (name) => ({
      result: ({ total }) => name(total),
      mark: (total) => total,
      number: "dice.sum.number",
      difficulty: "dice.sum.difficulty",
      typing: phrase("dice.sum.typing"),
    }),
  };
}
