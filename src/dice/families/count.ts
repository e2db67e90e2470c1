import { LIMITS } from "../../basics/limits";
import { phrase, plural, type Part } from "../../basics/phrase";
import { refuse } from "../../basics/refusal";
import { facesFrom } from "../counted-faces";
import { hitsAmong } from "../distribution";
import type { Graded } from "../outcome";
import type { ThrowOf } from "../profile";
import { isHandful, requireResult, roundWithin, valuesOf, type Family } from "./family";

// A pool in which each die that is high enough counts. The rank is that count.

export function countFamily({ sides, successOn, edgeDice }: ThrowOf<"count">, ranks: number[]): Family {
  const hit = Math.max(0, Math.min(1, (sides - successOn + 1) / sides));
  const areSixes = sides === 6 && successOn === 6;
  const counted = (count: number): Graded => ({ total: count, shown: count });
  return {
    rollOf: (number, edge) => {
      const pool = roundWithin(number + edge * edgeDice, 1, LIMITS.dice);
      const counting = `cs>=${successOn}`;
      return {
        dice: `${pool}d${sides}${counting}`,
        bonus: 0,
        method: {
          id: "count",
          // The dice are counted here, so it does not matter whether chat counted them or added them up.
          meantBy: (dice) => dice.replace(/(cs[<>]?=?\d*)?$/, counting),
          read: ({ total, faces, formula }, added) => {
            if (!isHandful(formula)) return counted(requireResult(total, 0, LIMITS.dice) + added);
            const values = valuesOf(faces, sides);
            if (values.length === 0) refuse("dice.otherDie", { sides });
            return counted(values.filter((value) => value >= successOn).length + added);
          },
          chancesWith: (bonus) =>
            [...hitsAmong(pool, hit)].map(([hits, chance]) => ({ ...counted(hits + bonus), chance })),
        },
      };
    },
    ranks,
    range: [1, Math.max(...ranks) + 3],
    words: (name) => {
      const mark = (count: number): Part =>
        count <= 0 || ranks.includes(count)
          ? name(count)
          : plural(areSixes ? "dice.count.sixes" : "dice.count.successes", count);
      return {
        result: ({ total }) => mark(total),
        mark,
        faces: (faces) => facesFrom(faces, successOn),
        number: "dice.count.number",
        difficulty: "dice.count.difficulty",
        typing: phrase(successOn === sides ? "dice.count.typingTop" : "dice.count.typing", { successOn }),
      };
    },
  };
}
