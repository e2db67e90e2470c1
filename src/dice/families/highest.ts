import { LIMITS } from "../../basics/limits";
import { phrase } from "../../basics/phrase";
import { facesShowing } from "../counted-faces";
import type { Graded } from "../outcome";
import type { ThrowOf } from "../profile";
import { isHandful, requireResult, roundWithin, valuesOf, type Family } from "./family";

// A pool of which the highest die counts. The rank is that die, or one more if two dice show their top face.

export function highestFamily({ sides }: ThrowOf<"highest">, ranks: number[]): Family {
  /** Two top faces are typed side by side, as in 66. */
  const pair = Number(`${sides}${sides}`);
  const ranked = (rank: number, added: number): Graded => ({
    total: rank + added,
    shown: Math.min(rank, sides) + added,
  });
  /** The chance of each rank, from 1. */
  const chancesOfRanks = (pool: number): number[] => {
    const atMost = (face: number): number => (pool === 0 ? 1 - (1 - face / sides) ** 2 : (face / sides) ** pool);
    const faces = Array.from({ length: sides }, (_, below) => atMost(below + 1) - atMost(below));
    const single = (pool / sides) * (1 - 1 / sides) ** (pool - 1);
    return pool < 2 ? faces : [...faces.slice(0, -1), single, (faces.at(-1) ?? 0) - single];
  };
  return {
    rollOf: (number, edge) => {
      const pool = roundWithin(number + edge, 0, LIMITS.dice);
      const modifier = pool === 0 ? "kl" : pool === 1 ? "" : "kh";
      return {
        dice: `${pool || 2}d${sides}${modifier}`,
        bonus: 0,
        method: {
          id: "highest",
          // The dice are read here, so a plain handful in chat will do.
          meantBy: (dice) => (/k[hl]$/.test(dice) && pool !== 1 ? dice : dice.replace(/(k[hl])?$/, modifier)),
          read: ({ total, faces, formula }, added) => {
            if (total === pair && !faces) return ranked(sides + 1, added);
            const values = valuesOf(faces, sides);
            const keepsLowest = isHandful(formula)
              ? pool === 0 && values.length === 2
              : /kl/i.test(formula ?? modifier);
            const kept = isHandful(formula) && values.length > 0 ? Math[keepsLowest ? "min" : "max"](...values) : total;
            const isPair = !keepsLowest && values.filter((value) => value === sides).length > 1;
            return ranked(isPair ? sides + 1 : requireResult(kept, 1, sides), added);
          },
          chancesWith: (bonus) =>
            chancesOfRanks(pool).map((chance, below) => ({ ...ranked(below + 1, bonus), chance })),
        },
      };
    },
    ranks,
    range: [2, sides + 1],
    words: (name) => ({
      result: ({ total }) => name(total),
      mark: (rank) => (rank > sides ? name(rank) : rank),
      faces: (faces, { shown = 0, total }) => facesShowing(faces, shown, total > shown ? 2 : 1),
      number: "dice.highest.number",
      difficulty: "dice.highest.difficulty",
      typing: phrase("dice.highest.typing", { pair, sides }),
    }),
  };
}
